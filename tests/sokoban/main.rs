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
mod own_sets;
mod path;
mod play;
mod reverse;
mod rules;
mod saves;
mod shared_files;
mod sight;
mod snapshots;
