//! The frame without a browser: addresses, saves and the layers of the source.

mod addresses;
mod layers;
mod picker;
mod posts;
mod saves;
mod tab;
