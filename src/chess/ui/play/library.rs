//! The games of a file or a paste, and the list to choose from.

use super::command::Command;
use super::text;
use crate::chess::format::{Bookmark, Games, NO_GAME, PgnError, bare_fen, describe_game, starts_with_fen};
use crate::chess::rules::record::Record;
use crate::game::{Dialog, Event, Pager, Widget, fingerprint};

/// More than real games fit in the largest file, and a bound on the memory that a list takes.
const MAX_GAMES: usize = 500_000;

struct Item {
    bookmark: Bookmark,
    title: String,
    result: &'static str,
    moves: usize,
    error: Option<Box<PgnError>>,
}

pub(super) struct Library {
    pub pgn: String,
    /// A hash of that.
    pub id: String,
    items: Vec<Item>,
    search: String,
    /// The items that the search finds.
    found: Vec<usize>,
    pager: Pager,
}

impl Library {
    /// Reads PGN, or positions in FEN or EPD, one a line.
    pub fn read(text: &str) -> Result<Library, String> {
        let mut pgn = String::new();
        if starts_with_fen(text) {
            for fen in text.lines().map(bare_fen).filter(|fen| !fen.is_empty()) {
                pgn.extend(["[FEN \"", fen, "\"] *\n"]);
            }
        } else {
            pgn += text;
        }
        let mut items = Vec::new();
        for entry in Games::new(&pgn) {
            if items.len() == MAX_GAMES {
                return Err(text::TOO_MANY_GAMES.with(&[&MAX_GAMES]));
            }
            let record = &entry.record;
            let (result, moves) = (record.result.as_str(), record.ply(record.end()).div_ceil(2));
            let error = entry.error.map(Box::new);
            items.push(Item { bookmark: entry.bookmark, title: describe_game(record), result, moves, error });
        }
        match &items[..] {
            [] => Err(NO_GAME.into()),
            [Item { moves: 0, error: Some(error), .. }] if starts_with_fen(text) => {
                Err(error.problem.to_string())
            }
            [Item { moves: 0, error: Some(error), .. }] => Err(error.to_string()),
            _ => {
                let found = (0..items.len()).collect();
                Ok(Library {
                    id: format!("{:016x}", fingerprint(pgn.as_bytes())),
                    pgn,
                    items,
                    search: String::new(),
                    found,
                    pager: Pager::default(),
                })
            }
        }
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    /// The percentage that has been read, until that is all.
    pub fn progress(&self) -> Option<usize> {
        None
    }

    /// How a session names one of its games, where it has several.
    pub fn place_of(&self, index: usize) -> Option<(String, usize)> {
        (self.len() > 1).then(|| (self.id.clone(), index))
    }

    pub fn record(&self, index: usize) -> Option<Record> {
        Games::resume(&self.pgn, self.items.get(index)?.bookmark).next().map(|entry| entry.record)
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
        let wanted = search.to_ascii_lowercase();
        let is_wanted = |index: &usize| {
            let title = self.items[*index].title.to_ascii_lowercase();
            wanted.split_ascii_whitespace().all(|word| title.contains(word))
        };
        self.found = (0..self.items.len()).filter(is_wanted).collect();
        (self.search, self.pager) = (search.into(), Pager::default());
        true
    }

    pub fn dialog(&self, current: usize) -> Dialog {
        let mut body = vec![Widget::field("search", text::SEARCH, &self.search)];
        for &index in &self.found[self.pager.range(self.found.len())] {
            let Item { title, result, moves, .. } = &self.items[index];
            let details = self.error(index).unwrap_or_else(|| text::GAME_DETAILS.with(&[result, moves]));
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
