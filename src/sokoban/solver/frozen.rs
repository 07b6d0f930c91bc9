//! Freeze deadlocks, where boxes can never move again, and bipartite ones, where not all can have a target.

use super::board::{Board, Square, State};
use super::direction::{SearchDirection, Shove};
use super::key_table::KeyTable;

/// Targets are bits of one word, so larger levels go without the matching.
const MAX_MATCHED: usize = 64;
/// Entries that the cache of reachable targets may hold.
const MAX_CACHED: usize = 1 << 20;

/// Finds the boxes that hold each other in place.
pub(super) struct Freezer {
    /// Walls and frozen boxes, by square.
    stuck: Vec<bool>,
    frozen: Vec<Square>,
}

impl Freezer {
    pub fn new(board: &Board) -> Self {
        Self { stuck: vec![false; board.size()], frozen: Vec::new() }
    }

    /// Whether a box is frozen off target. Takes all boxes as frozen, and thaws any that could
    /// move if the thawed ones were gone.
    pub fn is_dead(&mut self, direction: &SearchDirection, state: &State) -> bool {
        self.stuck.copy_from_slice(state.blocked());
        self.frozen.clear();
        self.frozen.extend_from_slice(state.boxes());
        loop {
            let (before, stuck) = (self.frozen.len(), &mut self.stuck);
            self.frozen.retain(|&from| {
                stuck[from] = !(0..4).any(|heading| {
                    let (to, other) = direction.needs(Shove { from, heading });
                    !stuck[to] & !stuck[other] & direction.is_live(to, heading)
                });
                stuck[from]
            });
            if self.frozen.len() == before {
                return self.frozen.iter().any(|&square| !direction.is_target[square]);
            }
        }
    }
}

/// Checks that each box can have a target of its own, with frozen boxes as walls.
pub(super) struct Matcher {
    walls: State,
    known_walls: KeyTable,
    /// For each set of walls and each square, the targets that a box there can reach.
    reach: Vec<u64>,
}

impl Matcher {
    pub fn new(board: &Board) -> Self {
        Self { walls: board.state_with(&[]), known_walls: KeyTable::default(), reach: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        8 * self.reach.capacity() + self.known_walls.bytes()
    }

    /// `freezer` has just passed this state. Adds the work done to `work`.
    pub fn is_dead(
        &mut self,
        direction: &SearchDirection,
        state: &State,
        freezer: &Freezer,
        work: &mut usize,
    ) -> bool {
        let size = direction.board.size();
        if direction.targets.len() > MAX_MATCHED {
            return false;
        }
        if self.reach.len() + size > MAX_CACHED {
            self.reach.clear();
            self.known_walls.clear();
        }
        self.walls.clear();
        freezer.frozen.iter().for_each(|&square| self.walls.add(square));
        let (number, is_new) = self.known_walls.insert(self.walls.key(0));
        if is_new {
            self.reach.extend(direction.targets_within_reach(&freezer.stuck, direction.targets));
            *work += 20 * size;
        }
        let reach = &self.reach[number * size..][..size];
        let mut matching = Matching { reach, owners: [0; MAX_MATCHED], taken: 0, tried: 0 };
        state.boxes().iter().filter(|&&square| !freezer.stuck[square]).any(|&square| {
            matching.tried = 0;
            !matching.place(square)
        })
    }
}

struct Matching<'a> {
    reach: &'a [u64],
    owners: [u16; MAX_MATCHED],
    taken: u64,
    tried: u64,
}

impl Matching<'_> {
    /// Gives the box a target by an augmenting path, which may send other boxes to other targets.
    fn place(&mut self, square: Square) -> bool {
        loop {
            let (free, untried) = (self.reach[square] & !self.taken, self.reach[square] & !self.tried);
            if untried == 0 {
                return false;
            }
            let target = if free != 0 { free } else { untried }.trailing_zeros() as usize;
            self.tried |= 1 << target;
            if free != 0 || self.place(self.owners[target].into()) {
                self.taken |= 1 << target;
                self.owners[target] = square as u16;
                return true;
            }
        }
    }
}
