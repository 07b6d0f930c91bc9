//! Corrals: areas that boxes shut the keeper out of.
//!
//! A small search plays with the corral's boxes alone, and lets one vanish when it is pushed out.
//! That is easier than the real position, so where it can't be won, neither can the real one.

use super::flood::flood;
use crate::game::Dir;
use crate::sokoban::advice::path::Walker;
use crate::sokoban::rules::level::{Cell, Level, Position};
use crate::sokoban::rules::step::is_free;

/// The squares that the searches may visit together, and the positions and boxes of each.
const BUDGET: usize = 100_000;
const MAX_POSITIONS: usize = 300;
const MAX_BOXES: usize = 40;

/// The boxes of a corral that is closed for good, if any.
pub(super) fn trapped_boxes(level: &Level, position: &Position, alive: &[bool]) -> Vec<Cell> {
    let mut walker = Walker::new(level);
    let mut outside = vec![false; alive.len()];
    for &cell in walker.explore(position, None) {
        outside[cell] = true;
    }
    let empty = Position { keeper: position.keeper, boxes: vec![false; alive.len()] };
    let mut search = Search { level, alive, walker, board: empty, work: 0 };
    // First each pocket with its fence, which is quick; then with all that lies behind the fence.
    for through_boxes in [false, true] {
        let mut seen = outside.clone();
        for first in level.cells() {
            if seen[first] || !is_free(level, position, first) || search.work > BUDGET {
                continue;
            }
            let area = flood(level, vec![first], &mut seen, &|cell, dir| {
                let from = level.neighbour(cell, dir.opposite());
                level.is_floor(cell) && (through_boxes || !position.boxes[from])
            });
            let boxes: Vec<Cell> = area.iter().copied().filter(|&cell| position.boxes[cell]).collect();
            search.work += area.len();
            if boxes.len() <= MAX_BOXES && search.is_hopeless(position.keeper, &boxes, &area) {
                return boxes;
            }
            // One box may fence two pockets.
            for cell in boxes {
                seen[cell] = false;
            }
        }
    }
    Vec::new()
}

/// By insertion, as there are few, and the standard sort would cost a page 2 KB.
fn in_order(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut sorted = Vec::new();
    cells.for_each(|cell| sorted.insert(sorted.partition_point(|&other| other < cell), cell));
    sorted
}

struct Search<'a> {
    level: &'a Level,
    alive: &'a [bool],
    walker: Walker<'a>,
    /// Holds the boxes of the position being looked at, and none between two.
    board: Position,
    work: usize,
}

impl Search<'_> {
    fn is_hopeless(&mut self, keeper: Cell, boxes: &[Cell], area: &[Cell]) -> bool {
        let level = self.level;
        let mut inside = vec![false; self.alive.len()];
        for &cell in area {
            inside[cell] = true;
        }
        self.work += inside.len() / 64;
        let mut seen = Vec::new();
        let mut open = vec![(keeper, boxes.to_vec())];
        while let Some((keeper, boxes)) = open.pop() {
            let is_won = boxes.iter().all(|&cell| level.is_goal(cell));
            if is_won || self.work > BUDGET || seen.len() > MAX_POSITIONS {
                return false;
            }
            let (corner, pushes) = self.look(keeper, &boxes);
            let position = (corner, boxes);
            if seen.contains(&position) {
                continue;
            }
            let mut staying = position.1.clone();
            self.work += staying.len() * pushes.len();
            staying.retain(|&cell| !pushes.iter().any(|&(from, to)| from == cell && !inside[to]));
            if staying.len() < position.1.len() {
                // Fewer boxes are never harder, so no other push needs trying.
                open.push((keeper, staying));
            } else {
                for (from, to) in pushes {
                    let others = staying.iter().copied().filter(|&cell| cell != from);
                    open.push((from, in_order(others.chain([to]))));
                }
            }
            seen.push(position);
        }
        true
    }

    /// The first cell of the keeper's area, and the pushes that it can make onto live squares.
    fn look(&mut self, keeper: Cell, boxes: &[Cell]) -> (Cell, Vec<(Cell, Cell)>) {
        let level = self.level;
        self.board.keeper = keeper;
        for &cell in boxes {
            self.board.boxes[cell] = true;
        }
        let reached = self.walker.explore(&self.board, None);
        self.work += reached.len() + boxes.len();
        let corner = reached.iter().fold(keeper, |least, &cell| least.min(cell));
        let mut pushes = Vec::new();
        for &from in boxes {
            for dir in Dir::ALL {
                let (to, behind) = (level.neighbour(from, dir), level.neighbour(from, dir.opposite()));
                if self.alive[to] && !self.board.boxes[to] && self.walker.reaches(behind) {
                    pushes.push((from, to));
                }
            }
        }
        for &cell in boxes {
            self.board.boxes[cell] = false;
        }
        (corner, pushes)
    }
}
