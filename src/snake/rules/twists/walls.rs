//! A wall grows by a block with each food. Where it can't go on, or is long enough, another begins.
//! Walls touch nothing else, so they make no room that a long snake could enter and not leave.

use super::rule::Rule;
use crate::snake::rules::field::Field;
use crate::snake::rules::thing::Kind;

const LONGEST: usize = 5;

pub const WALLS: Rule = Rule { after_meal: grow, ..Rule::NONE };

fn grow(field: &mut Field, _: usize) {
    let blocks = field.cells_of(Kind::Wall);
    let end = blocks.last().filter(|_| !blocks.len().is_multiple_of(LONGEST));
    let fits = |field: &Field, cell, own: &[_]| field.stands_apart(cell, own) && field.may_block(cell);
    let last_two = &blocks[blocks.len().saturating_sub(2)..];
    let next = end.and_then(|&end| {
        field.draw(&|field, cell| field.board.distance(cell, end) == 1 && fits(field, cell, last_two))
    });
    if let Some(cell) = next.or_else(|| field.draw(&|field, cell| fits(field, cell, &[]))) {
        field.put(Kind::Wall, cell);
    }
}
