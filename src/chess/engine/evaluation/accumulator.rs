//! The network's first layer, kept up to date by the squares that change between positions.

use std::array::from_fn;

use super::network::{NO_PIECE, Network, Row, input, kind};
use crate::chess::rules::{Bitboard, Color, Position, Role};

#[derive(Clone, Copy)]
pub(super) struct Accumulator {
    /// In White's view and in Black's.
    sums: [Row; 2],
    /// The board that was summed, by square and as sets.
    kinds: [u8; 64],
    by_role: [Bitboard; 6],
    black: Bitboard,
}

impl Accumulator {
    pub fn of_empty_board(network: &Network) -> Accumulator {
        Accumulator {
            sums: [network.biases; 2],
            kinds: [NO_PIECE as u8; 64],
            by_role: [Bitboard::EMPTY; 6],
            black: Bitboard::EMPTY,
        }
    }

    pub fn sums(&self, color: Color) -> &Row {
        &self.sums[color.index()]
    }

    /// Moves on to a position. `views` must be the same at every call.
    #[inline(always)]
    pub fn follow(&mut self, position: &Position, views: [usize; 2], network: &Network) {
        let black = position.by_color(Color::Black);
        let mut changed = black ^ std::mem::replace(&mut self.black, black);
        for (summed, role) in self.by_role.iter_mut().zip(Role::ALL) {
            changed |= position.by_role(role) ^ std::mem::replace(summed, position.by_role(role));
        }
        for square in changed {
            let new = kind(position, square);
            let old = usize::from(std::mem::replace(&mut self.kinds[square.index()], new as u8));
            for (sums, view) in self.sums.iter_mut().zip(views) {
                // An empty square has a row of zeros, which is cheaper to add than to test for.
                let [taken, added] = [old, new].map(|kind| &network.rows[input(kind, square, view)].0);
                sums.0 =
                    from_fn(|neuron| sums.0[neuron].wrapping_sub(taken[neuron]).wrapping_add(added[neuron]));
            }
        }
    }
}
