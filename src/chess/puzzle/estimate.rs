//! Estimates of any puzzle's rating and themes. Both search, so the page links neither.

use super::Solution;
use super::difficulty::inputs;
use super::difficulty::network::{MIDDLE_RATING, Network, RATING_UNIT};
use super::motifs::motifs;
use super::{Theme, Themes};
use crate::chess::engine::{Engine, Game, Limits, Unwatched};

const NODES: u64 = 4_000;
/// In centipawns: a game within this of level is not won.
const LEVEL: i32 = 130;

/// On the scale of lichess's puzzles, to ten points.
pub fn rating(solution: &Solution) -> u16 {
    let rating = MIDDLE_RATING + RATING_UNIT * Network::fitted().pass(&inputs(solution)).output;
    (rating.clamp(400.0, 3200.0) / 10.0).round() as u16 * 10
}

pub fn themes(solution: &Solution) -> Themes {
    let limits = Limits { nodes: NODES, ..Limits::NONE };
    let verdict = Engine::new(1).search(&Game::new(*solution.end()), &limits, &mut Unwatched);
    let themes = motifs(solution);
    if verdict.score.abs() < LEVEL { themes.with(Theme::Equality) } else { themes }
}
