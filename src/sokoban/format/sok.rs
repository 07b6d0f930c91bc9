//! The plain-text formats (XSB, TXT, SOK): which of the lines between two boards go with which.
//!
//! No standard says whether a title stands above its board or below, so the whole file is asked.

use super::lines::{self, Kind, Line};
use super::notes::{self, is_moves, is_title};
use super::strings::{has_any, push_line, value_of};
use super::{Collection, Entry};
use crate::sokoban::rules::lurd;

/// Move lists no longer than this may be words, such as "Dull".
const MAX_WORD: usize = 12;

/// The lines between two boards, before the first or after the last.
struct Gap<'a> {
    lines: &'a [Line<'a>],
    /// Where the last run of lines without a blank among them starts.
    last_paragraph: usize,
    touches_previous: bool,
    touches_next: bool,
    /// Which line would be the next board's title, in a file with titles above.
    title_above: Option<usize>,
}

pub(super) fn read(text: &str) -> Collection {
    let lines = lines::split(text);
    let mut collection = Collection::default();
    let boards = lines::boards(&lines);
    collection.entries.reserve_exact(boards.len());
    let mut gaps = Vec::with_capacity(boards.len());
    let mut start = 0;
    for board in boards {
        gaps.push(Gap::new(&lines, start, board.start, collection.entries.last()));
        let mut entry = Entry { line: lines[board.start].number, ..Entry::default() };
        start = board.end;
        for row in &lines[board] {
            push_line(&mut entry.board, row.text);
        }
        collection.entries.push(entry);
    }
    let tail = Gap::new(&lines, start, lines.len(), None);
    let below = titles_are_below(&gaps, &tail);
    let keys_above =
        !has_title_key(tail.lines) && gaps.iter().all(|gap| has_title_key(&gap.lines[gap.last_paragraph..]));

    let mut header: &[Line] = &[];
    for (index, entry) in collection.entries.iter_mut().enumerate() {
        let (before, after) = (&gaps[index], gaps.get(index + 1));
        let (earlier, above) = before.lines.split_at(before.split(below, keys_above, index == 0));
        if index == 0 {
            header = earlier;
        }
        let own = after.map_or(tail.lines, |gap| &gap.lines[..gap.split(below, keys_above, false)]);
        let title = match below {
            true => after.unwrap_or(&tail).title_below(),
            false => before.title_above.map(|index| &before.lines[index]),
        };
        notes::describe_level(entry, title, above, own);
    }
    notes::describe_collection(&mut collection, header);
    collection
}

impl<'a> Gap<'a> {
    fn new(all: &'a [Line<'a>], start: usize, end: usize, previous: Option<&Entry>) -> Self {
        let lines = &all[start..end];
        let joined =
            |index: usize| index > 0 && all.get(index).is_some_and(|line| all[index - 1].touches(line));
        let last_paragraph = (start..end).rev().find(|&index| !joined(index)).unwrap_or(start);
        let mut gap = Self {
            lines,
            last_paragraph: last_paragraph - start,
            touches_previous: joined(start),
            touches_next: joined(end),
            title_above: None,
        };
        gap.title_above = gap.find_title_above(previous);
        gap
    }

    fn find_title_above(&self, previous: Option<&Entry>) -> Option<usize> {
        let paragraph = &self.lines[self.last_paragraph..];
        let last = paragraph.last()?;
        if is_moves(last.text) {
            let level = previous.and_then(|entry| entry.level().ok());
            let plays = level.is_some_and(|level| lurd::replay(&level, last.text).is_ok());
            let is_word = paragraph.len() == 1 && last.text.len() <= MAX_WORD && !plays;
            return is_word.then_some(self.last_paragraph);
        }
        let has_digit = |line: &Line| has_any(line.text, "0123456789");
        let is_quoted = |line: &Line| matches!(line.words().as_bytes(), [b'\'' | b'"', ..]);
        let index = match paragraph {
            // A title, then its properties; or a number, then a name.
            [first, second, rest @ ..]
                if self.stands_apart()
                    && is_title(first)
                    && rest.iter().all(notes::is_property)
                    && match notes::is_property(second) {
                        true => has_digit(first) || self.touches_next,
                        false => has_digit(first) && (!has_digit(second) || is_quoted(second)),
                    } =>
            {
                0
            }
            _ if is_title(last) && (paragraph.len() == 1 || self.touches_next) => paragraph.len() - 1,
            _ => return None,
        };
        Some(self.last_paragraph + index)
    }

    /// Whether a blank line parts the last paragraph from the previous board.
    fn stands_apart(&self) -> bool {
        self.last_paragraph > 0 || !self.touches_previous
    }

    fn title_below(&self) -> Option<&'a Line<'a>> {
        let first = self.lines.first()?;
        let heads_moves = |line: &Line| first.touches(line) && is_moves(line.text);
        let is_solution = is_moves(first.text) || self.lines.get(1).is_some_and(heads_moves);
        (is_title(first) && !is_solution).then_some(first)
    }

    /// Where the lines that belong to the next board start.
    fn split(&self, titles_below: bool, keys_above: bool, is_header: bool) -> usize {
        let leads_in = !is_header && self.stands_apart() && self.touches_next;
        let ends_in_moves = self.lines.last().is_some_and(|line| is_moves(line.text));
        if keys_above || (leads_in && !ends_in_moves) {
            self.last_paragraph
        } else {
            self.title_above.filter(|_| !titles_below).unwrap_or(self.lines.len())
        }
    }
}

fn titles_are_below(gaps: &[Gap], tail: &Gap) -> bool {
    // A lone paragraph between two boards goes with the one that it touches.
    let mut lean = 0;
    for gap in gaps.iter().skip(1).filter(|gap| gap.last_paragraph == 0) {
        if gap.title_below().is_some() {
            lean += i32::from(gap.touches_previous) - i32::from(gap.touches_next);
        }
    }
    if lean != 0 {
        return lean > 0;
    }
    // Failing that, the titles are on the side where more boards get one.
    let is_marked = |line: &Line| line.text.starts_with(';');
    let last = tail.title_below().is_some_and(|line| gaps.len() > 1 || is_marked(line));
    let below = gaps.iter().skip(1).filter(|gap| gap.title_below().is_some()).count();
    below + usize::from(last) > gaps.iter().filter(|gap| gap.title_above.is_some()).count()
}

fn has_title_key(lines: &[Line]) -> bool {
    let is_key = |line: &Line| value_of(line.words(), "Title").is_some();
    lines.iter().any(|line| line.kind != Kind::Comment && is_key(line))
}
