//! Collections of levels, as people really save and post them.
//!
//! Reading only finds the boards and what belongs to each. A board is checked when it is asked
//! for, so one bad level spoils nothing, and memory stays in proportion to the text.

mod collection;
mod dialect;
mod kind;
mod lines;
mod notes;
mod slc;
mod sok;
mod strings;
mod text;
mod write;

pub use super::rules::error::ReadError;
use crate::game::decode::{self, MAX_FILE_BYTES};
use crate::game::file::parts;
use crate::game::markup::without_html;
use crate::game::{Pace, Task};
pub use collection::{Collection, Entry, Solution};
use kind::Format;
pub use write::write;
pub(crate) use write::write_details;

/// Reads XSB, TXT, SOK or SLC text, or a post with boards somewhere in it.
///
/// ```
/// let collection = gridcade::sokoban::format::read("; Easy\n#####\n#@$.#\n#####")?;
/// assert_eq!(collection.entries[0].title, "Easy");
/// # Ok::<(), gridcade::sokoban::format::ReadError>(())
/// ```
pub fn read(text: &str) -> Result<Collection, ReadError> {
    Ok(read_with_warnings(text)?.0)
}

/// As [`read`], with what was guessed or skipped.
pub fn read_with_warnings(text: &str) -> Result<(Collection, Vec<String>), ReadError> {
    // The limit is on the file, and decoding may have widened its bytes.
    if text.len() > MAX_FILE_BYTES && text.chars().count() > MAX_FILE_BYTES {
        return Err(ReadError::TooLarge);
    }
    Task::new(|pace| async move { read_in_slices(&decode::tidy(text), &pace).await }).finish()
}

/// The same for a text with `\n` line ends. The files of a zip become one collection.
pub(super) async fn read_in_slices(text: &str, pace: &Pace) -> Result<(Collection, Vec<String>), ReadError> {
    let (mut all, mut warnings, mut files) = (Collection::default(), Vec::new(), 0);
    for (name, part) in parts(text) {
        let mut guesses = Vec::new();
        let mut own = match kind::of(part) {
            Format::Slc => slc::read(part, &mut guesses, pace).await,
            Format::Html => sok::read(&without_html(part), &mut guesses, pace).await,
            Format::Plain => sok::read(part, &mut guesses, pace).await,
        };
        for (line, guess) in guesses {
            warnings.push(
                [name, if name.is_empty() { "" } else { ": " }, &text::AT_LINE.with(&[&line, &guess])]
                    .concat(),
            );
        }
        match &mut own.entries[..] {
            [] => warnings.push(text::EMPTY_FILE.with(&[&name])),
            [only] if only.title.is_empty() => only.title = stem(name).into(),
            _ => {}
        }
        files += usize::from(!own.entries.is_empty());
        match files {
            _ if own.entries.is_empty() => {}
            1 => all = own,
            _ => all.join(own),
        }
    }
    if all.entries.is_empty() { Err(ReadError::NoLevels) } else { Ok((all, warnings)) }
}

/// A file's name without its folder and its ending. A number is no ending: `screen.01`.
pub(super) fn stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    let name = name.strip_suffix(".gz").unwrap_or(name);
    name.rsplit_once('.').filter(|(_, ending)| ending.parse::<u32>().is_err()).map_or(name, |(stem, _)| stem)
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
    text.contains("<SokobanLevels") || read(text).is_ok()
}
