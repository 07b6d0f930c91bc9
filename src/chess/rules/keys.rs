//! The random numbers whose exclusive or is a position's key (Zobrist hashing).

use super::{Bitboard, Castling, Piece, Square};

pub(super) const BLACK_TO_MOVE: u64 = nth(0);

pub(super) fn piece(piece: Piece, square: Square) -> u64 {
    nth(64 * (1 + 2 * piece.role.index() + piece.color.index()) + square.index())
}

pub(super) fn castling(rooks: Bitboard) -> u64 {
    let corners = [7, 0, 63, 56].map(|index| usize::from(rooks.has(Square::from_index(index))));
    let inner = (rooks & !Castling::CORNERS).0.rotate_left(8) as usize;
    nth(16 + corners[0] + 2 * corners[1] + 4 * corners[2] + 8 * corners[3] + 1024 * inner)
}

pub(super) fn en_passant(square: Square) -> u64 {
    nth(32 + usize::from(square.file()))
}

/// The SplitMix64 sequence, which is as quick to compute as to look up.
const fn nth(index: usize) -> u64 {
    let mut bits = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
