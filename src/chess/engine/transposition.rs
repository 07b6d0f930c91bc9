//! The transposition table: what earlier searches found out about positions.

use super::score::MATE_FOUND;
use crate::chess::rules::Move;

/// What a stored score says of the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

impl Bound {
    /// The meaning of a score that a search between `alpha` and `beta` gave.
    pub fn of(score: i32, alpha: i32, beta: i32) -> Bound {
        if score >= beta {
            Bound::AtLeast
        } else if score > alpha {
            Bound::Exact
        } else {
            Bound::AtMost
        }
    }
}

/// The result of searching one position.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub best: Option<Move>,
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The static evaluation, which is costly to work out again.
    pub evaluation: i32,
}

impl Finding {
    /// Whether the true score is known to be outside a window, or is known exactly.
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Unknown => false,
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
            Bound::Exact => true,
        }
    }

    /// The better informed of this score and a guess.
    pub fn refine(&self, guess: i32) -> i32 {
        if self.settles(guess, guess) { self.score } else { guess }
    }
}

/// Aligned so that no slot straddles two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Slot {
    check: u32,
    score: i16,
    evaluation: i16,
    best: Option<Move>,
    depth: u8,
    bound: Bound,
    age: u8,
}

/// Most searches are shallow, and cost little more than a wait for main memory. They use only a
/// part of the table that is small enough to stay in the processor's cache.
pub(super) struct TranspositionTable {
    recent: Vec<Slot>,
    deep: Vec<Slot>,
    age: u8,
}

const RECENT_SLOTS: usize = 1 << 15;
/// The least depth that is worth a wait.
const DEEP: i32 = 4;

impl TranspositionTable {
    pub fn new(megabytes: usize) -> TranspositionTable {
        let count = megabytes.max(1) * ((1 << 20) / size_of::<Slot>());
        let [recent, deep] = [RECENT_SLOTS, count - RECENT_SLOTS].map(|count| vec![Slot::default(); count]);
        TranspositionTable { recent, deep, age: 0 }
    }

    /// Lets the next search replace all that earlier ones stored.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// What is known of a position that is about to be searched to some depth.
    #[inline]
    pub fn get(&self, key: u64, depth: i32, ply: usize) -> Option<Finding> {
        let deep = if depth >= DEEP { find(&self.deep, key) } else { None };
        deep.or_else(|| find(&self.recent, key)).map(|slot| Finding {
            best: slot.best,
            score: shift_mate(i32::from(slot.score), -(ply as i32)),
            bound: slot.bound,
            depth: i32::from(slot.depth),
            evaluation: i32::from(slot.evaluation),
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, finding: Finding) {
        let slot = Slot {
            check: key as u32,
            score: shift_mate(finding.score, ply as i32) as i16,
            evaluation: finding.evaluation as i16,
            best: finding.best,
            depth: finding.depth as u8,
            bound: finding.bound,
            age: self.age,
        };
        store(&mut self.recent, key, slot, |old| old.check == slot.check);
        if finding.depth >= DEEP - 1 {
            store(&mut self.deep, key, slot, |_| true);
        }
    }
}

fn find(slots: &[Slot], key: u64) -> Option<&Slot> {
    Some(&slots[index(slots, key)]).filter(|slot| slot.check == key as u32 && slot.bound != Bound::Unknown)
}

/// Replaces a slot, unless it is much deeper, of this search, and `may_stay`.
fn store(slots: &mut [Slot], key: u64, new: Slot, may_stay: impl Fn(&Slot) -> bool) {
    let old = &mut slots[index(slots, key)];
    if may_stay(old)
        && old.age == new.age
        && old.depth.saturating_sub(new.depth) >= 4
        && new.bound != Bound::Exact
    {
        return;
    }
    *old = Slot { best: new.best.or(old.best.filter(|_| old.check == new.check)), ..new };
}

fn index(slots: &[Slot], key: u64) -> usize {
    (((key >> 32) * slots.len() as u64) >> 32) as usize
}

/// A search counts mates from its root, the table from the position itself.
fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= MATE_FOUND { score + score.signum() * plies } else { score }
}
