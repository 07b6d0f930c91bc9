//! Furnishes floor plans: places the boxes, and varies a few inner walls, to make a knotty level.
//!
//! The boxes begin on their goals, and are first spread over the floor. One change is tried at a time,
//! and stays if the solver solves the result and its merit is not much lower.
//! All is seeded and counted. docs/solver.md has the command.

mod layout;
mod merit;
mod plan;

use std::path::PathBuf;

use anyhow::Context;
use clap::Parser;
use gridcade::game::{Rng, fingerprint};
use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::rules::lurd;
use gridcade::sokoban::solver::{self, Budget, Progress, Verdict};
use layout::Layout;
use merit::Judge;
use plan::FloorPlan;

/// The loss of merit that a change may bring at first. It falls to nothing as the work is done.
const TOLERANCE: u64 = 30;

/// Makes a level of each floor plan, and prints it with its par and that solution.
#[derive(Parser)]
struct Arguments {
    /// Boards with goals and a keeper, each under a line like "; NAME [even] [close]".
    plans: PathBuf,
    /// The plans to furnish; all by default.
    names: Vec<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The positions that the solver may search for each plan.
    #[arg(long, default_value_t = 400_000)]
    work: u64,
    /// The positions within which the solver must solve a level.
    #[arg(long, default_value_t = 1500)]
    limit: u64,
    /// The positions that it may search to improve the par.
    #[arg(long, default_value_t = 300_000)]
    polish: u64,
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    for text in std::fs::read_to_string(&arguments.plans)?.split("\n\n") {
        let plan = FloorPlan::read(text).with_context(|| format!("in this plan:\n{text}"))?;
        if !arguments.names.is_empty() && !arguments.names.contains(&plan.name) {
            continue;
        }
        let mut rng = Rng::new(fingerprint(plan.name.as_bytes()) ^ arguments.seed);
        let (level, merit) = furnish(&plan, &arguments, &mut rng)?;
        println!("; {}\n{level}\nMerit: {merit}", plan.name);
        print_par(&level, arguments.polish)?;
    }
    Ok(())
}

fn furnish(plan: &FloorPlan, arguments: &Arguments, rng: &mut Rng) -> anyhow::Result<(Level, i64)> {
    let mut judge = Judge::new(arguments.limit);
    let mut present = (Layout::solved(plan), i64::MIN / 2);
    while judge.work < arguments.work / 2 && !present.0.packed().is_empty() {
        try_change(&mut present, TOLERANCE, &mut judge, Judge::looseness, rng);
    }
    present.1 = i64::MIN / 2;
    let mut best = present.clone();
    while judge.work < arguments.work {
        let tolerance = TOLERANCE * (arguments.work - judge.work) / arguments.work;
        try_change(&mut present, tolerance, &mut judge, Judge::merit, rng);
        if present.1 > best.1 {
            best = present.clone();
        }
    }
    Ok((best.0.level(false)?, best.1))
}

/// Keeps a random change, unless it loses more than a random part of `tolerance`.
fn try_change(
    present: &mut (Layout, i64),
    tolerance: u64,
    judge: &mut Judge,
    measure: fn(&mut Judge, &Layout, i64) -> Option<i64>,
    rng: &mut Rng,
) {
    let least = present.1 - rng.below(tolerance as usize + 1) as i64;
    judge.work += 1;
    if let Some(layout) = present.0.mutated(rng)
        && let Some(value) = measure(judge, &layout, least)
    {
        *present = (layout, value);
    }
}

fn print_par(level: &Level, positions: u64) -> anyhow::Result<()> {
    let Verdict::Solved(first) = solver::solve(level, &mut Budget::new(Budget::MEGABYTES, &mut |_| true))
    else {
        anyhow::bail!("a level that was solved is no longer");
    };
    let mut go_on = |progress: Progress| progress.positions < positions;
    let par = solver::improve(level, &first.moves, &mut Budget::new(Budget::MEGABYTES, &mut go_on));
    let par = par.unwrap_or(first);
    println!("Par: {}/{}\nChanges: {}", par.moves.len(), par.pushes(), par.box_changes());
    println!("Solution\n{}\n", lurd::write(&par.moves));
    Ok(())
}
