//! One player's snake.

use super::board::Cell;
use super::thing::Kind;
use crate::game::Dir;

pub(super) const START_LENGTH: usize = 3;

/// One cell of a snake, and the direction in which the head entered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub cell: Cell,
    pub dir: Dir,
    /// Whether it found food there.
    pub fed: bool,
    /// What stays in the cell when the tail has left it.
    pub leaves: Option<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    Snake,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Serpent {
    /// Tail first, head last.
    pub body: Vec<Segment>,
    /// The direction of the last step, the fatal one too.
    pub heading: Dir,
    /// Whether the last step ate, and so left the tail in place.
    pub ate: bool,
    pub hit: Option<Obstacle>,
    /// Whether the last step met a wall, in a round without death.
    pub waits: bool,
    /// Every step so far.
    pub moves: Vec<Dir>,
}

impl Serpent {
    pub(super) fn new(cells: [Cell; START_LENGTH], dir: Dir) -> Self {
        let body = cells.map(|cell| Segment { cell, dir, fed: false, leaves: None }).into();
        Self { body, heading: dir, ate: false, hit: None, waits: false, moves: Vec::new() }
    }

    pub fn head(&self) -> Cell {
        self.body[self.body.len() - 1].cell
    }

    /// The direction in which the head entered its cell. After a crash that need not be the heading.
    pub(crate) fn entry(&self) -> Dir {
        self.body[self.body.len() - 1].dir
    }

    /// Tail first, head last.
    pub fn cells(&self) -> Vec<Cell> {
        self.body.iter().map(|segment| segment.cell).collect()
    }

    pub fn score(&self) -> usize {
        self.body.len() - START_LENGTH
    }

    pub(super) fn turn(&mut self, dir: Dir) {
        if dir != self.heading.opposite() {
            self.heading = dir;
        }
        self.moves.push(self.heading);
    }

    /// The tail becomes the head.
    pub(super) fn turn_round(&mut self) {
        self.body.reverse();
        let mut left_by = self.heading;
        for segment in &mut self.body {
            self.heading = std::mem::replace(&mut left_by, segment.dir).opposite();
            (segment.dir, segment.fed) = (self.heading, false);
        }
    }
}
