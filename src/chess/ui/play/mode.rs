//! What the screen is for just now.

use crate::game::Options;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    /// Playing a game, or analysing one.
    #[default]
    Play,
    /// Reading a game. The reader's moves leave no trace in it.
    Read,
    /// The board alone.
    Diagram,
    /// Annotating a game.
    Write,
    /// Solving exercises, which another screen does. Here it is only a choice of the Embed dialog.
    Puzzle,
}

/// The values of `view`. A link can ask for all but the last.
const VIEWS: [(&str, Mode); 4] =
    [("read", Mode::Read), ("diagram", Mode::Diagram), ("puzzle", Mode::Puzzle), ("write", Mode::Write)];

fn named_by(link: &Options) -> Mode {
    let names = VIEWS.map(|view| view.0);
    link.one_of("view", &names[..names.len() - 1]).map_or(Mode::Play, |index| VIEWS[index].1)
}

pub fn asks_for_exercises(link: &Options) -> bool {
    named_by(link) == Mode::Puzzle
}

impl Mode {
    pub fn of_link(link: &Options) -> Self {
        Some(named_by(link)).filter(|&mode| mode != Self::Puzzle).unwrap_or_default()
    }

    pub fn of_save(header: &Options) -> Self {
        VIEWS
            .iter()
            .find(|view| header.get("view") == Some(view.0) && view.1 != Self::Puzzle)
            .map_or(Self::Play, |view| view.1)
    }

    pub fn write(self) -> Options {
        Options::default()
            .with_any("view", VIEWS.iter().find(|view| view.1 == self).map_or("", |view| view.0))
    }

    /// Whether the game is someone else's, which nothing here changes.
    pub fn is_for_readers(self) -> bool {
        matches!(self, Self::Read | Self::Diagram)
    }
}
