//! The frame without a browser: addresses, saves and the layers of the source.

#[path = "../driver/mod.rs"]
mod driver;

mod addresses;
mod dailies;
mod kit;
mod layers;
mod model;
mod picker;
mod posts;
mod release;
mod saves;
mod storage;
mod tally;
mod today;
