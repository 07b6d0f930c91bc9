//! What the inviter chose.

use std::fmt::{self, Display};

use super::fields::{number, word};
use crate::chess::remote::notation::{color, letter, read_start, write_start};
use crate::chess::rules::clock::TimeControl;
use crate::chess::rules::{Color, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub start: Position,
    /// The inviter's colour in the first game. Each rematch swaps colours.
    pub side: Color,
    pub clock: Option<TimeControl>,
}

impl Terms {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut rest = text;
        let side = color(word(&mut rest))?;
        let clock = TimeControl { base_ms: number(word(&mut rest))?, increment_ms: number(word(&mut rest))? };
        Some(Self { start: read_start(rest).ok()?, side, clock: (clock.base_ms > 0).then_some(clock) })
    }

    /// Zeros where there is no clock.
    pub(super) fn times(&self) -> TimeControl {
        self.clock.unwrap_or(TimeControl { base_ms: 0, increment_ms: 0 })
    }
}

impl Display for Terms {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let TimeControl { base_ms, increment_ms } = self.times();
        write!(formatter, "{} {base_ms} {increment_ms} {}", letter(self.side), write_start(&self.start))
    }
}
