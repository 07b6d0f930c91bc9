//! Castling, in standard chess and in Chess960.
//!
//! The two games differ only in where king and rook may stand, so a position needs no variant: its
//! rights are the squares of the rooks that may still castle.

use super::{Bitboard, Move, Square};

/// The half of the board that a king castles towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    /// Short castling, `O-O`.
    King,
    /// Long castling, `O-O-O`.
    Queen,
}

impl Wing {
    /// Both wings, in the order of FEN.
    pub const ALL: [Wing; 2] = [Wing::King, Wing::Queen];

    /// The wing of a square on the king's rank.
    pub(super) fn of(king: Square, square: Square) -> Wing {
        if square > king { Wing::King } else { Wing::Queen }
    }

    /// Where standard chess has this wing's rook.
    pub(super) fn corner(self, rank: u8) -> Square {
        Square::new([7, 0][self as usize], rank)
    }

    /// The squares of the king's rank on this side of it, from the corner inwards.
    pub(super) fn squares(self, king: Square) -> impl Iterator<Item = Square> {
        let files = (0..8).map(move |step| [7 - step, step][self as usize]);
        files.map(move |file| Square::new(file, king.rank())).take_while(move |&square| square != king)
    }
}

/// The ways of king and rook in one castling. In Chess960 either may stay where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Castling {
    pub king: Move,
    pub rook: Move,
}

impl Castling {
    /// The rights at the start of a standard game.
    pub(crate) const CORNERS: Bitboard = Bitboard(0x8100_0000_0000_0081);

    #[inline]
    pub(super) fn new(king: Square, rook: Square) -> Castling {
        let (king_file, rook_file) = if rook > king { (6, 5) } else { (2, 3) };
        let along = |from: Square, file| Move::new(from, Square::new(file, from.rank()));
        Castling { king: along(king, king_file), rook: along(rook, rook_file) }
    }

    /// The move that stands for it: the king's two steps as standard chess has them, or else the
    /// king onto its rook, as a step or no step at all would be ambiguous.
    #[inline]
    pub(crate) fn to_move(self) -> Move {
        if self.is_standard() { self.king } else { self.onto_rook() }
    }

    pub fn onto_rook(self) -> Move {
        Move::new(self.king.from, self.rook.from)
    }

    pub(super) fn wing(self) -> Wing {
        Wing::of(self.king.from, self.rook.from)
    }

    #[inline]
    pub(super) fn is_standard(self) -> bool {
        self.king.from.file() == 4 && Castling::CORNERS.has(self.rook.from)
    }
}
