//! Whether a move is legal in a position, and what it means there.

use super::generate::pawn_pushes;
use super::{Bitboard, Move, Position, Role, Square, Wing, tables};

impl Position {
    /// Whether the side to move may play a move.
    pub fn is_legal(&self, mv: Move) -> bool {
        let promotion_fits = match mv.promotion {
            Some(role) => self.is_promotion(mv.from, mv.to) && Role::PROMOTIONS.contains(&role),
            None => !self.is_promotion(mv.from, mv.to),
        };
        promotion_fits && self.reachable(mv.from.bit(), mv.to.bit()).any()
    }

    /// The legal move that a player means: the move itself, or castling for a king put on its rook.
    pub fn resolve(&self, mv: Move) -> Option<Move> {
        let castling = Wing::ALL.into_iter().find_map(|wing| {
            let king = wing.king_move(self.turn());
            let onto_rook = Move::new(king.from, wing.rook_move(self.turn()).from);
            (mv == onto_rook && mv.from == self.king(self.turn())).then_some(king)
        });
        Some(castling.unwrap_or(mv)).filter(|&meant| self.is_legal(meant))
    }

    /// The legal move that UCI text names.
    pub fn uci_move(&self, text: &str) -> Option<Move> {
        self.resolve(Move::parse_uci(text)?)
    }

    /// Whether a pawn stands on `from` and would have to promote on `to`.
    pub fn is_promotion(&self, from: Square, to: Square) -> bool {
        self.piece_at(from)
            .is_some_and(|piece| piece.role == Role::Pawn && to.rank() == (!piece.color).back_rank())
    }

    /// What a legal move captures, and where that piece stands.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<(Square, Role)> {
        if self.en_passant() == Some(mv.to) && self.role_at(mv.from) == Some(Role::Pawn) {
            return Some((Square::new(mv.to.file(), mv.from.rank()), Role::Pawn));
        }
        self.role_at(mv.to).map(|role| (mv.to, role))
    }

    /// The rook's part in a legal move, if it castles.
    #[inline]
    pub fn castling_rook(&self, mv: Move) -> Option<Move> {
        if self.role_at(mv.from) != Some(Role::King) {
            return None;
        }
        let wing = Wing::ALL.into_iter().find(|wing| wing.king_move(self.turn()) == mv)?;
        Some(wing.rook_move(self.turn()))
    }

    /// Where the piece on a square might go once the opponent has moved.
    pub fn premove_targets(&self, from: Square) -> Bitboard {
        let Some(piece) = self.piece_at(from) else {
            return Bitboard::EMPTY;
        };
        let mut targets = tables().attacks(piece, from, Bitboard::EMPTY);
        if piece.role == Role::Pawn {
            targets |= pawn_pushes(piece.color, from, Bitboard::EMPTY);
        }
        for wing in Wing::ALL {
            if piece.role == Role::King && self.castling().has(piece.color, wing) {
                targets |= wing.king_move(piece.color).to.bit();
            }
        }
        targets
    }
}
