//! The rules of Snake.

pub mod board;
pub mod round;
pub mod settings;
mod text;
