//! Strength as one dial, with eight levels as its marks. A weaker level sees less; none plays a move
//! that it knows to be bad.
//!
//! Effort is counted in positions, not in time, so a level plays alike on every device.

use std::fmt;
use std::ops::RangeInclusive;

use super::curve::interpolate;
use super::{Limits, Sight};
use crate::chess::rules::Position;
use crate::game::Rng;

/// A strength from 1 to 8, in tenths. It displays as `3` or `3.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// By mark. It begins no further depth after 2 to the power of a tenth of this many nodes.
const EFFORT: [u16; 8] = [20, 40, 60, 82, 101, 115, 130, 200];
const BLUR: [u16; 8] = [500, 330, 210, 120, 57, 29, 6, 0];
const OVERSIGHT: [u16; 8] = [270, 170, 93, 43, 16, 7, 1, 0];
/// On the scale of Stockfish's `UCI_Elo`, as far as it was measured; the first is extrapolated.
/// docs/engine.md gives the method.
const RATINGS: [u16; 6] = [620, 990, 1460, 1720, 2290, 2680];
const MEASURED: RangeInclusive<Level> = Level(20)..=Level(10 * RATINGS.len() as u8);

impl Level {
    pub(crate) const WEAKEST: Level = Level(10);
    /// The engine's full strength.
    pub const STRONGEST: Level = Level(80);

    /// One of the marks.
    pub fn new(number: u8) -> Option<Level> {
        Level::of_tenths(number.checked_mul(10)?)
    }

    pub fn of_tenths(tenths: u8) -> Option<Level> {
        Some(Level(tenths)).filter(|level| (Level::WEAKEST..=Level::STRONGEST).contains(level))
    }

    /// Reads what it displays as.
    pub fn parse(text: &str) -> Option<Level> {
        let (whole, tenth) = text.split_once('.').unwrap_or((text, "0"));
        let &[digit @ b'0'..=b'9'] = tenth.as_bytes() else { return None };
        Level::of_tenths(Level::new(whole.parse().ok()?)?.0 + (digit - b'0'))
    }

    /// The weakest that has at least this rating.
    pub fn rated(rating: u32) -> Level {
        (Level::WEAKEST.0..Level::STRONGEST.0)
            .map(Level)
            .find(|level| level.rating() >= rating)
            .unwrap_or(Level::STRONGEST)
    }

    /// The eight marks, from the weakest up.
    pub fn marks() -> impl Iterator<Item = Level> {
        (1..=8).filter_map(Level::new)
    }

    /// The number of the mark that it has reached.
    pub fn number(self) -> u8 {
        self.0 / 10
    }

    pub fn tenths(self) -> u8 {
        self.0
    }

    /// The rough Elo rating; above the last that was measured, that one.
    pub fn rating(self) -> u32 {
        self.between(&RATINGS)
    }

    /// The same, between the marks that have played Stockfish.
    pub(crate) fn measured_rating(self) -> Option<u32> {
        MEASURED.contains(&self).then(|| self.rating())
    }

    /// Whether it has learnt openings, which a beginner has not.
    pub(crate) fn knows_openings(self) -> bool {
        self.number() >= 3
    }

    /// Narrows `limits` to what this level sees of a position. `seed` picks what it misses.
    pub fn restrict(self, limits: Limits, position: &Position, seed: u64) -> Limits {
        if self == Level::STRONGEST {
            return limits;
        }
        let effort = u64::from(self.between(&EFFORT));
        let target_nodes = (1 << (effort / 10)) * (10 + effort % 10) / 10;
        let (blur, oversight) = (self.between(&BLUR) as i32, self.between(&OVERSIGHT));
        let sight =
            Sight { blur, oversight, salt: Rng::new(seed ^ position.key()).next_u64(), ..Sight::CLEAR };
        Limits { target_nodes, nodes: limits.nodes.min(4 * target_nodes + 4_000), sight, ..limits }
    }

    /// Its value on the straight line between those of the marks on either side.
    fn between(self, by_mark: &[u16]) -> u32 {
        interpolate(by_mark, 10, (self.0 - Level::WEAKEST.0).into())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 % 10 {
            0 => write!(out, "{}", self.number()),
            tenth => write!(out, "{}.{tenth}", self.number()),
        }
    }
}
