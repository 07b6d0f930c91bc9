//! Reads one game, playing every move through the rules.

mod header;
mod moves;
mod numbers;
mod prose;
mod read;
mod spelling;
mod state;

pub(super) use state::{Manner, Reader};
