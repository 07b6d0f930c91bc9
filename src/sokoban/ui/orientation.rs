//! Between a level and its picture, which may be turned a quarter clockwise.

use crate::game::{Dir, Point};
use crate::sokoban::rules::error::Place;
use crate::sokoban::rules::level::Cell;
use crate::sokoban::rules::sketch::Sketch;

#[derive(Clone, Copy)]
pub struct Orientation {
    /// The level's own.
    pub width: usize,
    pub height: usize,
    pub is_turned: bool,
}

impl Orientation {
    /// The picture's columns and rows.
    pub fn size(self) -> (usize, usize) {
        if self.is_turned { (self.height, self.width) } else { (self.width, self.height) }
    }

    /// The picture's column and row for one of the level's cells.
    pub fn point(self, cell: Cell) -> Point {
        let (x, y) = (cell % self.width, cell / self.width);
        let (x, y) = if self.is_turned { (self.height - 1 - y, x) } else { (x, y) };
        Point::new(x as f32, y as f32)
    }

    pub fn place(self, cell: Cell) -> Place {
        let Point { x, y } = self.point(cell);
        Place { row: y as usize + 1, column: x as usize + 1 }
    }

    pub fn shown_cell(self, cell: Cell) -> Cell {
        let Point { x, y } = self.point(cell);
        y as usize * self.size().0 + x as usize
    }

    pub fn level_cell(self, shown: Cell) -> Cell {
        if self.is_turned {
            (self.height - 1 - shown % self.height) * self.width + shown / self.height
        } else {
            shown
        }
    }

    pub fn shown_dir(self, dir: Dir) -> Dir {
        Dir::ALL[(dir as usize + usize::from(self.is_turned)) % 4]
    }

    pub fn level_dir(self, shown: Dir) -> Dir {
        Dir::ALL[(shown as usize + 3 * usize::from(self.is_turned)) % 4]
    }

    pub fn shown_sketch(self, sketch: Sketch) -> Sketch {
        if self.is_turned { sketch.turned() } else { sketch }
    }
}
