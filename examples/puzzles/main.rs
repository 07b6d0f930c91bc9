//! Makes the built-in chess puzzles, fits the estimate of their ratings, and measures both.
//!
//! All is seeded, and effort is counted in nodes. docs/puzzle-mining.md has the commands.

mod appeal;
mod choose;
mod confirm;
mod fit;
mod games;
mod lichess;
mod measure;
mod mine;
mod solve;
mod stockfish;
mod store;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::Parser;
use gridcade::chess::puzzle::{Bank, Puzzle};

/// Makes and measures the built-in chess puzzles.
#[derive(Parser)]
enum Command {
    /// Plays games between the levels, and adds their likely puzzles to a file
    Mine {
        candidates: PathBuf,
        /// The number of the last game to play
        #[arg(long)]
        games: u64,
    },
    /// Verifies candidates, and adds the best to the end of a bank
    Choose {
        candidates: PathBuf,
        /// A file that keeps the results of the long searches
        verified: PathBuf,
        bank: PathBuf,
        /// The most puzzles in a band of 200 points
        #[arg(long)]
        per_band: usize,
    },
    /// Fits the rating network to a CSV of lichess's puzzles
    Fit { csv: PathBuf, network: PathBuf },
    /// Compares the estimated ratings with those of the puzzles that the fit leaves out
    Ratings { csv: PathBuf },
    /// Compares the detected themes with lichess's
    Themes { csv: PathBuf },
    /// Counts a bank's puzzles by rating and by theme
    Counts { bank: PathBuf },
    /// Asks Stockfish whether each move of a random sample is the only good one
    Stockfish {
        bank: PathBuf,
        #[arg(long, default_value = "stockfish")]
        program: PathBuf,
        #[arg(long, default_value_t = 500)]
        count: usize,
        #[arg(long, default_value_t = 2)]
        seed: u64,
        /// For each of the solver's moves
        #[arg(long, default_value_t = 200_000)]
        nodes: u64,
    },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Mine { candidates, games } => mine::run(&candidates, games),
        Command::Choose { candidates, verified, bank, per_band } => {
            let mut all = if bank.exists() { puzzles(&bank)? } else { Vec::new() };
            all.extend(choose::run(&candidates, &verified, all.clone(), per_band)?);
            Ok(fs::write(bank, all.iter().map(|puzzle| puzzle.line() + "\n").collect::<String>())?)
        }
        Command::Fit { csv, network } => fit::run(&csv, &network),
        Command::Ratings { csv } => measure::ratings(&csv),
        Command::Themes { csv } => measure::themes(&csv),
        Command::Counts { bank } => puzzles(&bank).map(|puzzles| measure::counts(&puzzles)),
        Command::Stockfish { bank, program, count, seed, nodes } => {
            stockfish::run(&program, &puzzles(&bank)?, count, seed, nodes)
        }
    }
}

fn puzzles(path: &Path) -> anyhow::Result<Vec<Puzzle>> {
    let bank = Bank::new(fs::read_to_string(path).with_context(|| path.display().to_string())?);
    let puzzle = |index| {
        bank.puzzle(index).with_context(|| format!("{}: line {} is damaged", path.display(), index + 1))
    };
    (0..bank.len()).map(puzzle).collect()
}
