//! Food comes locked up, and as hard as a wall. A key opens the nearest lock.

use super::rule::Rule;
use crate::snake::rules::board::Cell;
use crate::snake::rules::field::Field;
use crate::snake::rules::thing::Kind;

pub const KEYS: Rule = Rule { serve: Some(lock_up), meet: Some((Kind::Key, unlock)), ..Rule::NONE };

fn lock_up(field: &mut Field) -> Option<Cell> {
    let lock = field.draw(&Field::may_block)?;
    let key = field.draw(&|field, cell| field.board.distance(cell, lock) > 2)?;
    field.put(Kind::Lock, lock);
    field.put(Kind::Key, key);
    Some(lock)
}

fn unlock(field: &mut Field, _: usize, key: Cell) {
    field.take(key);
    if let Some(lock) = field.nearest(Kind::Lock, key) {
        field.take(lock);
        field.put(Kind::Food, lock);
    }
}
