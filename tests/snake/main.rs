//! Snake's tests.

#[path = "../driver/mod.rs"]
mod driver;

mod autopilot;
mod cli;
mod common;
mod desk;
mod links;
mod play;
mod record;
mod rules;
mod saves;
