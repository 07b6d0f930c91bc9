//! One level in play: from input to moves, and all that follows from a move.

mod assist;
mod directions;
mod input;
mod kept;
mod lost;
mod menu;
mod motion;
mod moves;
mod picture;
mod result;
mod state;
mod view;

pub use state::Play;
