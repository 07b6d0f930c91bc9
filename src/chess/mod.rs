//! Chess. Unstable.
//!
//! | module | holds |
//! | --- | --- |
//! | [`rules`] | Positions, legal moves and FEN. It imports none of the others. |
//! | [`record`], [`notation`], [`clock`] | A game as a tree of moves, SAN and PGN, and its time. |
//! | [`engine`], [`think`] | The opponent, and how the page asks it. |
//! | `board` | The pieces, and how a hand moves them. |
//! | [`table`] | The board with its players and its list of moves. |
//! | `play`, `editor` | The screens for one device, which `screen` leads to. |
//! | [`remote`] | Games with a friend who is somewhere else. |

mod board;
pub mod clock;
mod editor;
pub mod engine;
mod game;
pub mod notation;
mod play;
pub mod record;
pub mod remote;
pub mod rules;
mod screen;
pub mod table;
mod text;
pub mod think;

pub use game::Chess;
