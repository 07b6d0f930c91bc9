//! The bounds on what is read.

/// The longest side of a board.
pub(crate) const MAX_SIDE: usize = 100;
/// The longest move list that is read.
pub(crate) const MAX_MOVES: usize = 2_000_000;
