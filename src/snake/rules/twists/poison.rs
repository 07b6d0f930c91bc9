//! A toadstool sprouts near each food. A bite of one costs two points, and the cells that they brought.

use super::rule::Rule;
use crate::snake::rules::board::Cell;
use crate::snake::rules::field::Field;
use crate::snake::rules::thing::Kind;

const COST: usize = 2;
/// There is at most one toadstool for so many cells. Beyond that the oldest withers.
const CELLS_EACH: usize = 24;

pub const POISON: Rule = Rule { garnish: sprout, meet: Some((Kind::Poison, bite)), ..Rule::NONE };

fn sprout(field: &mut Field, food: Cell) {
    let toadstools = field.cells_of(Kind::Poison);
    if toadstools.len() >= (field.board.size.cells() / CELLS_EACH).max(2) {
        field.take(toadstools[0]);
    }
    if let Some(cell) =
        field.draw(&|field, cell| field.board.distance(cell, food) <= 2 && field.may_block(cell))
    {
        field.put(Kind::Poison, cell);
    }
}

fn bite(field: &mut Field, player: usize, cell: Cell) {
    field.take(cell);
    for _ in 0..COST.min(field.snakes[player].score()) {
        field.drop_tail(player);
    }
}
