//! The computer's play: an alpha-beta search over a trained evaluation. Unstable.
//!
//! ```
//! use gridcade::chess::engine::{Engine, Game, Limits, Unwatched};
//! use gridcade::chess::rules::Position;
//!
//! let game = Game::new(Position::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w").unwrap());
//! let verdict = Engine::new(1).search(&game, &Limits { depth: 3, ..Limits::NONE }, &mut Unwatched);
//! assert_eq!(verdict.line[0].to_string(), "a1a8");
//! assert_eq!(verdict.mate_in(), Some(1));
//! ```

mod book;
mod deepen;
pub mod evaluation;
mod exchange;
mod history;
mod level;
mod limits;
mod order;
mod quiescence;
mod search;
mod table;
mod threats;

pub use book::book_move;
pub use level::{Level, Sight};
pub use limits::{Clock, Limits};

use super::rules::{Move, Outcome, Position};
use evaluation::Evaluator;
use history::History;
use search::Search;
use table::Table;

/// The size of the transposition table unless a user sets another.
pub const DEFAULT_MEGABYTES: usize = 16;

/// The longest line that a search follows, in half-moves.
const MAX_PLY: usize = 120;
/// The score for giving mate now. Each half-move of delay takes one off.
const MATE: i32 = 30_000;
/// Scores from here up are mates.
const MATE_FOUND: i32 = MATE - 2 * MAX_PLY as i32;

/// An engine, with what it remembers from one search to the next.
pub struct Engine {
    table: Table,
    history: History,
    evaluator: Evaluator,
}

impl Engine {
    /// An engine whose transposition table takes so many megabytes.
    pub fn new(megabytes: usize) -> Engine {
        Engine::with_evaluator(megabytes, Evaluator::tuned())
    }

    /// An engine with another evaluation, for the tuner.
    pub fn with_evaluator(megabytes: usize, evaluator: Evaluator) -> Engine {
        Engine { table: Table::new(megabytes), history: History::new(), evaluator }
    }

    /// Looks for the best move until a limit is reached or `watcher` interrupts.
    pub fn search(&mut self, game: &Game, limits: &Limits, watcher: &mut dyn Watcher) -> Verdict {
        self.table.grow_older();
        Search::new(self, game, limits, watcher).deepen(&game.position)
    }
}

/// A position, with as much of its past as repetition needs.
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    earlier_keys: Vec<u64>,
}

impl Game {
    pub fn new(start: Position) -> Game {
        Game { position: start, earlier_keys: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a move, which must be legal.
    pub fn play(&mut self, mv: Move) {
        self.earlier_keys.push(self.position.key());
        self.position = self.position.play(mv);
        if self.position.halfmove_clock() == 0 {
            self.earlier_keys.clear();
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.position.outcome(&self.earlier_keys)
    }
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// The best play for both sides. Empty only where there is no legal move.
    pub line: Vec<Move>,
    /// In hundredths of a pawn for the side to move, unless [`Verdict::mate_in`] has a value.
    pub score: i32,
    /// The half-moves searched in full, before reductions and extensions.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}

impl Verdict {
    /// The moves until the side to move gives mate; zero or less if it is the one to be mated.
    pub fn mate_in(&self) -> Option<i32> {
        (self.score.abs() >= MATE_FOUND).then(|| self.score.signum() * (MATE - self.score.abs() + 1) / 2)
    }
}

/// The world outside a search, which has no clock of its own.
pub trait Watcher {
    /// The milliseconds since the search was asked for.
    fn elapsed_ms(&self) -> u64;

    /// Whether to stop now. Asked about once a millisecond.
    fn interrupts(&self) -> bool {
        false
    }

    /// Hears the verdict of each depth.
    fn progress(&mut self, _verdict: &Verdict) {}
}

/// For searches that only depth or nodes limit: time stands still.
pub struct Unwatched;

impl Watcher for Unwatched {
    fn elapsed_ms(&self) -> u64 {
        0
    }
}
