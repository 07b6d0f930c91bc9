//! The games of a text, one at a time: PGN, positions or puzzles, in one file or in those of a zip.

use std::borrow::Cow;

use super::census::Census;
use super::lines::{count_line_ends, window};
use super::problem::{PgnError, Place};
use super::puzzles::Columns;
use super::reader::{Manner, Reader};
use super::{html, text};
use crate::chess::rules::record::Record;
use crate::chess::rules::{Letters, Position};
use crate::game::Lang;
use crate::game::file::PART;

/// How much of a text is read in each language, at its start and at its first foreign letter.
const TRIAL: usize = 6000;

/// A game, or as much of it as could be read.
#[derive(Clone, Debug)]
pub struct Entry {
    pub record: Record,
    pub error: Option<PgnError>,
    /// What was guessed, skipped or repaired, each with its place.
    pub warnings: Vec<String>,
    /// Where to read it again.
    pub bookmark: Bookmark,
}

/// The place of a game in its text, and what is known of the file that it is in.
#[derive(Clone, Debug, Default)]
pub struct Bookmark {
    offset: usize,
    lines: usize,
    games: usize,
    /// Where the file's name starts, and where the file ends.
    file: (usize, usize),
    letters: Letters,
    are_letters_chosen: bool,
    /// Where the letter is that has yet to be spoken of.
    foreign_letter: Option<usize>,
    columns: Option<Columns>,
    /// The start of the game before, where this one is another line from it.
    start: Option<Box<Position>>,
}

impl Bookmark {
    /// How many bytes come before the game.
    pub fn offset(&self) -> usize {
        self.offset
    }
}

/// The games of a text.
///
/// ```
/// use gridcade::chess::format::Games;
///
/// let record = Games::new("1. e4 e5 (1... c5) 2. Nf3 *").next().unwrap().record;
/// assert_eq!(record.san(record.end()), "Nf3");
/// ```
pub struct Games<'a> {
    text: Cow<'a, str>,
    next: Bookmark,
    /// The page's language, if its letters make the moves legal as the English ones do.
    rival: Option<Letters>,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::with_letters(text, None)
    }

    /// Without `letters`, they are worked out for each file.
    pub(crate) fn with_letters(text: &'a str, letters: Option<Letters>) -> Self {
        let next = Bookmark {
            letters: letters.unwrap_or_default(),
            are_letters_chosen: letters.is_some(),
            ..Bookmark::default()
        };
        let mut games = Games { text: html::strip(text), next, rival: None };
        games.enter_file();
        games
    }

    /// Reads on from a game that was read before. The text is that of [`Self::into_text`].
    pub fn resume(text: &'a str, bookmark: Bookmark) -> Self {
        Games { text: text.into(), next: bookmark, rival: None }
    }

    /// Where the next game is.
    pub fn bookmark(&self) -> Bookmark {
        self.next.clone()
    }

    /// The text that is read: the one that was given, without any HTML.
    pub fn into_text(self) -> Cow<'a, str> {
        self.text
    }

    /// The letters of the page's language, where the moves are legal in those as well as in English.
    pub fn rival(&self) -> Option<Letters> {
        self.rival
    }

    fn enter_file(&mut self) {
        let (mut rest, next) = (&self.text[self.next.offset..], &mut self.next);
        let name_at = next.offset;
        if rest.starts_with(PART) {
            let (name, _) = rest.split_once('\n').unwrap_or((rest, ""));
            next.offset += (name.len() + 1).min(rest.len());
            rest = self.text[next.offset..].split(PART).next().unwrap_or_default();
        }
        (next.file, next.lines, next.start) = ((name_at, next.offset + rest.len()), 0, None);
        next.columns = None;
        if let Some((columns, at)) = Columns::of(rest) {
            (next.columns, next.offset, next.lines) =
                (Some(columns), next.offset + at, count_line_ends(&rest[..at]));
        } else if !next.are_letters_chosen {
            let (letters, foreign_letter, rival) = choose_letters(rest);
            (next.letters, next.foreign_letter, self.rival) =
                (letters, foreign_letter.map(|at| next.offset + at), rival);
        }
    }

    fn file_name(&self) -> &str {
        self.text[self.next.file.0..]
            .strip_prefix(PART)
            .and_then(|rest| rest.lines().next())
            .unwrap_or_default()
    }

    /// The next game of the present file.
    fn next_in_file(&mut self) -> Option<Entry> {
        let text = &self.text[..self.next.file.1.min(self.text.len())];
        while self.next.offset < text.len() {
            let bookmark = self.next.clone();
            let start = self.next.start.take().map_or(Position::start(), |start| *start);
            let mut reader = Reader::new(text, bookmark.offset, start, bookmark.letters, Manner::Lenient);
            match bookmark.columns {
                Some(columns) => columns.read(&mut reader),
                None => reader.read(),
            }
            let end = reader.tokens.end.max(bookmark.offset + 1).min(text.len());
            let end = (end..=text.len()).find(|&end| text.is_char_boundary(end))?;
            self.next.lines += count_line_ends(&text[bookmark.offset..end]);
            self.next.offset = end;
            // Prose is no game, but a text of nothing else gets its error.
            let is_alone = bookmark.games == 0 && end == self.text.len() && !text.starts_with(PART);
            if !(reader.is_game || is_alone && reader.problem.is_some()) {
                continue;
            }
            self.next.games += 1;
            self.next.start = Some(*reader.record.start())
                .filter(|start| reader.passes_start_on && *start != Position::start())
                .map(Box::new);
            if let Some(at) = self.next.foreign_letter.take_if(|at| *at < end) {
                let warning = text::LETTERS.with(&[&text::language(reader.letters), &reader.letters.list()]);
                reader.warnings.insert(0, (at.max(bookmark.offset), warning));
            }
            return Some(finish(reader, bookmark, self.file_name()));
        }
        None
    }
}

impl Iterator for Games<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let mut entry = self.next_in_file();
        let mut skipped = Vec::new();
        // Files without a game are passed over now, so that the game before or after can tell of them.
        while self.next.offset >= self.next.file.1 && self.next.file.1 < self.text.len() {
            skipped.extend(entry.is_none().then(|| text::EMPTY_FILE.with(&[&self.file_name()])));
            self.next.offset = self.next.file.1;
            self.enter_file();
            if entry.is_none() {
                entry = self.next_in_file();
            } else if Games::resume(&self.text, self.bookmark()).next_in_file().is_none() {
                skipped.push(text::EMPTY_FILE.with(&[&self.file_name()]));
                self.next.offset = self.next.file.1;
            }
        }
        entry.as_mut()?.warnings.append(&mut skipped);
        entry
    }
}

fn finish(reader: Reader, bookmark: Bookmark, file: &str) -> Entry {
    let place = |at: usize| {
        let line = bookmark.lines + count_line_ends(&reader.text[bookmark.offset..at]) + 1;
        Place { file: file.into(), game: bookmark.games + 1, line }
    };
    let warnings = reader.warnings.iter().map(|(at, warning)| place(*at).with(warning)).collect();
    let error = reader.problem.map(|(at, problem)| PgnError { place: place(at), problem });
    Entry { record: reader.record, error, warnings, bookmark }
}

/// The letters that make the most moves legal; where the first is that English lacks, if they aren't
/// English; and those of the page's language, if they do as well as English.
fn choose_letters(text: &str) -> (Letters, Option<usize>, Option<Letters>) {
    let census = Census::take(text);
    let candidates = census.candidates();
    if candidates.is_empty() {
        return (Letters::English, None, None);
    }
    let mut samples = vec![window(text, TRIAL)];
    if let Some(at) = census.first_foreign.filter(|&at| at > TRIAL / 2) {
        let game = ["\n[Event ", "\n\n"].iter().find_map(|start| text[..at].rfind(start)).unwrap_or(0);
        samples.push(window(&text[game..], (at - game).min(10 * TRIAL) + TRIAL / 2));
    }
    let legal_moves = |letters| -> usize {
        let games = |sample: &&str| {
            let bookmark = Bookmark { letters, file: (0, sample.len()), ..Bookmark::default() };
            let mut games = Games::resume(sample, bookmark);
            let count = |entry: Entry| {
                entry.record.newest().index() + usize::from(entry.record.tag("Solution").is_some())
            };
            std::iter::from_fn(|| games.next_in_file()).map(count).sum::<usize>()
        };
        samples.iter().map(games).sum()
    };
    let (english, mut best, mut rival) = (legal_moves(Letters::English), None, None);
    for letters in candidates {
        let count = legal_moves(letters);
        let is_better =
            count > english || count == english && letters == Letters::Dutch && census.names_dutch_knight();
        if is_better && best.is_none_or(|(_, most)| count > most) {
            best = Some((letters, count));
        }
        rival =
            rival
                .or((count == english && count > 0 && letters == Letters::of(Lang::current()))
                    .then_some(letters));
    }
    match best {
        Some((letters, _)) => (letters, Some(census.first_foreign.unwrap_or(0)), None),
        None => (Letters::English, None, rival),
    }
}

fn read_one(start: Position, text: &str, manner: Manner) -> Entry {
    let mut reader = Reader::new(text, 0, start, Letters::English, manner);
    reader.read();
    finish(reader, Bookmark::default(), "")
}

/// Reads moves alone, such as `e4 e5 Nf3` or `e2e4,e7e5`, from a given start.
pub fn read_moves(start: Position, text: &str) -> Entry {
    read_one(start, text, Manner::Strict)
}

/// Reads a game that this or an earlier release has written, unless it is damaged.
pub fn read_saved(pgn: &str) -> Option<Record> {
    let entry = read_one(Position::start(), pgn, Manner::Saved);
    (entry.error.is_none() && !pgn.trim().is_empty()).then_some(entry.record)
}
