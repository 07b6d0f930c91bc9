//! `gridcade chess pgn`: reads the games of a file, as the page does.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::chess_file::{ChessFile, Reading};
use super::terminal::{printable, progress_bar, warn};
use crate::chess::format::{Entry, describe_game, write_pgn};

/// How many games are printed between two updates of the progress bar.
const BATCH: usize = 500;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of PGN, FEN, EPD or puzzle CSV, also zipped, or - for standard input
    file: PathBuf,
    /// Write the games again as clean PGN, instead of listing them
    #[arg(long)]
    export: bool,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(arguments: &Arguments, json: bool) -> Result<ExitCode> {
    let file = ChessFile::open(&arguments.file, &arguments.reading, json)?;
    let mut games = file.games()?.peekable();
    let progress = progress_bar(file.text.len() as u64);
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
                if (arguments.export || !json) && !entry.warnings.is_empty() {
                    output.flush()?;
                    warn(&entry.warnings);
                }
                let line = if arguments.export {
                    write_pgn(&entry.record)
                } else {
                    summary(index, &entry, file.encoding.as_deref(), json)
                };
                writeln!(output, "{line}")?;
            }
            output.flush()
        })?;
    }
    progress.finish_and_clear();
    Ok(status)
}

fn summary(
    index: usize,
    Entry { record, error, warnings, .. }: &Entry,
    encoding: Option<&str>,
    json: bool,
) -> String {
    let end = record.end();
    let (plies, fen, result) = (record.ply(end), record.position(end).fen(), record.result.as_str());
    let error = error.as_ref().map(ToString::to_string);
    if json {
        return json!({ "index": index, "plies": plies, "fen": fen, "result": result, "error": error, "warnings": warnings, "encoding": encoding })
            .to_string();
    }
    let unit = if plies == 1 { "ply  " } else { "plies" };
    let heading = format!("{index:>4}  {result:<7} {plies:>3} {unit}  {}", printable(&describe_game(record)));
    let details: String = [Some(fen), error].iter().flatten().map(|line| format!("\n      {line}")).collect();
    format!("{}{details}", heading.trim_end())
}
