//! Snake on screen.

mod choices;
mod command;
mod cues;
mod journey;
mod labels;
mod names;
pub mod paint;
mod play;
mod result;
pub mod screen;
pub mod session;
mod starts;
mod state;
pub mod statistics;
pub mod text;
mod tiles;
mod view;
mod ways;
