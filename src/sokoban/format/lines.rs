//! Splits text into lines, and tells the rows of boards from everything else.

use std::ops::Range;

use super::strings::{has_any, value_of};
use crate::sokoban::rules::sketch::Square;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Surely part of a board, unless it stands alone as a ruler.
    Row,
    /// Part of a board only between two rows: it has no wall, or has a stray character.
    DoubtfulRow,
    Text,
    /// Between `Comment:` and `Comment-End:`, where nothing has a meaning.
    Comment,
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub number: usize,
    pub kind: Kind,
}

impl<'a> Line<'a> {
    /// Whether `next` follows with no blank line between.
    pub fn touches(&self, next: &Line) -> bool {
        next.number == self.number + 1
    }

    /// The text without its comment mark.
    pub fn words(&self) -> &'a str {
        self.text.trim().trim_start_matches(';').trim()
    }

    fn has_keeper(&self) -> bool {
        has_any(self.text, "@+pP")
    }
}

pub(super) fn split(text: &str) -> Vec<Line<'_>> {
    let mut lines: Vec<Line> = Vec::new();
    let mut comment_start = None;
    for (index, raw) in text.split('\n').enumerate() {
        let text = without_markup(raw);
        let trimmed = text.trim_start();
        if trimmed.is_empty() || trimmed.starts_with("::") {
            continue;
        }
        let front = text.split(';').next().unwrap_or(text).trim_end();
        let kind = classify(front);
        let text = if kind == Kind::Row { front } else { text };
        lines.push(Line { text, number: index + 1, kind });
        if value_of(trimmed, "Comment") == Some("") {
            comment_start = Some(lines.len() - 1);
        } else if is_comment_end(trimmed)
            && let Some(start) = comment_start.take()
        {
            lines[start..].iter_mut().for_each(|line| line.kind = Kind::Comment);
        }
    }
    lines
}

pub(super) fn is_comment_end(text: &str) -> bool {
    ["Comment-End", "Comment_End"].iter().any(|key| value_of(text, key).is_some())
}

/// Drops what editors, mail and forums put around a line.
fn without_markup(line: &str) -> &str {
    let mut line = line.trim_start_matches('\u{c}').trim_start_matches('\u{200b}').trim_end();
    while let Some(quoted) = line.strip_prefix('>') {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    for tag in ["[code]", "[CODE]", "<pre>", "<code>", "```"] {
        line = line.strip_prefix(tag).unwrap_or(line);
    }
    for tag in ["[/code]", "[/CODE]", "</pre>", "</code>", "```", "<br>"] {
        line = line.strip_suffix(tag).unwrap_or(line);
    }
    line
}

fn classify(text: &str) -> Kind {
    // The characters that no board has, and the first and last that stand for something.
    let (mut strays, mut first, mut last) = (0, ' ', ' ');
    for character in text.chars() {
        let square = Square::read(character);
        let is_coding = character.is_ascii_digit() || matches!(character, '(' | ')' | '|');
        if !is_coding && square != Some(Square::Empty) {
            strays += usize::from(square.is_none());
            (first, last) = (if first == ' ' { character } else { first }, character);
        }
    }
    if text.bytes().last().is_none_or(|byte| byte.is_ascii_digit()) {
        Kind::Text
    } else if strays == 0 && (has_any(text, "#") || matches!((first, last), ('*' | 'W', '*' | 'W'))) {
        Kind::Row
    } else if strays == 0 || (strays <= 3 && (first, last) == ('#', '#')) {
        // A whole board on one line has no neighbours to vouch for it.
        if strays > 0 && has_any(text, "|") { Kind::Row } else { Kind::DoubtfulRow }
    } else {
        Kind::Text
    }
}

/// The ranges of `lines` that are boards.
pub(super) fn boards(lines: &[Line]) -> Vec<Range<usize>> {
    let mut boards = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        if lines[start].kind != Kind::Row {
            start += 1;
            continue;
        }
        let range = start..start + board_length(&lines[start..]);
        start = range.end;
        if !is_ornament(&lines[range.clone()]) {
            boards.push(range);
        }
    }
    boards
}

/// How many of `lines` belong to the board that starts at the first.
fn board_length(lines: &[Line]) -> usize {
    let spacing = if is_double_spaced(lines) { 2 } else { 1 };
    let mut length = 1;
    let mut has_keeper = lines[0].has_keeper();
    for (index, line) in lines.iter().enumerate().skip(1) {
        let is_next_board = has_any(line.text, "|") && line.has_keeper();
        let is_ruler = line.kind == Kind::DoubtfulRow && line.text.starts_with("---");
        if line.number != lines[index - 1].number + spacing
            || matches!(line.kind, Kind::Text | Kind::Comment)
            || (has_keeper && (is_next_board || is_ruler))
        {
            break;
        }
        has_keeper |= line.has_keeper();
        if line.kind == Kind::Row {
            length = index + 1;
        }
    }
    length
}

/// Some blogs make a paragraph of every row.
fn is_double_spaced(lines: &[Line]) -> bool {
    let spaced = |index: usize| {
        lines.get(index).is_some_and(|line| {
            line.kind == Kind::Row && !has_any(line.text, "|") && line.number == lines[0].number + 2 * index
        })
    };
    (0..3).all(spaced)
}

/// A ruler of `#` or `*` in prose.
fn is_ornament(rows: &[Line]) -> bool {
    let any = |characters| rows.iter().any(|row| has_any(row.text, characters));
    !any("#W") || (rows.len() < 3 && !any("@+$|"))
}
