//! Whether every box can have a goal of its own.
//!
//! This is a flow of boxes along possible pushes. Squares between which a box can go both ways
//! are pooled first, so that a hall with a thousand boxes costs one search, not a thousand.

use super::flood::flood;
use crate::game::Dir;
use crate::sokoban::rules::level::{Cell, Level, Position};

/// The squares that the searches may visit together before they give up.
const BUDGET: usize = 200_000;

/// Boxes that can reach fewer goals than they number, if any. Frozen boxes count as walls.
pub(super) fn crowded_boxes(level: &Level, position: &Position, frozen: &[bool]) -> Vec<Cell> {
    let is_open = |cell| level.is_floor(cell) && !frozen[cell];
    let can_push = |from, dir: Dir| {
        is_open(level.neighbour(from, dir)) && is_open(level.neighbour(from, dir.opposite()))
    };

    let mut surplus = vec![0; frozen.len()];
    let mut pooled = vec![false; frozen.len()];
    let both_ways =
        |to, dir: Dir| is_open(to) && can_push(to, dir) && can_push(level.neighbour(to, dir.opposite()), dir);
    for first in level.cells() {
        if is_open(first) && !pooled[first] && position.boxes[first] != level.is_goal(first) {
            for cell in flood(level, vec![first], &mut pooled, &both_ways) {
                surplus[first] += i32::from(position.boxes[cell]) - i32::from(level.is_goal(cell));
            }
        }
    }

    // How many boxes are sent out of each square in each direction; negative for those sent in.
    let mut flow = vec![[0; 4]; frozen.len()];
    let mut arrived_by = vec![None; frozen.len()];
    let mut work = 0;
    for source in level.cells() {
        while surplus[source] > 0 && work < BUDGET {
            let mut reached = vec![source];
            arrived_by[source] = Some(Dir::Up);
            let mut next = 0;
            while let Some(&cell) = reached.get(next).filter(|&&cell| surplus[cell] >= 0) {
                next += 1;
                for dir in Dir::ALL {
                    let to = level.neighbour(cell, dir);
                    if arrived_by[to].is_none() && (can_push(cell, dir) || flow[cell][dir as usize] < 0) {
                        arrived_by[to] = Some(dir);
                        reached.push(to);
                    }
                }
            }
            let Some(&sink) = reached.get(next) else {
                reached.retain(|&cell| position.boxes[cell] && !level.is_goal(cell));
                return reached;
            };
            surplus[source] -= 1;
            surplus[sink] += 1;
            let mut cell = sink;
            while let Some(dir) = arrived_by[cell].filter(|_| cell != source) {
                flow[cell][dir.opposite() as usize] -= 1;
                cell = level.neighbour(cell, dir.opposite());
                flow[cell][dir as usize] += 1;
            }
            work += reached.len();
            for cell in reached {
                arrived_by[cell] = None;
            }
        }
    }
    Vec::new()
}
