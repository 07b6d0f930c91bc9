//! The squares that the waiting side attacks, by which quiet moves are told apart.

use crate::chess::rules::{Bitboard, Move, Position, Role, tables};

#[derive(Clone, Copy, Default)]
pub(super) struct Threats {
    by_pawns: Bitboard,
    /// Each set holds the one before.
    up_to_minors: Bitboard,
    up_to_rooks: Bitboard,
    pub all: Bitboard,
}

impl Threats {
    pub fn in_position(position: &Position) -> Threats {
        let (tables, enemy, occupied) = (tables(), !position.turn(), position.occupied());
        let by_pawns = position.pieces(enemy, Role::Pawn).pawn_attacks(enemy);
        let mut all = by_pawns;
        for square in position.pieces(enemy, Role::Knight) {
            all |= tables.knight(square);
        }
        for square in position.pieces(enemy, Role::Bishop) {
            all |= tables.bishop(square, occupied);
        }
        let up_to_minors = all;
        for square in position.pieces(enemy, Role::Rook) {
            all |= tables.rook(square, occupied);
        }
        let up_to_rooks = all;
        for square in position.pieces(enemy, Role::Queen) {
            all |= tables.bishop(square, occupied) | tables.rook(square, occupied);
        }
        Threats { by_pawns, up_to_minors, up_to_rooks, all: all | tables.king(position.king(enemy)) }
    }

    /// Where a cheaper piece could take one of this role.
    pub fn cheaper_than(&self, role: Role) -> Bitboard {
        let (none, pawns) = (Bitboard::EMPTY, self.by_pawns);
        [none, pawns, pawns, self.up_to_minors, self.up_to_rooks, none][role.index()]
    }

    /// From 0 to 3: whether a move starts on an attacked square, and whether it ends on one.
    pub fn along(&self, mv: Move) -> usize {
        2 * usize::from(self.all.has(mv.from)) + usize::from(self.all.has(mv.to))
    }
}

/// The squares from which a piece of the side to move would give check.
pub(super) fn checking_squares(position: &Position, role: Role) -> Bitboard {
    let (tables, enemy, occupied) = (tables(), !position.turn(), position.occupied());
    let king = position.king(enemy);
    match role {
        Role::Pawn => tables.pawn(enemy, king),
        Role::Knight => tables.knight(king),
        Role::Bishop => tables.bishop(king, occupied),
        Role::Rook => tables.rook(king, occupied),
        Role::Queen => tables.bishop(king, occupied) | tables.rook(king, occupied),
        Role::King => Bitboard::EMPTY,
    }
}
