//! Chess as a player meets it: notation, files and screens.

#[path = "../driver/mod.rs"]
mod driver;

mod annotating;
mod board;
mod chess960;
mod chess_js;
mod clocks;
mod computer;
mod diagrams;
mod editor;
mod exercises;
mod files;
mod letters;
mod opponents;
mod pgn;
mod player;
mod puzzles;
mod random_games;
mod reading;
mod rules;
mod san;
mod saves;
