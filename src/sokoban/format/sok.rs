//! The plain-text formats (XSB, TXT, SOK): which of the lines between two boards go with which.
//!
//! No standard says whether a title stands above its board or below, so the whole file is asked.

use super::lines::{self, Kind, Line};
use super::notes::{self, is_moves, is_title};
use super::strings::{has_any, push_line, value_of};
use super::{Collection, Entry, dialect, text};
use crate::game::{Pace, Text};
use crate::sokoban::rules::lurd;

/// Move lists no longer than this may be words, such as "Dull".
const MAX_WORD: usize = 12;

/// What each pass over a level costs, beyond its lines.
const ENTRY_WORK: usize = 30;
/// A sentence above a lone board is its title only up to so many words.
const MAX_LONE_WORDS: usize = 6;

/// The lines between two boards, before the first or after the last.
struct Gap<'a> {
    lines: &'a [Line<'a>],
    /// Where the last run of lines without a blank among them starts.
    last_paragraph: usize,
    touches_previous: bool,
    touches_next: bool,
    /// Which line would be the next board's title, in a file with titles above.
    title_above: Option<usize>,
    /// Its first line only looks like moves.
    starts_with_word: bool,
}

pub(super) async fn read(text: &str, guesses: &mut Vec<(usize, Text)>, pace: &Pace) -> Collection {
    let lines = lines::split(text, pace).await;
    let mut collection = Collection::default();
    let boards = lines::boards(&lines, pace).await;
    collection.entries.reserve_exact(boards.len());
    let mut gaps = Vec::with_capacity(boards.len());
    let mut start = 0;
    for board in boards {
        gaps.push(Gap::new(&lines, start, board.start, collection.entries.last()));
        let mut entry = Entry { line: lines[board.start].source_line, ..Entry::default() };
        start = board.end;
        for row in &lines[board] {
            push_line(&mut entry.board, row.text);
        }
        dialect::translate_entry(&mut entry, guesses);
        pace.reach((45, 75), start, lines.len());
        pace.spend(ENTRY_WORK + entry.board.len() / 2).await;
        collection.entries.push(entry);
    }
    drop_greeting(&mut gaps);
    let tail = Gap::new(&lines, start, lines.len(), collection.entries.last());
    let weight = weight_for_below(&gaps, &tail, pace).await;
    let below = weight > 0;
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
        pace.reach((80, 90), index, gaps.len());
        pace.spend(ENTRY_WORK + own.iter().map(|line| 10 + line.text.len()).sum::<usize>()).await;
    }
    // With a title at both ends, nothing but the habit of most files speaks for above.
    let floats = |gap: &Gap| {
        gap.lines.len() == 1 && gap.title_above.is_some() && gap.touches_previous == gap.touches_next
    };
    if weight == 0
        && gaps.len() > 1
        && gaps[1..].iter().all(floats)
        && tail.title_below().is_some_and(|line| !notes::is_sentence(line))
    {
        guesses.push((gaps[1].lines[0].source_line, text::TITLES_ABOVE));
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
            starts_with_word: lines
                .first()
                .is_some_and(|line| is_moves(line.text) && is_word(line, previous)),
        };
        gap.title_above = gap.find_title_above(previous);
        gap
    }

    fn find_title_above(&self, previous: Option<&Entry>) -> Option<usize> {
        let paragraph = &self.lines[self.last_paragraph..];
        let last = paragraph.last()?;
        if is_moves(last.text) {
            return (paragraph.len() == 1 && is_word(last, previous)).then_some(self.last_paragraph);
        }
        if let Some(index) =
            paragraph.iter().position(|line| notes::named(line).is_some()).filter(|_| self.stands_apart())
        {
            return Some(self.last_paragraph + index);
        }
        let is_plain = |line: &Line| is_title(line) && !notes::is_description(line);
        if let Some(index) = self
            .lines
            .iter()
            .rposition(notes::is_heading)
            .filter(|&index| !self.lines[index + 1..].iter().any(is_plain))
        {
            return Some(index);
        }
        if let [first, rest @ ..] = paragraph
            && self.stands_apart()
            && is_plain(first)
            && rest.iter().all(notes::is_description)
            && !rest.iter().all(notes::is_property)
        {
            return Some(self.last_paragraph);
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
        let is_solution =
            is_moves(first.text) && !self.starts_with_word || self.lines.get(1).is_some_and(heads_moves);
        let is_alone = self.lines.get(1).is_none_or(|next| !first.touches(next));
        let is_prose = (notes::is_sentence(first)
            || notes::is_property(first) && notes::named(first).is_none())
            && !is_alone;
        (is_title(first) && !is_solution && !is_prose).then_some(first)
    }

    /// Where the lines that belong to the next board start.
    fn split(&self, titles_below: bool, keys_above: bool, is_header: bool) -> usize {
        let leads_in = !is_header && self.stands_apart() && self.touches_next;
        let ends_in_moves = self.lines.last().is_some_and(|line| is_moves(line.text));
        if keys_above || (leads_in && !ends_in_moves) {
            self.title_above
                .filter(|_| !titles_below)
                .map_or(self.last_paragraph, |title| title.min(self.last_paragraph))
        } else {
            self.title_above.filter(|_| !titles_below).unwrap_or(self.lines.len())
        }
    }
}

/// Whether a line that is written like moves is rather a word, since they can't be played on the level before.
fn is_word(line: &Line, previous: Option<&Entry>) -> bool {
    let plays = || {
        previous
            .and_then(|entry| entry.level().ok())
            .is_some_and(|level| lurd::replay(&level, line.text).is_ok())
    };
    line.text.len() <= MAX_WORD && !plays()
}

/// A sentence before the first board is a title only where the next board has one too.
fn drop_greeting(gaps: &mut [Gap]) {
    let Some((first, others)) = gaps.split_first_mut() else { return };
    let is_greeting = |index: &mut usize| {
        let line = &first.lines[*index];
        let is_short = line.words().split(' ').count() <= MAX_LONE_WORDS;
        notes::is_sentence(line) && others.first().map_or(!is_short, |next| next.title_above.is_none())
    };
    first.title_above.take_if(is_greeting);
}

/// How much more speaks for titles below their boards than for titles above.
async fn weight_for_below(gaps: &[Gap<'_>], tail: &Gap<'_>, pace: &Pace) -> isize {
    let number = |line: &Line| {
        line.words()
            .rsplit(|letter: char| !letter.is_ascii_digit())
            .find(|digits| !digits.is_empty())?
            .parse::<usize>()
            .ok()
    };
    let (mut titled, mut numbered, mut lean, mut floating) = (0, 0, 0_isize, 0);
    for (index, gap) in gaps.iter().enumerate() {
        let above = gap.title_above.map(|index| &gap.lines[index]);
        let is_sure = |line: &&Line| {
            index + 1 < gaps.len()
                || line.text.starts_with(';')
                || index > 0 && (tail.touches_previous || !notes::is_sentence(line))
        };
        let next = gaps.get(index + 1).unwrap_or(tail);
        let below = next.title_below().filter(is_sure);
        titled += isize::from(below.is_some()) - isize::from(above.is_some());
        numbered += isize::from(below.and_then(number) == Some(index + 1))
            - isize::from(above.and_then(number) == Some(index + 1));
        // A lone paragraph between two boards goes with the one that it touches.
        if index + 1 < gaps.len() && next.last_paragraph == 0 && below.is_some() {
            lean += isize::from(next.touches_previous) - isize::from(next.touches_next);
            floating += isize::from(next.touches_previous == next.touches_next);
        }
        pace.spend(ENTRY_WORK).await;
    }
    let starts_at_zero = gaps.first().and_then(|gap| number(&gap.lines[gap.title_above?])) == Some(0);
    // A few that lean among many that don't are slips.
    titled + if lean.abs() > floating { lean } else { 0 } + if starts_at_zero { 0 } else { numbered }
}

fn has_title_key(lines: &[Line]) -> bool {
    let is_key = |line: &Line| value_of(line.words(), "Title").is_some();
    lines.iter().any(|line| line.kind != Kind::Comment && is_key(line))
}
