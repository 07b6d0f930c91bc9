//! Chess. Unstable.
//!
//! | room | holds |
//! | --- | --- |
//! | [`rules`] | Positions, legal moves, FEN, SAN, a game as a tree of moves, and its clock. |
//! | [`mod@format`] | PGN, in and out. |
//! | [`engine`], [`worker`] | The opponent, and how the page asks it. |
//! | [`puzzle`] | Exercises, the built-in puzzles, and estimates of a puzzle's rating and themes. |
//! | [`remote`] | The protocols of games with a friend who is somewhere else. |
//! | `saves` | Kept games and positions, and the files that they came from. |
//! | `ui` | The board and its table, play, reading and annotating, puzzles, the editor, and those games on screen. |

pub mod engine;
pub mod format;
mod game;
pub mod puzzle;
pub mod remote;
pub mod rules;
mod saves;
mod ui;
pub mod worker;

pub use game::Chess;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use saves::packed;
pub use ui::board::Sketch;
pub use ui::picture::Picture;
pub use ui::table::Ending;
