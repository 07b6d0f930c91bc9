//! How one more box would split the floor, for every square at once.
//!
//! One depth-first walk finds the floor's biconnected blocks. Two neighbours of a square stay
//! connected with a box on it exactly when their edges to it lie in the same block. Lifting
//! a box only joins the pieces around it, so that one walk serves all the boxes of a position.

use super::board::{Board, Side, Square, WALL};

const UNSEEN: u16 = 0;
const BLOCKED: u16 = u16::MAX;

#[derive(Clone, Copy, Default)]
struct Visit {
    /// Where the walk began, which names the region.
    root: u16,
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

    /// Forgets the last floor. Its parts are studied when they are first needed.
    pub fn reset(&mut self, blocked: &[bool]) {
        for (time, &blocked) in self.times.iter_mut().zip(blocked) {
            *time = if blocked { BLOCKED } else { UNSEEN };
        }
        self.order.clear();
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

    /// How many squares have been studied.
    pub fn studied(&self) -> usize {
        self.order.len()
    }

    /// Studies the floor around a box, to see it as if the box were lifted.
    pub fn lift(&mut self, board: &Board, square: Square) -> Lifted {
        let around = board.around(square);
        for next in around {
            if self.times[next] == UNSEEN {
                self.walk(board, next);
            }
        }
        let regions = Pieces(around.map(|next| self.visits[next].root * u16::from(self.is_free(next))));
        let floor = regions.distinct().map(|root| usize::from(self.visits[root].size)).sum();
        Lifted { square, around, regions, floor }
    }

    fn walk(&mut self, board: &Board, root: Square) {
        let (times, visits) = (&mut self.times[..], &mut self.visits[..]);
        let first = self.order.len();
        let (mut at, mut parent) = (root, WALL);
        while at != WALL {
            self.order.push(at as u16);
            times[at] = self.order.len() as u16;
            // Blocked squares have the latest time. Unseen ones wrap round to be later still.
            let low = board
                .around(at)
                .iter()
                .fold(times[at] - 1, |low, &next| low.min(times[next].wrapping_sub(1)));
            visits[at] =
                Visit { root: root as u16, parent: parent as u16, low: low + 1, size: 1, ..Visit::default() };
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
        for &square in &self.order[first + 1..] {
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

    /// How the floor is split with the lifted box on `square`, and the keeper on `side` of it.
    pub fn split(&self, board: &Board, lifted: &Lifted, square: Square, side: Side) -> Split {
        if square == lifted.square {
            let room = self.visits[usize::from(lifted.regions.0[side])].size.into();
            return Split {
                sides: lifted.regions.sides_joined_to(side),
                pieces: lifted.regions.count(),
                room,
            };
        }
        let (visit, around) = (self.visits[square], board.around(square));
        let vacated = sides_where(|side| around[side] == lifted.square);
        if visit.cut_off == 0 && vacated == 0 {
            return Split {
                sides: sides_where(|side| self.is_free(around[side])),
                pieces: 1,
                room: lifted.floor,
            };
        }
        // The vacated square joins all the pieces that touch it into one.
        let (pieces, above) = (self.pieces(board, square), Square::from(visit.block));
        let (mut apart, mut joined) = (pieces, vacated);
        for (next, root) in lifted.around.into_iter().zip(lifted.regions.0) {
            if root == visit.root && next != square {
                let contains = |&piece: &Square| {
                    piece != WALL
                        && piece != above
                        && self.times[next].wrapping_sub(self.times[piece]) < self.visits[piece].size
                };
                let piece = pieces.0.map(Square::from).into_iter().find(contains).unwrap_or(above) as u16;
                joined |= sides_where(|side| pieces.0[side] == piece);
                apart.0 = apart.0.map(|other| other * u16::from(other != piece));
            }
        }
        let size = |piece: Square| {
            let whole = self.visits[usize::from(visit.root)].size;
            usize::from(if piece == above { whole - 1 - visit.cut_off } else { self.visits[piece].size })
        };
        let (sides, room) = if joined >> side & 1 != 0 {
            (joined, lifted.floor - apart.distinct().map(size).sum::<usize>())
        } else {
            (apart.sides_joined_to(side), size(apart.0[side].into()))
        };
        Split { sides, pieces: apart.count() + 1, room }
    }
}

/// A box that is about to move.
pub(super) struct Lifted {
    square: Square,
    around: [Square; 4],
    /// The regions that touch it, and their size together.
    regions: Pieces,
    floor: usize,
}

/// What a box does to the floor around it.
pub(super) struct Split {
    /// A bit for each side of the box that the keeper can walk to.
    pub sides: u8,
    /// How many pieces of floor touch the box, and the size of the keeper's.
    pub pieces: usize,
    pub room: usize,
}

fn sides_where(passes: impl Fn(Side) -> bool) -> u8 {
    (0..4).fold(0, |bits, side| bits | u8::from(passes(side)) << side)
}

/// The pieces of floor on the four sides of a box.
#[derive(Clone, Copy)]
pub(super) struct Pieces([u16; 4]);

impl Pieces {
    /// A bit for each side that the keeper can walk to from this one, which must be free.
    pub fn sides_joined_to(self, side: Side) -> u8 {
        sides_where(|other| self.0[other] == self.0[side])
    }

    fn count(self) -> usize {
        self.firsts().into_iter().map(usize::from).sum()
    }

    fn distinct(self) -> impl Iterator<Item = Square> {
        self.0.into_iter().zip(self.firsts()).filter(|&(_, is_first)| is_first).map(|(piece, _)| piece.into())
    }

    /// By side: whether it is the first that its piece lies on.
    fn firsts(self) -> [bool; 4] {
        let [a, b, c, d] = self.0;
        [
            a != 0,
            (b != 0) & (b != a),
            (c != 0) & (c != a) & (c != b),
            (d != 0) & (d != a) & (d != b) & (d != c),
        ]
    }
}
