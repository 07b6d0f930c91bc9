//! Macro moves: one box taken any distance while the others stay.

use super::board::{Board, Side, Square, State, WALL};
use super::cuts::{Cuts, Lifted, Split};
use super::direction::{SearchDirection, Shove};
use super::regions::Regions;

/// A box goes from one square to another, and the keeper ends on `side` of it.
/// In the search for a packing order, a box that goes to [`WALL`] leaves the board.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MacroMove(u32);

impl MacroMove {
    /// No box moves.
    pub const NONE: Self = Self(0);

    /// Levels have fewer than 2^15 squares.
    pub fn new(from: Square, to: Square, side: Side) -> Self {
        Self((from << 17 | to << 2 | side) as u32)
    }

    pub fn from(self) -> Square {
        (self.0 >> 17) as Square
    }

    pub fn to(self) -> Square {
        (self.0 >> 2 & 0x7fff) as Square
    }

    pub fn side(self) -> Side {
        (self.0 & 3) as Side
    }

    /// A number below 16 that depends on the move and the seed.
    pub fn noise(self, seed: u32) -> u64 {
        ((self.0 ^ seed.wrapping_mul(0x85eb_ca6b)).wrapping_mul(0x9e37_79b1) >> 28).into()
    }

    pub fn apply(self, board: &Board, state: &mut State) {
        if self.to() == WALL {
            state.remove(self.from());
            state.keeper = self.from();
        } else {
            state.shift(self.from(), self.to());
            state.keeper = board.next(self.to(), self.side());
        }
    }
}

/// A place that the box can be brought to.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub square: u16,
    /// The keeper's side after the last shove, and a bit for each side that it can walk to.
    pub side: u8,
    pub sides: u8,
    /// How many pieces of floor touch the box, and the size of the keeper's.
    pub pieces: u8,
    pub room: u16,
    pub shoves: u16,
    previous: u16,
}

pub(super) struct MacroMoveFinder {
    cuts: Cuts,
    seen_sides: Vec<u8>,
    stops: Vec<Stop>,
}

impl MacroMoveFinder {
    pub fn new(board: &Board) -> Self {
        Self { cuts: Cuts::new(board), seen_sides: vec![0; board.size()], stops: Vec::new() }
    }

    /// The stops that [`Self::explore`] found, nearest first. The first is where the box stands.
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// Finds everywhere that the box on `from` can go. Returns the work done.
    pub fn explore(
        &mut self,
        direction: &SearchDirection,
        state: &State,
        regions: &Regions,
        from: Square,
    ) -> usize {
        self.begin(state);
        self.explore_next(direction, state, regions, from)
    }

    /// Turns to a new position.
    pub fn begin(&mut self, state: &State) {
        self.cuts.reset(state.blocked());
    }

    /// Like [`Self::explore`], for another box of the same position.
    pub fn explore_next(
        &mut self,
        direction: &SearchDirection,
        state: &State,
        regions: &Regions,
        from: Square,
    ) -> usize {
        self.stops.drain(..).for_each(|stop| self.seen_sides[usize::from(stop.square)] = 0);
        let Some(heading) = (0..4).find(|&heading| direction.allows(state, regions, Shove { from, heading }))
        else {
            return 1;
        };
        let studied = self.cuts.studied();
        let lifted = &self.cuts.lift(direction.board, from);
        let is_free = |square| state.is_free(square) | (square == from);
        self.add_stop(direction.board, lifted, from, direction.keeper_side(heading), 0, 0);
        let mut index = 0;
        while let Some(&stop) = self.stops.get(index) {
            // Straight on comes first, which saves the keeper steps.
            for side in (0..4).map(|turn| usize::from(stop.side) ^ turn) {
                let heading = direction.keeper_side(side);
                let (to, other) = direction.needs(Shove { from: stop.square.into(), heading });
                let is_new = (stop.sides & !self.seen_sides[to]) >> side & 1 != 0;
                if is_new & is_free(to) & is_free(other) & direction.is_live(to, heading) {
                    self.add_stop(direction.board, lifted, to, side, stop.shoves + 1, index);
                }
            }
            index += 1;
        }
        3 * (self.cuts.studied() - studied) + 8 * self.stops.len() + 10
    }

    fn add_stop(
        &mut self,
        board: &Board,
        lifted: &Lifted,
        square: Square,
        side: Side,
        shoves: u16,
        previous: usize,
    ) {
        let Split { sides, pieces, room } = self.cuts.split(board, lifted, square, side);
        self.seen_sides[square] |= sides;
        self.stops.push(Stop {
            square: square as u16,
            side: side as u8,
            sides,
            pieces: pieces as u8,
            room: room as u16,
            shoves,
            previous: previous as u16,
        });
    }

    /// The explored stop that ends `macro_move`: with the keeper on its side if possible, else on any.
    pub fn stop_for(&self, macro_move: MacroMove) -> Option<Stop> {
        let there = || self.stops.iter().filter(|stop| usize::from(stop.square) == macro_move.to());
        there().find(|stop| stop.sides >> macro_move.side() & 1 != 0).or_else(|| there().next()).copied()
    }

    /// Appends the shoves that lead to an explored stop.
    pub fn spell(&self, direction: &SearchDirection, mut stop: Stop, shoves: &mut Vec<Shove>) {
        let first = shoves.len();
        while stop.shoves > 0 {
            let heading = direction.keeper_side(stop.side.into());
            stop = self.stops[usize::from(stop.previous)];
            shoves.push(Shove { from: stop.square.into(), heading });
        }
        shoves[first..].reverse();
    }
}
