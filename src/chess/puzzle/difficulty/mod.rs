//! What makes a puzzle hard for people, measured and weighed. `examples/puzzles` fits the weights.

mod inputs;
mod looks;
pub mod network;
mod scale;
mod searches;

pub use inputs::{MISTAKE_INPUTS, inputs};
