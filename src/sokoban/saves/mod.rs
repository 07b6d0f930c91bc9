//! What is kept: sets of levels, best solutions and games.

pub(crate) mod bests;
pub mod builtin;
pub(crate) mod library;
pub(crate) mod slots;
pub(crate) mod text;
