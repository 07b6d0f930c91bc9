//! Games in progress, and the player's settings.

use super::library::Source;
use crate::game::{Context, Store, linked};
use crate::sokoban::rules::history::{Credit, History};
use crate::sokoban::rules::level::Level;

const CURRENT: &str = "sokoban/current";
/// Where the games of all links once lay together, a line each.
const JOINED_LINKS: &str = "sokoban/links";
const WARNINGS: &str = "sokoban/warnings";
const SPEED: &str = "sokoban/speed";

/// Moves a second in a replay.
pub(crate) const SPEEDS: [u8; 4] = [3, 8, 20, 60];

/// Where a game is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// With the player's own games, one for each level.
    Own,
    /// Apart, under the fingerprint of the link that opened it.
    Link(u64),
    /// Nowhere: it is a try from the editor.
    None,
}

impl Slot {
    pub fn load(self, level: &Level, cx: &mut Context) -> Option<History> {
        match self {
            Self::Own => cx.load(&game_key(level), |text| History::read(level, text)),
            Self::Link(id) => cx.load(&link_key(id), |text| History::read(level, text)),
            Self::None => None,
        }
    }

    pub fn save(self, history: &History, cx: &mut Context) {
        let is_blank = history.moves().is_empty() && history.credit() == Credit::Own;
        match self {
            Self::Own if is_blank => cx.forget(&game_key(history.level())),
            Self::Own => cx.save(&game_key(history.level()), &history.write()),
            Self::Link(id) => linked::save(cx, &link_key(id), &history.write()),
            Self::None => {}
        }
    }
}

fn game_key(level: &Level) -> String {
    format!("sokoban/game/{:016x}", level.key())
}

fn link_key(id: u64) -> String {
    linked::key("sokoban", &format!("{id:016x}"))
}

/// Gives each game in [`JOINED_LINKS`] a key of its own, unless a later game lies there.
pub(crate) fn migrate(cx: &mut Context) {
    let Some(joined) = cx.store.get(JOINED_LINKS).map(String::from) else { return };
    for (name, game) in joined.lines().filter_map(|line| line.split_once(' ')) {
        let key = linked::key("sokoban", name);
        if cx.store.get(&key).is_none() {
            cx.save(&key, game);
        }
    }
    cx.forget(JOINED_LINKS);
}

/// The set and the index of the level that the player was last at.
pub(crate) fn current(cx: &mut Context) -> Option<(Source, usize)> {
    cx.load(CURRENT, |text| {
        let (source, number) = text.split_once(' ')?;
        Some((Source::read(source)?, number.parse::<usize>().ok()?.checked_sub(1)?))
    })
}

pub(crate) fn set_current(source: &Source, index: usize, cx: &mut Context) {
    if let Some(name) = source.write() {
        cx.save(CURRENT, &format!("{name} {}", index + 1));
    }
}

pub(crate) fn warns(store: &Store) -> bool {
    store.get(WARNINGS) != Some("0")
}

pub(crate) fn set_warns(value: &str, cx: &mut Context) {
    cx.save(WARNINGS, value);
}

/// An index into [`SPEEDS`].
pub(crate) fn speed(store: &Store) -> usize {
    store.get(SPEED).and_then(|text| text.parse().ok()).filter(|&index| index < SPEEDS.len()).unwrap_or(1)
}

pub(crate) fn set_speed(value: &str, cx: &mut Context) {
    cx.save(SPEED, value);
}
