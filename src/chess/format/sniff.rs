//! Tells chess from other text, and positions from games.

use super::read::Games;
use crate::chess::rules::Position;
use crate::chess::rules::record::Record;

/// A line's FEN, without a label before it, quotes around it or EPD's operations after it.
pub fn bare_fen(line: &str) -> &str {
    let line = line.trim();
    let line = line
        .strip_prefix("FEN")
        .unwrap_or(line)
        .trim_start_matches([':', ' '])
        .trim_matches(['"', '\'', '`']);
    let Some((fields, _)) = line.split_once(';') else { return line };
    let is_counter = |rest: &str| rest.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
    let fifth = fields.match_indices(' ').nth(3).map(|(at, _)| at);
    fifth.filter(|&at| !is_counter(&fields[at..])).map_or(fields, |at| &fields[..at])
}

pub fn starts_with_fen(text: &str) -> bool {
    let first =
        text.trim_start().lines().next().map(bare_fen).and_then(|fen| fen.split_ascii_whitespace().next());
    first.is_some_and(|ranks| {
        ranks.split('/').count() > 3 && ranks.bytes().all(|byte| byte == b'/' || byte.is_ascii_alphanumeric())
    })
}

/// Whether the start of a text looks like chess.
pub fn recognises(text: &str) -> bool {
    let is_game = |record: &Record| {
        record.newest().index() > 0 || !record.tags.is_empty() || *record.start() != Position::start()
    };
    starts_with_fen(text)
        || text.contains("[FEN ")
        || Games::new(text).next().is_some_and(|entry| is_game(&entry.record))
}
