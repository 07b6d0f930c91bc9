//! Material as a person counts it: in whole pawns, one square at a time.

use crate::chess::rules::{Bitboard, Color, Move, Position, Role, Square};

/// One side's lead in points.
pub fn lead(position: &Position, color: Color) -> i32 {
    color.pick(1, -1) * position.material_lead()
}

/// The points that a move takes and that its promotion adds, before any answer.
pub(super) fn gain(position: &Position, mv: Move) -> i32 {
    position.captured(mv).map_or(0, |(_, role)| role.points())
        + mv.promotion.map_or(0, |role| role.points() - 1)
}

/// The points that a move nets once the captures on its square are over. Unlike the engine's static
/// exchange evaluation, it plays only legal moves, and so knows of pins and checks.
pub fn exchange(position: &Position, mv: Move) -> i32 {
    gain(position, mv) - at_stake(&position.play(mv), mv.to)
}

/// The points that the side to move can net by capturing on a square.
pub(super) fn at_stake(position: &Position, square: Square) -> i32 {
    let captures = position.legal_moves_between(Bitboard::ALL, square.bit()).into_iter();
    let cheapest = captures.min_by_key(|mv| (position.role_at(mv.from), mv.promotion != Some(Role::Queen)));
    cheapest.map_or(0, |mv| exchange(position, mv).max(0))
}
