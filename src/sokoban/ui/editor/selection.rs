//! A rectangle that has been lifted off the sheet. What it passes over is back when it has moved on.

use super::tool::Tool;
use crate::sokoban::rules::level::{Cell, MAX_SIDE};
use crate::sokoban::rules::sketch::{Sketch, Square};

#[derive(Clone)]
pub(super) struct Selection {
    pub x: usize,
    pub y: usize,
    pub piece: Sketch,
    /// It is a copy, which can still be dropped.
    pub is_copy: bool,
    /// The sheet without it.
    ground: Sketch,
}

impl Selection {
    /// The rectangle between two cells.
    pub fn between(sheet: &Sketch, one: Cell, other: Cell) -> Self {
        let span = |one: usize, other: usize| (one.min(other), one.abs_diff(other) + 1);
        let ((x, width), (y, height)) =
            (span(one % sheet.width, other % sheet.width), span(one / sheet.width, other / sheet.width));
        let piece = Sketch::from_fn(width, height, &|dx, dy| sheet.at(x + dx, y + dy));
        let mut selection = Self { x, y, piece, is_copy: false, ground: sheet.clone() };
        selection.ground = selection.with(&|_, _| Square::Empty);
        selection
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.inner(cell % self.ground.width, cell / self.ground.width).is_some()
    }

    fn inner(&self, x: usize, y: usize) -> Option<(usize, usize)> {
        Some((x.checked_sub(self.x)?, y.checked_sub(self.y)?))
            .filter(|&(x, y)| x < self.piece.width && y < self.piece.height)
    }

    fn with(&self, square: &dyn Fn(usize, usize) -> Square) -> Sketch {
        let at = |x, y| self.inner(x, y).map_or(self.ground.at(x, y), |(x, y)| square(x, y));
        Sketch::from_fn(self.ground.width, self.ground.height, &at)
    }

    /// The sheet with the piece on it.
    pub fn sheet(&self) -> Sketch {
        self.with(&|x, y| self.piece.at(x, y))
    }

    pub fn without_piece(self) -> Sketch {
        self.ground
    }

    /// It stays on the sheet.
    pub fn shift(&mut self, dx: isize, dy: isize) {
        self.x = self.x.saturating_add_signed(dx).min(self.ground.width - self.piece.width);
        self.y = self.y.saturating_add_signed(dy).min(self.ground.height - self.piece.height);
    }

    /// Changes the piece about its middle. The sheet grows where that needs more room.
    pub fn reshape(&mut self, change: fn(&Sketch) -> Sketch) {
        let (before, after) = (&self.piece, change(&self.piece));
        let half = |before: usize, after: usize| (before as isize - after as isize) / 2;
        let (dx, dy) = (half(before.width, after.width), half(before.height, after.height));
        let Sketch { width, height, .. } = self.ground;
        let grown =
            |side: usize, needed: usize| if needed > side { (needed + 2).min(MAX_SIDE) } else { side };
        let old = |x, y| if x < width && y < height { self.ground.at(x, y) } else { Square::Empty };
        self.ground = Sketch::from_fn(grown(width, after.width), grown(height, after.height), &old);
        self.piece = after;
        self.shift(dx, dy);
    }

    /// Leaves the piece where it is, and lifts a copy without the keeper: beside it if there is room, or else askew.
    pub fn duplicate(&mut self) {
        (self.ground, self.is_copy) = (self.sheet(), true);
        self.piece.squares.iter_mut().for_each(|square| *square = Tool::Keeper.applied(*square, false));
        let Sketch { width, height, .. } = self.piece;
        match (self.x + 2 * width <= self.ground.width, self.y + 2 * height <= self.ground.height) {
            (true, _) => self.shift(width as isize, 0),
            (_, true) => self.shift(0, height as isize),
            _ => self.shift(if self.x > 0 { -1 } else { 1 }, if self.y > 0 { -1 } else { 1 }),
        }
    }
}
