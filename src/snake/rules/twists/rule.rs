//! The moments of a round at which a twist may act.

use crate::snake::rules::board::{Board, Cell};
use crate::snake::rules::field::Field;
use crate::snake::rules::settings::Settings;
use crate::snake::rules::thing::Kind;

/// Acts on the thing in a cell that a player's head is about to enter, and clears that cell.
pub type Meet = fn(&mut Field, usize, Cell);

/// A twist fills in those that it needs.
pub struct Rule {
    /// Shapes the board, before anything is on it.
    pub build: fn(&mut Board, &Settings),
    /// Puts out something in the place of a food, if there is room for it, and says where.
    pub serve: Option<fn(&mut Field) -> Option<Cell>>,
    /// Follows each serving.
    pub garnish: fn(&mut Field, Cell),
    pub meet: Option<(Kind, Meet)>,
    /// Follows the step in which this player ate.
    pub after_meal: fn(&mut Field, usize),
    pub after_step: fn(&mut Field),
    /// How many times as long as usual the next step takes.
    pub pace: fn(&Field) -> f64,
    /// How many cells far a snake sees.
    pub sight: Option<usize>,
}

impl Rule {
    pub const NONE: Self = Self {
        build: |_, _| {},
        serve: None,
        garnish: |_, _| {},
        meet: None,
        after_meal: |_, _| {},
        after_step: |_| {},
        pace: |_| 1.0,
        sight: None,
    };
}
