//! The level editor.

mod actions;
mod command;
mod input;
mod screen;
mod selection;
mod sheet;
mod state;
mod text;
mod tool;
mod verdict;
mod view;

pub use state::Editor;
