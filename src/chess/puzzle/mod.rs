//! Puzzles: the built-in ones, and what makes any puzzle hard. Unstable.

mod attacks;
mod bank;
pub mod difficulty;
mod estimate;
mod exercise;
mod material;
mod motifs;
mod solution;
mod theme;
mod training;

pub use bank::{Bank, Puzzle};
pub use estimate::{rating, themes};
pub use exercise::Exercise;
pub(crate) use exercise::{Aim, GOAL, MISTAKE, Opinion, SOLVER};
pub use material::{exchange, lead};
pub use solution::Solution;
pub use theme::{Theme, Themes};
pub(crate) use training::{Training, Try, Wish};
