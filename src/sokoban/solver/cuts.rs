//! How one more box would split the floor, for every square at once.
//!
//! One depth-first walk finds the floor's biconnected blocks. Two neighbours of a square stay
//! connected with a box on it exactly when their edges to it lie in the same block.

use super::board::{Board, Side, Square, WALL};

const UNSEEN: u16 = 0;
const BLOCKED: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct Visit {
    parent: u16,
    /// The low point: the earliest time that an edge from this subtree leads to.
    low: u16,
    /// The size of this subtree.
    size: u16,
    /// The size of the subtrees that a box here cuts off.
    cut_off: u16,
    /// The block of the edge to the parent, named after its first square.
    block: u16,
}

pub(super) struct Cuts {
    times: Vec<u16>,
    visits: Vec<Visit>,
    order: Vec<u16>,
}

impl Cuts {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        Self {
            times: vec![UNSEEN; size],
            visits: vec![Visit::default(); size],
            order: Vec::with_capacity(size),
        }
    }

    fn reset(&mut self, blocked: &[bool]) {
        for (time, &blocked) in self.times.iter_mut().zip(blocked) {
            *time = if blocked { BLOCKED } else { UNSEEN };
        }
    }

    /// Studies all of the free floor.
    pub fn study(&mut self, board: &Board, blocked: &[bool]) {
        self.reset(blocked);
        for square in board.squares() {
            if self.times[square] == UNSEEN {
                self.walk(board, square);
            }
        }
    }

    /// Studies the floor around a box as if it were lifted. Returns that floor's size.
    pub fn study_without(&mut self, board: &Board, blocked: &[bool], lifted: Square) -> usize {
        self.reset(blocked);
        self.walk(board, lifted);
        self.order.len()
    }

    fn walk(&mut self, board: &Board, root: Square) {
        let (times, visits) = (&mut self.times[..], &mut self.visits[..]);
        self.order.clear();
        let (mut at, mut parent) = (root, WALL);
        while at != WALL {
            self.order.push(at as u16);
            times[at] = self.order.len() as u16;
            // Blocked squares have the latest time. Unseen ones wrap round to be later still.
            let low = board
                .around(at)
                .iter()
                .fold(times[at] - 1, |low, &next| low.min(times[next].wrapping_sub(1)));
            visits[at] = Visit { parent: parent as u16, low: low + 1, size: 1, ..Visit::default() };
            while at != WALL {
                let around = board.around(at);
                let unseen =
                    (0..4).fold(0u32, |bits, side| bits | u32::from(times[around[side]] == UNSEEN) << side);
                if unseen != 0 {
                    (parent, at) = (at, around[unseen.trailing_zeros() as usize & 3]);
                    break;
                }
                let done = visits[at];
                at = done.parent.into();
                let above = &mut visits[at];
                above.low = above.low.min(done.low);
                above.size = above.size.wrapping_add(done.size);
                above.cut_off = above.cut_off.wrapping_add(if done.low >= times[at] { done.size } else { 0 });
            }
        }
        visits[root].block = root as u16;
        for &square in &self.order[1..] {
            let Visit { parent, low, .. } = visits[usize::from(square)];
            let parent = usize::from(parent);
            visits[usize::from(square)].block =
                if low >= times[parent] { square } else { visits[parent].block };
        }
    }

    pub fn is_free(&self, square: Square) -> bool {
        self.times[square] != BLOCKED
    }

    /// With a box on `square`, a name for the piece of floor on each side: 0 where that is blocked.
    pub fn pieces(&self, board: &Board, square: Square) -> Pieces {
        let around = board.around(square);
        Pieces(std::array::from_fn(|side| {
            let next = around[side];
            let deeper = if self.times[next] > self.times[square] { next } else { square };
            self.visits[deeper].block * u16::from(self.is_free(next))
        }))
    }

    /// The size of one of those pieces, after [`Self::study_without`].
    pub fn piece_size(&self, square: Square, pieces: Pieces, side: Side) -> usize {
        let (visit, piece) = (self.visits[square], pieces.0[side]);
        if piece == visit.block {
            self.order.len() - 1 - usize::from(visit.cut_off)
        } else {
            self.visits[usize::from(piece)].size.into()
        }
    }
}

/// The pieces of floor on the four sides of a box.
#[derive(Clone, Copy)]
pub(super) struct Pieces([u16; 4]);

impl Pieces {
    /// A bit for each side that the keeper can walk to from this one, which must be free.
    pub fn sides_joined_to(self, side: Side) -> u8 {
        (0..4).fold(0, |bits, other| bits | u8::from(self.0[other] == self.0[side]) << other)
    }

    pub fn count(self) -> usize {
        let [a, b, c, d] = self.0;
        let firsts = [
            a != 0,
            (b != 0) & (b != a),
            (c != 0) & (c != a) & (c != b),
            (d != 0) & (d != a) & (d != b) & (d != c),
        ];
        firsts.into_iter().map(usize::from).sum()
    }
}
