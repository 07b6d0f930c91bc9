//! The game in play as a kept game.

use super::state::Play;
use crate::game::{Command as _, Context, Env, Painter, Save, Store, Summary};
use crate::sokoban::format::{self, Collection, Entry, Solution};
use crate::sokoban::rules::history::{Credit, History};
use crate::sokoban::saves::bests::Score;
use crate::sokoban::saves::kept;
use crate::sokoban::saves::library::{Set, Source};
use crate::sokoban::saves::snapshots::Snapshot;
use crate::sokoban::ui::command::Command;
use crate::sokoban::ui::{paint, text};

impl Play {
    /// Neither a solution that is watched nor a try from the editor is the player's game.
    pub fn kept(&self) -> Option<Save> {
        (!self.watching && self.set.source != Source::Draft)
            .then(|| kept::write(&self.set, self.index, &self.history, self.other.as_ref(), self.is_own))
    }

    pub fn is_untouched(&self) -> bool {
        !self.is_own
            && !self.watching
            && self.other.is_none()
            && (!self.history.can_undo() || self.history.credit() == Credit::Borrowed)
    }

    /// Looks the level up again where its set may have come, or changed.
    pub fn find_in_set(&mut self, cx: &mut Context) {
        if !self.set.is_stand_in && !self.set.is_mine() {
            return;
        }
        let (source, index) = (self.set.source.clone(), self.index + self.set.offset);
        let found = Set::locate(&source, self.level(), index, cx);
        (self.index, self.set) = found.unwrap_or_else(|| {
            (0, Set::stand_in(source, index, &self.set.level_title(self.index), self.level()))
        });
    }

    pub fn summary(&self, env: &Env) -> Summary {
        let is_won = |game: &History| {
            !game.is_reverse() && self.level().is_solved(&game.position_at(game.moves().len()))
        };
        let other = self.other.as_ref().filter(|&other| is_won(other) || self.history.moves().is_empty());
        let (game, mut picture) = (other.unwrap_or(&self.history), Painter::default());
        let (moves, reached, is_won) = (game.moves(), game.position_at(game.moves().len()), is_won(game));
        paint::thumbnail_at(&mut picture, env.area, self.level(), &reached);
        Summary {
            title: self.set.shown_name(self.index, env),
            result: if is_won {
                self.win_text(text::WON)
            } else if game.is_reverse() {
                text::UNDER_WAY_BACK
            } else {
                text::UNDER_WAY
            }
            .with(&[&moves.len()]),
            picture,
            review: Some(Command::Replay.text()),
        }
    }

    /// The level with these moves and its snapshots, as a SOK file.
    pub fn export(&self, store: &Store) -> (String, String) {
        let title = self.set.level_name(self.index);
        let saved_game = |game: &History| {
            let mut whole = game.clone();
            whole.seek(usize::MAX);
            let kind = if whole.is_won() { "Solution" } else { "Snapshot" };
            Solution { title: format!("{kind} {}", Score::of(whole.played())), moves: whole.lurd() }
        };
        let games = [Some(&self.history), self.other.as_ref()].into_iter().flatten();
        let mut solutions: Vec<_> = games.filter(|game| !game.moves().is_empty()).map(saved_game).collect();
        solutions.extend(Snapshot::all(self.level(), store).iter().map(Snapshot::as_saved_game));
        let entry =
            Entry { title: title.clone(), board: self.level().to_string(), solutions, ..Entry::default() };
        (title + ".sok", format::write(&Collection { entries: vec![entry], ..Collection::default() }))
    }
}
