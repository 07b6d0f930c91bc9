//! What is kept: games, positions from the editor, the files that games came from, and links.

pub mod files;
pub mod kept;
pub mod packed;
