//! From a game to the screen for exercises: the built-in puzzles, a file's games, or the player's own mistakes.

use super::command::Command;
use super::library::Library;
use super::{ChessScreen, text};
use crate::chess::format::write_short_pgn;
use crate::chess::puzzle::{MISTAKE, SOLVER};
use crate::chess::rules::record::{NodeId, Record};
use crate::chess::rules::{Move, Position};
use crate::chess::saves::series;
use crate::chess::ui::table::BAD_MOVE;
use crate::game::{Context, Effect, Options, append, daily};

impl ChessScreen {
    pub(super) fn go_to_exercises(&mut self, command: &Command, cx: &mut Context) -> bool {
        match command {
            Command::Puzzles => cx.request(Effect::Open(Options::default().with("puzzle", "next"))),
            Command::Daily => cx.request(Effect::Open(daily::todays_link())),
            Command::Solve if self.has_exercises() => self.solve_file(cx),
            Command::Learn if self.has_mistakes() => {
                let mut pgn = String::new();
                for (node, better) in self.mistakes() {
                    append(
                        &mut pgn,
                        "\n\n",
                        &write_short_pgn(&exercise(self.table().record(), node, better)),
                    );
                }
                start(&pgn, None, 0, cx);
            }
            _ => return false,
        }
        self.dialog = None;
        true
    }

    /// Whether the game on the board has moves for a solver to find.
    pub(super) fn has_solution(&self) -> bool {
        self.session.has_moves() || self.table().record().tag("Solution").is_some()
    }

    pub(super) fn has_exercises(&self) -> bool {
        let is_from_file = self.session.studied.is_some() || !self.session.has_moves();
        is_from_file && (self.has_solution() || self.own_file().is_some())
    }

    /// Whether it is a puzzle of a CSV or an EPD file, or starts from a diagram.
    pub(super) fn is_meant_to_be_solved(&self) -> bool {
        self.has_solution() && *self.table().record().start() != Position::start()
    }

    fn solve_file(&mut self, cx: &mut Context) {
        self.fetch_library(cx);
        let library = self.library.as_ref().filter(|library| self.session.file() == Some(&library.id));
        match library.zip(self.session.index_in_file()) {
            Some((library, index)) => start(&library.pgn, Some(&library.id), index, cx),
            None => start(&write_short_pgn(self.table().record()), None, 0, cx),
        }
    }

    pub(super) fn has_mistakes(&self) -> bool {
        self.mistakes().next().is_some()
    }

    /// The player's mistakes and blunders, each with the better move. Two people at one board get both sides'.
    fn mistakes(&self) -> impl Iterator<Item = (NodeId, Move)> {
        let is_own = |&(node, _): &(NodeId, Move)| {
            self.session
                .computer
                .is_none_or(|computer| computer.color != self.table().record().number(node).1)
        };
        self.analyst.review.iter().flat_map(|review| review.mistakes()).filter(is_own)
    }
}

/// Goes on where the solver left these exercises, or else starts them at this index.
fn start(pgn: &str, id: Option<&str>, index: usize, cx: &mut Context) {
    let (taken, id) = (series::shortened(pgn), id.map_or_else(|| Library::id_of(pgn, None), String::from));
    if taken.len() < pgn.len() {
        cx.notice(text::SHORTENED);
    }
    let kept = cx.latest("chess", &series::topic(&id)).filter(|_| index == 0);
    let earlier = kept.as_deref().and_then(series::split).filter(|(_, text)| *text == taken);
    let new = || Options::default().with("file", &id).with("index", &(index + 1).to_string());
    let header = earlier.map_or_else(new, |(header, _)| header);
    cx.request(Effect::Push(series::write(header.with_flag("covers", true), taken)));
}

/// The position before a mistake, led into by the opponent's move.
fn exercise(game: &Record, mistake: NodeId, better: Move) -> Record {
    let before = game.parent(mistake).unwrap_or_default();
    let start = game.position(game.parent(before).unwrap_or_default());
    let mut record = Record::from_moves(start, game.move_to(before).as_slice());
    let (fork, position) = (record.end(), game.position(before));
    record.add(fork, &position, Some(better));
    if let Some((played, _)) = record.add(fork, &position, game.move_to(mistake)) {
        record.notes_mut(played).glyphs.push(BAD_MOVE);
    }
    record.tags =
        game.tags.iter().filter(|tag| ["White", "Black", "Date"].contains(&&*tag.0)).cloned().collect();
    record.set_tag(SOLVER, position.turn().name());
    record.set_tag(MISTAKE, game.san(mistake));
    record
}
