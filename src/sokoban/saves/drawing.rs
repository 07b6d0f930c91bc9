//! The editor's drawing as a kept game: a line of parameters, then its rows.

use std::rc::Rc;

use super::library::{self, Set, Source};
use super::own::{self, OwnLevel};
use crate::game::{Context, Options, Save};
use crate::sokoban::format::{Collection, Entry};
use crate::sokoban::rules::level::Level;
use crate::sokoban::rules::sketch::Sketch;

const DRAWING: &str = "drawing";
const DETAILS: [&str; 5] = ["title", "author", "comment", "in", "kept"];

/// What is in the editor.
#[derive(Clone, Default, PartialEq)]
pub struct Drawing {
    pub details: Details,
    pub sketch: Sketch,
    /// It is more than the level or the empty room that it began as.
    pub is_edited: bool,
}

/// What is said of a drawing.
#[derive(Clone, Default, PartialEq)]
pub struct Details {
    pub title: String,
    pub author: String,
    pub comment: String,
    /// The name of the set to keep it in.
    pub set: String,
    /// The key of the player's level that it was opened from, or last kept as.
    pub kept_as: String,
}

impl Details {
    pub fn of(entry: &Entry) -> Self {
        let (author, comment) =
            (library::short(&entry.author), library::one_line(&entry.notes, library::LONGEST_COMMENT));
        Self { title: library::short(&entry.title), author, comment, ..Self::default() }
    }

    pub fn entry(&self, board: String) -> Entry {
        let (title, author) = (library::short(&self.title), library::short(&self.author));
        Entry {
            title,
            author,
            notes: library::one_line(&self.comment, library::LONGEST_COMMENT),
            board,
            ..Entry::default()
        }
    }

    /// A set of the one level.
    pub fn lone_set(&self, source: Source, level: &Level) -> Rc<Set> {
        Set::new(source, Collection { entries: vec![self.entry(level.to_string())], ..Collection::default() })
    }
}

impl Drawing {
    pub fn of_own(level: &OwnLevel) -> Self {
        let details =
            Details { set: level.set.clone(), kept_as: level.key.clone(), ..Details::of(&level.entry) };
        Self { details, sketch: Sketch::parse(&level.entry.board).unwrap_or_default(), is_edited: false }
    }

    pub fn read(record: &str) -> Option<Self> {
        let (header, rows) = record.split_once('\n')?;
        let header = Some(Options::parse(header)).filter(|header| header.get("kind") == Some(DRAWING))?;
        let [title, author, comment, set, kept_as] =
            DETAILS.map(|name| header.get(name).unwrap_or_default().into());
        let sketch = if rows.trim().is_empty() { Sketch::default() } else { Sketch::parse(rows).ok()? };
        let details = Details { title, author, comment, set, kept_as };
        Some(Self { details, sketch, is_edited: header.get("edited").is_some() })
    }

    pub fn write(&self) -> Save {
        let Entry { title, author, notes, .. } = self.details.entry(String::new());
        let values = [title, author, notes, library::short(&self.details.set), self.details.kept_as.clone()];
        let header = Options::default().with("kind", DRAWING);
        let header =
            DETAILS.iter().zip(&values).fold(header, |header, (name, value)| header.with_any(name, value));
        let record = [header.with_flag("edited", self.is_edited).write(), self.sketch.cropped().text("\n")];
        Save::new(record.join("\n"), self.is_edited).about(DRAWING)
    }

    /// The last one, or an empty one. If it was kept, it follows its level into another set.
    pub fn latest(cx: &mut Context) -> Self {
        let mut drawing =
            cx.latest("sokoban", DRAWING).and_then(|record| Self::read(&record)).unwrap_or_default();
        let kept = own::all(cx).into_iter().find(|level| level.key == drawing.details.kept_as);
        kept.into_iter().for_each(|level| drawing.details.set = level.set);
        drawing
    }
}
