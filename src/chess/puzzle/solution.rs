//! A puzzle's line, replayed for those who examine it.

use super::Exercise;
use crate::chess::rules::{Color, Move, Position};

/// One move, with the positions around it.
#[derive(Clone, Copy)]
pub(super) struct Ply {
    pub before: Position,
    pub mv: Move,
    pub after: Position,
}

impl Ply {
    fn new(before: Position, mv: Move) -> Option<Ply> {
        Some(Ply { before, mv, after: before.try_play(mv)? })
    }
}

/// The moves that solve a puzzle: legal, and ending on one of the solver's.
#[derive(Clone)]
pub struct Solution {
    /// The opponent's move that set the puzzle, if it is known.
    pub(super) mistake: Option<Ply>,
    /// The solver's moves and the replies, in turn.
    pub(super) plies: Vec<Ply>,
}

impl Solution {
    /// From a position where the solver is to move. A last reply is left out. There is none if
    /// there is no move, or an illegal one.
    pub fn new(start: Position, moves: &[Move]) -> Option<Solution> {
        let mut plies: Vec<Ply> = Vec::new();
        for &mv in &moves[..=moves.len().checked_sub(1)? / 2 * 2] {
            plies.push(Ply::new(plies.last().map_or(start, |ply| ply.after), mv)?);
        }
        Some(Solution { mistake: None, plies })
    }

    /// As [`Solution::new`], where the first move is the opponent's.
    pub fn after_mistake(start: Position, moves: &[Move]) -> Option<Solution> {
        let (&mv, moves) = moves.split_first()?;
        let mistake = Ply::new(start, mv)?;
        Some(Solution { mistake: Some(mistake), ..Solution::new(mistake.after, moves)? })
    }

    /// There is none if the author gives none.
    pub fn of_exercise(exercise: &Exercise) -> Option<Solution> {
        let record = &exercise.record;
        let before = record.position(record.parent(exercise.start).unwrap_or_default());
        let mistake = record.move_to(exercise.start).and_then(|mv| Ply::new(before, mv));
        let solution = Solution::new(record.position(exercise.start), &exercise.solution())?;
        Some(Solution { mistake, ..solution })
    }

    /// The position in which the solver first moves.
    pub fn start(&self) -> &Position {
        &self.plies[0].before
    }

    /// The solver's first move, and all that follow it.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.plies.iter().map(|ply| ply.mv)
    }

    pub(super) fn end(&self) -> &Position {
        &self.plies[self.plies.len() - 1].after
    }

    pub(super) fn solver(&self) -> Color {
        self.start().turn()
    }

    /// The solver's moves.
    pub(super) fn steps(&self) -> impl ExactSizeIterator<Item = &Ply> {
        self.plies.iter().step_by(2)
    }

    /// Each of the solver's moves but the last, with the reply and the solver's next.
    pub(super) fn sequences(&self) -> impl Iterator<Item = [&Ply; 3]> {
        self.plies.windows(3).step_by(2).map(|plies| [&plies[0], &plies[1], &plies[2]])
    }
}
