//! What can be wrong with a game, and where.

use std::fmt::{self, Display};

use super::text;
use super::write::number_text;
use crate::chess::rules::san::MoveError;
use crate::chess::rules::{Color, FenError};

/// How deep variations may nest.
pub const MAX_DEPTH: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Move {
        number: u32,
        mover: Color,
        text: String,
        error: MoveError,
    },
    Fen(FenError),
    Tag(String),
    Variant(String),
    /// An address that holds no position.
    Address,
    UnclosedComment,
    UnclosedVariation,
    /// A bracket that opens before any move, or that closes nothing.
    StrayBracket,
    TooDeep,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// The member of a zip of several, or nothing.
    pub file: String,
    /// The game's place in the text, from 1.
    pub game: usize,
    pub line: usize,
}

impl Place {
    pub(super) fn with(&self, remark: &dyn Display) -> String {
        let remark = text::IN_GAME.with(&[&self.game, &self.line, remark]);
        if self.file.is_empty() { remark } else { format!("{}: {remark}", self.file) }
    }
}

/// The first thing that is wrong with a game.
#[derive(Clone, Debug, PartialEq)]
pub struct PgnError {
    pub place: Place,
    pub problem: Problem,
}

impl Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Problem::Move { number, mover, text, error } => {
                text::AT_MOVE.with(&[&number_text(*number, *mover), &error.message(text)])
            }
            Problem::Fen(error) => format!("FEN: {error}"),
            Problem::Tag(tag) => text::BAD_TAG.with(&[tag]),
            Problem::Variant(name) => text::VARIANT.with(&[name]),
            Problem::Address => text::ADDRESS.into(),
            Problem::UnclosedComment => text::UNCLOSED_COMMENT.into(),
            Problem::UnclosedVariation => text::UNCLOSED_VARIATION.into(),
            Problem::StrayBracket => text::STRAY_BRACKET.into(),
            Problem::TooDeep => text::TOO_DEEP.with(&[&MAX_DEPTH]),
        })
    }
}

impl Display for PgnError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.place.with(&self.problem))
    }
}
