//! Tells chess from other text.

use super::games::{Entry, Games};
use super::problem::Problem;
use crate::chess::rules::Position;

/// Whether the start of a text looks like chess.
pub fn recognises(text: &str) -> bool {
    let is_game = |Entry { record, error, .. }: Entry| {
        let is_position = |problem| matches!(problem, Problem::Fen(_) | Problem::Variant(_));
        record.newest().index() > 0
            || !record.tags.is_empty()
            || *record.start() != Position::start()
            || error.map_or(text.matches('/').count() >= 7, |error| is_position(error.problem))
    };
    Games::new(text).next().is_some_and(is_game)
}
