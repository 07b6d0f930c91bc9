//! Reasoning that is quick enough for the page: paths and deadlocks.

pub mod deadlock;
pub mod meeting;
pub mod path;
