//! The exercises of a file, and how far the solver has got with them.

use std::cell::OnceCell;

use super::attempt::Attempt;
use super::command::Command;
use super::text;
use crate::chess::format::write_short_pgn;
use crate::chess::puzzle::{Exercise, GOAL};
use crate::chess::rules::Color;
use crate::chess::saves::series::{self, Mark, Marks};
use crate::chess::saves::{files, packed, side};
use crate::chess::ui::levels;
use crate::chess::ui::play::Library;
use crate::chess::worker::Level;
use crate::game::{Dialog, Icon, Options, Pager, Save, Widget, shared_text};

/// A link to a larger file takes too long to make for every view.
const CHEAP_BYTES: usize = 40_000;

pub(super) struct Series {
    pub library: Library,
    pub index: usize,
    pub marks: Marks,
    /// The solver's side in all of them, where the link says so.
    side: Option<Color>,
    opponent: Level,
    /// It was started from a game, which waits below it.
    pub covers_game: bool,
    pub pager: Pager,
    packed: OnceCell<Options>,
}

impl Series {
    /// The options are a link's, or those of a kept series. Two people and a random side mean nothing here.
    pub fn new(mut library: Library, options: &Options) -> Series {
        let place =
            options.number("index", 1, library.progress().map_or(library.len() as u64, |_| u32::MAX.into()));
        let index = place.map_or(0, |place| place as usize - 1);
        while index >= library.len() && library.progress().is_some() {
            library.read_on();
        }
        Series {
            index: index.min(library.len() - 1),
            marks: Marks::default(),
            side: side::read_choice(options).flatten(),
            opponent: levels::opponent(options).unwrap_or(Level::STRONGEST),
            covers_game: false,
            pager: Pager::default(),
            packed: OnceCell::new(),
            library,
        }
    }

    pub fn resume(header: &Options, text: &str) -> Option<Series> {
        let file = files::id_in(header)?;
        let series = Series::new(Library::reopen(file, text.into())?, header);
        Some(Series { marks: Marks::read(header)?, covers_game: header.get("covers").is_some(), ..series })
    }

    pub fn len(&self) -> usize {
        self.library.len()
    }

    /// One that was solved before is there to be solved again.
    pub fn attempt(&self) -> Option<Attempt> {
        let mark = Some(self.marks.get(self.index)).filter(|mark| !mark.is_solved).unwrap_or_default();
        Some(Attempt::new(
            Exercise::for_side(self.library.record(self.index)?, self.side),
            mark,
            self.opponent,
        ))
    }

    pub fn place(&self) -> String {
        shared_text::PLACE.with(&[&(self.index + 1), &self.len()])
    }

    fn terms(&self) -> Options {
        let index = if self.index > 0 { (self.index + 1).to_string() } else { String::new() };
        let level = if self.opponent == Level::STRONGEST { String::new() } else { self.opponent.to_string() };
        let side = self.side.map_or("", Color::name);
        Options::default().with_any("index", &index).with_any("side", side).with_any("opponent", &level)
    }

    pub fn save(&self, attempt: &Attempt) -> Save {
        let header = self.terms().merged(&attempt.write()).with("file", &self.library.id);
        let header = header.with_any("marks", &self.marks.write()).with_flag("covers", self.covers_game);
        let is_worth_keeping = !self.marks.is_empty() || attempt.has_moves();
        Save::new(series::write(header, &self.library.pgn), is_worth_keeping)
            .about(&series::topic(&self.library.id))
    }

    pub fn has_costly_link(&self) -> bool {
        self.library.pgn.len() > CHEAP_BYTES
    }

    pub fn link(&self, attempt: &Attempt) -> Options {
        let (record, is_lone_ending) =
            (&attempt.exercise.record, attempt.exercise.is_ending && self.len() == 1);
        if is_lone_ending && record.tags.len() <= 2 && record.notes(Default::default()).is_empty() {
            let goal = record.tag(GOAL).unwrap_or_default();
            let link = Options::default().with("fen", &record.start().fen()).with("goal", goal);
            let side = attempt.exercise.solver.name();
            return link.with("side", side).with("opponent", &self.opponent.to_string());
        }
        let file = self.packed.get_or_init(|| packed::write(&self.library.pgn));
        Options::default().with("view", "puzzle").merged(&self.terms()).merged(file)
    }

    /// The exercise on the board, without the others of its file.
    pub fn lone_link(&self) -> Options {
        let game = self.library.record(self.index).map(|record| packed::write(&write_short_pgn(&record)));
        let terms = self.terms().only(&["side", "opponent"]);
        Options::default().with("view", "puzzle").merged(&terms).merged(&game.unwrap_or_default())
    }

    pub fn standing(&self) -> String {
        text::SOLVED_OF.with(&[&self.marks.count(|mark| mark.is_solved), &self.len()])
    }

    /// The summary, from which any exercise can be opened.
    pub fn dialog(&self) -> Dialog {
        let tally = text::TALLY.with(&[
            &self.marks.count(|mark| mark.is_solved && !mark.is_helped && mark.mistakes == 0),
            &self.marks.count(|mark| mark.is_solved && !mark.is_helped && mark.mistakes > 0),
            &self.marks.count(|mark| mark.is_solved && mark.is_helped),
        ]);
        let mut body = vec![Widget::text(tally)];
        let unsolved = (0..self.len())
            .find(|&index| !self.marks.get(index).is_solved)
            .filter(|&index| index < self.index);
        body.extend(
            unsolved.map(|index| {
                Widget::action(Command::Choose(index), Icon::PLAY, text::GO_TO_UNSOLVED).primary()
            }),
        );
        let card = |index| {
            let mark = self.marks.get(index);
            let icon = match mark {
                Mark { is_solved: false, .. } => None,
                Mark { is_helped: true, .. } => Some(Icon::HINT),
                Mark { mistakes: 0, .. } => Some(Icon::STAR),
                _ => Some(Icon::CHECK),
            };
            let number =
                [Widget::text((index + 1).to_string()).strong()].into_iter().chain(icon.map(Widget::icon));
            let lines = vec![Widget::row(number.collect()), Widget::text(describe(mark)).quiet()];
            Widget::card(Command::Choose(index), lines).current(index == self.index)
        };
        body.push(Widget::grid(self.pager.range(self.len()).map(card).collect()).class("marks"));
        body.extend(self.pager.controls(self.len()));
        Dialog::new(self.standing(), body).wide()
    }
}

pub(super) fn describe(mark: Mark) -> String {
    match mark {
        _ if mark == Mark::default() => text::UNTRIED.into(),
        Mark { is_solved: false, .. } => text::BEGUN.into(),
        Mark { is_helped: true, .. } => text::WITH_HELP.into(),
        Mark { mistakes: 0, .. } => text::FIRST_TRY.into(),
        Mark { mistakes, .. } => text::AFTER_MISTAKES.with(&[&mistakes]),
    }
}
