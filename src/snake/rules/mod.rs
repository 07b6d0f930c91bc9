//! The rules of Snake. Replays depend on them, so they must never change.

pub mod board;
mod field;
mod parameters;
mod reach;
pub mod round;
pub mod serpent;
pub mod settings;
pub mod stage;
mod text;
pub mod thing;
pub mod twist;
mod twists;
