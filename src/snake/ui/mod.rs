//! Snake on screen.

mod choices;
mod command;
mod cues;
mod journey;
mod labels;
mod names;
pub mod paint;
mod play;
pub mod result;
pub mod screen;
pub mod session;
mod starts;
mod state;
pub mod text;
mod tiles;
mod view;
mod ways;
