//! What comes before the moves: tags, a FEN, the operations of EPD.

use super::state::{Line, Manner, Reader, quote};
use crate::chess::format::positions::{self, unquote};
use crate::chess::format::problem::Problem;
use crate::chess::format::signs::{is_dash, read_result};
use crate::chess::format::{text, variants};
use crate::chess::rules::record::{CHESS960, NodeId, VARIANT};
use crate::chess::rules::{FenError, Position, San, Setup};
use crate::game::{append, is_invisible};

/// A tag is compared with so many of those before it.
const COMPARED_TAGS: usize = 64;

impl Reader<'_> {
    pub(super) fn tag(&mut self, name: &str, value: String) {
        self.is_game = true;
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is("Result") {
            self.result_tag(
                value.trim_matches(|letter: char| letter.is_whitespace() || is_invisible(letter)),
            );
        } else if is("FEN") && !value.trim().is_empty() {
            self.start_from(&value.replace(is_invisible, ""));
        } else if (is(VARIANT) || is("VariantName")) && variants::is_chess960(&value) {
            self.take_as_chess960();
        } else if !is("SetUp") && !is("FEN") {
            if is(VARIANT) || is("VariantName") {
                self.refuse_variant(&value);
            }
            if is(VARIANT) && self.record.is_chess960() {
                // Such as "From Position", which says less than the FEN did.
                return;
            }
            let earlier = self.record.tags.iter().take(COMPARED_TAGS).find(|tag| tag.0 == name);
            if earlier.is_some_and(|earlier| earlier.1 != value) {
                self.warn(self.tokens.start, text::TAG_TWICE.with(&[&name]));
            }
            self.record.tags.push((name.into(), value));
        }
    }

    /// The FEN may have come first, as it does in PGN's own order of tags. Then it is read again.
    fn take_as_chess960(&mut self) {
        self.record.set_tag(VARIANT, CHESS960);
        if let Some(fen) = self.doubtful_fen.take().filter(|_| !self.has_moves()) {
            self.warnings.retain(|warning| warning.1 != text::NO_CASTLING.get());
            self.start_from(&fen);
        }
    }

    fn refuse_variant(&mut self, name: &str) {
        if self.manner != Manner::Saved && !variants::is_standard(name) {
            // The name says more than any fault that the variant's FEN has caused.
            self.problem = None;
            self.abandon_line(Problem::Variant(quote(name)));
        }
    }

    fn result_tag(&mut self, value: &str) {
        let result = read_result(value).filter(|&(_, length)| length == value.len());
        self.record.result = result.map(|(result, _)| result).unwrap_or_default();
        self.is_forfeit = value.replace(is_dash, "") == "00";
        if result.is_none() && !["*", "?", ""].contains(&value) {
            self.warn(self.tokens.start, text::UNKNOWN_RESULT.with(&[&quote(value)]));
        }
    }

    pub fn start_from(&mut self, fen: &str) {
        (self.is_game, self.has_position) = (true, true);
        if let Some(name) = variants::of_fen(fen) {
            return self.abandon_line(Problem::Variant(name.into()));
        }
        let read = Setup::from_fen_of(fen, self.record.tag(VARIANT) == Some(CHESS960))
            .and_then(|setup| Ok((Position::from_setup(&setup).map_err(FenError::Setup)?, setup)));
        let (start, setup) = match read {
            Ok(read) => read,
            Err(error) => return self.abandon_line(Problem::Fen(error)),
        };
        if !fen.trim().contains([' ', '_', '+', '\u{a0}', '\t']) {
            self.warn(self.tokens.start, text::NO_TURN);
        }
        self.doubtful_fen = (setup.castling != start.castling_rooks()).then(|| fen.into());
        if self.doubtful_fen.is_some() {
            self.warn(self.tokens.start, text::NO_CASTLING);
        }
        if start.is_chess960() {
            self.record.set_tag(VARIANT, CHESS960);
        }
        self.set_start(start);
    }

    fn set_start(&mut self, start: Position) {
        self.record.set_start(start);
        self.line = Line::at(NodeId::START, start);
    }

    /// Whether a line only shows the position that the moves have reached.
    pub(super) fn is_diagram(&self, line: &str) -> bool {
        let shown = Setup::from_fen(&positions::read(line).fen);
        self.has_moves() && shown.is_ok_and(|shown| shown.squares == self.line.position.setup().squares)
    }

    pub(super) fn position(&mut self, line: &str) {
        let found = positions::read(line);
        self.tokens.end -= found.rest.len();
        if self.has_moves() {
            return;
        }
        (self.number, self.wrappers) = (None, self.wrappers + usize::from(found.rest.starts_with(')')));
        self.start_from(&found.fen);
        match found.variant {
            Some(name) if variants::is_chess960(&name) => self.take_as_chess960(),
            Some(name) => self.refuse_variant(&name),
            None => {}
        }
        if found.has_black_at_bottom {
            self.record.set_tag("Orientation", "black");
        }
        let mut others = String::new();
        for (opcode, operands) in found.operations {
            if self.problem.is_some() {
                break;
            }
            match self.operate(opcode, unquote(operands)) {
                Ok(true) => {}
                Ok(false) => {
                    append(&mut others, " ", &format!("{};", [opcode, operands].join(" ").trim_end()))
                }
                Err(cause) => self.warn(self.tokens.start, text::BAD_OPERATION.with(&[&opcode, &cause])),
            }
        }
        if !others.is_empty() {
            self.record.set_tag("EPD", &others);
        }
    }

    /// Returns whether the operation has a place of its own in a record.
    fn operate(&mut self, opcode: &str, operands: &str) -> Result<bool, String> {
        let start = *self.record.start();
        match opcode.as_bytes() {
            b"id" => self.record.set_tag("Event", operands),
            [b'c', b'0'..=b'9'] => self.comment(operands),
            b"bm" | b"am" => {
                let mut moves = String::new();
                for word in operands.split([' ', ',']).filter(|word| !word.is_empty()) {
                    let mv = self.read_move(&start, word).map_err(|error| error.message(word))?;
                    append(&mut moves, " ", San::of(&start, mv).as_str());
                }
                self.record.set_tag(if opcode == "bm" { "Solution" } else { "Avoid" }, &moves);
            }
            b"hmvc" | b"fmvn" => {
                let mut fields: Vec<_> = start.fen().split(' ').map(String::from).collect();
                fields[if opcode == "hmvc" { 4 } else { 5 }] = operands.into();
                let counted = Position::from_fen(&fields.join(" "));
                self.set_start(counted.map_err(|_| text::NOT_A_COUNT.with(&[&quote(operands)]))?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
