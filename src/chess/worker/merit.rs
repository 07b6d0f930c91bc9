//! What the engine's scores say of a move in an exercise. Shares are of the point, in thousandths.

use super::Score;
use crate::chess::rules::Color;

/// A lead of about two pawns and three quarters.
const WINNING: u32 = 730;
/// Two pawns.
const PROMISING: u32 = 675;
const LEVEL: u32 = 530;
/// Less than the scores of two searches differ by.
const NOISE: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    WinsToo,
    AsGood,
    Worse,
}

/// The solver's chances with the solution, and with the move that was tried.
#[derive(Clone, Copy, Debug)]
pub struct Chances {
    best: u32,
    tried: u32,
}

impl Chances {
    pub fn new(solver: Color, best: Score, tried: Score) -> Chances {
        let [best, tried] =
            [best, tried].map(|score| solver.pick(score.white_share(), 1000 - score.white_share()));
        Chances { best, tried }
    }

    fn loss(self) -> u32 {
        self.best.saturating_sub(self.tried)
    }

    pub fn merit(self) -> Merit {
        match self.loss() {
            _ if self.tried >= WINNING => Merit::WinsToo,
            0..=NOISE => Merit::AsGood,
            _ => Merit::Worse,
        }
    }

    pub(crate) fn throws_win(self) -> bool {
        self.tried < PROMISING && self.loss() >= if self.tried <= LEVEL { 100 } else { 150 }
    }

    pub(crate) fn had_no_lead(self) -> bool {
        self.best <= LEVEL
    }

    pub(crate) fn throws_draw(self) -> bool {
        self.is_losing() && self.loss() >= 150
    }

    pub(crate) fn is_losing(self) -> bool {
        self.tried <= 1000 - WINNING
    }

    /// Whether the solver is so little behind that the opponent may as well agree to a draw.
    pub fn holds(self) -> bool {
        self.tried > 1000 - PROMISING
    }
}
