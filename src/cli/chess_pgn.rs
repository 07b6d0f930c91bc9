//! `gridcade chess pgn`: reads the games of a file, as the page does.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, bail};
use serde_json::json;

use super::input::{progress_bar, read_text};
use crate::chess::format::{Entry, Games, NO_GAME, describe_game, write_pgn};

/// How many games are printed between two updates of the progress bar.
const BATCH: usize = 500;

#[derive(clap::Args)]
pub struct Arguments {
    /// A PGN file, or - for standard input
    file: PathBuf,
    /// Write the games again as clean PGN, instead of listing them
    #[arg(long)]
    export: bool,
}

pub fn run(arguments: &Arguments, json: bool) -> Result<ExitCode> {
    let text = read_text(&arguments.file)?;
    let mut games = Games::new(&text).zip(1..).peekable();
    if games.peek().is_none() {
        bail!("{}: {NO_GAME}", arguments.file.display());
    }
    let progress = progress_bar(text.len() as u64);
    let mut output = BufWriter::new(std::io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    while let Some((entry, _)) = games.peek() {
        progress.set_position(entry.bookmark.offset() as u64);
        let batch: Vec<_> = games.by_ref().take(BATCH).collect();
        progress.suspend(|| {
            for (entry, index) in batch {
                if let Some(error) = &entry.error {
                    status = ExitCode::FAILURE;
                    if arguments.export {
                        eprintln!("gridcade: {error}");
                    }
                }
                let line =
                    if arguments.export { write_pgn(&entry.record) } else { summary(index, &entry, json) };
                writeln!(output, "{line}")?;
            }
            output.flush()
        })?;
    }
    progress.finish_and_clear();
    Ok(status)
}

fn summary(index: usize, Entry { record, error, .. }: &Entry, json: bool) -> String {
    let end = record.end();
    let (plies, fen, result) = (record.ply(end), record.position(end).fen(), record.result.as_str());
    let error = error.as_ref().map(ToString::to_string);
    if json {
        return json!({ "index": index, "plies": plies, "fen": fen, "result": result, "error": error })
            .to_string();
    }
    let unit = if plies == 1 { "ply  " } else { "plies" };
    let heading = format!("{index:>4}  {result:<7} {plies:>3} {unit}  {}", describe_game(record));
    let details: String = [Some(fen), error].iter().flatten().map(|line| format!("\n      {line}")).collect();
    format!("{}{details}", heading.trim_end())
}
