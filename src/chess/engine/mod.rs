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
mod curve;
mod deepen;
pub mod evaluation;
mod exchange;
mod game;
mod history;
mod level;
mod limits;
mod memory;
mod order;
mod quiescence;
mod score;
mod search;
mod sight;
mod team;
mod threats;
mod transposition;
mod verdict;
mod watcher;

pub use book::book_move;
pub(crate) use curve::interpolate;
pub use game::Game;
pub use level::Level;
pub use limits::{Clock, Limits};
pub(crate) use sight::Sight;
pub use team::Team;
pub use verdict::Verdict;
pub use watcher::Unwatched;
pub(crate) use watcher::Watcher;

use crate::chess::rules::Move;
use evaluation::Evaluator;
use history::History;
use memory::Memory;
use search::Search;
use transposition::TranspositionTable;

/// The size of the transposition table unless a user sets another.
pub(crate) const DEFAULT_MEGABYTES: usize = 16;

/// An engine, with what it remembers from one search to the next.
pub struct Engine {
    memory: Memory,
}

impl Engine {
    /// An engine whose transposition table takes so many megabytes.
    pub fn new(megabytes: usize) -> Engine {
        Engine::with_evaluator(megabytes, Evaluator::tuned())
    }

    /// An engine with another evaluation, for the tuner.
    pub fn with_evaluator(megabytes: usize, evaluator: Evaluator) -> Engine {
        Engine {
            memory: Memory { table: TranspositionTable::new(megabytes), history: History::new(), evaluator },
        }
    }

    /// Looks for the best move until a limit is reached or `watcher` interrupts.
    pub fn search(&mut self, game: &Game, limits: &Limits, watcher: &mut dyn Watcher) -> Verdict {
        self.memory.table.grow_older();
        Search::new(&mut self.memory, game, limits, watcher).deepen(&game.position)
    }

    /// A move that scores at least `goal` centipawns, if the deepest search within the limits finds
    /// one. Far from the true score, this takes much fewer nodes than [`Engine::search`].
    pub fn reach(&mut self, game: &Game, limits: &Limits, goal: i32) -> Option<Move> {
        self.memory.table.grow_older();
        Search::new(&mut self.memory, game, limits, &mut Unwatched).reach(&game.position, goal)
    }
}
