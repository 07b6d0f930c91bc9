//! The ground that a round is played on: edges, walls and portals.

use super::settings::Size;
use crate::game::Dir;

/// A cell's number, counted row by row from the top left.
pub type Cell = usize;

#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    pub wraps: bool,
    pub walls: Vec<Cell>,
    /// Portals `2n` and `2n + 1` lead to each other. Nothing ever rests on one.
    pub portals: Vec<Cell>,
}

impl Board {
    pub(super) fn new(size: Size) -> Self {
        Self { size, wraps: false, walls: Vec::new(), portals: Vec::new() }
    }

    pub fn cell(&self, x: usize, y: usize) -> Cell {
        y * self.size.cols + x
    }

    pub fn xy(&self, cell: Cell) -> (usize, usize) {
        (cell % self.size.cols, cell / self.size.cols)
    }

    /// The cell half a turn around the centre.
    pub(crate) fn opposite(&self, cell: Cell) -> Cell {
        self.size.cells() - 1 - cell
    }

    /// The steps between two cells, were nothing in the way and no portal on it.
    pub(crate) fn distance(&self, from: Cell, to: Cell) -> usize {
        let along = |from: usize, to, side: usize| {
            let direct = from.abs_diff(to);
            if self.wraps { direct.min(side - direct) } else { direct }
        };
        let ((from_x, from_y), (to_x, to_y)) = (self.xy(from), self.xy(to));
        along(from_x, to_x, self.size.cols) + along(from_y, to_y, self.size.rows)
    }

    /// Where one step leads, through edges that wrap and through portals. `None` is off the board.
    pub fn step(&self, from: Cell, dir: Dir) -> Option<Cell> {
        let next = self.neighbour(from, dir)?;
        match self.portals.iter().position(|&portal| portal == next) {
            Some(portal) => self.neighbour(self.portals[portal ^ 1], dir),
            None => Some(next),
        }
    }

    /// Where each step from a cell leads.
    pub(crate) fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Dir::ALL.into_iter().filter_map(move |dir| self.step(cell, dir))
    }

    /// Like [`Self::step`], but it stops on a portal.
    pub(crate) fn neighbour(&self, from: Cell, dir: Dir) -> Option<Cell> {
        let along = |at: usize, delta: i32, side: usize| {
            let next = (at + side).wrapping_add_signed(delta as isize);
            (self.wraps || next / side == 1).then_some(next % side)
        };
        let ((x, y), (dx, dy)) = (self.xy(from), dir.delta());
        Some(self.cell(along(x, dx, self.size.cols)?, along(y, dy, self.size.rows)?))
    }
}
