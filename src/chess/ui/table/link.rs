//! The link that opens a table's game at the position that is shown.

use super::{Control, Table};
use crate::chess::format::{DIAGRAM_MARK, write_short_pgn};
use crate::chess::rules::record::{CHESS960, NodeId, Record, Step};
use crate::chess::rules::{Color, Position};
use crate::chess::saves::packed;
use crate::chess::ui::text;
use crate::game::Options;

/// Beyond this many bytes of PGN, a step can't afford to write the game out.
const BULKY: usize = 40_000;
/// The tags that a game played here gets by itself.
const AUTOMATIC_TAGS: [&str; 2] = ["Date", "TimeControl"];

impl Table {
    pub(crate) fn is_bulky(&self) -> bool {
        self.record.weight() > BULKY
    }

    /// Whether there is more to it than a start and the moves from there.
    fn needs_pgn(&self) -> bool {
        let record = &self.record;
        let is_automatic = |(name, value): &(String, String)| {
            AUTOMATIC_TAGS.contains(&name.as_str())
                || value.starts_with(text::COMPUTER_IN_TAGS)
                || value == CHESS960
        };
        self.control == Control::Study
            || self.is_finished() && (self.was_given_up() || self.is_authoring)
            || record.steps().len() > record.ply(record.end())
            || !record.tags.iter().all(is_automatic)
            || self.is_annotated()
    }

    /// The parameters that open this game at this move: its moves alone, where that is all of it.
    pub fn link(&self) -> Options {
        let mut options = if self.needs_pgn() { self.pgn_link() } else { self.moves_link() };
        if self.shown != self.record.end() {
            options = options.merged(&self.bookmark());
        }
        options.merged(&self.side_link())
    }

    pub(crate) fn pgn_link(&self) -> Options {
        self.packed.get_or_init(|| packed::write(&write_short_pgn(&self.record))).clone()
    }

    /// Whether a diagram at the position that is shown would start an exercise.
    pub(crate) fn can_start_exercise(&self) -> bool {
        *self.record.start() == Position::start()
            && self.record.is_on_main_line(self.shown)
            && ![NodeId::START, self.record.end()].contains(&self.shown)
    }

    /// The game, with its first diagram at the position that is shown.
    pub(crate) fn exercise_link(&self) -> Options {
        let mut record = self.record.clone();
        for node in self.record.path(self.shown) {
            for comment in &mut record.notes_mut(node).comments {
                *comment = comment.replace(DIAGRAM_MARK, "");
            }
        }
        record.notes_mut(self.shown).comments.push(DIAGRAM_MARK.into());
        packed::write(&write_short_pgn(&record))
    }

    fn moves_link(&self) -> Options {
        let (record, mut moves) = (&self.record, String::new());
        for node in record.path(record.end()) {
            text::append(&mut moves, " ", record.san(node));
        }
        let has_fen = *record.start() != Position::start() || moves.is_empty() || record.is_chess960();
        let fen = if has_fen { record.start().fen() } else { String::new() };
        let variant = if record.is_chess960() { "960" } else { "" };
        Options::default().with_any("variant", variant).with_any("fen", &fen).with_any("moves", &moves)
    }

    /// The side at the bottom, unless it would be there anyway.
    pub(crate) fn side_link(&self) -> Options {
        let is_usual = self.bottom == Color::White && self.record.orientation() != Some(Color::Black);
        Options::default().with_any("side", if is_usual { "" } else { self.bottom.name() })
    }

    pub(crate) fn bookmark(&self) -> Options {
        bookmark(&self.record, self.shown)
    }
}

/// A position as a `ply` of the main line, or else as the `node` that it will be when the record is
/// written and read again.
pub fn bookmark(record: &Record, node: NodeId) -> Options {
    if record.is_on_main_line(node) {
        return Options::default().with("ply", &record.ply(node).to_string());
    }
    let moves = record.steps().into_iter().filter(|step| matches!(step, Step::Move(_)));
    let earlier = moves.take_while(|&step| step != Step::Move(node)).count();
    Options::default().with("node", &(earlier + 1).to_string())
}
