//! Chess on screen.

pub mod board;
pub mod distant;
mod editor;
pub mod play;
pub mod screen;
pub mod table;
pub mod text;
