//! One number for each neuron, packed so that an ordinary addition serves four of them.
//!
//! Wasm's vector instructions would do the same, but a browser without them couldn't load the worker.

use std::array::from_fn;

/// The neurons in one side's view of the board.
pub const WIDTH: usize = 64;

const SIGN_BITS: u64 = 0x8000_8000_8000_8000;

/// Each word is the sum of four signed numbers, shifted 16 bits apart.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row([u64; WIDTH / 4]);

impl Row {
    pub fn pack(numbers: [i16; WIDTH]) -> Row {
        Row(from_fn(|word| {
            let lanes = (0..4).map(|lane| u64::from(numbers[4 * word + lane] as u16) << (16 * lane));
            (lanes.sum::<u64>() ^ SIGN_BITS).wrapping_sub(SIGN_BITS)
        }))
    }

    #[inline]
    pub fn unpack(&self) -> [i16; WIDTH] {
        // Lifting every number above zero gives back what it borrowed from its neighbour.
        let bytes = self.0.map(|word| (word.wrapping_add(SIGN_BITS) ^ SIGN_BITS).to_le_bytes());
        let pairs = bytes.as_flattened().as_chunks().0;
        from_fn(|neuron| i16::from_le_bytes(pairs[neuron]))
    }

    #[inline]
    pub(super) fn exchange(&mut self, taken: &Row, added: &Row) {
        self.0 = from_fn(|word| self.0[word].wrapping_sub(taken.0[word]).wrapping_add(added.0[word]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rng;

    #[test]
    fn packed_sums_equal_plain_ones() {
        let mut rng = Rng::new(1);
        for _ in 0..100 {
            let [start, taken, added] = [(); 3].map(|()| from_fn(|_| rng.below(20_000) as i16 - 10_000));
            let mut row = Row::pack(start);
            row.exchange(&Row::pack(taken), &Row::pack(added));
            assert_eq!(row.unpack(), from_fn(|neuron| start[neuron] - taken[neuron] + added[neuron]));
        }
    }
}
