//! Pawn structure and passed pawns.

use super::reach::Reach;
use super::{Tally, terms};
use crate::chess::rules::{Bitboard, Color, Position, Role, Square};

/// All squares in front of these, as `color`'s pawns walk.
#[inline(always)]
pub(super) fn ahead_of(squares: Bitboard, color: Color) -> Bitboard {
    let mut span = squares.ahead(color).0;
    for shift in [8, 16, 32] {
        span |= color.pick(span << shift, span >> shift);
    }
    Bitboard(span)
}

#[inline(always)]
pub(super) fn count_pawns(position: &Position, color: Color, enemy: &Reach, tally: &mut impl Tally) {
    let pawns = position.pieces(color, Role::Pawn);
    let (front, back) = (ahead_of(pawns, color), ahead_of(pawns, !color));
    let opposed = ahead_of(position.pieces(!color, Role::Pawn), !color);

    let isolated = pawns & !(front | pawns | back).beside();
    let left_behind = pawns & !(front | pawns).beside() & !isolated;
    let backward = left_behind & enemy.of(Role::Pawn).ahead(!color);
    tally.add(terms::DOUBLED, 0, (pawns & back).count() as i32);
    for (term, weak) in [(terms::ISOLATED, isolated), (terms::BACKWARD, backward)] {
        for square in weak {
            tally.add(term, usize::from(!opposed.has(square)), 1);
        }
    }
    for (term, linked) in [(terms::SIDE_BY_SIDE, pawns.beside()), (terms::GUARDED, pawns.pawn_attacks(color))]
    {
        for square in pawns & linked {
            tally.add(term, progress(square, color), 1);
        }
    }
    for square in pawns & !(opposed | opposed.beside() | back) {
        count_passed_pawn(position, color, square, enemy, tally);
    }
}

#[inline(always)]
fn count_passed_pawn(
    position: &Position,
    color: Color,
    square: Square,
    enemy: &Reach,
    tally: &mut impl Tally,
) {
    let progress = progress(square, color);
    let path = ahead_of(square.bit(), color);
    let next = square.offset(0, color.pick(1, -1)).unwrap_or(square);
    let (enemies, enemy_king) = (position.by_color(!color), position.king(!color));
    tally.add(terms::PASSED, progress, 1);
    tally.add(terms::PASSED_OWN_KING, progress, i32::from(position.king(color).distance(next).min(5)));
    tally.add(terms::PASSED_ENEMY_KING, progress, i32::from(enemy_king.distance(next).min(5)));
    let pawns = position.pieces(color, Role::Pawn);
    if (pawns.beside() | pawns.pawn_attacks(color)).has(square) {
        tally.add(terms::PASSED_LINKED, progress, 1);
    }
    if enemies.has(next) {
        tally.add(terms::PASSED_BLOCKED, progress, 1);
    } else if (path & (enemies | enemy.all)).is_empty() {
        tally.add(terms::PASSED_FREE, progress, 1);
    }

    if !(enemies & !position.by_role(Role::Pawn)).several() {
        let goal = Square::new(square.file(), (!color).back_rank());
        let head_start = u8::from(position.turn() != color);
        let outruns = square.distance(goal).min(5) + head_start < enemy_king.distance(goal);
        tally.add(terms::UNSTOPPABLE, 0, i32::from(outruns));
    }
}

/// The ranks that a pawn has advanced, from 0 to 5.
fn progress(square: Square, color: Color) -> usize {
    usize::from(square.seen_by(color).rank().saturating_sub(1))
}
