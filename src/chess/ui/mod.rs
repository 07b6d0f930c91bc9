//! Chess on screen.

pub mod board;
pub mod distant;
pub mod editor;
pub mod play;
pub mod table;
pub mod text;
