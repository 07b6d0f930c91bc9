//! The links of the game on the screen, and the choices of the Embed dialog.

use super::mode::Mode;
use super::{ChessScreen, save, text};
use crate::chess::format::write_pgn;
use crate::chess::rules::record::NodeId;
use crate::chess::saves::packed;
use crate::game::{Context, Embedding, Emphasis, Env, Event, Options, Purpose, Text, Widget, append};

/// Browsers refuse an address of 2 MB, and a post should not carry even that.
const LARGEST_FILE: usize = 1_000_000;

const FORMS: [(Mode, Text); 4] = [
    (Mode::Read, text::TO_READ),
    (Mode::Play, text::TO_PLAY),
    (Mode::Diagram, text::AS_DIAGRAM),
    (Mode::Puzzle, text::AS_PUZZLE),
];

impl ChessScreen {
    /// The game, and while it is unfinished the computer that plays in it.
    pub(super) fn game_link(&self, purpose: Purpose) -> Options {
        let names: &[_] = match (self.session.computer, purpose) {
            _ if self.table().is_finished() => &[],
            (Some(_), Purpose::Share) => &["opponent", "side"],
            (Some(_), Purpose::Embed) => &["opponent", "side", "clock"],
            (None, Purpose::Share) => &[],
            (None, Purpose::Embed) => &["clock"],
        };
        self.table().link().merged(&self.session.terms().write().only(names))
    }

    /// The game as a text, open at the position that is shown or else at its start.
    pub(super) fn reading_link(&self, game: Options, starts_here: bool) -> Options {
        let table = self.table();
        let place = (starts_here && table.shown() != NodeId::START).then(|| table.bookmark());
        Mode::Read.write().merged(&place.unwrap_or_default()).merged(&table.side_link()).merged(&game)
    }

    pub(super) fn diagram_link(&self) -> Options {
        let (table, mut arrows) = (self.table(), String::new());
        table.diagram().sketches.iter().for_each(|sketch| append(&mut arrows, ",", &sketch.text()));
        let link = Mode::Diagram.write().with("fen", &table.position().fen()).with_any("arrows", &arrows);
        link.merged(&table.side_link())
    }

    fn embed_form(&self) -> Mode {
        let is_text = self.table().is_prose() && self.session.has_moves();
        let usual = if is_text && self.mode != Mode::Diagram { Mode::Read } else { self.mode };
        self.embed.form.unwrap_or(if usual == Mode::Write { Mode::Diagram } else { usual })
    }

    pub(super) fn embed_offer(&self, env: &Env) -> Embedding {
        let (table, form) = (self.table(), self.embed_form());
        let chosen = FORMS.iter().position(|known| known.0 == form).unwrap_or(0);
        let offered = FORMS.iter().filter(|form| form.0 != Mode::Puzzle || self.has_solution());
        let names = offered.map(|form| form.1.into()).collect();
        let mut choices = vec![Widget::choice("embed-form", text::SHOW_AS, names, chosen)];
        let starts_here = self.embed.starts_here.unwrap_or(table.shown() != table.record().end());
        let can_start_here = match form {
            Mode::Puzzle => table.can_start_exercise() && !self.embed.wants_file,
            _ => form == Mode::Read && table.shown() != NodeId::START,
        };
        if can_start_here {
            choices.push(Widget::switch("embed-here", text::START_HERE, starts_here));
        }
        let mut file = None;
        if let Some((index, count)) = self.place_in_file(env).filter(|_| form != Mode::Diagram) {
            choices.push(Widget::switch(
                "embed-file",
                text::WHOLE_FILE.with(&[&count]),
                self.embed.wants_file,
            ));
            let place = Options::default()
                .with_any("index", &if index > 0 { (index + 1).to_string() } else { String::new() });
            file = self.embed.file.as_ref().map(|(games, _)| place.merged(games));
            if self.embed.wants_file && file.is_none() {
                choices.push(Widget::warning(if self.own_file().is_some() {
                    text::FILE_TOO_LARGE
                } else {
                    text::FETCHING
                }));
            }
        }
        let link = match (form, file) {
            (Mode::Diagram, _) => self.diagram_link(),
            (Mode::Read, file) => self.reading_link(file.unwrap_or_else(|| table.pgn_link()), starts_here),
            (Mode::Puzzle, Some(file)) => Mode::Puzzle.write().merged(&file.without("index")),
            (Mode::Puzzle, None) if can_start_here && starts_here => {
                Mode::Puzzle.write().merged(&table.exercise_link())
            }
            (Mode::Puzzle, None) => Mode::Puzzle.write().merged(&table.pgn_link()),
            (_, Some(file)) => table.bookmark().merged(&table.side_link()).merged(&file),
            (_, None) => self.game_link(Purpose::Embed),
        };
        let emphasis = match form {
            Mode::Diagram => Emphasis::Picture,
            _ if matches!(form, Mode::Read | Mode::Puzzle) || table.is_prose() => Emphasis::Prose,
            _ => Emphasis::Moves,
        };
        Embedding { link, emphasis, choices }
    }

    /// Tells whether the event came from one of those choices.
    pub(super) fn take_embed_choice(&mut self, event: &Event) -> bool {
        let Event::Input(key, value) = *event else { return false };
        match key {
            "embed-form" => {
                self.embed.form = value.parse().ok().and_then(|index: usize| Some(FORMS.get(index)?.0))
            }
            "embed-here" => self.embed.starts_here = Some(value == "1"),
            "embed-file" => (self.embed.wants_file, self.embed.file) = (value == "1", None),
            _ => return false,
        }
        true
    }

    /// Packs the file, with what the author has added to its games, if it is wanted.
    pub(super) fn pack_file(&mut self, is_store_new: bool, cx: &mut Context) {
        let revision = self.table().revision();
        if self.embed.file.take_if(|file| file.1 != revision).is_some() {
            // Or each change from here on would pack it again.
            self.embed.wants_file = false;
        }
        if !self.embed.wants_file || self.embed.file.is_some() && !is_store_new {
            return;
        }
        self.fetch_library(cx);
        let Some(file) = self.own_file().filter(|file| file.pgn.len() <= LARGEST_FILE) else { return };
        let mut pgn = String::new();
        for index in 0..file.len() {
            let game = if self.session.index_in_file() == Some(index) {
                Some(self.table().record().clone())
            } else {
                let kept = save::latest_of(&file.id, index, cx);
                kept.map(|session| session.table.record().clone()).or_else(|| file.record(index))
            };
            game.iter().for_each(|game| append(&mut pgn, "\n", &write_pgn(game)));
        }
        self.embed.file = Some((packed::write(&pgn), revision));
    }
}
