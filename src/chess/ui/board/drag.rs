//! A press on the board that has not ended yet.

use super::{Grid, Hue, Sketch};
use crate::chess::rules::Square;
use crate::game::{Point, Pointer};

/// A pointer that went down on the board and is still down.
#[derive(Clone, Copy)]
pub(super) struct Drag {
    /// As it went down.
    pub down: Pointer,
    pub from: Square,
    pub at: Point,
    /// It has gone too far to be a click.
    pub lifted: bool,
    /// The piece was selected already, so a mere click lets go of it.
    pub deselects: bool,
    /// It draws in this colour, and moves no piece.
    pub pen: Option<Hue>,
}

impl Drag {
    /// What it draws if it ends here.
    pub fn sketch(&self, grid: Grid) -> Option<Sketch> {
        Some(Sketch { from: self.from, to: grid.square_at(self.at)?, hue: self.pen? })
    }
}
