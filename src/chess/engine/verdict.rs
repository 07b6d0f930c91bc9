//! What a search gives back.

use super::score::{MATE, MATE_FOUND};
use crate::chess::rules::Move;

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// The principal variation. Empty only where there is no legal move.
    pub line: Vec<Move>,
    /// In centipawns for the side to move, unless [`Verdict::mate_in`] has a value.
    pub score: i32,
    /// The half-moves searched in full, before reductions and extensions.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// Where the limits ask for more lines: those of the next best moves, at the same depth.
    pub runners_up: Vec<Verdict>,
}

impl Verdict {
    /// This and its runners-up, the best first.
    pub fn ranking(&self) -> impl Iterator<Item = &Verdict> {
        std::iter::once(self).chain(&self.runners_up)
    }

    /// The moves until the side to move gives mate; zero or less if it is the one to be mated.
    pub fn mate_in(&self) -> Option<i32> {
        (self.score.abs() >= MATE_FOUND).then(|| self.score.signum() * (MATE - self.score.abs() + 1) / 2)
    }
}
