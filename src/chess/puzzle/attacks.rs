//! Who attacks, defends and pins whom, whoever is to move.

use crate::chess::rules::{Bitboard, Color, Position, Role, Square, tables};

/// The squares that the piece on a square attacks.
pub(super) fn attacks(position: &Position, square: Square) -> Bitboard {
    let piece = position.piece_at(square);
    piece.map_or(Bitboard::EMPTY, |piece| tables().attacks(piece, square, position.occupied()))
}

/// One side's pieces that attack a square, pinned or not.
pub(super) fn attackers(position: &Position, square: Square, color: Color) -> Bitboard {
    position.attackers(tables(), square, position.occupied()) & position.by_color(color)
}

/// The points of the piece on a square, with the king above all others.
pub(super) fn worth(position: &Position, square: Square) -> i32 {
    position.role_at(square).map_or(0, |role| if role == Role::King { 100 } else { role.points() })
}

/// Whether no piece of its side defends a piece, not even through an attacker.
pub(super) fn is_loose(position: &Position, square: Square) -> bool {
    let Some(piece) = position.piece_at(square) else { return false };
    let sliders = position.diagonal_sliders() | position.straight_sliders();
    let occupied = position.occupied() & !(attackers(position, square, !piece.color) & sliders);
    (position.attackers(tables(), square, occupied) & position.by_color(piece.color)).is_empty()
}

/// Whether a piece is attacked while loose, or by a lesser one.
pub(super) fn is_en_prise(position: &Position, square: Square) -> bool {
    let Some(piece) = position.piece_at(square) else { return false };
    let mut attackers = attackers(position, square, !piece.color).into_iter();
    attackers
        .any(|attacker| is_loose(position, square) || worth(position, attacker) < worth(position, square))
}

/// The squares strictly between two on one line; otherwise none.
pub(super) fn between(one: Square, other: Square) -> Bitboard {
    tables().between(one, other)
}

/// One side's pieces that are pinned to their king, each with the squares that it may still go to.
pub(super) fn pins(position: &Position, color: Color) -> impl Iterator<Item = (Square, Bitboard)> {
    let (king, enemies) = (position.king(color), position.by_color(!color));
    let pinners = (tables().bishop(king, enemies) & position.diagonal_sliders())
        | (tables().rook(king, enemies) & position.straight_sliders());
    (pinners & enemies).into_iter().filter_map(move |pinner| {
        let shields = between(king, pinner) & position.occupied();
        Some((shields.first().filter(|_| !shields.several())?, between(king, pinner) | pinner.bit()))
    })
}
