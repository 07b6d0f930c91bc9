//! Collections of levels, as people really save and post them.
//!
//! Reading only finds the boards and what belongs to each. A board is checked when it is asked
//! for, so one bad level spoils nothing, and memory stays in proportion to the text.

mod collection;
mod lines;
mod notes;
mod slc;
mod sok;
mod strings;
mod write;

pub use super::rules::error::ReadError;
use crate::game::decode::{self, MAX_FILE_BYTES};
pub use collection::{Collection, Entry, Solution};
pub use write::write;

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
