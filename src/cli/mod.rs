//! The command line, one file a subcommand. Unstable as a Rust interface.

mod chess_diagram;
mod chess_file;
mod chess_perft;
mod chess_pgn;
mod chess_puzzles;
mod chess_uci;
mod input;
mod snake_autopilot;
mod sokoban_check;
mod sokoban_file;
mod sokoban_generate;
mod sokoban_solve;
mod terminal;

use std::io::{BufRead, ErrorKind, IsTerminal};
use std::process::ExitCode;

pub use chess_uci::serve_uci;
use clap::{Parser, Subcommand};
pub use input::decode_as;

/// Tools for Gridcade's three games. With piped input and no arguments, it is a UCI chess engine.
#[derive(Parser)]
#[command(name = "gridcade", version)]
struct Arguments {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    game: GameCommand,
}

#[derive(Subcommand)]
enum GameCommand {
    /// Count moves, read games, rate puzzles, draw a position, or run the engine
    #[command(subcommand)]
    Chess(ChessCommand),
    /// Check, solve or generate levels
    #[command(subcommand)]
    Sokoban(SokobanCommand),
    /// Run the autopilot
    #[command(subcommand)]
    Snake(SnakeCommand),
}

#[derive(Subcommand)]
enum ChessCommand {
    /// Draw a position as SVG
    Diagram(chess_diagram::Arguments),
    /// Count the move sequences of a length
    Perft(chess_perft::Arguments),
    /// Read the games of a PGN file and check every move
    Pgn(chess_pgn::Arguments),
    /// List the built-in puzzles, or those of a file, with estimated ratings and themes
    Puzzles(chess_puzzles::Arguments),
    /// Run the engine for a chess program that speaks UCI
    Uci,
}

#[derive(Subcommand)]
enum SokobanCommand {
    /// List the levels of a collection, and what is wrong with any
    Check(sokoban_check::Arguments),
    /// Solve the levels of a collection
    Solve(sokoban_solve::Arguments),
    /// Make a collection of new levels
    Generate(sokoban_generate::Arguments),
}

#[derive(Subcommand)]
enum SnakeCommand {
    /// Play classic rounds and count their steps
    Autopilot(snake_autopilot::Arguments),
}

/// Runs the command line. Exits with 0 for success, 1 where some input was bad, 2 for a wrong call.
pub fn run() -> ExitCode {
    let uci = Arguments { json: false, game: GameCommand::Chess(ChessCommand::Uci) };
    let Arguments { json, game } = if is_started_as_engine() { uci } else { Arguments::parse() };
    let outcome: anyhow::Result<ExitCode> = match game {
        GameCommand::Chess(command) => match command {
            ChessCommand::Diagram(arguments) => chess_diagram::run(&arguments, json),
            ChessCommand::Perft(arguments) => chess_perft::run(&arguments),
            ChessCommand::Pgn(arguments) => chess_pgn::run(&arguments, json),
            ChessCommand::Puzzles(arguments) => chess_puzzles::run(&arguments, json),
            ChessCommand::Uci => chess_uci::run(),
        },
        GameCommand::Sokoban(command) => match command {
            SokobanCommand::Check(arguments) => sokoban_check::run(&arguments, json),
            SokobanCommand::Solve(arguments) => sokoban_solve::run(&arguments, json),
            SokobanCommand::Generate(arguments) => sokoban_generate::run(&arguments, json),
        },
        GameCommand::Snake(SnakeCommand::Autopilot(arguments)) => snake_autopilot::run(&arguments, json),
    };
    outcome.unwrap_or_else(|error| {
        // A reader such as `head` that has seen enough is no failure.
        if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("gridcade: {error:#}");
        ExitCode::FAILURE
    })
}

/// Chess programs give an engine no arguments, and speak first. A terminal or an empty input gets help.
fn is_started_as_engine() -> bool {
    let input = std::io::stdin();
    std::env::args_os().len() <= 1
        && !input.is_terminal()
        && input.lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty())
}
