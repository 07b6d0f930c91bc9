//! Sets of squares.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::{Color, Square};

/// A set of squares, one bit for each, with a1 lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No square.
    pub const EMPTY: Bitboard = Bitboard(0);
    /// Every square.
    pub const ALL: Bitboard = Bitboard(u64::MAX);
    pub(crate) const LIGHT: Bitboard = Bitboard(0x55aa_55aa_55aa_55aa);
    /// The first and the last rank.
    pub(crate) const BACK_RANKS: Bitboard = Bitboard(0xff00_0000_0000_00ff);

    /// The squares of a file, counted from 0.
    pub const fn file(file: u8) -> Bitboard {
        Bitboard(0x0101_0101_0101_0101 << (file % 8))
    }

    /// The squares of a rank, counted from 0.
    pub const fn rank(rank: u8) -> Bitboard {
        Bitboard(0xff << (rank % 8 * 8))
    }

    /// Whether a square is in the set.
    pub const fn has(self, square: Square) -> bool {
        self.0 & square.bit().0 != 0
    }

    /// Whether the set has a square.
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// Whether the set has no square.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has more than one square.
    pub(crate) const fn several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The number of squares.
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The square nearest the start of the board's order.
    pub fn first(self) -> Option<Square> {
        self.any().then(|| Square::from_index(self.0.trailing_zeros() as usize))
    }

    /// Every square moved one rank in the direction of `color`'s pawns.
    pub(crate) fn ahead(self, color: Color) -> Bitboard {
        Bitboard(color.pick(self.0 << 8, self.0 >> 8))
    }

    /// The squares to the left and to the right of these.
    pub(crate) fn beside(self) -> Bitboard {
        let left = (self & !Bitboard::file(0)).0 >> 1;
        let right = (self & !Bitboard::file(7)).0 << 1;
        Bitboard(left | right)
    }

    /// The squares that pawns of `color` attack from these.
    pub(crate) fn pawn_attacks(self, color: Color) -> Bitboard {
        self.ahead(color).beside()
    }
}

impl Square {
    /// Whether it has the colour of h1.
    pub const fn is_light(self) -> bool {
        Bitboard::LIGHT.has(self)
    }

    /// The set of this square alone.
    pub const fn bit(self) -> Bitboard {
        Bitboard(1 << self.index())
    }
}

macro_rules! set_operator {
    ($operator:ident::$apply:ident, $assigning:ident::$assign:ident) => {
        impl $operator for Bitboard {
            type Output = Bitboard;

            fn $apply(self, other: Bitboard) -> Bitboard {
                Bitboard(self.0.$apply(other.0))
            }
        }

        impl $assigning for Bitboard {
            fn $assign(&mut self, other: Bitboard) {
                self.0.$assign(other.0);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl Not for Bitboard {
    type Output = Bitboard;

    fn not(self) -> Bitboard {
        Bitboard(!self.0)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

/// The squares of a set, in the board's order.
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}
