//! Files as people really have them: from bytes to games and levels, in the page and on the command line.

#[path = "../driver/mod.rs"]
mod driver;

mod archives;
mod common;
mod encodings;
mod exports;
mod games;
mod inputs;
mod levels;
mod page;
mod random_forms;
