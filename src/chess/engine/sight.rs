//! The errors of judgement that make a level weak.

use crate::chess::rules::Position;

/// How well a search judges the positions at the ends of its lines.
#[derive(Clone, Copy, Debug)]
pub struct Sight {
    /// The largest error, in hundredths of a pawn.
    pub(super) blur: i32,
    /// Whether it follows an exchange past the search's depth.
    pub(super) sees_recaptures: bool,
    /// Picks the errors. It is mixed into table keys too, so no clear search meets a blurred score.
    pub(super) salt: u64,
}

impl Sight {
    pub const CLEAR: Sight = Sight { blur: 0, sees_recaptures: true, salt: 0 };

    /// The error in judging a position: always the same for that position, and more often small
    /// than large.
    pub(super) fn error(self, position: &Position) -> i32 {
        if self.blur == 0 {
            return 0;
        }
        let bits = (position.key() ^ self.salt).wrapping_mul(0x9e37_79b9_7f4a_7c15).to_be_bytes();
        let error = (i32::from(bits[0]) - i32::from(bits[1])) * self.blur / 255;
        // With few pieces there is less to misjudge, and a won ending must still get won.
        error * position.occupied().count().min(16) as i32 / 16
    }
}
