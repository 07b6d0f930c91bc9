//! Finds positions that are certainly lost. It may miss one, but it is never wrong.
//!
//! It runs after every push, so each test is linear in the board's size or has a fixed budget.

mod corral;
mod flood;
mod matching;

use crate::sokoban::rules::level::{Cell, Level, Position};
use flood::flood;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// No push leads from the box's square to a goal.
    DeadSquare,
    /// Boxes hold each other in place, off their goals.
    Frozen,
    /// Some boxes can reach too few goals between them.
    TooFewGoals,
    /// Boxes shut off an area, and can neither open it nor reach goals.
    Corral,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deadlock {
    pub cause: Cause,
    /// The boxes to blame.
    pub boxes: Vec<Cell>,
}

pub fn find(level: &Level, position: &Position) -> Option<Deadlock> {
    let astray = |is_stuck: &dyn Fn(Cell) -> bool| {
        cells_where(level, &|cell| position.boxes[cell] && !level.is_goal(cell) && is_stuck(cell))
    };
    let alive = live_squares(level);
    let frozen = frozen_boxes(level, position, &alive);
    for cause in [Cause::DeadSquare, Cause::Frozen, Cause::TooFewGoals, Cause::Corral] {
        let boxes = match cause {
            Cause::DeadSquare => astray(&|cell| !alive[cell]),
            Cause::Frozen => astray(&|cell| frozen[cell]),
            Cause::TooFewGoals => matching::crowded_boxes(level, position, &frozen),
            Cause::Corral => corral::trapped_boxes(level, position, &alive),
        };
        if !boxes.is_empty() {
            return Some(Deadlock { cause, boxes });
        }
    }
    None
}

fn cells_where(level: &Level, passes: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
    level.cells().filter(|&cell| passes(cell)).collect()
}

/// The squares from which a lone box can be pushed to a goal.
fn live_squares(level: &Level) -> Vec<bool> {
    let mut alive = vec![false; level.cells().len()];
    let goals = cells_where(level, &|cell| level.is_goal(cell) && level.is_floor(cell));
    flood(level, goals, &mut alive, &|from, dir| {
        level.is_floor(from) && level.is_floor(level.neighbour(from, dir))
    });
    alive
}

/// Takes every box for frozen, then frees those that could move, until none is left to free.
fn frozen_boxes(level: &Level, position: &Position, alive: &[bool]) -> Vec<bool> {
    let mut frozen = position.boxes.clone();
    let mut doubted = cells_where(level, &|cell| position.boxes[cell]);
    while let Some(cell) = doubted.pop() {
        if !frozen[cell] || !level.is_floor(cell) {
            continue;
        }
        let around @ [up, right, down, left] = level.around(cell);
        let is_open = |cell| level.is_floor(cell) && !frozen[cell];
        let slides = |one, other| is_open(one) && is_open(other) && (alive[one] || alive[other]);
        if slides(up, down) || slides(left, right) {
            frozen[cell] = false;
            doubted.extend_from_slice(&around);
        }
    }
    frozen
}
