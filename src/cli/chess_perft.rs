//! `gridcade chess perft`: counts the move sequences of a length.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;
use indicatif::{ProgressFinish, ProgressIterator};

use super::terminal::progress_bar;
use crate::chess::rules::Position;

/// Shallower counts end before a progress bar could be read.
const SLOW_DEPTH: u32 = 6;

#[derive(clap::Args)]
pub struct Arguments {
    /// The length of the sequences, in half-moves
    #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
    depth: u32,
    /// The position to count from [default: the start of a game]
    #[arg(long)]
    fen: Option<String>,
    /// Read the FEN's KQkq as Chess960 means them: the outermost rooks
    #[arg(long)]
    chess960: bool,
}

/// Prints the count alone, which is JSON too.
pub fn run(arguments: &Arguments) -> anyhow::Result<ExitCode> {
    let position = match &arguments.fen {
        Some(fen) => Position::from_fen_of(fen, arguments.chess960).context("--fen")?,
        None => Position::start(),
    };
    let count = if arguments.depth < SLOW_DEPTH {
        position.perft(arguments.depth)
    } else {
        let moves = position.legal_moves();
        let bar = progress_bar(moves.len() as u64).with_finish(ProgressFinish::AndClear);
        moves.into_iter().progress_with(bar).map(|mv| position.play(mv).perft(arguments.depth - 1)).sum()
    };
    writeln!(std::io::stdout(), "{count}")?;
    Ok(ExitCode::SUCCESS)
}
