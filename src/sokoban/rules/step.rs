//! The keeper walks, and pushes one box at a time.

use super::level::{Cell, Level, Position};
use crate::game::Dir;

/// A step that the rules allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub dir: Dir,
    pub push: bool,
}

impl Move {
    pub fn walk(dir: Dir) -> Self {
        Self { dir, push: false }
    }

    /// The move's LURD letter: a capital for a push.
    pub fn letter(self) -> char {
        if self.push { self.dir.letter().to_ascii_uppercase() } else { self.dir.letter() }
    }
}

/// Moves played from a level's start, and where they lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub position: Position,
    pub moves: Vec<Move>,
}

impl Replay {
    pub fn pushes(&self) -> usize {
        count_pushes(&self.moves)
    }
}

pub(crate) fn count_pushes(moves: &[Move]) -> usize {
    moves.iter().filter(|step| step.push).count()
}

/// Whether the keeper or a box could move onto the cell.
pub(crate) fn is_free(level: &Level, position: &Position, cell: Cell) -> bool {
    level.is_floor(cell) && !position.boxes[cell]
}

/// Takes one step. A blocked one changes nothing and gives `None`.
pub fn step(level: &Level, position: &mut Position, dir: Dir) -> Option<Move> {
    let target = level.neighbour(position.keeper, dir);
    if !level.is_floor(target) {
        return None;
    }
    let push = position.boxes[target];
    if push {
        let beyond = level.neighbour(target, dir);
        if !is_free(level, position, beyond) {
            return None;
        }
        position.boxes.swap(target, beyond);
    }
    position.keeper = target;
    Some(Move { dir, push })
}

/// Takes back `last`, which must be the move that led to the position.
pub fn unstep(level: &Level, position: &mut Position, last: Move) {
    if last.push {
        position.boxes.swap(position.keeper, level.neighbour(position.keeper, last.dir));
    }
    position.keeper = level.neighbour(position.keeper, last.dir.opposite());
}
