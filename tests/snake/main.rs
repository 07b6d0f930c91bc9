//! Snake's tests.

#[path = "../driver/mod.rs"]
mod driver;

mod autopilot;
mod cli;
mod common;
mod desk;
mod journey;
mod links;
mod play;
mod record;
mod rival;
mod rules;
mod saves;
mod twists;
mod ways;
