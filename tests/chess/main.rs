//! Chess as a player meets it: notation, files and screens.

#[path = "../driver/mod.rs"]
mod driver;

mod board;
mod chess_js;
mod clocks;
mod computer;
mod editor;
mod files;
mod pgn;
mod player;
mod random_games;
mod rules;
mod san;
mod saves;
