//! What the solver says of a drawing, and what its solutions leave unused.

use super::text;
use crate::game::append;
use crate::sokoban::rules::level::{Cell, Level};
use crate::sokoban::rules::lurd;
use crate::sokoban::rules::step::{self, Move};
use crate::sokoban::worker::Answer;

#[derive(Default)]
pub(super) struct Verdict {
    pub words: String,
    /// The floor that neither the keeper nor a box comes to, and the boxes that stay where they are.
    pub unused: Vec<Cell>,
}

impl Verdict {
    /// `known` are the player's own solutions.
    pub fn of(answer: &str, level: &Level, mut known: Vec<Vec<Move>>) -> Self {
        let words = match Answer::decode(answer) {
            Some(Answer::Progress { positions, .. }) => text::THINKING.with(&[&positions]),
            Some(Answer::Solved { moves, fewest_pushes }) => {
                let Ok(replay) = lurd::replay(level, &moves) else { return Self::default() };
                let mut words =
                    if fewest_pushes { text::AT_BEST } else { text::SOLVABLE }.with(&[&replay.pushes()]);
                known.push(replay.moves);
                let (unused, mut counts) = (unused(level, &known), String::new());
                let boxes = unused.iter().filter(|&&cell| level.start().boxes[cell]).count();
                for (count, noun) in [(unused.len() - boxes, text::SQUARES), (boxes, text::BOXES)] {
                    append(&mut counts, ", ", &if count > 0 { noun.with(&[&count]) } else { String::new() });
                }
                if !unused.is_empty() {
                    append(&mut words, " ", &text::UNUSED.with(&[&counts]));
                }
                return Self { words, unused };
            }
            Some(Answer::Lost { .. }) => text::UNSOLVABLE.into(),
            _ => text::NOT_FOUND.into(),
        };
        Self { words, unused: Vec::new() }
    }
}

fn unused(level: &Level, solutions: &[Vec<Move>]) -> Vec<Cell> {
    let mut is_used = vec![false; level.cells().len()];
    is_used[level.start().keeper] = true;
    for solution in solutions {
        let mut position = level.start().clone();
        for made in solution {
            step::step(level, &mut position, made.dir);
            is_used[position.keeper] = true;
            is_used[level.neighbour(position.keeper, made.dir)] |= made.push;
        }
    }
    level.cells().filter(|&cell| level.is_floor(cell) && !is_used[cell]).collect()
}
