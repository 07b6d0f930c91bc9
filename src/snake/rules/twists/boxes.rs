//! Food comes in a box, which opens on a goal. One that is pushed against something breaks, and
//! another is served, so that no box is ever stuck.

use super::rule::Rule;
use crate::game::Dir;
use crate::snake::rules::board::Cell;
use crate::snake::rules::field::Field;
use crate::snake::rules::thing::Kind;

pub const BOXES: Rule = Rule { serve: Some(deliver), meet: Some((Kind::Box, push)), ..Rule::NONE };

/// The goal lies straight ahead of the box, and there is room to get behind it.
fn deliver(field: &mut Field) -> Option<Cell> {
    let (first, pushes) = (field.rng.below(Dir::ALL.len()), 2 + field.rng.below(2));
    (first..first + Dir::ALL.len()).find_map(|turn| {
        let dir = Dir::ALL[turn % Dir::ALL.len()];
        let goal_of = |field: &Field, cell| {
            let next = |cell, dir| field.board.neighbour(cell, dir).filter(|&next| field.is_free(next));
            let goal = (0..pushes).try_fold(cell, |cell, _| next(cell, dir));
            goal.filter(|_| next(cell, dir.opposite()).is_some() && field.may_block(cell))
        };
        let cell = field.draw(&|field, cell| goal_of(field, cell).is_some())?;
        field.put(Kind::Goal, goal_of(field, cell)?);
        field.put(Kind::Box, cell);
        Some(cell)
    })
}

fn push(field: &mut Field, player: usize, cell: Cell) {
    let dir = field.snakes[player].heading;
    let Some(to) = field.board.step(cell, dir).filter(|&to| field.is_bare(to)) else {
        let goal = field.nearest(Kind::Goal, cell);
        field.take(cell);
        return field.remove(&|thing| thing.kind == Kind::Goal && Some(thing.cell) == goal);
    };
    if field.cells_of(Kind::Goal).contains(&to) {
        field.take(to);
        field.shift(cell, dir, to);
        field.take(to);
        field.put(Kind::Food, to);
    } else {
        field.shift(cell, dir, to);
    }
}
