//! The transposition table: what earlier searches found out about positions.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::score::MATE_FOUND;
use crate::chess::rules::{Move, Role, Square};

/// What a stored score says of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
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
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// A [`Finding`] and the age of its search, in one word.
#[derive(Clone, Copy)]
struct Entry(u64);

const BOUNDS: [Bound; 4] = [Bound::Unknown, Bound::AtLeast, Bound::AtMost, Bound::Exact];
const MOVE_BITS: u64 = (1 << 15) - 1;
const MAX_DEPTH: i32 = 127;

impl Entry {
    /// From the lowest bits: the move 15, the bound 2, the depth 7, the age 8, and the two scores.
    fn new(Finding { best, score, bound, depth, evaluation }: Finding, age: u8) -> Entry {
        let mv = best
            .map_or(0, |mv| mv.from.index() | mv.to.index() << 6 | mv.promotion.map_or(0, Role::index) << 12);
        let search =
            mv as u64 | (bound as u64) << 15 | (depth.min(MAX_DEPTH) as u64) << 17 | u64::from(age) << 24;
        Entry(search | u64::from(score as u16) << 32 | u64::from(evaluation as u16) << 48)
    }

    fn finding(self) -> Finding {
        let mv = (self.0 & MOVE_BITS) as usize;
        let promotion = Role::ALL.get(mv >> 12).copied().filter(|&role| role != Role::Pawn);
        Finding {
            best: (mv != 0).then_some(Move {
                from: Square::from_index(mv),
                to: Square::from_index(mv >> 6),
                promotion,
            }),
            bound: BOUNDS[(self.0 >> 15) as usize % 4],
            depth: (self.0 >> 17) as i32 & MAX_DEPTH,
            score: i32::from((self.0 >> 32) as i16),
            evaluation: i32::from((self.0 >> 48) as i16),
        }
    }

    fn age(self) -> u8 {
        (self.0 >> 24) as u8
    }
}

/// Threads share slots without a lock. The key is kept as its exclusive or with the entry, so the
/// halves of two writes that crossed fit no key. Aligned so that none straddles two cache lines.
#[derive(Default)]
#[repr(align(16))]
struct Slot {
    check: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    /// The entry, and its key.
    fn read(&self) -> (Entry, u64) {
        let entry = self.entry.load(Relaxed);
        (Entry(entry), self.check.load(Relaxed) ^ entry)
    }

    fn write(&self, entry: Entry, key: u64) {
        self.entry.store(entry.0, Relaxed);
        self.check.store(key ^ entry.0, Relaxed);
    }
}

/// Most searches are shallow, and cost little more than a wait for main memory. They use only a
/// part of the table that is small enough to stay in the processor's cache, and that no other
/// thread writes to.
pub(super) struct TranspositionTable {
    recent: Arc<[Slot]>,
    deep: Arc<[Slot]>,
    age: u8,
}

const RECENT_SLOTS: usize = 1 << 15;
/// The least depth that is worth a wait.
const DEEP: i32 = 4;

impl TranspositionTable {
    pub fn new(megabytes: usize) -> TranspositionTable {
        let count = megabytes.max(1) * ((1 << 20) / size_of::<Slot>());
        TranspositionTable { recent: empty(RECENT_SLOTS), deep: empty(count - RECENT_SLOTS), age: 0 }
    }

    /// A table for another thread, with the same deep part.
    pub fn share(&self) -> TranspositionTable {
        TranspositionTable { recent: empty(RECENT_SLOTS), deep: Arc::clone(&self.deep), age: self.age }
    }

    /// Lets the next search replace all that earlier ones stored.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    /// What is known of a position that is about to be searched to some depth.
    #[inline]
    pub fn get(&self, key: u64, depth: i32, ply: usize) -> Option<Finding> {
        let deep = if depth >= DEEP { find(&self.deep, key) } else { None };
        let found = deep.or_else(|| find(&self.recent, key))?.finding();
        Some(Finding { score: shift_mate(found.score, -(ply as i32)), ..found })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, finding: Finding) {
        let entry = Entry::new(Finding { score: shift_mate(finding.score, ply as i32), ..finding }, self.age);
        store(&self.recent, key, entry, false);
        if finding.depth >= DEEP - 1 {
            store(&self.deep, key, entry, true);
        }
    }
}

fn empty(count: usize) -> Arc<[Slot]> {
    (0..count).map(|_| Slot::default()).collect()
}

#[inline]
fn find(slots: &[Slot], key: u64) -> Option<Entry> {
    let (entry, its_key) = slots[index(slots, key)].read();
    (its_key == key).then_some(entry)
}

/// Replaces an entry, unless it is much deeper and of this search. Only with `spares_others` is that
/// of another position kept so.
#[inline]
fn store(slots: &[Slot], key: u64, new: Entry, spares_others: bool) {
    let slot = &slots[index(slots, key)];
    let (old, old_key) = slot.read();
    let is_much_deeper = old.age() == new.age() && old.finding().depth >= new.finding().depth + 4;
    if (spares_others || old_key == key) && is_much_deeper && new.finding().bound != Bound::Exact {
        return;
    }
    let keeps_move = old_key == key && new.0 & MOVE_BITS == 0;
    slot.write(if keeps_move { Entry(new.0 | old.0 & MOVE_BITS) } else { new }, key);
}

fn index(slots: &[Slot], key: u64) -> usize {
    (((key >> 32) * slots.len() as u64) >> 32) as usize
}

/// A search counts mates from its root, the table from the position itself.
fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= MATE_FOUND { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rng;

    fn any_finding(rng: &mut Rng) -> Finding {
        let (from, to) = (Square::from_index(rng.below(32)), Square::from_index(32 + rng.below(32)));
        let promotion = Role::PROMOTIONS.get(rng.below(8)).copied();
        let [score, evaluation] = [(); 2].map(|()| rng.below(60_001) as i32 - 30_000);
        let best = (rng.below(4) > 0).then_some(Move { from, to, promotion });
        Finding { best, score, bound: BOUNDS[rng.below(4)], depth: DEEP + rng.below(120) as i32, evaluation }
    }

    #[test]
    fn what_one_thread_puts_another_gets() {
        let (mut rng, mut table) = (Rng::new(1), TranspositionTable::new(1));
        let other = table.share();
        for _ in 0..1_000 {
            let (key, finding) = (rng.next_u64(), any_finding(&mut rng));
            table.grow_older();
            table.put(key, 3, Finding { bound: Bound::Exact, ..finding });
            assert_eq!(other.get(key, DEEP, 3), Some(Finding { bound: Bound::Exact, ..finding }));
            assert_eq!(Entry::new(finding, 255).finding(), finding);
        }
    }

    #[test]
    fn the_halves_of_two_writes_fit_neither_key() {
        let (mut rng, slots) = (Rng::new(2), [Slot::default()]);
        let [first, second] = [(); 2].map(|()| Entry::new(any_finding(&mut rng), 0));
        slots[0].write(first, 1);
        slots[0].write(second, 2);
        slots[0].entry.store(first.0, Relaxed);
        assert!(find(&slots, 1).or(find(&slots, 2)).is_none());
    }
}
