//! Puzzles: the built-in ones, and what makes any puzzle hard. Unstable.

mod bank;
mod material;
mod theme;

pub use bank::{Bank, Puzzle};
pub use material::{exchange, lead};
pub use theme::{Theme, Themes};
