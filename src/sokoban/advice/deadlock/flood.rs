//! A flood fill over the floor.

use crate::game::Dir;
use crate::sokoban::rules::level::{Cell, Level};

/// Marks `cells`, and all unmarked cells that they lead to, and returns them. `enters` says whether
/// a cell can be entered in a direction, which only floor may be.
pub(super) fn flood(
    level: &Level,
    mut cells: Vec<Cell>,
    marked: &mut [bool],
    enters: &dyn Fn(Cell, Dir) -> bool,
) -> Vec<Cell> {
    for &cell in &cells {
        marked[cell] = true;
    }
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        next += 1;
        for dir in Dir::ALL {
            let neighbour = level.neighbour(cell, dir);
            if !marked[neighbour] && enters(neighbour, dir) {
                marked[neighbour] = true;
                cells.push(neighbour);
            }
        }
    }
    cells
}
