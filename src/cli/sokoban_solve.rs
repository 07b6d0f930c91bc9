//! `gridcade sokoban solve`: solves the levels of a collection, one after another.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;

use super::input::Encoding;
use super::sokoban_file;
use super::terminal::{progress_bar, warn};
use crate::sokoban::format::Entry;
use crate::sokoban::rules::lurd;
use crate::sokoban::solver::{self, Budget, Solution, Verdict};

#[derive(clap::Args)]
pub struct Arguments {
    /// A collection (XSB, TXT, SOK or SLC), or - for standard input
    file: PathBuf,
    #[command(flatten)]
    encoding: Encoding,
    /// The time limit for each level
    #[arg(long, default_value = "10", value_parser = parse_seconds)]
    seconds: f64,
    /// One level or a range, counted from 1 [default: all]
    #[arg(long, value_name = "A-B", value_parser = parse_levels)]
    levels: Option<RangeInclusive<usize>>,
    /// The memory limit
    #[arg(long, default_value_t = Budget::MEGABYTES as u32, value_parser = clap::value_parser!(u32).range(32..=32_768))]
    megabytes: u32,
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds.is_finite());
    seconds.ok_or("expected a number above 0, such as 10 or 0.5")
}

fn parse_levels(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected a level or a rising range, counted from 1, such as 7 or 1-20"),
    }
}

pub fn run(arguments: &Arguments, json: bool) -> Result<ExitCode> {
    let name = arguments.file.display();
    let opened = sokoban_file::open(&arguments.file, &arguments.encoding)?;
    let (entries, warnings) = sokoban_file::entries(&arguments.file, &opened)?;
    warn(&warnings);
    let wanted = arguments.levels.clone().unwrap_or(1..=entries.len());
    ensure!(
        *wanted.start() <= entries.len(),
        "{name} has no level {}: its last is {}",
        wanted.start(),
        entries.len()
    );
    let chosen: Vec<_> = (1..).zip(&entries).filter(|(index, _)| wanted.contains(index)).collect();
    let bar = progress_bar(chosen.len() as u64);
    let (mut solved, mut status) = (0, ExitCode::SUCCESS);
    for &(index, entry) in &chosen {
        let began = Instant::now();
        let mut go_on = |_| {
            bar.tick();
            began.elapsed().as_secs_f64() < arguments.seconds
        };
        let verdict = sokoban_file::level(entry)
            .map(|level| solver::solve(&level, &mut Budget::new(arguments.megabytes as usize, &mut go_on)));
        let row = Row { index, entry, verdict, millis: began.elapsed().as_millis() as u64 };
        solved += usize::from(row.solution().is_some());
        if row.verdict.is_err() {
            status = ExitCode::FAILURE;
        }
        bar.suspend(|| writeln!(std::io::stdout(), "{}", if json { row.json() } else { row.text() }))?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    if !json {
        writeln!(std::io::stdout(), "{solved} of {} solved", chosen.len())?;
    }
    Ok(status)
}

struct Row<'a> {
    index: usize,
    entry: &'a Entry,
    /// Or why the board is no level.
    verdict: Result<Verdict, String>,
    millis: u64,
}

impl Row<'_> {
    fn solution(&self) -> Option<&Solution> {
        match &self.verdict {
            Ok(Verdict::Solved(solution)) => Some(solution),
            _ => None,
        }
    }

    fn json(&self) -> String {
        let result = match self.verdict {
            Ok(Verdict::Solved(_)) => "solved",
            Ok(Verdict::Unsolvable) => "unsolvable",
            Ok(Verdict::NotFound) => "timeout",
            Err(_) => "error",
        };
        let row = json!({
            "index": self.index,
            "title": self.entry.title,
            "result": result,
            "lurd": self.solution().map(|solution| lurd::write(&solution.moves)),
            "pushes": self.solution().map(Solution::pushes),
            "fewest_pushes": self.solution().map(|solution| solution.has_fewest_pushes),
            "ms": self.millis,
            "error": self.verdict.as_ref().err(),
        });
        row.to_string()
    }

    fn text(&self) -> String {
        let millis = self.millis;
        let outcome = match &self.verdict {
            Ok(Verdict::Solved(solution)) => {
                let (steps, pushes, moves) =
                    (solution.moves.len(), solution.pushes(), lurd::write(&solution.moves));
                let proof = if solution.has_fewest_pushes { " (the fewest)" } else { "" };
                format!("solved in {millis} ms: steps {steps}, pushes {pushes}{proof}\n       {moves}")
            }
            Ok(Verdict::Unsolvable) => format!("unsolvable, proved in {millis} ms"),
            Ok(Verdict::NotFound) => "not found in time".to_owned(),
            Err(cause) => cause.clone(),
        };
        sokoban_file::row(self.index, self.entry, &outcome)
    }
}
