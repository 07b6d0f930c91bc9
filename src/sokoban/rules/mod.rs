//! The rules of Sokoban: boards, moves, and the record of a game.

pub mod error;
pub mod history;
pub mod level;
mod limits;
pub mod lurd;
pub mod reverse;
mod run_length;
pub(crate) mod sketch;
pub mod step;
