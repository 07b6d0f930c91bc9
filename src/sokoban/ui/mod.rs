//! Sokoban on screen.

pub mod art;
mod camera;
mod command;
mod daily;
mod dialogs;
pub mod editor;
mod intake;
pub mod link;
mod medal;
pub mod paint;
mod play;
pub mod screen;
mod squares;
pub mod statistics;
pub mod text;
