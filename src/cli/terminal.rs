//! What is shown to people beside the results: notes, warnings and progress.

use indicatif::{ProgressBar, ProgressStyle};

use crate::game::file::Opened;

/// Words from a file, without the characters that a terminal would obey.
pub fn printable(words: &str) -> String {
    words.replace(char::is_control, "")
}

/// Tells people of an encoding that was taken without a warning.
pub fn note_encoding(opened: &Opened) {
    if let Some(encoding) = opened.encoding.as_ref().filter(|_| opened.warnings.is_empty()) {
        eprintln!("gridcade: read as {}", encoding.label);
    }
}

/// Prints warnings for people. With `--json` they are a field.
pub fn warn(warnings: &[String]) {
    warnings
        .iter()
        .for_each(|warning| eprintln!("gridcade: warning: {}", warning.replace(char::is_control, " ")));
}

/// A bar on standard error, hidden unless that is a terminal. Print inside `ProgressBar::suspend`.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed}");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
