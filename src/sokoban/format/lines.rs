//! Splits text into lines, and tells the rows of boards from everything else.

use std::ops::Range;

use super::strings::{has_any, value_of};
use crate::game::markup::{SOFT_BREAK, bbcode_length};
use crate::game::{Pace, is_invisible};
use crate::sokoban::rules::sketch::Square;

/// How many keys are remembered, to tell those that every level has from a title with a colon.
const KEYS_IN_MIND: usize = 16;
/// What reading a line costs, beyond its bytes.
const LINE_WORK: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Surely part of a board, unless it stands alone as a ruler.
    Row,
    /// Part of a board only between two rows: it has no wall, or has a stray character.
    DoubtfulRow,
    /// A row of the dialect whose walls are `X`, if two more stand with it.
    XRow,
    Text,
    /// Between `Comment:` and `Comment-End:`, where nothing has a meaning.
    Comment,
}

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub number: usize,
    /// Its number in the source, where HTML may have several on one line.
    pub source_line: usize,
    pub kind: Kind,
    /// It is `Key: value`, and another line has the same key.
    pub repeats_key: bool,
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

    /// The same, without Markdown's marks for a heading or for emphasis.
    pub fn plain_words(&self) -> &'a str {
        let words = self.words();
        let heading = words.trim_start_matches('#').strip_prefix(' ').filter(|_| words.starts_with('#'));
        let words = heading.map_or(words, |heading| heading.trim_end_matches('#').trim());
        let inside = |mark| {
            words
                .strip_prefix(mark)?
                .strip_suffix(mark)
                .filter(|inside: &&str| !inside.starts_with([' ', '*']))
        };
        ["**", "__", "*"].into_iter().find_map(inside).unwrap_or(words)
    }

    fn has_keeper(&self) -> bool {
        has_any(self.text, "@+pP&%")
    }
}

pub(super) async fn split<'a>(text: &'a str, pace: &Pace) -> Vec<Line<'a>> {
    // Growing a list of millions in one go would take longer than a slice.
    let (mut lines, mut keys): (Vec<Line>, Vec<(&str, usize)>) =
        (Vec::with_capacity(text.len() / 8), Vec::new());
    let (mut comment_start, mut number, mut done) = (None, 0, 0);
    for (index, source) in text.split('\n').enumerate() {
        for raw in source.split(SOFT_BREAK) {
            (number, done) = (number + 1, done + raw.len() + 1);
            pace.reach((0, 45), done.min(text.len()), text.len());
            pace.spend(LINE_WORK + raw.len() / 2).await;
            let Some(mut line) = read_line(raw, number, index + 1) else { continue };
            if let Some((key, _)) = line.text.split_once(':').filter(|_| line.kind == Kind::Text) {
                match keys.iter().find(|known| known.0 == key) {
                    Some(&(_, earlier)) => (line.repeats_key, lines[earlier].repeats_key) = (true, true),
                    None if keys.len() < KEYS_IN_MIND => keys.push((key, lines.len())),
                    None => keys[number % KEYS_IN_MIND] = (key, lines.len()),
                }
            }
            lines.push(line);
            if is_comment_start(line.text) {
                comment_start = Some(lines.len() - 1);
            } else if is_comment_end(line.text)
                && let Some(start) = comment_start.take()
            {
                lines[start..].iter_mut().for_each(|line| line.kind = Kind::Comment);
            }
        }
    }
    lines
}

/// A line, unless it is blank or for people only.
pub(super) fn read_line(raw: &str, number: usize, source_line: usize) -> Option<Line<'_>> {
    let text = without_markup(raw);
    let trimmed = text.trim_start();
    if trimmed.is_empty() || trimmed.starts_with("::") {
        return None;
    }
    let front = text.split(';').next().unwrap_or(text).trim_end();
    let kind = classify(front);
    Some(Line {
        text: if kind == Kind::Row { front } else { text },
        number,
        source_line,
        kind,
        repeats_key: false,
    })
}

pub(super) fn is_comment_start(text: &str) -> bool {
    value_of(text.trim_start(), "Comment") == Some("")
}

pub(super) fn is_comment_end(text: &str) -> bool {
    ["Comment-End", "Comment_End"].iter().any(|key| value_of(text.trim_start(), key).is_some())
}

/// Drops what editors, mail, forums and Markdown put around a line.
fn without_markup(line: &str) -> &str {
    let is_unseen = |letter| letter == '\u{c}' || is_invisible(letter);
    let mut line = line.trim_matches(is_unseen).trim_end();
    while let Some(quoted) = line.strip_prefix('>') {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    if !has_any(line, "[`~<\\") {
        return line;
    }
    let fenced = line.trim_start().strip_prefix("```").or(line.trim_start().strip_prefix("~~~"));
    if fenced.is_some_and(|language| {
        language.bytes().all(|byte| byte.is_ascii_alphabetic() || b"`~".contains(&byte))
    }) {
        return "";
    }
    while let Some(length) = bbcode_length(line) {
        line = &line[length..];
    }
    while let Some(at) = line.rfind('[').filter(|&at| bbcode_length(&line[at..]) == Some(line.len() - at)) {
        line = &line[..at];
    }
    for tag in ["<pre>", "<code>"] {
        line = line.strip_prefix(tag).unwrap_or(line);
    }
    for tag in ["</pre>", "</code>", "<br>", "\\"] {
        line = line.strip_suffix(tag).filter(|rest| tag != "\\" || rest.ends_with('#')).unwrap_or(line);
    }
    if line.ends_with('`') || line.starts_with("```") { line.trim_matches('`') } else { line }
}

fn classify(text: &str) -> Kind {
    // The characters that no board has, those that only a dialect has, and the first and last that stand for something.
    let (mut strays, mut foreign, mut first, mut last) = (0, 0, ' ', ' ');
    for character in text.chars() {
        let square = Square::read(character);
        let is_coding = character.is_ascii_digit()
            || matches!(character, '(' | ')' | '|' | '\\')
            || is_invisible(character);
        if !is_coding && square != Some(Square::Empty) {
            let is_foreign = matches!(character, 'X' | '&' | '%' | '…');
            foreign += usize::from(is_foreign);
            strays += usize::from(square.is_none() && !is_foreign);
            (first, last) = (if first == ' ' { character } else { first }, character);
        }
    }
    let is_walled = (first, last) == ('#', '#');
    if text.bytes().last().is_none_or(|byte| byte.is_ascii_digit()) || strays > 3 {
        Kind::Text
    } else if strays + foreign == 0 && (has_any(text, "#") || matches!((first, last), ('*' | 'W', '*' | 'W')))
    {
        Kind::Row
    } else if strays == 0 && (first, last) == ('X', 'X') && !has_any(text, "#") {
        Kind::XRow
    } else if strays + foreign == 0 && !has_any(text, "\\") || is_walled {
        // A whole board on one line has no neighbours to vouch for it.
        if strays + foreign > 0 && has_any(text, "|") { Kind::Row } else { Kind::DoubtfulRow }
    } else {
        Kind::Text
    }
}

/// The ranges of `lines` that are boards.
pub(super) async fn boards(lines: &[Line<'_>], pace: &Pace) -> Vec<Range<usize>> {
    let mut boards = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let length = match lines[start].kind {
            Kind::Row if lines.get(start + 1).is_some_and(|next| is_word_beside(&lines[start], next)) => 0,
            Kind::Row => board_length(&lines[start..]),
            Kind::XRow => x_board_length(&lines[start..]),
            _ => 0,
        };
        let range = start..start + length;
        start += length.max(1);
        if length > 0 && !is_ornament(&lines[range.clone()]) {
            boards.push(range);
        }
        pace.spend(1 + LINE_WORK * length).await;
    }
    boards
}

/// A board has `W` for all its walls or for none, so `WWW` beside a row of `#` is a word.
fn is_word_beside(line: &Line, row: &Line) -> bool {
    line.text.trim().bytes().all(|byte| byte.is_ascii_alphabetic()) && has_any(row.text, "#")
}

fn x_board_length(lines: &[Line]) -> usize {
    let is_next = |pair: &&[Line]| pair[1].kind == Kind::XRow && pair[0].touches(&pair[1]);
    1 + lines.windows(2).take_while(is_next).count()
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
            || matches!(line.kind, Kind::Text | Kind::Comment | Kind::XRow)
            || is_word_beside(line, &lines[0])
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
    // A board without walls has an edge of boxes on goals.
    if any("#W") { rows.len() < 3 && !any("@+$|") } else { rows.len() < 3 || !any("@+&") }
}
