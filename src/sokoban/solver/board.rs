//! A level as a graph of floor squares, and the boxes and keeper on it.

use crate::game::Dir;
use crate::sokoban::rules::level::Level;

/// A floor square, numbered from 1 in reading order.
pub(super) type Square = usize;
/// Stands for every wall. All its neighbours are walls too.
pub(super) const WALL: Square = 0;

/// Up, right, down or left, as an index into [`Dir::ALL`].
pub(super) type Side = usize;

pub(super) const fn opposite(side: Side) -> Side {
    side ^ 2
}

pub(super) struct Board {
    neighbours: Vec<[u16; 4]>,
    pub goals: Vec<Square>,
    pub start: State,
}

impl Board {
    /// `None` where a box or goal that is sealed off makes the level unsolvable.
    pub fn new(level: &Level) -> Option<Self> {
        let position = level.start();
        if level.cells().any(|cell| !level.is_floor(cell) && position.boxes[cell] != level.is_goal(cell)) {
            return None;
        }
        let floor: Vec<_> = level.cells().filter(|&cell| level.is_floor(cell)).collect();
        let square = |cell| floor.binary_search(&cell).map_or(WALL, |index| index + 1);
        let mut board =
            Self { neighbours: vec![[0; 4]], goals: Vec::new(), start: State::empty(floor.len() + 1) };
        for &cell in &floor {
            board.neighbours.push(Dir::ALL.map(|dir| square(level.neighbour(cell, dir)) as u16));
            if level.is_goal(cell) {
                board.goals.push(square(cell));
            }
            if position.boxes[cell] {
                board.start.add(square(cell));
            }
        }
        board.start.keeper = square(position.keeper);
        Some(board)
    }

    /// The length of a table with an entry for each square and for [`WALL`].
    pub fn size(&self) -> usize {
        self.neighbours.len()
    }

    pub fn squares(&self) -> std::ops::Range<Square> {
        1..self.size()
    }

    pub fn next(&self, square: Square, side: Side) -> Square {
        self.neighbours[square][side & 3].into()
    }

    pub fn around(&self, square: Square) -> [Square; 4] {
        self.neighbours[square].map(Square::from)
    }

    /// A state with boxes on these squares, and no keeper yet.
    pub fn state_with(&self, boxes: &[Square]) -> State {
        let mut state = State::empty(self.size());
        boxes.iter().for_each(|&square| state.add(square));
        state
    }

    /// Whether a box here cuts the way between its neighbours, as in a door or a corridor.
    pub fn is_passage(&self, square: Square) -> bool {
        let around = self.around(square);
        let ends_a_run = |&side: &Side| {
            around[side] != WALL
                && (around[(side + 1) % 4] == WALL || self.next(around[side], side + 1) == WALL)
        };
        (0..4).filter(ends_a_run).count() > 1
    }
}

/// Boxes and keeper, in the three forms that searches need.
#[derive(Clone)]
pub(super) struct State {
    pub keeper: Square,
    boxes: Vec<Square>,
    blocked: Vec<bool>,
    /// A word for a tag, then a bit for each square.
    key: Vec<u32>,
}

impl State {
    fn empty(size: usize) -> Self {
        let mut blocked = vec![false; size];
        blocked[WALL] = true;
        Self { keeper: WALL, boxes: Vec::new(), blocked, key: vec![0; 1 + size.div_ceil(32)] }
    }

    pub fn boxes(&self) -> &[Square] {
        &self.boxes
    }

    /// By square: whether it is a wall or holds a box.
    pub fn blocked(&self) -> &[bool] {
        &self.blocked
    }

    pub fn is_free(&self, square: Square) -> bool {
        !self.blocked[square]
    }

    pub fn has_box(&self, square: Square) -> bool {
        square != WALL && self.blocked[square]
    }

    fn flip(&mut self, square: Square) {
        self.blocked[square] ^= true;
        self.key[1 + square / 32] ^= 1 << (square % 32);
    }

    pub fn add(&mut self, square: Square) {
        self.boxes.push(square);
        self.flip(square);
    }

    pub fn remove(&mut self, square: Square) {
        if let Some(index) = self.boxes.iter().position(|&other| other == square) {
            self.boxes.swap_remove(index);
            self.flip(square);
        }
    }

    /// Moves a box, keeping its place in [`Self::boxes`].
    pub fn shift(&mut self, from: Square, to: Square) {
        if let Some(place) = self.boxes.iter_mut().find(|square| **square == from) {
            *place = to;
            self.flip(from);
            self.flip(to);
        }
    }

    pub fn clear(&mut self) {
        while let Some(square) = self.boxes.pop() {
            self.flip(square);
        }
    }

    /// The boxes and a tag, which is usually a square for the keeper, as a key for a `KeyTable`.
    pub fn key(&mut self, tag: usize) -> &[u32] {
        self.key[0] = tag as u32;
        &self.key
    }

    /// The reverse of [`Self::key`], where the tag is the keeper.
    pub fn load(&mut self, key: &[u32]) {
        self.boxes.drain(..).for_each(|square| self.blocked[square] = false);
        self.keeper = key[0] as Square;
        self.key.copy_from_slice(key);
        for (index, &word) in key[1..].iter().enumerate() {
            let mut rest = word;
            while rest != 0 {
                let square = index * 32 + rest.trailing_zeros() as usize;
                self.boxes.push(square);
                self.blocked[square] = true;
                rest &= rest - 1;
            }
        }
    }
}
