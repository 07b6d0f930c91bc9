//! What a file of levels holds.

use super::strings::value_of;
use crate::sokoban::rules::level::{Level, LevelError};
use crate::sokoban::rules::sketch::{Sketch, Square};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub title: String,
    pub author: String,
    pub notes: String,
    pub entries: Vec<Entry>,
}

/// One board of a collection, playable or not, with all that was written about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub title: String,
    pub author: String,
    /// Comments and further `Key: value` lines.
    pub notes: String,
    /// The rows as they were written, joined by `\n`.
    pub board: String,
    /// Where the board starts in its file, from 1.
    pub line: usize,
    pub solutions: Vec<Solution>,
}

/// A saved move list. It may be unfinished or wrong: only a replay tells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    pub title: String,
    pub moves: String,
}

impl Collection {
    /// Takes in another's levels. The title and the notes of one don't speak for both.
    pub(super) fn join(&mut self, mut other: Self) {
        for collection in
            [&mut *self, &mut other].into_iter().filter(|collection| !collection.author.is_empty())
        {
            let author = std::mem::take(&mut collection.author);
            let unsigned = collection.entries.iter_mut().filter(|entry| entry.author.is_empty());
            unsigned.for_each(|entry| entry.author.clone_from(&author));
        }
        (self.title, self.notes) = Default::default();
        self.entries.append(&mut other.entries);
    }

    /// The value of a `Key: value` line in the notes.
    pub fn property(&self, key: &str) -> Option<&str> {
        self.notes.lines().find_map(|line| value_of(line, key))
    }
}

impl Entry {
    pub fn level(&self) -> Result<Level, LevelError> {
        Level::parse(&self.board)
    }

    /// The width, the height and the count of boxes, even of a board that can't be played.
    /// They are zero where it can't be read at all.
    pub fn measure(&self) -> (usize, usize, usize) {
        let sketch = Sketch::parse(&self.board).unwrap_or_default();
        (sketch.width, sketch.height, sketch.cells(&Square::has_box).len())
    }

    /// The value of a `Key: value` line in the notes.
    pub fn property(&self, key: &str) -> Option<&str> {
        self.notes.lines().find_map(|line| value_of(line, key))
    }
}
