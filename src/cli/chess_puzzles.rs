//! `gridcade chess puzzles`: lists the built-in puzzles or a file's, with estimated ratings and themes.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::json;

use super::chess_file::{ChessFile, Reading};
use super::terminal::{progress_bar, warn};
use crate::chess::format::Entry;
use crate::chess::puzzle::{self, Bank, Exercise, Puzzle, Solution, Theme, Themes};
use crate::chess::rules::san::San;
use crate::chess::rules::{Move, Position};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of PGN, EPD or puzzle CSV, or - for standard input. Without it, the built-in puzzles
    file: Option<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(arguments: &Arguments, json: bool) -> Result<ExitCode> {
    match &arguments.file {
        Some(path) => list_file(&ChessFile::open(path, &arguments.reading, json)?, json),
        None => list_built_in(json),
    }
}

fn list_built_in(json: bool) -> Result<ExitCode> {
    let bank = Bank::new(include_str!("../../levels/puzzles.txt").into());
    let mut output = BufWriter::new(std::io::stdout().lock());
    for index in 1..=bank.len() {
        let puzzle = bank.puzzle(index - 1).with_context(|| format!("puzzle {index} is damaged"))?;
        writeln!(output, "{}", Row::of_built_in(index, &puzzle).line(None, json))?;
    }
    output.flush()?;
    Ok(ExitCode::SUCCESS)
}

fn list_file(file: &ChessFile, json: bool) -> Result<ExitCode> {
    let (games, progress) = (file.games()?, progress_bar(file.text.len() as u64));
    let mut status = ExitCode::SUCCESS;
    for (entry, index) in games {
        progress.set_position(entry.bookmark.offset() as u64);
        let row = Row::of_entry(index, entry);
        if row.error.is_some() {
            status = ExitCode::FAILURE;
        }
        progress.suspend(|| {
            if !json {
                warn(&row.warnings);
            }
            writeln!(std::io::stdout(), "{}", row.line(file.encoding.as_deref(), json))
        })?;
    }
    progress.finish_and_clear();
    Ok(status)
}

/// What is printed of one puzzle.
struct Row {
    index: usize,
    /// The solver is to move.
    position: Position,
    moves: Vec<Move>,
    rating: Option<u16>,
    themes: Themes,
    error: Option<String>,
    warnings: Vec<String>,
}

impl Row {
    fn of_built_in(index: usize, puzzle: &Puzzle) -> Row {
        Row {
            index,
            position: puzzle.start.play(puzzle.moves[0]),
            moves: puzzle.moves[1..].to_vec(),
            rating: Some(puzzle.rating),
            themes: puzzle.themes,
            error: None,
            warnings: Vec::new(),
        }
    }

    fn of_entry(index: usize, Entry { record, error, mut warnings, .. }: Entry) -> Row {
        let exercise = Exercise::of(&record);
        let moves = exercise.solution();
        if moves.is_empty() && error.is_none() {
            warnings.push(format!("Game {index} has no solution to rate: give its moves, or bm in EPD."));
        }
        // What is left of a damaged solution would be rated as an easier puzzle.
        let solution = Solution::of_exercise(&exercise).filter(|_| error.is_none());
        Row {
            index,
            position: exercise.record.position(exercise.start),
            moves,
            rating: solution.as_ref().map(puzzle::rating),
            themes: solution.as_ref().map_or(Themes::NONE, puzzle::themes),
            error: error.map(|error| error.to_string()),
            warnings,
        }
    }

    fn line(&self, encoding: Option<&str>, json: bool) -> String {
        let Row { index, rating, error, warnings, .. } = self;
        let (fen, themes) = (self.position.fen(), self.themes.iter().map(Theme::name).collect::<Vec<_>>());
        if json {
            let moves: Vec<_> = self.moves.iter().map(Move::to_string).collect();
            return json!({
                "index": index, "fen": fen, "moves": moves, "rating": rating, "themes": themes,
                "error": error, "warnings": warnings, "encoding": encoding,
            })
            .to_string();
        }
        let rating = rating.map_or("-".into(), |rating| rating.to_string());
        let heading = format!("{index:>4}  {rating:>4}  {}", themes.join(" "));
        let lines = [heading.trim_end(), &fen, &self.solution_text(), error.as_deref().unwrap_or_default()];
        lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n      ")
    }

    fn solution_text(&self) -> String {
        let (mut position, mut words) = (self.position, Vec::new());
        for &mv in &self.moves {
            words.push(San::of(&position, mv).as_str().to_owned());
            position = position.play(mv);
        }
        words.join(" ")
    }
}
