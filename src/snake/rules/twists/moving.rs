//! Food hops on in a straight line, and turns where it can't. It freezes before a snake's mouth.

use super::rule::Rule;
use crate::game::Dir;
use crate::snake::rules::field::Field;
use crate::snake::rules::thing::Kind;

const STEPS_A_HOP: usize = 3;

pub const MOVING: Rule = Rule { after_step: hop, ..Rule::NONE };

fn hop(field: &mut Field) {
    if !field.ticks().is_multiple_of(STEPS_A_HOP) {
        return;
    }
    for cell in field.cells_of(Kind::Food) {
        let course = field.thing_at(cell).and_then(|food| food.course);
        let turn = Dir::ALL[field.rng.below(Dir::ALL.len())];
        let landing = |dir| Some((dir, field.board.neighbour(cell, dir).filter(|&to| field.is_free(to))?));
        let way = course.into_iter().chain([turn, turn.opposite()]).find_map(landing);
        if let Some((dir, to)) = way.filter(|_| field.distance_to_heads(cell) > 1) {
            field.shift(cell, dir, to);
        }
    }
}
