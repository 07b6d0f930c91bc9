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
mod orientation;
pub mod paint;
mod plain;
mod play;
pub mod screen;
mod sharing;
mod squares;
pub mod statistics;
pub mod text;
