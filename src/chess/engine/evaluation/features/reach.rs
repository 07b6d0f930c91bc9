//! Attack maps, which several features share.

use crate::chess::rules::{Bitboard, Role};

/// The squares that one side attacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    by_role: [Bitboard; 6],
    pub all: Bitboard,
    pub twice: Bitboard,
    /// Grows with the pieces that attack the enemy king's surroundings, and the squares they hit.
    pub king_attack: usize,
}

impl Reach {
    pub fn of(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    pub fn include(&mut self, role: Role, attacks: Bitboard) {
        self.by_role[role.index()] |= attacks;
        self.twice |= self.all & attacks;
        self.all |= attacks;
    }
}
