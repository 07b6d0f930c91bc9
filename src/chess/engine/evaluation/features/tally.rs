//! The features that one side was found to have.

use super::terms::Term;
use crate::chess::rules::Bitboard;

/// Room for a [`Tally`]. Only a side of some forty pieces has more features.
pub type Slots = [u16; 256];

pub struct Tally<'a> {
    slots: &'a mut Slots,
    count: u8,
}

impl<'a> Tally<'a> {
    #[inline(always)]
    pub fn new(slots: &'a mut Slots) -> Self {
        Tally { slots, count: 0 }
    }

    #[inline(always)]
    pub fn features(&self) -> &[u16] {
        &self.slots[..usize::from(self.count)]
    }

    /// Notes the feature at these places of a term's axes.
    #[inline(always)]
    pub(super) fn add<const AXES: usize>(&mut self, term: Term, places: [usize; AXES]) {
        self.slots[usize::from(self.count)] = term.feature(places) as u16;
        self.count = self.count.wrapping_add(1);
    }
}

/// The number of squares, as a place on an axis.
#[inline(always)]
pub(super) fn size(squares: Bitboard) -> usize {
    squares.count() as usize
}
