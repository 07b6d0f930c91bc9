//! A large text in the store. It is written and fetched a piece at a time, since storage would hold
//! up the page over the whole.

use std::borrow::Cow;

use super::{Context, Effect, Store};

const PIECE_BYTES: usize = 500_000;
/// What stands in for the text: this, then the number of its pieces.
const MARK: char = '\u{1d}';

/// The pieces of one text. Their keys start with `GAME/piece/ID`.
pub struct Pieces {
    prefix: String,
    count: usize,
    written: usize,
}

impl Pieces {
    pub fn new(game: &str, id: &str) -> Self {
        Self { prefix: format!("{game}/piece/{id}"), count: 0, written: 0 }
    }

    /// How many pieces a saved text stands in for.
    pub fn count_in(saved: &str) -> Option<usize> {
        saved.strip_prefix(MARK)?.parse().ok()
    }

    /// The closing sign keeps one key from being the start of another, which would be fetched with it.
    fn key(&self, index: usize) -> String {
        format!("{}.{index}.", self.prefix)
    }

    /// Saves the pieces of a text that lie within its first so many percent.
    pub fn keep_up(&mut self, text: &str, percent: usize, cx: &mut Context) {
        let is_due = |written: usize| match percent {
            100 => written < text.len() && text.len() > PIECE_BYTES,
            _ => written + PIECE_BYTES < text.len() / 100 * percent,
        };
        while is_due(self.written) {
            let rest = &text[self.written..];
            let piece = (0..4).find_map(|less| rest.get(..PIECE_BYTES - less)).unwrap_or(rest);
            cx.save(&self.key(self.count), piece);
            (self.count, self.written) = (self.count + 1, self.written + piece.len());
        }
    }

    /// Saves the rest, and returns what is to be saved for the text: a small one itself.
    pub fn finish<'a>(&mut self, text: &'a str, cx: &mut Context) -> Cow<'a, str> {
        self.keep_up(text, 100, cx);
        if self.count == 0 { text.into() } else { format!("{MARK}{}", self.count).into() }
    }

    /// How many have been saved.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The text that [`Self::finish`] gave this for. It is missing until its last piece has been fetched.
    pub fn join<'a>(&self, saved: &'a str, store: &Store) -> Option<Cow<'a, str>> {
        let Some(count) = Self::count_in(saved) else { return Some(saved.into()) };
        let pieces: Option<Vec<_>> = (0..count).map(|index| store.get(&self.key(index))).collect();
        Some(pieces?.concat().into())
    }

    pub fn forget(&self, count: usize, cx: &mut Context) {
        (0..count.min(1000)).for_each(|index| forget_anywhere(&self.key(index), cx));
    }
}

/// Forgets a value even where it lies in the archive, and has not been fetched.
pub fn forget_anywhere(key: &str, cx: &mut Context) {
    cx.forget(key);
    cx.request(Effect::Save(key.into()));
}
