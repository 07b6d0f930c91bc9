//! What a game is played under: the opponent, the side, the clock and the variant.

use super::text;
use crate::chess::rules::clock::TimeControl;
use crate::chess::rules::{Color, Position};
use crate::chess::saves::side;
use crate::chess::ui::levels;
use crate::chess::worker::Level;
use crate::game::{Env, Options};

/// The level that a newcomer meets.
pub(super) const FIRST_OPPONENT: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Terms {
    /// The computer's level; none for two people.
    pub opponent: Option<Level>,
    /// The side that is nearest the player; none to draw lots.
    pub side: Option<Color>,
    pub clock: Option<TimeControl>,
    pub is_chess960: bool,
}

impl Terms {
    /// Two people, White at the bottom, and no clock.
    pub const PLAIN: Terms =
        Terms { opponent: None, side: Some(Color::White), clock: None, is_chess960: false };

    pub fn read(options: &Options) -> Terms {
        Terms {
            opponent: levels::opponent(options),
            side: side::read_choice(options).unwrap_or(Some(Color::White)),
            clock: options.read("clock", |text| TimeControl::parse(text).ok_or(text::BAD_CLOCK.into())),
            is_chess960: asks_for_chess960(options),
        }
    }

    pub fn write(self) -> Options {
        let mut options = Options::default().with("side", side::choice_name(self.side));
        if let Some(level) = self.opponent {
            options.set("opponent", &level.to_string());
        }
        if let Some(clock) = self.clock {
            options.set("clock", &clock.text());
        }
        options.with_any("variant", if self.is_chess960 { "960" } else { "" })
    }

    /// Chess960 draws lots for it.
    pub fn start(self, env: &Env) -> Position {
        if self.is_chess960 { Position::chess960(env.random_seed()) } else { Position::start() }
    }
}

pub(super) fn asks_for_chess960(options: &Options) -> bool {
    options.one_of("variant", &["standard", "960"]) == Some(1)
}
