//! Where counted features go: into a score, or into the tuner's sample.

use super::terms::Term;

/// Receives the features of a position.
pub trait Tally {
    /// Counts the feature at `slot` of a term, `count` times, for the side in view.
    fn add(&mut self, term: Term, slot: usize, count: i32);

    /// Turns to the other side: all that was counted so far now counts against.
    fn change_sides(&mut self);
}
