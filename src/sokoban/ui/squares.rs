//! The board for screen readers, square by square.

use std::ops::Range;

use super::text;
use crate::game::{Text, Widget};
use crate::sokoban::rules::level::Cell;
use crate::sokoban::rules::sketch::{Sketch, Square};

crate::commands! {
    pub enum Press {
        Square(usize) = "square",
    }
}

/// A larger board is read in a window of this side, which follows the keeper or the cursor.
const WINDOW: usize = 32;

pub fn name(square: Square) -> Text {
    use text::*;
    [FLOOR, WALL, GOAL, BOX, BOX_ON_GOAL, KEEPER, KEEPER_ON_GOAL][square as usize]
}

/// Pressing a square where `is_floor` holds sends `square:CELL`, which acts as a tap.
pub fn table(
    sketch: &Sketch,
    is_floor: &dyn Fn(Cell) -> bool,
    is_marked: &dyn Fn(Cell) -> bool,
    focus: Cell,
) -> Widget {
    let columns = window(focus % sketch.width, sketch.width);
    let rows = window(focus / sketch.width, sketch.height);
    let label = text::BOARD.with(&[&(rows.start + 1), &rows.end, &(columns.start + 1), &columns.end]);
    let square = |cell: Cell| match sketch.squares[cell] {
        square if is_floor(cell) => {
            let label =
                if is_marked(cell) { text::MARKED.with(&[&name(square)]) } else { name(square).into() };
            Widget::chip(Press::Square(cell), label)
        }
        Square::Empty => Widget::text(text::OUTSIDE),
        square => Widget::text(name(square)),
    };
    Widget::squares(
        label,
        rows.map(|y| columns.clone().map(|x| square(y * sketch.width + x)).collect()).collect(),
    )
}

/// It moves in jumps, so that most steps change only two squares of the table.
fn window(focus: usize, count: usize) -> Range<usize> {
    let jump = WINDOW / 4;
    let start = (focus / jump * jump).saturating_sub(WINDOW / 2 - jump / 2).min(count.saturating_sub(WINDOW));
    start..count.min(start + WINDOW)
}
