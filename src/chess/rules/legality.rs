//! Whether a move is legal in a position, and what it means there.

use super::generate::pawn_pushes;
use super::{Bitboard, Castling, Color, Move, Position, Role, Square, Wing, tables};

impl Position {
    /// Whether the side to move may play a move.
    pub fn is_legal(&self, mv: Move) -> bool {
        let promotion_fits = match mv.promotion {
            Some(role) => self.is_promotion(mv.from, mv.to) && Role::PROMOTIONS.contains(&role),
            None => !self.is_promotion(mv.from, mv.to),
        };
        promotion_fits && self.reachable(mv.from.bit(), mv.to.bit()).any()
    }

    /// The legal move that a player means: the move itself, or a castling.
    pub fn resolve(&self, mv: Move) -> Option<Move> {
        Some(self.meant_castling(self.turn(), mv).unwrap_or(mv)).filter(|&meant| self.is_legal(meant))
    }

    /// The castling, legal now or not, that a side means by putting its king on the rook, or on its
    /// new square if that is more than a step away.
    pub(crate) fn meant_castling(&self, color: Color, mv: Move) -> Option<Move> {
        let onto_rook = self.castlings(color).find(|castling| castling.onto_rook() == mv);
        let leaps = |castling: &Castling| castling.king == mv && mv.from.distance(mv.to) > 1;
        onto_rook.or_else(|| self.castlings(color).find(leaps)).map(Castling::to_move)
    }

    /// The legal move that UCI text names.
    pub fn uci_move(&self, text: &str) -> Option<Move> {
        self.resolve(Move::parse_uci(text)?)
    }

    /// The moves that follow each other from here, in UCI with white space between, if all are legal.
    pub(crate) fn uci_line(&self, text: &str) -> Option<Vec<Move>> {
        let (mut position, mut moves) = (*self, Vec::new());
        for word in text.split_ascii_whitespace() {
            let mv = position.uci_move(word)?;
            position = position.play(mv);
            moves.push(mv);
        }
        Some(moves)
    }

    /// Whether a pawn stands on `from` and would have to promote on `to`.
    pub(crate) fn is_promotion(&self, from: Square, to: Square) -> bool {
        self.piece_at(from)
            .is_some_and(|piece| piece.role == Role::Pawn && to.rank() == (!piece.color).back_rank())
    }

    /// What a legal move captures, and where that piece stands.
    #[inline]
    pub fn captured(&self, mv: Move) -> Option<(Square, Role)> {
        if self.en_passant() == Some(mv.to) && self.role_at(mv.from) == Some(Role::Pawn) {
            return Some((Square::new(mv.to.file(), mv.from.rank()), Role::Pawn));
        }
        self.role_at(mv.to).filter(|_| self.by_color(!self.turn()).has(mv.to)).map(|role| (mv.to, role))
    }

    /// The castling that a legal move stands for.
    #[inline]
    pub fn castling(&self, mv: Move) -> Option<Castling> {
        if self.role_at(mv.from) != Some(Role::King) {
            None
        } else if self.by_color(self.turn()).has(mv.to) {
            Some(Castling::new(mv.from, mv.to))
        } else {
            let corner = Wing::of(mv.from, mv.to).corner(mv.from.rank());
            (mv.from.index().abs_diff(mv.to.index()) == 2).then(|| Castling::new(mv.from, corner))
        }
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
        for castling in self.castlings(piece.color).filter(|_| piece.role == Role::King) {
            targets |= castling.to_move().to.bit();
        }
        targets
    }
}
