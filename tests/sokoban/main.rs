//! Sokoban's tests, but for the solver's and the generator's.

#[path = "../driver/mod.rs"]
mod driver;

mod assist;
mod cli;
mod common;
mod deadlock;
mod desk;
mod editor;
mod format;
mod library;
mod links;
mod path;
mod play;
mod rules;
mod saves;
mod shared_files;
