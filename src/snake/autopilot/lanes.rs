//! One-way lanes over a board of 2x2 blocks, and the tours that they allow.
//!
//! Every row and column is a one-way street, so a cell has two exits: one stays inside its block,
//! the other leaves it. A walk that enters each block once and leaves it the way it came visits
//! every cell. An odd side's extra cells hang on the blocks along that edge as fixed detours.

use crate::snake::{Board, Cell};

#[derive(Clone, Copy)]
pub(super) struct Exits {
    pub inside: Cell,
    pub outside: Option<Cell>,
    /// The block that the cell itself belongs to.
    pub block: usize,
}

pub(super) struct Lanes {
    pub exits: Vec<Exits>,
    pub blocks: usize,
    /// With two odd sides no tour takes in the corner. But the corner can stand in for its diagonal
    /// neighbour, since both touch the same two cells of the tour: `(corner, neighbour)`.
    pub twins: Option<(Cell, Cell)>,
}

impl Lanes {
    /// The number of ways to lay the lanes: mirrored or not, on each axis.
    pub const LAYOUTS: usize = 4;

    pub fn new(board: &Board, layout: usize) -> Self {
        let (cols, rows) = (board.size.cols, board.size.rows);
        let mirror = |(x, y): (usize, usize)| {
            (if layout & 1 == 0 { x } else { cols - 1 - x }, if layout & 2 == 0 { y } else { rows - 1 - y })
        };
        let cell = |at| {
            let (x, y) = mirror(at);
            board.cell(x, y)
        };
        // The part of the board that whole blocks cover.
        let (width, height) = (cols & !1, rows & !1);
        let exits_of = |index| {
            let (x, y) = mirror(board.xy(index));
            let (odd_x, odd_y) = (x % 2 == 1, y % 2 == 1);
            let along_row = (if odd_y { x + 1 } else { x.wrapping_sub(1) }, y);
            let along_column = (x, if odd_x { y.wrapping_sub(1) } else { y + 1 });
            let (mut inside, outside) =
                if odd_x == odd_y { (along_column, along_row) } else { (along_row, along_column) };
            let in_blocks = outside.0 < width && outside.1 < height;
            if y == height {
                inside = if odd_x { (x, y - 1) } else { ((x + 1).min(width - 1), y) };
            } else if x == width {
                inside = if odd_y { (x, y - 1) } else { (x - 1, y) };
            } else if !in_blocks && outside.0 < cols && outside.1 < rows {
                inside = outside;
            }
            Exits {
                inside: cell(inside),
                outside: (in_blocks && x < width && y < height).then(|| cell(outside)),
                block: y.min(height - 1) / 2 * (width / 2) + x.min(width - 1) / 2,
            }
        };
        let twins =
            (width < cols && height < rows).then(|| (cell((width, height)), cell((width - 1, height - 1))));
        Self { exits: (0..cols * rows).map(exits_of).collect(), blocks: width * height / 4, twins }
    }

    /// The cell of the tour that `cell` counts as.
    pub fn on_tour(&self, cell: Cell) -> Cell {
        self.twins.filter(|&(corner, _)| corner == cell).map_or(cell, |(_, neighbour)| neighbour)
    }

    /// Extends a body, tail first, from its head through as many free cells as the lanes allow.
    pub fn tour(&self, body: &[Cell]) -> Tour {
        let mut next = vec![None; self.exits.len()];
        let mut entered = vec![false; self.blocks];
        for pair in body.windows(2) {
            next[pair[0]] = Some(pair[1]);
            entered[self.exits[pair[0]].block] = true;
        }
        let (tail, mut cell) = (body[0], body[body.len() - 1]);
        while next[cell].is_none() {
            let Exits { inside, outside, block } = self.exits[cell];
            entered[block] = true;
            // Where the cell inside is taken, the walk came in by this side and must go back out.
            let is_way_back = next[inside].is_some() && inside != tail;
            let exit =
                outside.filter(|&out| is_way_back || !entered[self.exits[out].block]).unwrap_or(inside);
            next[cell] = Some(exit);
            cell = exit;
        }
        let length = if cell == tail { next.iter().flatten().count() } else { 0 };
        let is_whole = length + usize::from(self.twins.is_some()) == next.len();
        Tour { next, room: length.saturating_sub(body.len()), is_whole }
    }

    /// The walk that leaves `from` by its outside, goes round all of a pocket's blocks, and comes back beside it.
    pub fn round_pocket(&self, from: Cell, is_pocket: &mut [bool], is_taken: &mut [bool]) -> Vec<Cell> {
        let (mut walk, mut next) = (Vec::new(), self.exits[from].outside);
        while let Some(cell) = next.filter(|&cell| cell != self.exits[from].inside) {
            let Exits { inside, outside, block } = self.exits[cell];
            (is_pocket[block], is_taken[cell]) = (false, true);
            walk.push(cell);
            next =
                outside.filter(|&out| is_taken[inside] || is_pocket[self.exits[out].block]).or(Some(inside));
        }
        walk
    }
}

#[derive(Default)]
pub(super) struct Tour {
    /// Each visited cell's successor.
    pub next: Vec<Option<Cell>>,
    /// How many free cells it passes, if it ends at the tail.
    pub room: usize,
    /// Whether it passes every cell and ends at the tail. A snake that follows such a tour fills the
    /// board wherever the food falls, and always has a free cell between its head and its tail.
    pub is_whole: bool,
}
