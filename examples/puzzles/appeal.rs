//! The kinds of sound puzzle that nobody enjoys.

use gridcade::chess::puzzle::Puzzle;

pub fn is_dull(_puzzle: &Puzzle) -> bool {
    false
}
