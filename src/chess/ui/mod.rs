//! Chess on screen.

pub mod board;
pub mod distant;
pub mod editor;
mod notation;
pub mod picture;
pub mod play;
pub mod puzzles;
pub mod table;
pub mod text;
pub mod statistics;
mod levels;
