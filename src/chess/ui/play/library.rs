//! The games of a file or a paste, read a slice at a time, and the list to choose from.

use std::borrow::Cow;

use super::command::Command;
use super::text;
use crate::chess::format::{Bookmark, Entry, Games, NO_GAME, PgnError, Problem, describe_game};
use crate::chess::rules::Letters;
use crate::chess::rules::record::Record;
use crate::chess::saves::files;
use crate::game::{Dialog, Event, Pager, Pieces, SLICE, Widget, fingerprint, fingerprint_on};

/// More than real games fit in the largest file, and a bound on the memory that a list takes.
const MAX_GAMES: usize = 500_000;
const MOST_WARNINGS: usize = 100;
/// What a game costs to read, beyond its text.
const GAME_WORK: usize = 100;
/// A text's id is the hash of its length and of so many bytes, spread over it.
const HASHED: usize = 1 << 20;

/// One game of a file that has several.
pub(super) struct FilePlace {
    /// The file's id.
    pub file: String,
    pub index: usize,
}

struct Item {
    bookmark: Bookmark,
    title: String,
    result: &'static str,
    moves: usize,
    error: Option<Box<PgnError>>,
}

pub(crate) struct Library {
    pub pgn: String,
    /// A hash of that, and one digit more where its piece letters were chosen.
    pub id: String,
    /// Those of the page's language, where they make the moves legal as the English ones do.
    pub rival: Option<Letters>,
    pub warnings: Vec<String>,
    /// As far as it has been saved. A file that was kept before has none.
    pub pieces: Option<Pieces>,
    items: Vec<Item>,
    /// Where reading goes on, until all has been read.
    unread: Option<Bookmark>,
    search: String,
    /// The items that the search finds.
    found: Vec<usize>,
    pager: Pager,
}

impl Library {
    pub fn id_of(text: &str, letters: Option<Letters>) -> String {
        let stride = text.len() / HASHED + 1;
        let samples = text.as_bytes().chunks(64 * stride).map(|chunk| &chunk[..chunk.len().min(64)]);
        let hash = samples.fold(fingerprint(&[]), fingerprint_on) ^ text.len() as u64;
        format!("{hash:016x}{}", letters.map(|letters| (letters as u8).to_string()).unwrap_or_default())
    }

    /// Reads all of a link's text. Nobody is asked about its letters.
    pub fn read(text: &str) -> Result<Library, String> {
        let mut library = Self::open(text.into(), None)?;
        while library.unread.is_some() {
            library.read_on();
        }
        Ok(Library { rival: None, ..library })
    }

    /// Reads the first slice of a text, and at least two games if it has them.
    pub fn open(text: Cow<str>, letters: Option<Letters>) -> Result<Library, String> {
        let (games, id) = (Games::with_letters(&text, letters), Self::id_of(&text, letters));
        let (unread, rival) = (Some(games.bookmark()), games.rival());
        let pgn = match games.into_text() {
            Cow::Owned(plain) => plain,
            Cow::Borrowed(_) => text.into_owned(),
        };
        let mut library = Library {
            unread,
            rival,
            pgn,
            warnings: Vec::new(),
            pieces: Some(files::pieces(&id)),
            items: Vec::new(),
            search: String::new(),
            found: Vec::new(),
            pager: Pager::default(),
            id,
        };
        // Copying a large text has taken most of this slice.
        let work = if library.pgn.len() > 8 * SLICE { SLICE / 20 } else { SLICE };
        while library.len() < 2 && library.unread.is_some() {
            library.read_for(work);
        }
        match &library.items[..] {
            [] => Err(NO_GAME.into()),
            [Item { moves: 0, error: Some(error), .. }] => Err(match error.problem {
                Problem::Fen(_) | Problem::Address if library.pgn.trim().lines().count() == 1 => {
                    error.problem.to_string()
                }
                _ => error.to_string(),
            }),
            _ => Ok(library),
        }
    }

    /// As [`Self::open`], for a file that was kept under this id.
    pub fn reopen(id: &str, text: Cow<str>) -> Option<Library> {
        let letters = id.get(16..).and_then(|digit| Letters::ALL.get(digit.parse::<usize>().ok()?).copied());
        Some(Library { id: id.into(), rival: None, pieces: None, ..Self::open(text, letters).ok()? })
    }

    pub fn read_on(&mut self) {
        self.read_for(SLICE);
    }

    fn read_for(&mut self, most_work: usize) {
        let Some(from) = self.unread.take() else { return };
        let (start, mut work) = (from.offset(), 0);
        let mut games = Games::resume(&self.pgn, from);
        let known = self.items.len();
        while let Some(Entry { record, error, warnings, bookmark }) = games.next() {
            self.warnings
                .extend(warnings.into_iter().take(MOST_WARNINGS.saturating_sub(self.warnings.len())));
            if self.items.len() == MAX_GAMES {
                self.warnings.insert(0, text::TOO_MANY_GAMES.with(&[&MAX_GAMES]));
                break;
            }
            work += GAME_WORK;
            let is_enough = bookmark.offset() - start + work > most_work;
            let (result, moves) = (record.result.as_str(), record.move_count());
            self.items.push(Item {
                bookmark,
                title: describe_game(&record),
                result,
                moves,
                error: error.map(Box::new),
            });
            if is_enough {
                self.unread = Some(games.bookmark());
                break;
            }
        }
        self.search_from(known);
    }

    /// Gives up the games that have yet to be read.
    pub fn stop(&mut self) {
        if let Some(unread) = self.unread.take() {
            self.pgn.truncate(unread.offset());
        }
    }

    /// The percentage that has been read, until that is all.
    pub fn progress(&self) -> Option<usize> {
        Some(self.unread.as_ref()?.offset() / (self.pgn.len() / 100 + 1))
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// How a session names one of its games, where it has several.
    pub(super) fn place_of(&self, index: usize) -> Option<FilePlace> {
        (self.len() > 1).then(|| FilePlace { file: self.id.clone(), index })
    }

    pub fn record(&self, index: usize) -> Option<Record> {
        Games::resume(&self.pgn, self.items.get(index)?.bookmark.clone()).next().map(|entry| entry.record)
    }

    pub fn error(&self, index: usize) -> Option<String> {
        self.items.get(index)?.error.as_ref().map(ToString::to_string)
    }

    /// The first fault, and how many more games have one.
    pub fn complaint(&self) -> Option<String> {
        let mut errors = self.items.iter().filter_map(|item| item.error.as_ref());
        let first = errors.next()?;
        Some(match errors.count() {
            0 => first.to_string(),
            more => text::MORE_FAULTS.with(&[first, &more]),
        })
    }

    /// Answers the list's own controls.
    pub fn update(&mut self, event: &Event) -> bool {
        let Event::Input("search", search) = *event else { return self.pager.update(event) };
        (self.search, self.found, self.pager) = (search.into(), Vec::new(), Pager::default());
        self.search_from(0);
        true
    }

    fn search_from(&mut self, first: usize) {
        let wanted = self.search.to_ascii_lowercase();
        let is_wanted = |index: &usize| {
            let title = || self.items[*index].title.to_ascii_lowercase();
            wanted.split_ascii_whitespace().all(|word| title().contains(word))
        };
        self.found.extend((first..self.items.len()).filter(is_wanted));
    }

    pub fn dialog(&self, current: usize) -> Dialog {
        let mut body = vec![Widget::field("search", text::SEARCH, &self.search)];
        for &index in &self.found[self.pager.range(self.found.len())] {
            let Item { title, result, moves, .. } = &self.items[index];
            let details = self.error(index).unwrap_or_else(|| text::RESULT_AND_LENGTH.with(&[result, moves]));
            let lines = vec![Widget::text(format!("{}. {title}", index + 1)), Widget::text(details).quiet()];
            body.push(
                Widget::card(Command::Choose(index), vec![Widget::column(lines)]).current(index == current),
            );
        }
        body.extend(self.found.is_empty().then(|| Widget::text(NO_GAME)));
        body.extend(self.pager.controls(self.found.len()));
        Dialog::new(text::GAMES.with(&[&self.len()]), body).wide()
    }
}
