//! What a chess book would count in a position, such as a passed pawn on the sixth rank.
//!
//! Each feature has a weight for the middlegame and one for the ending, blended by the pieces that
//! remain.

mod king;
mod pawns;
mod pieces;
mod reach;
mod tally;
mod terms;
mod weights;

pub use tally::Tally;
pub use terms::{FEATURES, MATERIAL, TERMS, Term, Weights};
pub use weights::TUNED;

use crate::chess::rules::{Position, Role, tables};
use reach::Reach;

/// The [`phase`] with all pieces on the board.
pub const OPENING_PHASE: i32 = 24;

/// Each feature's two weights in one number, the ending's in its upper half, so that one sum serves both.
pub(super) type Paired = [i64; FEATURES];

pub(super) fn pair(weights: &Weights) -> Paired {
    weights.map(|[middlegame, ending]| (i64::from(ending) << 32) + i64::from(middlegame))
}

struct Sum<'a> {
    weights: &'a Paired,
    total: i64,
}

impl Tally for Sum<'_> {
    #[inline]
    fn add(&mut self, term: Term, slot: usize, count: i32) {
        self.total += self.weights[term.feature(slot)] * i64::from(count);
    }

    #[inline]
    fn change_sides(&mut self) {
        self.total = -self.total;
    }
}

/// The worth of a position's features to the side to move, in hundredths of a pawn.
#[inline(always)]
pub(super) fn weigh(position: &Position, weights: &Paired) -> i32 {
    let mut sum = Sum { weights, total: 0 };
    count_features(position, &mut sum);
    let (middlegame, phase) = (sum.total as i32, phase(position));
    let ending = ((sum.total - i64::from(middlegame)) >> 32) as i32;
    (middlegame * phase + ending * (OPENING_PHASE - phase)) / OPENING_PHASE
}

/// Counts the features of the side to move, less those of the other side.
#[inline(always)]
pub fn count_features(position: &Position, tally: &mut impl Tally) {
    let tables = tables();
    let sides = [position.turn(), !position.turn()];
    let mut reaches = [Reach::default(); 2];
    for (color, reach) in sides.into_iter().zip(&mut reaches) {
        *reach = pieces::count_pieces(position, tables, color, tally);
        tally.change_sides();
    }
    for (index, color) in sides.into_iter().enumerate() {
        let (own, enemy) = (&reaches[index], &reaches[1 - index]);
        pawns::count_pawns(position, color, enemy, tally);
        pieces::count_threats(position, color, own, enemy, tally);
        king::count_shelter(position, color, tally);
        king::count_attack(position, tables, color, own, enemy, tally);
        tally.change_sides();
    }
    tally.add(terms::TEMPO, 0, 1);
}

/// From 0 with only kings and pawns, to [`OPENING_PHASE`].
#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    let minors = (position.by_role(Role::Knight) | position.by_role(Role::Bishop)).count();
    let majors = 2 * position.by_role(Role::Rook).count() + 4 * position.by_role(Role::Queen).count();
    ((minors + majors) as i32).min(OPENING_PHASE)
}
