//! What a search starts from.

use crate::chess::rules::{Move, Outcome, Position};

/// A position, with as much of its past as repetition needs.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) position: Position,
    pub(super) earlier_keys: Vec<u64>,
    pub(super) last_move: Option<Move>,
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game { position: start, earlier_keys: Vec::new(), last_move: None }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a move, which must be legal.
    pub fn play(&mut self, mv: Move) {
        self.earlier_keys.push(self.position.key());
        (self.position, self.last_move) = (self.position.play(mv), Some(mv));
        if self.position.halfmove_clock() == 0 {
            self.earlier_keys.clear();
        }
    }

    /// Plays a null move, unless the side to move is in check. No repetition reaches across it.
    pub fn pass(&mut self) -> Option<()> {
        *self = Game::new(self.position.pass()?);
        Some(())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome(&self.earlier_keys)
    }
}
