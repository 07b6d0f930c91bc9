//! The tables and scratch space that the searches of one direction share.

use super::board::{Square, State};
use super::budget::{Budget, Spent};
use super::corral::Fence;
use super::deadlock::Deadlocks;
use super::direction::SearchDirection;
use super::features::{Candidate, Gauge};
use super::macro_move::MacroMoveFinder;
use super::regions::Regions;

/// Positions searched to prove a corral of the start dead.
const START_EFFORT: u16 = 2000;

pub(super) struct Tools<'a> {
    pub direction: &'a SearchDirection<'a>,
    pub state: State,
    pub regions: Regions,
    pub finder: MacroMoveFinder,
    pub fence: Fence,
    pub deadlocks: Deadlocks,
    pub gauge: Gauge,
    pub movers: Vec<Square>,
    pub candidates: Vec<Candidate>,
}

impl<'a> Tools<'a> {
    pub fn new(direction: &'a SearchDirection, budget: &mut Budget) -> Result<Self, Spent> {
        let board = direction.board;
        Ok(Self {
            direction,
            state: board.state_with(&[]),
            regions: Regions::new(board),
            finder: MacroMoveFinder::new(board),
            fence: Fence::new(board),
            deadlocks: Deadlocks::new(direction),
            gauge: Gauge::new(direction, budget)?,
            movers: Vec::new(),
            candidates: Vec::new(),
        })
    }

    pub fn bytes(&self) -> usize {
        self.deadlocks.bytes() + self.candidates.capacity() * size_of::<Candidate>()
    }

    /// Frees what can be worked out again.
    pub fn forget(&mut self) {
        self.deadlocks = Deadlocks::new(self.direction);
        self.candidates = Vec::new();
    }

    /// Sets up a stored position and finds its regions.
    pub fn load(&mut self, key: &[u32]) {
        self.state.load(key);
        self.regions.find_keepers(self.direction.board, &self.state);
        self.regions.find_corrals(self.direction.board);
    }

    /// Tests every corral of the start for deadlock. Searches test only those by the box that moved.
    pub fn is_start_lost(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        let (direction, mut start) = (self.direction, self.direction.board.start.clone());
        self.load(start.key(direction.board.start.keeper));
        for &square in start.boxes() {
            budget.spend(self.deadlocks.take_work())?;
            if self.deadlocks.is_fenced_in(direction, &self.state, &self.regions, square, START_EFFORT) {
                return Ok(true);
            }
        }
        Ok(self.deadlocks.is_stuck(direction, &self.state))
    }
}
