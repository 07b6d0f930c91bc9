//! Which moves a search tries first.

use super::features::{Candidate, Features, Grid};
use super::macro_move::MacroMove;

/// Whether an adviser approves of a move, given the features before and after it.
type Adviser = fn(&Features, &Features) -> bool;

fn is_harmless(now: &Features, then: &Features) -> bool {
    then.regions <= now.regions && then.unpacked <= now.unpacked
}

/// Each suggests the best move that it approves of.
pub(super) const ADVISERS: [Adviser; 6] = [
    |now, then| then.unpacked < now.unpacked,
    |now, then| then.strays < now.strays && then.regions <= now.regions,
    |now, then| then.regions < now.regions && is_harmless(now, then),
    |now, then| then.hindrances < now.hindrances && is_harmless(now, then),
    |now, then| then.blockers < now.blockers && is_harmless(now, then),
    |now, then| then.closed < now.closed && is_harmless(now, then),
];

/// How a search goes about its work. Searches that differ a little succeed on different levels.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub grid: Grid,
    pub inheritance: Inheritance,
    /// How many of the features rank moves. Chance stands in for the others, which often mislead.
    pub ranked: usize,
    /// How many of the advisers are heard.
    pub advisers: usize,
    /// How many moves the explorer may suggest in a position.
    pub ventures: usize,
    /// How many steps of packing such a move may undo.
    pub setback: usize,
    /// Breaks near ties differently, unless it is 0.
    pub seed: u32,
}

impl Style {
    pub const PLAIN: Self = Self {
        grid: Grid::Blockers,
        inheritance: Inheritance::Cell,
        ranked: Features::COUNT,
        advisers: ADVISERS.len(),
        ventures: 0,
        setback: 0,
        seed: 0,
    };

    /// The cell of a position, given its parent's.
    pub fn cell(&self, features: &Features, parent: u32) -> u32 {
        let own = features.cell(self.grid);
        let kept = match self.inheritance {
            Inheritance::Nothing => 0,
            Inheritance::Progress => u32::MAX << Features::GRID_BITS,
            Inheritance::Cell => u32::MAX,
        };
        (own & kept).min(parent & kept) | own & !kept
    }

    /// Mixes chance into the scores of one node's moves.
    pub fn shuffle(&self, candidates: &mut [Candidate], node: usize) {
        let mask = Features::mask(self.ranked);
        for Candidate { macro_move, score, .. } in candidates {
            if self.ranked < Features::COUNT {
                *score = *score & mask | macro_move.noise(self.seed + 77 + node as u32) << 4;
            }
            if self.seed != 0 {
                *score += macro_move.noise(self.seed);
            }
        }
    }
}

/// What a position keeps of the best cell that an ancestor reached.
#[derive(Clone, Copy)]
pub(super) enum Inheritance {
    Nothing,
    /// The first three features. The grid then spreads a search that is stuck.
    Progress,
    Cell,
}

/// The index of the candidate with the best score among those that pass.
pub(super) fn best(candidates: &[Candidate], passes: impl Fn(&Candidate) -> bool) -> Option<usize> {
    (0..candidates.len())
        .filter(|&index| passes(&candidates[index]))
        .min_by_key(|&index| candidates[index].score)
}

const SLOT_BITS: u32 = 17;
/// After this many positions, every move may be ventured once more.
const POSITIONS_PER_VENTURE: usize = 250;

/// Suggests a move that has not been made in this cell. That leads through a tight spot
/// where every move looks bad, because each move that opens the way makes a new one possible.
#[derive(Default)]
pub(super) struct Explorer {
    /// How often a move has been ventured in a cell, by a hash of the two.
    counts: Vec<u8>,
}

impl Explorer {
    pub fn bytes(&self) -> usize {
        self.counts.capacity()
    }

    fn slot(cell: u32, macro_move: MacroMove) -> usize {
        let way = (macro_move.from() as u64) << 14 | (macro_move.to() * 4 + macro_move.side()) as u64;
        ((way << 32 | u64::from(cell)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize
    }

    /// The index of the least tried candidate that leaves at most `unpacked` to do, if it is new enough.
    pub fn suggest(
        &self,
        candidates: &[Candidate],
        unpacked: usize,
        cell: u32,
        positions: usize,
    ) -> Option<usize> {
        let count = |candidate: &Candidate| {
            self.counts.get(Self::slot(cell, candidate.macro_move)).copied().unwrap_or(0)
        };
        let most = (positions / POSITIONS_PER_VENTURE).min(usize::from(u8::MAX - 1)) as u8;
        let allowed =
            candidates.iter().enumerate().filter(|(_, candidate)| candidate.features.unpacked <= unpacked);
        let (least, _, index) =
            allowed.map(|(index, candidate)| (count(candidate), candidate.score, index)).min()?;
        (least <= most).then_some(index)
    }

    pub fn note(&mut self, cell: u32, macro_move: MacroMove) {
        self.counts.resize(1 << SLOT_BITS, 0);
        self.counts[Self::slot(cell, macro_move)] += 1;
    }
}
