//! What is kept: games, positions from the editor, the files that games came from, exercises, puzzles and links.

pub mod files;
pub mod kept;
pub mod packed;
pub mod results;
pub mod series;
pub mod side;
pub mod tries;
