//! The engine as the page meets it: requests, replies, and the worker's entry.
//!
//! The page uses only the types, so none of the search is linked into it.

mod analysis;
mod answer;
mod job;
mod judging;
mod mate;
mod merit;
mod pawn_ending;
mod request;
mod score;

pub use super::engine::{Clock, Level};
pub use analysis::Analysis;
pub use answer::think;
pub(crate) use merit::{Chances, Merit};
pub(crate) use request::BEST_LINES;
pub use request::{Request, Task};
pub use score::{Fault, Score, accuracy};
