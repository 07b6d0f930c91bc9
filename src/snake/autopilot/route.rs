//! The search for a short way to food that keeps the snake compact.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lanes::{Exits, Lanes};
use crate::snake::{Board, Cell};

const STEP_COST: usize = 10;
/// Entering an empty block spreads the body out, which lengthens the ways to later foods.
const NEW_BLOCK_COST: usize = 24;
/// So does running past an empty block, rather than along a wall or the body.
const OPEN_SIDE_COST: usize = 8;
/// A block counts as empty if the tail will have left it within so many times the distance to the food.
/// Detours make a way that much longer, and a body that is about to go is not worth keeping close to.
const DETOUR_FACTOR: usize = 5;
/// What the search expects a step to cost. More than the least makes it quicker, and no worse.
const EXPECTED_STEP_COST: usize = 13;

/// A cheap way along the lanes from the head to any food, by A*. It counts on the tail
/// moving on meanwhile, but doesn't look at what it cuts off.
pub(super) fn to_food(board: &Board, lanes: &Lanes, body: &[Cell], foods: &[Cell]) -> Option<Vec<Cell>> {
    // The last step at which a cell, or any cell of a block, is still deadly.
    let (mut cell_busy, mut block_busy) = (vec![0; lanes.exits.len()], vec![0; lanes.blocks]);
    for (index, &cell) in body.iter().enumerate() {
        cell_busy[cell] = index + 1;
        block_busy[lanes.exits[cell].block] = index + 1;
    }
    let distance = |cell| {
        let (x, y) = board.xy(cell);
        let to = |&food| {
            let (food_x, food_y) = board.xy(food);
            x.abs_diff(food_x) + y.abs_diff(food_y)
        };
        foods.iter().map(to).min().unwrap_or(0)
    };
    let head = body[body.len() - 1];
    let mut came_from = vec![None; lanes.exits.len()];
    let mut frontier = BinaryHeap::new();
    frontier.push(Reverse(Visit { estimate: 0, cell: head, from: head, cost: 0, steps: 0 }));
    while let Some(Reverse(Visit { cell, from, cost, steps, .. })) = frontier.pop() {
        if came_from[cell].is_some() {
            continue;
        }
        came_from[cell] = Some(from);
        if cell != head && foods.contains(&cell) {
            let back =
                std::iter::successors(Some(cell), |&cell| came_from[cell].filter(|&from| from != head));
            let mut route: Vec<_> = back.collect();
            route.reverse();
            return Some(route);
        }
        let Exits { inside, outside, block } = lanes.exits[cell];
        let steps = steps + 1;
        for next in [Some(inside), outside].into_iter().flatten() {
            if cell_busy[next] >= steps || came_from[next].is_some() {
                continue;
            }
            let remaining = distance(next);
            let is_empty_on_arrival =
                |cell: Cell| block_busy[lanes.exits[cell].block] < steps + DETOUR_FACTOR * remaining;
            let side_cost = |cell: Cell| {
                usize::from(lanes.exits[cell].outside.is_some_and(is_empty_on_arrival)) * OPEN_SIDE_COST
            };
            let extra = if lanes.exits[next].block == block {
                side_cost(cell)
            } else if is_empty_on_arrival(next) {
                NEW_BLOCK_COST + side_cost(next)
            } else if cell_busy[inside] > 1
                && lanes.exits[body[cell_busy[inside] - 2]].outside == Some(inside)
            {
                // Back out by the side through which the body came in.
                0
            } else {
                // Any other way into a block under the body would close a loop.
                continue;
            };
            let cost = cost + STEP_COST + extra;
            frontier.push(Reverse(Visit {
                estimate: cost + remaining * EXPECTED_STEP_COST,
                cell: next,
                from: cell,
                cost,
                steps,
            }));
        }
    }
    None
}

/// Ordered by its estimate first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    estimate: usize,
    cell: Cell,
    from: Cell,
    cost: usize,
    steps: usize,
}
