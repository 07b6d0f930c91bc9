//! What is kept: games, positions from the editor, and the files that games came from.

pub mod files;
pub mod kept;
