//! A press on the board that has not ended yet.

use super::{Grid, Sketch};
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
}

impl Drag {
    /// What a right-drag draws if it ends here.
    pub fn sketch(&self, grid: Grid) -> Option<Sketch> {
        let color = if self.down.shift { Sketch::RED } else { Sketch::GREEN };
        let to = grid.square_at(self.at).filter(|_| self.down.secondary)?;
        Some(Sketch { from: self.from, to, color })
    }
}
