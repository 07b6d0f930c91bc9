//! The rules of chess, the engine, and their commands.

mod chess960;
mod common;
mod evaluation;
mod fen;
mod levels;
mod oracle;
mod puzzles;
mod puzzles_cli;
mod rules;
mod search;
mod think;
mod uci;
