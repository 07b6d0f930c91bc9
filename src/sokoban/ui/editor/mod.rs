//! The level editor.

mod command;
mod commands;
mod drawing;
mod input;
mod screen;
mod selection;
mod state;
mod text;
mod verdict;
mod view;

pub use state::Editor;
