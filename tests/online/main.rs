//! Chess at a distance: the protocol, its simulation, links, and the relay's configuration.

#[path = "../driver/mod.rs"]
mod driver;

mod hostile;
mod post;
mod protocol;
mod relay;
mod screen;
mod session;
mod simulation;
mod table;
mod wire;
