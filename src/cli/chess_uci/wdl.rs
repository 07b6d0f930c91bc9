//! A score as the chances of a win, a draw and a loss, fitted to the engine's games against itself.

use crate::chess::engine::Verdict;
use crate::chess::rules::Position;

/// With only the kings and with all 32 pieces: the score that wins half the games, and the spread
/// of the logistic curve around it. `scripts/match wdl` prints them.
const HALF_WON: [f64; 2] = [268.0, 52.0];
const SPREAD: [f64; 2] = [52.0, 108.0];

/// In thousandths, for the side to move.
pub fn chances(verdict: &Verdict, root: &Position) -> [u32; 3] {
    if verdict.line.is_empty() && !root.in_check() {
        return [0, 1000, 0];
    }
    let fullness = f64::from(root.occupied().count().min(32) - 2) / 30.0;
    let [half_won, spread] = [HALF_WON, SPREAD].map(|[bare, full]| bare + (full - bare) * fullness);
    let wins = |score: i32| (1000.0 / (1.0 + ((half_won - f64::from(score)) / spread).exp())).round() as u32;
    let (win, loss) = (wins(verdict.score), wins(-verdict.score));
    [win, 1000_u32.saturating_sub(win + loss), loss]
}
