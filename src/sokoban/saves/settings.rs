//! The player's settings.

use crate::game::{Context, Store};

const WARNINGS: &str = "sokoban/warnings";
const SPEED: &str = "sokoban/speed";

/// Moves a second in a replay.
pub const SPEEDS: [u8; 4] = [3, 8, 20, 60];

pub fn warns(store: &Store) -> bool {
    store.get(WARNINGS) != Some("0")
}

pub fn set_warns(value: &str, cx: &mut Context) {
    cx.save(WARNINGS, value);
}

/// An index into [`SPEEDS`].
pub fn speed(store: &Store) -> usize {
    store.get(SPEED).and_then(|text| text.parse().ok()).filter(|&index| index < SPEEDS.len()).unwrap_or(1)
}

pub fn set_speed(value: &str, cx: &mut Context) {
    cx.save(SPEED, value);
}
