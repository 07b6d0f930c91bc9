//! Attempts and drawings as kept games. Each starts with a line of parameters. An attempt goes on
//! with its board on one line and its history, and a drawing with its rows.

use std::rc::Rc;

use super::bests::Score;
use super::library::{self, Set, Source};
use crate::game::{Context, Options, Save};
use crate::sokoban::rules::history::History;
use crate::sokoban::rules::level::Level;
use crate::sokoban::rules::sketch::Sketch;

const DRAWING: &str = "drawing";

/// A level in its set, and the moves made on it.
pub struct LevelInPlay {
    pub set: Rc<Set>,
    pub index: usize,
    pub history: History,
    /// The player has had a hand in these moves.
    pub is_own: bool,
}

impl LevelInPlay {
    pub fn new(set: Rc<Set>, index: usize) -> Option<Self> {
        Some(Self { history: History::new(set.level(index)?), set, index, is_own: false })
    }

    /// Reads what [`write`] wrote. It needs nothing else: where its set is not at hand, one stands in.
    pub fn read(record: &str, cx: &mut Context) -> Option<Self> {
        let (header, level, history) = split(record)?;
        let (history, title) = (History::read(&level, history)?, header.get("title").unwrap_or_default());
        let index = header.get("number")?.parse::<usize>().ok()?.checked_sub(1)?;
        let source = Source::read(header.get("source")?)?;
        let set = match (&source, header.get("set"), header.get("day")) {
            (Source::Link, Some(text), _) => Set::linked(text).ok(),
            (Source::Daily, _, Some(day)) => {
                Some(library::daily_set(day.parse().ok()?, &level, Score::read(header.get("par")?)?))
            }
            (Source::Link | Source::Draft, ..) => Some(Set::single(source.clone(), title, &level)),
            _ => Set::open(&source, cx),
        };
        let found = set.and_then(|set| Some((set.find(&level, index)?, set)));
        let (index, set) = found.unwrap_or_else(|| (0, Set::stand_in(source, index, title, &level)));
        Some(Self { set, index, history, is_own: header.get("own").is_some() })
    }
}

pub fn topic(level: &Level) -> String {
    format!("{:016x}", level.key())
}

pub fn write(set: &Set, index: usize, history: &History, is_own: bool) -> Save {
    let number = 1 + index + if set.is_stand_in { set.offset } else { 0 };
    let mut header =
        Options::default().with("source", &set.source.write()).with("number", &number.to_string());
    if !set.is_built_in() {
        header = header.with_any("title", &set.level_title(index)).with_any("set", &set.link_text);
    }
    if let Some((day, par)) = set.day().zip(set.par(index)) {
        header = header.with("day", &day.to_string()).with("par", &par.to_string());
    }
    let lines = [header.with_flag("own", is_own).write(), history.level().one_line(), history.write()];
    Save::new(lines.join("\n"), is_own && !history.moves().is_empty()).about(&topic(history.level()))
}

fn split(record: &str) -> Option<(Options, Level, &str)> {
    let mut lines = record.splitn(3, '\n');
    Some((Options::parse(lines.next()?), Level::parse(lines.next()?).ok()?, lines.next()?))
}

/// The player's last attempt at a level, from whatever set.
pub fn latest(level: &Level, cx: &Context) -> Option<History> {
    History::read(level, split(&cx.latest("sokoban", &topic(level))?)?.2)
}

/// The moves of a written history, with those that can be redone.
pub fn letters(history: &str) -> String {
    history.split_once(' ').map_or("", |(_, moves)| moves).chars().filter(char::is_ascii_alphabetic).collect()
}

pub fn continues(later: &str, earlier: &str) -> bool {
    let (Some(later), Some(earlier)) = (split(later), split(earlier)) else { return false };
    later.1 == earlier.1 && letters(later.2).starts_with(&letters(earlier.2))
}

/// What is in the editor.
#[derive(Clone, PartialEq)]
pub struct Drawing {
    pub title: String,
    pub sketch: Sketch,
    /// It is more than the level or the empty room that it began as.
    pub is_edited: bool,
}

impl Drawing {
    pub fn read(record: &str) -> Option<Self> {
        let (header, rows) = record.split_once('\n')?;
        let header = Some(Options::parse(header)).filter(|header| header.get("kind") == Some(DRAWING))?;
        let title = header.get("title").unwrap_or_default().into();
        let sketch = if rows.trim().is_empty() { Sketch::default() } else { Sketch::parse(rows).ok()? };
        Some(Self { title, sketch, is_edited: header.get("edited").is_some() })
    }

    pub fn write(&self) -> Save {
        let header = Options::default().with("kind", DRAWING).with_any("title", &library::short(&self.title));
        let record = [header.with_flag("edited", self.is_edited).write(), self.sketch.cropped().text("\n")];
        Save::new(record.join("\n"), self.is_edited).about(DRAWING)
    }

    /// The record of the last one, or of an empty one.
    pub fn latest(cx: &Context) -> String {
        cx.latest("sokoban", DRAWING).unwrap_or_else(|| ["kind=", DRAWING, "\n"].concat())
    }
}
