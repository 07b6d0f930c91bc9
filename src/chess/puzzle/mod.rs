//! Puzzles: the built-in ones, and what makes any puzzle hard. Unstable.

mod bank;
mod exercise;
mod material;
mod theme;
mod training;

pub use bank::{Bank, Puzzle};
pub use exercise::Exercise;
pub(crate) use exercise::{Aim, GOAL, MISTAKE, Opinion, SOLVER};
pub use material::{exchange, lead};
pub use theme::{Theme, Themes};
pub(crate) use training::{Training, Try, Wish};
