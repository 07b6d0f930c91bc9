//! A line of play that only ever holds legal moves.

use crate::chess::rules::{Color, Move, Outcome, Position};

/// A start and the moves played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Position,
    moves: Vec<Move>,
    position: Position,
    earlier_keys: Vec<u64>,
}

impl History {
    pub fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), position: start, earlier_keys: Vec::new() }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn turn(&self) -> Color {
        self.position.turn()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome(&self.earlier_keys)
    }

    /// Plays the move, unless it is illegal or the game is over.
    pub(super) fn play(&mut self, chosen: Move) -> Option<()> {
        let next = self.position.try_play(chosen).filter(|_| self.outcome().is_none())?;
        self.earlier_keys.push(self.position.key());
        self.moves.push(chosen);
        self.position = next;
        Some(())
    }

    /// Keeps only the first moves.
    pub(super) fn truncate(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.earlier_keys.truncate(plies);
        self.position = self.moves.iter().fold(self.start, |position, &played| position.play(played));
    }
}
