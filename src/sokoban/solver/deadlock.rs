//! Decides that a position is lost. Every test here is a proof; in doubt the answer is no.
//!
//! The costly test takes the boxes around a corral, drops all others, and searches whether
//! even those few can be cleared away. Fewer boxes never make a level harder.

use super::board::{Square, State};
use super::corral::Fence;
use super::direction::{SearchDirection, Shove};
use super::enclosure::Enclosure;
use super::frozen::{Freezer, Matcher};
use super::key_table::KeyTable;
use super::regions::Regions;

/// A small search never looks at the clock, so its work is limited on large boards.
const MAX_SEARCH_WORK: usize = 2_000_000;
/// A fence that keeps coming up is searched harder: so many positions for each time, up to a limit.
const EFFORT_PER_MEETING: usize = 2;
const MAX_EARNED: usize = 20_000;
/// In place of the number of positions that failed to prove a deadlock.
const DEAD: u16 = 0;
const ALIVE: u16 = u16::MAX;

pub(super) struct Deadlocks {
    freezer: Freezer,
    matcher: Matcher,
    fence: Fence,
    fences: KeyTable,
    verdicts: Vec<u16>,
    /// How often each fence has come up.
    meetings: Vec<u16>,
    /// The tools of the small search.
    few: State,
    enclosure: Enclosure,
    seen: KeyTable,
    pending: Vec<(usize, Shove)>,
    work: usize,
}

impl Deadlocks {
    pub fn new(direction: &SearchDirection) -> Self {
        let board = direction.board;
        Self {
            freezer: Freezer::new(board),
            matcher: Matcher::new(board),
            fence: Fence::new(board),
            fences: KeyTable::default(),
            verdicts: Vec::new(),
            meetings: Vec::new(),
            few: board.state_with(&[]),
            enclosure: Enclosure::new(board),
            seen: KeyTable::default(),
            pending: Vec::new(),
            work: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.matcher.bytes() + self.fences.bytes() + self.seen.bytes() + 4 * self.verdicts.capacity()
    }

    /// The work done since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// The quick tests: frozen boxes, and a target for each box.
    pub fn is_stuck(&mut self, direction: &SearchDirection, state: &State) -> bool {
        self.work += 6 * state.boxes().len();
        self.freezer.is_dead(direction, state)
            || self.matcher.is_dead(direction, state, &self.freezer, &mut self.work)
    }

    /// Tests the corrals by the box on `moved`, each alone and then all that hang together,
    /// searching up to `effort` positions for each.
    pub fn is_fenced_in(
        &mut self,
        direction: &SearchDirection,
        state: &State,
        regions: &Regions,
        moved: Square,
        effort: u16,
    ) -> bool {
        let board = direction.board;
        if regions.count() == 1 {
            return false;
        }
        for square in board.around(moved).into_iter().filter(|&square| regions.corral_at(square).is_some()) {
            self.fence.clear();
            self.fence.take_in(board, state, regions, square);
            for index in 0..self.fence.boxes.len() {
                board
                    .around(self.fence.boxes[index])
                    .into_iter()
                    .for_each(|next| self.fence.take_box(state, next));
            }
            if self.is_fence_dead(direction, regions, effort) {
                return true;
            }
        }
        self.fence.clear();
        self.fence.take_box(state, moved);
        let mut index = 0;
        while let Some(&square) = self.fence.boxes.get(index) {
            index += 1;
            board.around(square).into_iter().for_each(|next| self.fence.take_in(board, state, regions, next));
        }
        !self.fence.inside.is_empty() && self.is_fence_dead(direction, regions, effort)
    }

    fn is_fence_dead(&mut self, direction: &SearchDirection, regions: &Regions, effort: u16) -> bool {
        self.work += 3 * (self.fence.inside.len() + self.fence.boxes.len()) + 30;
        // With every box on a target, the question is whether an empty target inside can be got at.
        let is_target = |&square: &Square| direction.is_target[square];
        let mut wanted = None;
        if self.fence.boxes.iter().all(is_target) {
            wanted = self.fence.inside.iter().copied().find(is_target);
            if wanted.is_none() {
                return false;
            }
        }
        self.few.clear();
        self.fence.boxes.iter().for_each(|&square| self.few.add(square));
        // A square by the fence stands for the keeper, so that far boxes make no difference to the key.
        let by_the_fence = self.fence.boxes.iter().flat_map(|&square| direction.board.around(square));
        let Some(keeper) = by_the_fence.filter(|&square| regions.reaches(square)).min() else { return false };
        self.few.keeper = keeper;
        let (number, is_new) = self.fences.insert(self.few.key(wanted.unwrap_or(0) << 16 | self.few.keeper));
        if is_new {
            self.verdicts.push(1);
            self.meetings.push(0);
        }
        self.meetings[number] = self.meetings[number].saturating_add(1);
        // The effort grows fourfold at a time, so the searches that fail cost little beside the last.
        let earned = EFFORT_PER_MEETING << (self.meetings[number].ilog2() & !1);
        let effort =
            earned.min(MAX_EARNED).max(effort.into()).min(MAX_SEARCH_WORK / direction.board.size()) as u16;
        if (1..effort).contains(&self.verdicts[number]) {
            self.verdicts[number] = self.search(direction, wanted, effort);
        }
        self.verdicts[number] == DEAD
    }

    /// Searches depth first from `self.few`. A box that leaves the fence's squares is dropped.
    fn search(&mut self, direction: &SearchDirection, wanted: Option<Square>, effort: u16) -> u16 {
        self.work += direction.board.size();
        if !self.enclosure.build(direction.board, &self.fence) {
            return ALIVE;
        }
        self.seen.clear();
        self.pending.clear();
        loop {
            let first = self.enclosure.find_keepers(&self.few);
            self.work += self.fence.inside.len() + 5 * self.few.boxes().len() + 20;
            let (number, is_new) = self.seen.insert(self.few.key(first));
            if is_new {
                let is_cleared = match wanted {
                    Some(target) => self.enclosure.reaches(target) || self.few.has_box(target),
                    None => self.few.boxes().iter().all(|&square| direction.is_target[square]),
                };
                if is_cleared {
                    return ALIVE;
                }
                if number >= effort.into() {
                    return effort;
                }
                if self.queue_shoves(direction, number) {
                    continue;
                }
            }
            if !self.take_next(direction) {
                return DEAD;
            }
        }
    }

    /// Queues the shoves of `self.few`. If one takes a box out of the fence, makes that one and says so.
    fn queue_shoves(&mut self, direction: &SearchDirection, number: usize) -> bool {
        let before = self.pending.len();
        for index in 0..self.few.boxes().len() * 4 {
            let shove = Shove { from: self.few.boxes()[index / 4], heading: index % 4 };
            if !(self.enclosure.reaches(direction.stand(shove)) && direction.has_room(&self.few, shove)) {
                continue;
            }
            let to = direction.board.next(shove.from, shove.heading);
            if self.fence.contains(to) {
                self.pending.push((number, shove));
                continue;
            }
            direction.apply(&mut self.few, shove);
            if !self.are_few_stuck(direction, shove) {
                // Nothing is better than to be rid of a box.
                self.pending.truncate(before);
                self.few.remove(to);
                return true;
            }
            self.few.shift(to, shove.from);
        }
        false
    }

    fn are_few_stuck(&mut self, direction: &SearchDirection, last: Shove) -> bool {
        self.work += 6;
        if direction.is_loose(&self.few, last.from, direction.board.next(last.from, last.heading)) {
            return false;
        }
        self.work += 8 * self.few.boxes().len();
        self.freezer.is_dead(direction, &self.few)
            || self.matcher.is_dead(direction, &self.few, &self.freezer, &mut self.work)
    }

    /// Sets `self.few` to the next position that is not plainly lost, if any is left.
    fn take_next(&mut self, direction: &SearchDirection) -> bool {
        while let Some((number, shove)) = self.pending.pop() {
            self.few.load(self.seen.key(number));
            direction.apply(&mut self.few, shove);
            if !self.are_few_stuck(direction, shove) {
                return true;
            }
        }
        false
    }
}
