//! Whether a text is XML, HTML or plain.

use super::lines::{is_comment_end, is_comment_start};
use super::notes::has_key;
use super::strings::has_any;
use crate::game::markup::starts_with_html;
use crate::game::start_of;

/// How many characters are looked through for markup.
const REACH: usize = 50_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Slc,
    Html,
    Plain,
}

/// A title or a comment may quote markup, so only the other lines count.
pub(super) fn of(text: &str) -> Format {
    let (mut format, mut in_comment) = (Format::Plain, false);
    for line in start_of(text, REACH).lines().map(str::trim_start) {
        in_comment = is_comment_start(line) || in_comment && !is_comment_end(line);
        if in_comment || !has_any(line, "<&") || has_key(line) || line.starts_with([';', ':']) {
            continue;
        }
        if ["<SokobanLevels", "<LevelCollection", "<Level ", "<Level>"].iter().any(|tag| line.contains(tag))
            && text.contains("</L>")
        {
            return Format::Slc;
        }
        if line.match_indices(['<', '&']).any(|(at, _)| starts_with_html(&line[at..])) {
            format = Format::Html;
        }
    }
    format
}
