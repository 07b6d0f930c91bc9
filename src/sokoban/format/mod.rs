//! Collections of levels, as people really save and post them.
//!
//! Reading only finds the boards and what belongs to each. A board is checked when it is asked
//! for, so one bad level spoils nothing, and memory stays in proportion to the text.

mod lines;
mod notes;
mod slc;
mod sok;
mod write;

pub use super::rules::error::ReadError;
use super::rules::level::{Level, LevelError};
use super::rules::sketch::{Sketch, Square};
use crate::game::decode::{self, MAX_FILE_BYTES};
pub use write::write;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub title: String,
    pub author: String,
    pub notes: String,
    pub entries: Vec<Entry>,
}

/// One board of a collection, playable or not, with all that was written about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub title: String,
    pub author: String,
    /// Comments and further `Key: value` lines.
    pub notes: String,
    /// The rows as they were written, joined by `\n`.
    pub board: String,
    /// Where the board starts in its file, from 1.
    pub line: usize,
    pub solutions: Vec<Solution>,
}

/// A saved move list. It may be unfinished or wrong: only a replay tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    pub title: String,
    pub moves: String,
}

impl Collection {
    /// The value of a `Key: value` line in the notes.
    pub fn property(&self, key: &str) -> Option<&str> {
        self.notes.lines().find_map(|line| value_of(line, key))
    }
}

impl Entry {
    pub fn level(&self) -> Result<Level, LevelError> {
        Level::parse(&self.board)
    }

    /// The width, the height and the count of boxes, even of a board that can't be played.
    /// They are zero where it can't be read at all.
    pub fn measure(&self) -> (usize, usize, usize) {
        let sketch = Sketch::parse(&self.board).unwrap_or_default();
        (sketch.width, sketch.height, sketch.cells(&Square::has_box).len())
    }

    /// The value of a `Key: value` line in the notes.
    pub fn property(&self, key: &str) -> Option<&str> {
        self.notes.lines().find_map(|line| value_of(line, key))
    }
}

/// Reads XSB, TXT, SOK or SLC text, or a post with boards somewhere in it.
///
/// ```
/// let collection = gridcade::sokoban::format::read("; Easy\n#####\n#@$.#\n#####")?;
/// assert_eq!(collection.entries[0].title, "Easy");
/// # Ok::<(), gridcade::sokoban::format::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Collection, ReadError> {
    // The limit is on the file, and decoding may have widened its bytes.
    if text.len() > MAX_FILE_BYTES && text.chars().count() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = &decode::tidy(text);
    let is_xml = text.contains("<L>") && text.contains("<Level");
    let collection = if is_xml { slc::read(text) } else { sok::read(text) };
    if collection.entries.is_empty() {
        return Err(ReadError::NoLevels);
    }
    Ok(collection)
}

/// The move list, if the text is nothing else but for a heading such as "Solution:".
pub(super) fn bare_moves(text: &str) -> Option<&str> {
    let text = text.trim();
    let after_heading =
        text.bytes().position(|byte| matches!(byte, b':' | b'\n')).map(|end| &text[end + 1..]);
    if notes::is_moves(text) { Some(text) } else { after_heading.filter(|rest| notes::is_moves(rest)) }
}

/// Whether the text, which may be only the start of a file, holds a board.
pub(super) fn has_board(text: &str) -> bool {
    text.contains("<SokobanLevels") || !lines::boards(&lines::split(text)).is_empty()
}

/// What follows the colon, if `line` is `key: value` in any case.
fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(key.len())?;
    let rest = start.eq_ignore_ascii_case(key).then_some(rest)?;
    Some(rest.trim_start().strip_prefix(':')?.trim())
}

fn has_any(text: &str, ascii: &str) -> bool {
    text.bytes().any(|byte| ascii.as_bytes().contains(&byte))
}

fn push_line(text: &mut String, line: &str) {
    if !text.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
