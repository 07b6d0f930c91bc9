//! The board for screen readers, square by square.

use std::ops::Range;

use super::text;
use crate::game::{Command as _, Spoken, Squares, Text};
use crate::sokoban::rules::level::Cell;
use crate::sokoban::rules::sketch::{Sketch, Square};

crate::commands! {
    pub enum Press {
        Square(usize) = "square",
    }
}

/// A larger board is read in a window of this side, which follows the keeper or the cursor.
const WINDOW: usize = 32;

/// In the order of `Square`.
const NAMES: [Text; 7] = {
    use text::*;
    [FLOOR, WALL, GOAL, BOX, BOX_ON_GOAL, KEEPER, KEEPER_ON_GOAL]
};

pub fn name(square: Square) -> Text {
    NAMES[square as usize]
}

/// Pressing a square where `is_floor` holds sends `square:CELL`, which acts as a tap.
pub fn table(
    sketch: &Sketch,
    is_floor: &dyn Fn(Cell) -> bool,
    is_marked: &dyn Fn(Cell) -> bool,
    focus: Cell,
) -> Squares {
    let columns = window(focus % sketch.width, sketch.width);
    let rows = window(focus / sketch.width, sketch.height);
    let label = text::BOARD.with(&[&(rows.start + 1), &rows.end, &(columns.start + 1), &columns.end]);
    let (names, outside) = (NAMES.map(Text::get), text::OUTSIDE.get());
    let mut cells = Vec::with_capacity(rows.len() * columns.len());
    for first in rows.map(|y| y * sketch.width) {
        for cell in first + columns.start..first + columns.end {
            let (square, number) = (sketch.squares[cell], is_floor(cell).then_some(cell));
            let words = match number {
                Some(_) if is_marked(cell) => text::MARKED.with(&[&name(square)]).into(),
                None if square == Square::Empty => outside.into(),
                _ => names[square as usize].into(),
            };
            cells.push(Spoken { words, number });
        }
    }
    Squares { label, columns: columns.len(), cells, command: |cell| Press::Square(cell).text() }
}

/// It moves in jumps, so that most steps change only two squares of the table.
fn window(focus: usize, count: usize) -> Range<usize> {
    let jump = WINDOW / 4;
    let start = (focus / jump * jump).saturating_sub(WINDOW / 2 - jump / 2).min(count.saturating_sub(WINDOW));
    start..count.min(start + WINDOW)
}
