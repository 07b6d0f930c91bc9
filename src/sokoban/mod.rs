//! Sokoban. Unstable.
//!
//! | room | holds |
//! | --- | --- |
//! | [`rules`] | Levels, moves, LURD and a game's history. |
//! | [`mod@format`] | Collections as text, in and out. |
//! | [`advice`] | Paths and deadlocks, for the page. |
//! | [`solver`], [`generator`], [`worker`] | Reasoning in the worker, and how the page asks for it. |
//! | [`saves`] | Sets of levels, best solutions and kept games. |
//! | `ui` | Play, the editor, dialogs and art. |

pub mod advice;
pub mod format;
mod game;
pub mod generator;
pub mod rules;
pub mod saves;
pub mod solver;
mod ui;
pub mod worker;

pub use game::Sokoban;
