//! The player's settings.

use crate::game::{Context, Store};

const SPEED: &str = "sokoban/speed";

/// A setting that is on or off: its key, and whether it is on at first.
#[derive(Clone, Copy)]
pub struct Switch(&'static str, bool);

pub const WARNINGS: Switch = Switch("sokoban/warnings", true);
/// Marks where the keeper can walk and which boxes can move.
pub const MARKS: Switch = Switch("sokoban/marks", false);
/// The plain look at every size.
pub const PLAIN: Switch = Switch("sokoban/plain", false);
/// Turns a level wherever that makes it much larger.
pub const TURN: Switch = Switch("sokoban/turn", false);

impl Switch {
    pub fn is_on(self, store: &Store) -> bool {
        store.get(self.0).map_or(self.1, |value| value != "0")
    }

    pub fn is_chosen(self, store: &Store) -> bool {
        store.get(self.0).is_some()
    }

    pub fn set(self, is_on: bool, cx: &mut Context) {
        cx.save(self.0, if is_on { "1" } else { "0" });
    }

    pub fn toggle(self, cx: &mut Context) {
        self.set(!self.is_on(&cx.store), cx);
    }
}

/// Moves a second in a replay.
pub const SPEEDS: [u8; 4] = [3, 8, 20, 60];

/// An index into [`SPEEDS`].
pub fn speed(store: &Store) -> usize {
    store.get(SPEED).and_then(|text| text.parse().ok()).filter(|&index| index < SPEEDS.len()).unwrap_or(1)
}

pub fn set_speed(value: &str, cx: &mut Context) {
    cx.save(SPEED, value);
}
