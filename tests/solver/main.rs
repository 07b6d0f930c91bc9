//! The Sokoban solver, the generator and the built-in levels.

mod collection;
mod command_line;
mod exhaustive;
mod generator;
mod levels;
mod limits;
mod measures;
mod public_sets;
mod worker;

use std::collections::{HashSet, VecDeque};

use gridcade::game::Dir;
use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::rules::step;
use gridcade::sokoban::rules::step::Move;
use gridcade::sokoban::solver::{Budget, Verdict};

fn level(text: &str) -> Level {
    Level::parse(text).expect("a valid level")
}

/// Runs a solver on a budget of positions, which load on the machine does not change.
fn within(positions: u64, level: &Level, solver: fn(&Level, &mut Budget) -> Verdict) -> Verdict {
    solver(level, &mut Budget::new(Budget::MEGABYTES, &mut |progress| progress.positions < positions))
}

fn wins(level: &Level, moves: &[Move]) -> bool {
    let mut position = level.start().clone();
    moves.iter().all(|step| step::step(level, &mut position, step.dir) == Some(*step))
        && level.is_solved(&position)
}

/// Whether a square with walls on three sides holds neither a goal nor the keeper.
fn has_idle_dead_end(level: &Level) -> bool {
    let mut plain = level
        .cells()
        .filter(|&cell| level.is_floor(cell) && !level.is_goal(cell) && cell != level.start().keeper);
    plain.any(|cell| Dir::ALL.iter().filter(|&&dir| level.is_floor(level.neighbour(cell, dir))).count() < 2)
}

/// The fewest pushes, by a search that knows nothing but the rules. For up to 128 cells.
fn fewest_pushes(level: &Level) -> Option<usize> {
    let bits = level.start().box_cells().fold(0u128, |bits, cell| bits | 1 << cell);
    let (mut queue, mut seen) = (VecDeque::from([(level.start().keeper, bits, 0)]), HashSet::new());
    let mut position = level.start().clone();
    while let Some((keeper, boxes, pushes)) = queue.pop_front() {
        if !seen.insert((keeper, boxes)) {
            continue;
        }
        position.keeper = keeper;
        level.cells().for_each(|cell| position.boxes[cell] = boxes >> cell & 1 != 0);
        if level.is_solved(&position) {
            return Some(pushes);
        }
        for dir in Dir::ALL {
            let Some(step) = step::step(level, &mut position, dir) else { continue };
            let at = position.keeper;
            if step.push {
                queue.push_back((at, boxes ^ 1 << at ^ 1 << level.neighbour(at, dir), pushes + 1));
            } else {
                queue.push_front((at, boxes, pushes));
            }
            step::unstep(level, &mut position, step);
        }
    }
    None
}
