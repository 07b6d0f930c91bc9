//! The safety of the kings.

use super::pawns::ahead_of;
use super::reach::Reach;
use super::{Tally, terms};
use crate::chess::rules::{Bitboard, Color, Position, Role, Square, Tables};

/// Nine squares about a king, moved in from the edge.
#[inline(always)]
pub(super) fn surroundings(tables: &Tables, king: Square) -> Bitboard {
    let centre = Square::new(king.file().clamp(1, 6), king.rank().clamp(1, 6));
    tables.king(centre) | centre.bit()
}

/// Counts the pawns of both sides in front of `color`'s king.
#[inline(always)]
pub(super) fn count_shelter(position: &Position, color: Color, tally: &mut impl Tally) {
    let king = position.king(color);
    let front = ahead_of(Bitboard::rank(king.rank()), color);
    let centre = king.file().clamp(1, 6);
    for file in centre - 1..=centre + 1 {
        let ranks_to_pawn = |owner| {
            let pawns = (position.pieces(owner, Role::Pawn) & front & Bitboard::file(file)).0;
            let nearest = color.pick(pawns, pawns.swap_bytes());
            Bitboard(nearest).first().map_or(0, |pawn| usize::from(pawn.rank() - king.seen_by(color).rank()))
        };
        let row = if file == king.file() { 0 } else { terms::SHELTER.len / 2 };
        tally.add(terms::SHELTER, row + ranks_to_pawn(color).min(4), 1);
        tally.add(terms::STORM, ranks_to_pawn(!color), 1);
    }
}

/// Counts `color`'s attack on the other king.
#[inline(always)]
pub(super) fn count_attack(
    position: &Position,
    tables: &Tables,
    color: Color,
    own: &Reach,
    enemy: &Reach,
    tally: &mut impl Tally,
) {
    let king = position.king(!color);
    let thinly_held = !enemy.twice & (!enemy.all | enemy.of(Role::King) | enemy.of(Role::Queen));
    let holes = (surroundings(tables, king) & own.all & thinly_held).count() as i32;
    tally.add(terms::KING_HOLES, 0, holes);
    let mut attack = own.king_attack + 2 * holes;

    let safe = !position.by_color(color) & (!enemy.all | (thinly_held & own.twice));
    let diagonal = tables.bishop(king, position.occupied());
    let straight = tables.rook(king, position.occupied());
    let checks = [
        (Role::Knight, tables.knight(king)),
        (Role::Bishop, diagonal),
        (Role::Rook, straight),
        (Role::Queen, diagonal | straight),
    ];
    for (role, squares) in checks {
        let squares = squares & safe & own.of(role);
        let count = i32::from(squares.any()) + i32::from(squares.several());
        tally.add(terms::SAFE_CHECK, role.index() - 1, count);
        attack += 4 * count;
    }
    let has_queen = position.pieces(color, Role::Queen).any();
    tally.add(terms::KING_DANGER, usize::from(has_queen), attack.min(40).pow(2) / 32);
}
