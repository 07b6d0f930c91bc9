//! When a search ends, and how a clock's time is shared among the moves.

use super::Sight;
use super::score::MAX_PLY;
use crate::chess::rules::Move;

/// Kept back from every clock for the way of the move from the engine to the board.
const LAG_MS: u64 = 60;
/// How many more moves a game is taken to last, where the clock doesn't say.
const MOVES_AHEAD: u64 = 24;

/// The engine's own clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub remaining_ms: u32,
    pub increment_ms: u32,
}

/// The bounds of one search. The first to be reached ends it.
#[derive(Clone, Debug)]
pub struct Limits {
    pub depth: u32,
    pub nodes: u64,
    /// No further depth is begun after so many nodes.
    pub target_nodes: u64,
    /// The search stops here, wherever it is.
    pub deadline_ms: u64,
    /// The time that an ordinary move deserves: an obvious one takes less, a doubtful one more.
    pub target_ms: Option<u64>,
    /// The moves to choose among; all legal ones if none of these is.
    pub candidates: Vec<Move>,
    /// For how many of the best moves a line and a score are wanted.
    pub lines: usize,
    pub sight: Sight,
}

impl Limits {
    /// Full strength, for as long as there is anything left to search.
    pub const NONE: Limits = Limits {
        depth: MAX_PLY as u32,
        nodes: u64::MAX,
        target_nodes: u64::MAX,
        deadline_ms: u64::MAX,
        target_ms: None,
        candidates: Vec::new(),
        lines: 1,
        sight: Sight::CLEAR,
    };

    /// Whether nothing but an interruption would end the search.
    pub fn is_endless(&self) -> bool {
        self.depth >= MAX_PLY as u32 && self.nodes == u64::MAX && self.deadline_ms == u64::MAX
    }

    /// These limits, kept within a share of the clock. `moves_to_go` is the number of moves before
    /// the clock is next filled, and `overhead_ms` what each loses on its way, as over a network.
    #[must_use]
    pub fn on_clock(self, clock: Clock, moves_to_go: Option<u32>, overhead_ms: u64) -> Limits {
        let usable = u64::from(clock.remaining_ms).saturating_sub(LAG_MS + overhead_ms);
        let moves = moves_to_go.map_or(MOVES_AHEAD, |moves| u64::from(moves).clamp(1, MOVES_AHEAD));
        let share = usable / moves + u64::from(clock.increment_ms) * 3 / 4;
        let share = share.saturating_sub(overhead_ms).max(share / 4);
        let deadline_ms = (share * 3).min(usable * 2 / 3).min(self.deadline_ms);
        Limits { deadline_ms, target_ms: Some(share.min(deadline_ms) * 2 / 3), ..self }
    }
}
