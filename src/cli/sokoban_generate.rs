//! `gridcade sokoban generate`: writes a collection of new levels, easiest first.

use std::collections::HashSet;
use std::io::Write;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;
use clap::value_parser;
use serde_json::json;

use super::terminal::progress_bar;
use crate::game::Rng;
use crate::sokoban::format::{self, Collection, Entry};
use crate::sokoban::generator::{self, BOXES, Puzzle, USUAL_WORK};
use crate::sokoban::rules::lurd;

/// Duplicates in a row after which there seem to be no more levels to find.
const MAX_DUPLICATES: usize = 200;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many levels to make
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=10_000))]
    count: u32,
    /// The same seed and options give the same levels
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Boxes in each level, from 2 to 6 [default: 3 and 4 in turn]
    #[arg(long, value_parser = RangedU64ValueParser::<usize>::new().range(*BOXES.start() as u64..=*BOXES.end() as u64))]
    boxes: Option<usize>,
    /// The work for each level, in percent of the usual. More makes harder levels
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u64).range(1..=100_000))]
    effort: u64,
}

pub fn run(arguments: &Arguments, json: bool) -> Result<ExitCode> {
    let mut puzzles = generate(arguments)?;
    puzzles.sort_by_key(|puzzle| puzzle.thought);
    let mut out = std::io::stdout().lock();
    if json {
        for (index, Puzzle { level, par, thought }) in (1..).zip(&puzzles) {
            let row = json!({
                "index": index, "board": level.one_line(), "lurd": lurd::write(&par.moves),
                "steps": par.moves.len(), "pushes": par.pushes(), "thought": thought,
            });
            writeln!(out, "{row}")?;
        }
    } else {
        let entry = |(index, Puzzle { level, par, .. }): (u32, &Puzzle)| Entry {
            title: index.to_string(),
            board: level.to_string(),
            notes: format!("Par: {}/{}", par.moves.len(), par.pushes()),
            ..Entry::default()
        };
        let (title, entries) =
            (format!("Generated from seed {}", arguments.seed), (1..).zip(&puzzles).map(entry).collect());
        write!(out, "{}", format::write(&Collection { title, entries, ..Collection::default() }))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn generate(&Arguments { count, seed, boxes, effort }: &Arguments) -> Result<Vec<Puzzle>> {
    let bar = progress_bar(count.into());
    let (mut rng, mut shapes, mut puzzles) = (Rng::new(seed), HashSet::new(), Vec::new());
    for index in 0..count as usize {
        let boxes = boxes.unwrap_or(3 + index % 2);
        let attempts =
            (0..MAX_DUPLICATES).map(|_| generator::generate(boxes, USUAL_WORK * effort / 100, &mut rng));
        puzzles.extend(attempts.filter(|puzzle| shapes.insert(generator::shape(&puzzle.level))).take(1));
        ensure!(
            puzzles.len() > index,
            "found only {index} different levels: ask for fewer, or for more boxes"
        );
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(puzzles)
}
