//! A direction of search: pushing boxes from the start to the goals, or pulling them back.

use super::board::{Board, Side, Square, State, WALL, opposite};
use super::cuts::Cuts;
use super::regions::Regions;

/// One push or pull: the box on `from` moves one square towards `heading`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shove {
    pub from: Square,
    pub heading: Side,
}

impl Shove {
    /// The push that undoes this pull, or the pull that undoes this push.
    pub fn reversed(self, board: &Board) -> Self {
        Self { from: board.next(self.from, self.heading), heading: opposite(self.heading) }
    }
}

pub(super) struct SearchDirection<'a> {
    pub board: &'a Board,
    pub pulls: bool,
    /// Where the boxes begin, and where they must end.
    pub origins: &'a [Square],
    pub targets: &'a [Square],
    pub is_target: Vec<bool>,
    /// By square: the shoves that a box needs at least to reach a target.
    pub distance: Vec<u16>,
    /// By square: a bit for each side that the keeper may be on, for a box there to have a future.
    live_sides: Vec<u8>,
    /// By square: the targets that a lone box can reach, as bits.
    reach: Vec<u64>,
}

impl<'a> SearchDirection<'a> {
    pub fn forward(board: &'a Board) -> Self {
        Self::new(board, false, board.start.boxes(), &board.goals)
    }

    pub fn backward(board: &'a Board) -> Self {
        Self::new(board, true, &board.goals, board.start.boxes())
    }

    fn new(board: &'a Board, pulls: bool, origins: &'a [Square], targets: &'a [Square]) -> Self {
        let mut is_target = vec![false; board.size()];
        targets.iter().for_each(|&target| is_target[target] = true);
        let mut direction = Self {
            board,
            pulls,
            origins,
            targets,
            is_target,
            distance: vec![],
            live_sides: vec![],
            reach: vec![],
        };
        let reached = direction.targets_reached(board.state_with(&[]).blocked(), targets);
        let live = |sides: &[u64; 4]| (0..4).fold(0, |bits, side| bits | u8::from(sides[side] != 0) << side);
        direction.live_sides = reached.iter().map(live).collect();
        direction.reach = reached.iter().map(|[a, b, c, d]| a | b | c | d).collect();
        direction.distance = direction.distances_to(targets);
        direction
    }

    /// Whether a square is a target that has no box at first. Only those show the way out.
    pub fn is_exit(&self, square: Square) -> bool {
        self.is_target[square] && self.origins.binary_search(&square).is_err()
    }

    /// The side of the box that the keeper is on, before and after it moves towards `heading`.
    /// Given that side, it returns the heading.
    pub fn keeper_side(&self, heading: Side) -> Side {
        if self.pulls { heading } else { opposite(heading) }
    }

    /// Where the box goes, and the other square that must be free.
    pub fn needs(&self, Shove { from, heading }: Shove) -> (Square, Square) {
        let to = self.board.next(from, heading);
        (to, if self.pulls { self.board.next(to, heading) } else { self.board.next(from, opposite(heading)) })
    }

    /// Where the keeper stands before the shove.
    pub fn stand(&self, shove: Shove) -> Square {
        self.board.next(shove.from, self.keeper_side(shove.heading))
    }

    /// Whether a box that has come to `square` by `heading` could still reach a target.
    pub fn is_live(&self, square: Square, heading: Side) -> bool {
        self.live_sides[square] >> self.keeper_side(heading) & 1 != 0
    }

    /// Whether the shove is legal and keeps the box live, if the keeper can get to its stand.
    pub fn has_room(&self, state: &State, shove: Shove) -> bool {
        let (to, other) = self.needs(shove);
        state.is_free(to) & state.is_free(other) & self.is_live(to, shove.heading)
    }

    /// Whether a box that has just come to `to` can move on, and can reach the same targets as before.
    /// The quick deadlock tests then seldom have anything new to find.
    pub fn is_loose(&self, state: &State, from: Square, to: Square) -> bool {
        self.reach[from] == self.reach[to]
            && (0..4).any(|heading| self.has_room(state, Shove { from: to, heading }))
    }

    pub fn allows(&self, state: &State, regions: &Regions, shove: Shove) -> bool {
        regions.reaches(self.stand(shove)) && self.has_room(state, shove)
    }

    /// Lists the shoves that can be made now.
    pub fn list_shoves(&self, state: &State, regions: &Regions, shoves: &mut Vec<Shove>) {
        shoves.clear();
        for &from in state.boxes() {
            let all = (0..4).map(|heading| Shove { from, heading });
            shoves.extend(all.filter(|&shove| self.allows(state, regions, shove)));
        }
    }

    /// Makes the shove, and returns where the box went.
    pub fn apply(&self, state: &mut State, shove: Shove) -> Square {
        let to = self.board.next(shove.from, shove.heading);
        state.shift(shove.from, to);
        state.keeper = self.board.next(to, self.keeper_side(shove.heading));
        to
    }

    /// The shove that brings a box to `to` by `heading`, if the floor has room for it.
    fn arrival(&self, blocked: &[bool], to: Square, heading: Side) -> Option<Shove> {
        let shove = Shove { from: self.board.next(to, opposite(heading)), heading };
        (!blocked[shove.from] && !blocked[self.needs(shove).1]).then_some(shove)
    }

    /// By square and keeper's side: the targets that a lone box can reach, as bits. Beyond 64
    /// targets, the bits are shared.
    pub fn targets_reached(&self, blocked: &[bool], targets: &[Square]) -> Vec<[u64; 4]> {
        let mut cuts = Cuts::new(self.board);
        cuts.study(self.board, blocked);
        let mut reached = vec![[0; 4]; self.board.size()];
        let mut is_waiting = vec![false; self.board.size()];
        let mut waiting = Vec::new();
        for (index, &target) in targets.iter().enumerate().filter(|&(_, &target)| !blocked[target]) {
            reached[target] = [1 << (index % 64); 4];
            waiting.push(target);
        }
        let mut head = 0;
        while let Some(&to) = waiting.get(head) {
            head += 1;
            is_waiting[to] = false;
            for Shove { from, heading } in (0..4).filter_map(|heading| self.arrival(blocked, to, heading)) {
                let side = self.keeper_side(heading);
                let gained = reached[to][side] & !reached[from][side];
                if gained == 0 {
                    continue;
                }
                let joined = cuts.pieces(self.board, from).sides_joined_to(side);
                (0..4)
                    .filter(|other| joined >> other & 1 != 0)
                    .for_each(|other| reached[from][other] |= gained);
                if !std::mem::replace(&mut is_waiting[from], true) {
                    waiting.push(from);
                }
            }
        }
        reached
    }

    /// Like [`Self::targets_reached`], with the keeper on whichever side is best.
    pub fn targets_within_reach(&self, blocked: &[bool], targets: &[Square]) -> Vec<u64> {
        self.targets_reached(blocked, targets).iter().map(|[a, b, c, d]| a | b | c | d).collect()
    }

    fn distances_to(&self, targets: &[Square]) -> Vec<u16> {
        let empty = self.board.state_with(&[]);
        let far = self.board.size() as u16;
        let mut distance = vec![far; self.board.size()];
        targets.iter().for_each(|&target| distance[target] = 0);
        let (mut queue, mut head) = (targets.to_vec(), 0);
        while let Some(&to) = queue.get(head) {
            head += 1;
            for Shove { from, .. } in (0..4).filter_map(|heading| self.arrival(empty.blocked(), to, heading))
            {
                if distance[from] == far {
                    distance[from] = distance[to] + 1;
                    queue.push(from);
                }
            }
        }
        distance[WALL] = 0;
        distance
    }
}
