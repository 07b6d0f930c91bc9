//! The errors that make a level weak: positions misjudged, and moves overlooked as people overlook them.

use crate::chess::rules::{Move, Position, Role, Square};

/// No move is overlooked more often than this, in thousandths.
const MOST_OVERLOOKED: u32 = 930;

/// How well a search sees moves, and judges the positions at the ends of its lines.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// The largest error, in hundredths of a pawn.
    pub(super) blur: i32,
    /// The chance of overlooking a move, in thousandths for each point of its [`obscurity`].
    pub(super) oversight: u32,
    /// Whether it follows an exchange past the search's depth.
    pub(super) follows_exchanges: bool,
    /// Picks the errors. It is mixed into table keys too, so no clear search meets a blurred score.
    pub(super) salt: u64,
}

impl Sight {
    pub(crate) const CLEAR: Sight = Sight { blur: 0, oversight: 0, follows_exchanges: true, salt: 0 };

    /// One that sees every move, but misjudges positions by up to `blur`.
    pub(crate) fn blurred(blur: i32, follows_exchanges: bool, salt: u64) -> Sight {
        Sight { blur, follows_exchanges, salt, ..Sight::CLEAR }
    }

    /// The error in judging a position: always the same for that position, and more often small
    /// than large.
    pub(super) fn error(self, position: &Position) -> i32 {
        if self.blur == 0 {
            return 0;
        }
        let bits = self.scramble(position.key()).to_be_bytes();
        let error = (i32::from(bits[0]) - i32::from(bits[1])) * self.blur / 255;
        error * crowding(position) as i32 / 16
    }

    /// Whether a move doesn't come to mind, so many plies ahead and after a move to `last_arrival`.
    /// What is overlooked in one line is overlooked in all.
    pub(super) fn overlooks(
        self,
        position: &Position,
        mv: Move,
        ply: usize,
        last_arrival: Option<Square>,
    ) -> bool {
        let is_recapture = last_arrival == Some(mv.to) && position.halfmove_clock() == 0;
        if position.in_check() || is_recapture {
            return false;
        }
        // What lies further ahead is harder to picture.
        let chance =
            self.oversight * obscurity(position, mv) * (3 + ply.min(5) as u32) / 4 * crowding(position) / 16;
        let mixed = self.scramble((mv.from.index() * 64 + mv.to.index()) as u64);
        ((self.scramble(mixed ^ (mixed >> 32)) >> 32) as u32 % 1000) < chance.min(MOST_OVERLOOKED)
    }

    fn scramble(self, bits: u64) -> u64 {
        (bits ^ self.salt).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

/// From 2 to 16. With few pieces there is less to miss, and a won ending must still get won.
fn crowding(position: &Position) -> u32 {
    position.occupied().count().min(16)
}

/// How easily people miss a move: 1 for a near capture, up to 9 for a long quiet diagonal backwards.
fn obscurity(position: &Position, mv: Move) -> u32 {
    let (color, role) = (position.turn(), position.role_at(mv.from));
    let is_quiet = position.captured(mv).is_none() && mv.promotion.is_none();
    let is_backward = mv.to.seen_by(color).rank() < mv.from.seen_by(color).rank();
    let is_long = mv.from.distance(mv.to) >= 4;
    let is_diagonal = mv.from.file() != mv.to.file() && mv.from.rank() != mv.to.rank();
    let slant = if is_long { 1 + 2 * u32::from(is_diagonal) } else { u32::from(role == Some(Role::Knight)) };
    1 + 3 * u32::from(is_quiet) + 2 * u32::from(is_backward) + slant
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rng;

    #[test]
    fn the_quiet_the_long_and_the_backward_are_missed_most_and_a_recapture_never() {
        let position = Position::from_fen("4k3/pppp1ppp/3n3n/8/5B2/4n3/PPP2PPP/4K3 w").unwrap();
        let misses = |uci, last_arrival| {
            let (mv, mut rng) = (Move::parse_uci(uci).unwrap(), Rng::new(1));
            let sight = |_| Sight { oversight: 80, salt: rng.next_u64(), ..Sight::CLEAR };
            (0..1000)
                .map(sight)
                .filter(|sight| sight.overlooks(&position, mv, 1, Square::parse(last_arrival)))
                .count()
        };
        let rising = ["f4d6", "f4e3", "f4e5", "f4g3", "f4b8"].map(|uci| misses(uci, ""));
        assert!(rising[0] > 0 && rising.is_sorted_by(|less, more| less + 40 < *more), "{rising:?}");
        assert_eq!(misses("f4e3", "e3"), 0);
    }
}
