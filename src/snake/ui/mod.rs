//! Snake on screen.

mod choices;
mod command;
pub mod paint;
mod play;
pub mod result;
pub mod screen;
pub mod session;
pub mod text;
mod view;
