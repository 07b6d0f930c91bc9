//! What is told of the features that one side was found to have.

use super::terms::Term;
use crate::chess::rules::Bitboard;

/// The engine sums their weights, and the tuner lists them.
pub trait Tally {
    fn count(&mut self, feature: usize);

    /// Counts the feature at these places of a term's axes.
    #[inline(always)]
    fn add<const AXES: usize>(&mut self, term: Term, places: [usize; AXES]) {
        self.count(term.feature(places));
    }
}

impl Tally for Vec<u16> {
    fn count(&mut self, feature: usize) {
        self.push(feature as u16);
    }
}

/// The number of squares, as a place on an axis.
#[inline(always)]
pub(super) fn size(squares: Bitboard) -> usize {
    squares.count() as usize
}
