//! What is kept: sets of levels, best solutions and games.

pub(crate) mod bests;
pub mod builtin;
pub(crate) mod drawing;
pub(crate) mod import;
pub(crate) mod kept;
pub(crate) mod library;
pub(crate) mod naming;
pub(crate) mod old;
pub(crate) mod own;
pub(crate) mod path;
pub(crate) mod settings;
pub(crate) mod snapshots;
pub(crate) mod text;
