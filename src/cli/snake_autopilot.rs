//! `gridcade snake autopilot`: plays classic rounds and counts their steps.

use std::io::Write;
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::terminal::progress_bar;
use crate::snake::{Autopilot, Cell, Round, Settings, Size};

#[derive(clap::Args)]
pub struct Arguments {
    /// The board, as COLSxROWS
    #[arg(long, default_value = "30x30", value_parser = Size::parse)]
    size: Size,
    /// How many games to play
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The first game's seed, as in the page's links; each further game takes the next number
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also print each game's start, its foods and its moves
    #[arg(long)]
    trace: bool,
}

pub fn run(arguments: &Arguments, json: bool) -> Result<ExitCode> {
    let Arguments { size, games, seed, trace } = *arguments;
    let bar = progress_bar(games);
    let (mut wins, mut total_steps) = (0, 0);
    for index in 0..games {
        let game = Game::play(Settings::classic(size, seed.wrapping_add(index)))?;
        wins += u64::from(game.round.is_full());
        total_steps += game.round.ticks();
        let line = if json { game.to_json(trace).to_string() } else { game.describe(trace) };
        bar.suspend(|| writeln!(std::io::stdout(), "{line}"))?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    if !json {
        let mean = total_steps as f64 / games as f64;
        writeln!(std::io::stdout(), "{size}: {wins} of {games} won, in a mean of {mean:.0} steps")?;
    }
    Ok(ExitCode::SUCCESS)
}

/// A round that the autopilot has played to its end.
struct Game {
    round: Box<Round>,
    start: Vec<Cell>,
    foods: Vec<Cell>,
}

impl Game {
    fn play(settings: Settings) -> Result<Self> {
        let mut round = Round::new(settings);
        let mut autopilot =
            Autopilot::take_over(&round).context("the autopilot found no tour of this board")?;
        let start = round.snakes()[0].cells();
        let mut foods = round.foods();
        while !round.is_over() {
            let Some(dir) = autopilot.steer(&round) else { break };
            round.step(&[dir]);
            if round.snakes()[0].ate {
                foods.extend(round.foods());
            }
        }
        Ok(Self { round, start, foods })
    }

    fn length(&self) -> usize {
        self.round.snakes()[0].body.len()
    }

    fn points(&self, cells: &[Cell]) -> Value {
        cells.iter().map(|&cell| json!(self.round.board().xy(cell))).collect()
    }

    fn moves(&self) -> String {
        self.round.snakes()[0].moves.iter().map(|dir| dir.letter()).collect()
    }

    fn to_json(&self, trace: bool) -> Value {
        let (seed, won, steps) = (self.round.settings().seed, self.round.is_full(), self.round.ticks());
        let mut line = json!({ "seed": seed, "won": won, "steps": steps, "length": self.length() });
        if trace {
            line["start"] = self.points(&self.start);
            line["foods"] = self.points(&self.foods);
            line["moves"] = self.moves().into();
        }
        line
    }

    fn describe(&self, trace: bool) -> String {
        let Settings { seed, size, .. } = self.round.settings();
        let (length, cells, steps) = (self.length(), size.cells(), self.round.ticks());
        let mut line = format!("seed {seed}: {length} of {cells} cells in {steps} steps");
        if trace {
            let (start, foods) = (self.points(&self.start), self.points(&self.foods));
            line += &format!("\n  start {start}\n  foods {foods}\n  moves {}", self.moves());
        }
        line
    }
}
