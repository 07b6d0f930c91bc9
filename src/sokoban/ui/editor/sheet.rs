//! The sheet that the editor draws on, as a whole.

use crate::sokoban::rules::level::{Cell, MAX_SIDE};
use crate::sokoban::rules::sketch::{Sketch, Square};

const SMALLEST_SIDE: usize = 3;

/// An empty room to start from.
pub(super) fn room() -> Sketch {
    let (width, height) = (9, 8);
    let is_inside = |x, y| (1..width - 1).contains(&x) && (1..height - 1).contains(&y);
    Sketch::from_fn(width, height, &|x, y| if is_inside(x, y) { Square::Empty } else { Square::Wall })
}

pub(super) fn middle(sketch: &Sketch) -> Cell {
    sketch.height / 2 * sketch.width + sketch.width / 2
}

/// With a free square on every side, where the limit allows.
pub(super) fn with_margin(sketch: &Sketch) -> Sketch {
    resized(sketch, sketch.width + 2, sketch.height + 2)
}

/// The drawing in the middle of a sheet of this size, or of the nearest size that holds it.
pub(super) fn resized(sketch: &Sketch, width: usize, height: usize) -> Sketch {
    let drawing = sketch.cropped();
    let side = |wanted: usize, least: usize| wanted.max(least).clamp(SMALLEST_SIDE, MAX_SIDE);
    let (width, height) = (side(width, drawing.width), side(height, drawing.height));
    let corner = (height - drawing.height) / 2 * width + (width - drawing.width) / 2;
    let mut squares = vec![Square::Empty; width * height];
    for (cell, &square) in drawing.squares.iter().enumerate() {
        squares[corner + cell / drawing.width * width + cell % drawing.width] = square;
    }
    Sketch { width, height, squares }
}

pub(super) fn mirrored(sketch: &Sketch) -> Sketch {
    Sketch::from_fn(sketch.width, sketch.height, &|x, y| sketch.at(sketch.width - 1 - x, y))
}

pub(super) fn flipped(sketch: &Sketch) -> Sketch {
    Sketch::from_fn(sketch.width, sketch.height, &|x, y| sketch.at(x, sketch.height - 1 - y))
}
