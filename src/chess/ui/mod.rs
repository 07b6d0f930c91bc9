//! Chess on screen.

pub mod board;
pub mod distant;
pub mod editor;
mod engine_request;
mod levels;
mod notation;
pub mod picture;
pub mod play;
pub mod puzzles;
pub mod statistics;
pub mod table;
pub mod text;
