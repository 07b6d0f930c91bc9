//! What a chess book would note in a position, such as a passed pawn on the sixth rank.
//!
//! A network could find these on the bare board, but only from a hundred times as many games.

mod king;
mod pawns;
mod pieces;
mod reach;
mod tally;
mod terms;

pub use tally::Tally;
pub use terms::{FEATURES, TERMS, Term};

use crate::chess::rules::{Color, Position, tables};
use pawns::Spans;

/// Notes a side's features that only pawns and kings decide.
#[inline(always)]
pub fn note_structure(position: &Position, color: Color, tally: &mut impl Tally) {
    pawns::note_pawns(position, color, tally);
    king::note_shelter(position, color, tally);
}

/// Notes all other features, White's and Black's.
#[inline(always)]
pub fn note_activity(position: &Position, [white, black]: [&mut impl Tally; 2]) {
    let tables = tables();
    let spans = Spans::of(position);
    let white_reach = pieces::note_pieces(position, tables, Color::White, &spans, white);
    let black_reach = pieces::note_pieces(position, tables, Color::Black, &spans, black);
    pawns::note_paths(position, Color::White, &spans, [&white_reach, &black_reach], white);
    pawns::note_paths(position, Color::Black, &spans, [&black_reach, &white_reach], black);
    pieces::note_threats(position, Color::White, [&white_reach, &black_reach], white);
    pieces::note_threats(position, Color::Black, [&black_reach, &white_reach], black);
    king::note_attack(position, tables, Color::White, [&white_reach, &black_reach], white);
    king::note_attack(position, tables, Color::Black, [&black_reach, &white_reach], black);
}
