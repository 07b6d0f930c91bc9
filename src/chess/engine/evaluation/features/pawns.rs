//! Pawn structure and passed pawns.

use super::reach::Reach;
use super::tally::{Tally, size};
use super::terms;
use crate::chess::rules::{Bitboard, Color, Position, Role, Square};

/// The squares ahead of each side's pawns, and those behind them.
pub(super) struct Spans {
    front: [Bitboard; 2],
    back: [Bitboard; 2],
}

impl Spans {
    #[inline(always)]
    pub fn of(position: &Position) -> Spans {
        let (white, black) =
            (position.pieces(Color::White, Role::Pawn), position.pieces(Color::Black, Role::Pawn));
        Spans {
            front: [ahead_of(white, Color::White), ahead_of(black, Color::Black)],
            back: [ahead_of(white, Color::Black), ahead_of(black, Color::White)],
        }
    }

    #[inline(always)]
    pub fn front(&self, color: Color) -> Bitboard {
        self.front[color.index()]
    }

    #[inline(always)]
    pub fn back(&self, color: Color) -> Bitboard {
        self.back[color.index()]
    }

    #[inline(always)]
    fn passed(&self, position: &Position, color: Color) -> Bitboard {
        let opposed = self.front(!color);
        position.pieces(color, Role::Pawn) & !(opposed | opposed.beside() | self.back(color))
    }
}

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
pub(super) fn note_pawns(position: &Position, color: Color, tally: &mut impl Tally) {
    let (pawns, enemies) = (position.pieces(color, Role::Pawn), position.pieces(!color, Role::Pawn));
    let (spans, kings) = (Spans::of(position), [position.king(color), position.king(!color)]);
    let (guarded, abreast) = (pawns.pawn_attacks(color), pawns.beside());
    let supportable = (spans.front(color) | pawns).beside();
    let accompanied = supportable | spans.back(color).beside();
    let free_to_step = accompanied & (supportable | !enemies.pawn_attacks(!color).ahead(!color));
    let (opposed, blocked, doubled) = (spans.front(!color), enemies.ahead(!color), spans.back(color));

    tally.add(terms::PAWN_COUNT, [size(pawns)]);
    for square in pawns {
        let is = |set: Bitboard| usize::from(set.has(square));
        let support = is(accompanied) + is(free_to_step) + is(guarded) + 2 * is(abreast);
        tally.add(
            terms::PAWN_KIND,
            [progress(square, color), support, is(opposed) + is(blocked) + 3 * is(doubled)],
        );
        tally.add(terms::PAWN_BY_OWN_KING, bearing(square, kings[0], color));
        tally.add(terms::PAWN_BY_ENEMY_KING, bearing(square, kings[1], !color));
    }
    for square in spans.passed(position, color) {
        let (progress, next) = (progress(square, color), step(square, color));
        tally.add(terms::PASSED, [progress, usize::from(square.file().min(7 - square.file()))]);
        tally.add(terms::PASSED_OWN_KING, [progress, usize::from(kings[0].distance(next))]);
        tally.add(terms::PASSED_ENEMY_KING, [progress, usize::from(kings[1].distance(next))]);
    }
}

/// Notes what stands in the way of `color`'s passed pawns.
#[inline(always)]
pub(super) fn note_paths(
    position: &Position,
    color: Color,
    spans: &Spans,
    [own, enemy]: [&Reach; 2],
    tally: &mut impl Tally,
) {
    let enemies = position.by_color(!color);
    for square in spans.passed(position, color) {
        let (progress, next) = (progress(square, color), step(square, color));
        let hindered = enemies | enemy.all;
        let is_clear = (ahead_of(square.bit(), color) & hindered).is_empty();
        let freedom =
            usize::from(!enemies.has(next)) + usize::from(!hindered.has(next)) + usize::from(is_clear);
        tally.add(terms::PASSED_PATH, [progress, freedom, usize::from(own.all.has(next))]);
        if !(enemies & !position.by_role(Role::Pawn)).several() {
            let goal = Square::new(square.file(), (!color).back_rank());
            let head_start = u8::from(position.turn() != color);
            if square.distance(goal).min(5) + head_start < position.king(!color).distance(goal) {
                tally.add(terms::UNSTOPPABLE, [progress]);
            }
        }
    }
}

/// The files between a square and `color`'s king, and the ranks that it is ahead, from three behind.
#[inline(always)]
fn bearing(square: Square, king: Square, color: Color) -> [usize; 2] {
    let ahead = (square.seen_by(color).rank() + 3).saturating_sub(king.seen_by(color).rank());
    [usize::from(square.file().abs_diff(king.file())), usize::from(ahead)]
}

/// The ranks that a pawn has advanced, from 0 to 5.
#[inline(always)]
fn progress(square: Square, color: Color) -> usize {
    usize::from(square.seen_by(color).rank().saturating_sub(1))
}

#[inline(always)]
fn step(pawn: Square, color: Color) -> Square {
    Square::from_index(pawn.index() + color.pick(8, 56))
}
