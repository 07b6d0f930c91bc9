//! The range of scores. A mate counts its distance, so the longest line sets that range too.

/// The longest line that a search follows, in half-moves.
pub(super) const MAX_PLY: usize = 120;
/// The score for giving mate now. Each half-move of delay takes one off.
pub(super) const MATE: i32 = 30_000;
/// Scores from here up are mates.
pub(super) const MATE_FOUND: i32 = MATE - 2 * MAX_PLY as i32;
