//! An attempt as a kept game: a line of parameters, its board on one line, and its history.

use std::rc::Rc;

use super::bests::Score;
use super::library::{self, Set, Source};
use crate::game::{Context, Options, Save};
use crate::sokoban::rules::history::History;
use crate::sokoban::rules::level::Level;

/// A level in its set, and the moves made on it.
pub struct LevelInPlay {
    pub set: Rc<Set>,
    pub index: usize,
    /// The game on the board, and the one in the other direction, if that has begun.
    pub history: History,
    pub other: Option<History>,
    /// The player has had a hand in these moves.
    pub is_own: bool,
}

impl LevelInPlay {
    pub fn new(set: Rc<Set>, index: usize) -> Option<Self> {
        Some(Self { history: History::new(set.level(index)?), other: None, set, index, is_own: false })
    }

    /// Puts the player's last attempt at the level on it, from whatever set, and returns whether there was one.
    pub fn take_up_latest(&mut self, cx: &Context) -> bool {
        let record = cx.latest("sokoban", &topic(self.history.level())).unwrap_or_default();
        let Some(games) =
            split(&record).and_then(|(header, _, text)| games(&header, self.history.level(), text))
        else {
            return false;
        };
        ((self.history, self.other), self.is_own) = (games, true);
        true
    }

    pub fn write(&self) -> Save {
        write(&self.set, self.index, &self.history, self.other.as_ref(), self.is_own)
    }

    /// Reads what [`write`] wrote. It needs nothing else: where its set is not at hand, one stands in.
    pub fn read(record: &str, cx: &mut Context) -> Option<Self> {
        let (header, level, history) = split(record)?;
        let ((history, other), title) =
            (games(&header, &level, history)?, header.get("title").unwrap_or_default());
        let index = header.get("number")?.parse::<usize>().ok()?.checked_sub(1)?;
        let source = Source::read(header.get("source")?)?;
        let set = match (&source, header.get("set"), header.get("day")) {
            (Source::Link, Some(text), _) => Set::linked(text).ok(),
            (Source::Daily, _, Some(day)) => {
                Some(library::daily_set(day.parse().ok()?, &level, Score::read(header.get("par")?)?))
            }
            (Source::Link | Source::Draft, ..) => Some(Set::single(source.clone(), title, &level)),
            _ => None,
        };
        let found = match set {
            Some(set) => set.find(&level, index).map(|index| (index, set)),
            None => Set::locate(&source, &level, index, cx),
        };
        let (index, set) = found.unwrap_or_else(|| (0, Set::stand_in(source, index, title, &level)));
        Some(Self { set, index, history, other, is_own: header.get("own").is_some() })
    }
}

pub fn topic(level: &Level) -> String {
    format!("{:016x}", level.key())
}

pub fn write(set: &Set, index: usize, shown: &History, other: Option<&History>, is_own: bool) -> Save {
    let of_direction =
        |is_reverse| [Some(shown), other].into_iter().flatten().find(|game| game.is_reverse() == is_reverse);
    let number = 1 + index + if set.is_stand_in { set.offset } else { 0 };
    let mut header =
        Options::default().with("source", &set.source.write()).with("number", &number.to_string());
    if !set.is_built_in() {
        header = header.with_any("title", &set.level_title(index)).with_any("set", &set.link_text);
    }
    if let Some((day, par)) = set.day().zip(set.par(index)) {
        header = header.with("day", &day.to_string()).with("par", &par.to_string());
    }
    if let Some(reverse) = of_direction(true).filter(|game| shown.is_reverse() || !game.moves().is_empty()) {
        header = header.with_flag("backwards", shown.is_reverse()).with("reverse", &reverse.write());
    }
    let forward = of_direction(false).map_or("own ".into(), History::write);
    let lines = [header.with_flag("own", is_own).write(), shown.level().one_line(), forward];
    let has_moves = [Some(shown), other].into_iter().flatten().any(|game| !game.moves().is_empty());
    Save::new(lines.join("\n"), is_own && has_moves).about(&topic(shown.level()))
}

/// The game that was on the board, and the other.
fn games(header: &Options, level: &Level, forward: &str) -> Option<(History, Option<History>)> {
    let forward = History::read(level, forward)?;
    let Some(reverse) = header.get("reverse") else { return Some((forward, None)) };
    let reverse = History::begin(level.clone(), true).with_written(reverse)?;
    Some(if header.get("backwards").is_some() { (reverse, Some(forward)) } else { (forward, Some(reverse)) })
}

fn split(record: &str) -> Option<(Options, Level, &str)> {
    let mut lines = record.splitn(3, '\n');
    Some((Options::parse(lines.next()?), Level::parse(lines.next()?).ok()?, lines.next()?))
}

/// The moves of a written history, with those that can be redone.
pub fn letters(history: &str) -> String {
    history.split_once(' ').map_or("", |(_, moves)| moves).chars().filter(char::is_ascii_alphabetic).collect()
}

pub fn continues(later: &str, earlier: &str) -> bool {
    let (Some(later), Some(earlier)) = (split(later), split(earlier)) else { return false };
    let [later_pulls, earlier_pulls] =
        [&later.0, &earlier.0].map(|header| letters(header.get("reverse").unwrap_or_default()));
    later.1 == earlier.1
        && letters(later.2).starts_with(&letters(earlier.2))
        && later_pulls.starts_with(&earlier_pulls)
}
