//! Reads a collection of levels, as the page does.

use std::path::Path;

use anyhow::{Context, Result};

use super::input::{Encoding, read_text};
use super::terminal::printable;
use crate::game::Options;
use crate::game::file::Opened;
use crate::sokoban::format::{self, Entry};
use crate::sokoban::rules::level::Level;

pub fn open(path: &Path, encoding: &Encoding) -> Result<Opened> {
    read_text(path, encoding, linked_levels)
}

/// The levels, and all warnings about the file.
pub fn entries(path: &Path, opened: &Opened) -> Result<(Vec<Entry>, Vec<String>)> {
    let (collection, guesses) =
        format::read_with_warnings(&opened.text).with_context(|| path.display().to_string())?;
    Ok((collection.entries, [&opened.warnings[..], &guesses].concat()))
}

/// The level, or why its board is none.
pub fn level(entry: &Entry) -> Result<Level, String> {
    entry.level().map_err(|cause| format!("line {}: {cause}", entry.line))
}

/// A level's line in a list for people.
pub fn row(index: usize, entry: &Entry, remark: &str) -> String {
    format!("{index:>5}  {:<30}  {remark}", printable(&entry.title))
}

/// The levels of a link to Sokoban.
fn linked_levels(link: &Options) -> Option<String> {
    let titled = |board| format!("{board}\nTitle: {}", link.get("title").unwrap_or_default());
    link.get("board").map(titled).or(link.get("set").map(String::from))
}
