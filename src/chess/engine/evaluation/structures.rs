//! Remembers the features of pawns and kings, which most moves leave as they are.

use super::features::note_structure;
use super::network::{FeatureRow, FeatureSums, INFORMED, Network};
use crate::chess::rules::{Color, Position, Role};

const BITS: u32 = 10;
const NOTHING: FeatureRow = FeatureRow([0; 2 * INFORMED]);

/// The squares of White's pawns and king, of Black's, and of the kings. Zeros fit no position.
type Key = [u64; 3];

#[derive(Clone)]
pub(super) struct Structures {
    keys: Vec<Key>,
    sums: Vec<[FeatureRow; 2]>,
}

impl Structures {
    pub fn new() -> Structures {
        Structures { keys: vec![[0; 3]; 1 << BITS], sums: vec![[NOTHING; 2]; 1 << BITS] }
    }

    /// The sums of those features' rows, White's and Black's.
    #[inline(always)]
    pub fn sums(&mut self, position: &Position, network: &Network) -> &[FeatureRow; 2] {
        let kings = position.by_role(Role::King);
        let men = kings | position.by_role(Role::Pawn);
        let key =
            [(men & position.by_color(Color::White)).0, (men & position.by_color(Color::Black)).0, kings.0];
        let hash = key[0].wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ key[1].swap_bytes().wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        let index = (hash >> (64 - BITS)) as usize;
        let known = &mut self.keys[index];
        if (known[0] ^ key[0]) | (known[1] ^ key[1]) | (known[2] ^ key[2]) != 0 {
            *known = key;
            for color in Color::ALL {
                let mut tally = FeatureSums { rows: &network.feature_rows, sums: NOTHING };
                note_structure(position, color, &mut tally);
                self.sums[index][color.index()] = tally.sums;
            }
        }
        &self.sums[index]
    }
}
