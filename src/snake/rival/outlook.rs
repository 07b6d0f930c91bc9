//! The board as one snake sees it, and what each of its next steps would lead to.

use crate::game::Dir;
use crate::snake::rules::board::Cell;
use crate::snake::rules::round::Round;
use crate::snake::rules::thing::{Kind, Thing};

const NEVER: usize = usize::MAX;
const EVERY_SIDE: u8 = 0b1111;

pub struct Prospect {
    /// How many cells it could go on to, as far as that was asked.
    pub room: usize,
    /// The steps from there to the nearest aim.
    pub distance: usize,
    /// The other head can step there too.
    pub is_contested: bool,
    /// It bites poison, or shoves a box the wrong way.
    pub is_costly: bool,
}

pub struct Outlook<'a> {
    round: &'a Round,
    player: usize,
    /// For each cell, the last step at which it is in the way.
    busy_until: Vec<usize>,
    /// For each cell, a bit for each direction in which it is worth entering.
    aims: Vec<u8>,
    /// For each cell near the other head, the step at which that could be there.
    threats: Vec<usize>,
}

impl<'a> Outlook<'a> {
    pub fn new(round: &'a Round, player: usize, reaction: usize, anticipation: usize) -> Self {
        let (board, head) = (round.board(), round.snakes()[player].head());
        let cells = board.size.cells();
        let mut outlook = Self {
            round,
            player,
            busy_until: vec![0; cells],
            aims: vec![0; cells],
            threats: vec![NEVER; cells],
        };
        // In the dark it remembers the map and its own way, as a player does.
        let is_seen = |cell| round.sight().is_none_or(|sight| board.distance(head, cell) <= sight);
        let blocks = round.things().iter().filter(|thing| thing.kind.blocks()).map(|thing| thing.cell);
        for cell in blocks.filter(|&cell| is_seen(cell)).chain(board.walls.iter().copied()) {
            outlook.busy_until[cell] = NEVER;
        }
        for (owner, snake) in round.snakes().iter().enumerate() {
            for (index, part) in
                snake.body.iter().enumerate().filter(|part| owner == player || is_seen(part.1.cell))
            {
                outlook.busy_until[part.cell] = if part.leaves.is_some() { NEVER } else { index + 1 };
            }
        }
        if let Some(other) = round.snakes().get(1 - player).filter(|other| is_seen(other.head())) {
            outlook.anticipate(other.head(), anticipation);
        }
        // Aims glow in the dark.
        for thing in round.aims() {
            if thing.since == 0 || thing.course.is_some() || thing.since + reaction <= round.ticks() {
                outlook.aims[thing.cell] =
                    if thing.kind == Kind::Box { outlook.pushes(thing) } else { EVERY_SIDE };
            }
        }
        outlook
    }

    fn anticipate(&mut self, other_head: Cell, depth: usize) {
        let (board, mut front) = (self.round.board(), vec![other_head]);
        for steps in 1..=depth {
            let sides = front.iter().flat_map(|&cell| board.around(cell));
            let is_new = |&side: &Cell| {
                let is_new = self.busy_until[side] < steps && self.threats[side] == NEVER;
                if is_new {
                    self.threats[side] = steps;
                }
                is_new
            };
            front = sides.filter(is_new).collect();
        }
    }

    /// Those that take a box nearer to a goal or, if none does, any.
    fn pushes(&self, thing: &Thing) -> u8 {
        let board = self.round.board();
        let goals = || self.round.things().iter().filter(|thing| thing.kind == Kind::Goal);
        let gap = |cell| goals().map(|goal| board.distance(cell, goal.cell)).min();
        let side = |dir| board.step(thing.cell, dir).filter(|&side| self.busy_until[side] != NEVER);
        let helps = |&dir: &Dir| {
            side(dir.opposite()).is_some() && side(dir).is_some_and(|to| gap(to) < gap(thing.cell))
        };
        let helpful = Dir::ALL.into_iter().filter(helps).fold(0, |bits, dir| bits | 1 << dir as u8);
        if helpful == 0 { EVERY_SIDE } else { helpful }
    }

    fn is_aim(&self, cell: Cell, dir: Dir) -> bool {
        self.aims[cell] & 1 << dir as u8 != 0
    }

    /// There is none where the step kills.
    pub fn prospect(&self, dir: Dir, wanted_room: usize) -> Option<Prospect> {
        let (board, snakes) = (self.round.board(), self.round.snakes());
        let start = self.round.ahead(snakes[self.player].head(), dir).ok()?;
        let mut distance = if self.is_aim(start, dir) { 0 } else { NEVER };
        let is_costly = distance > 0 && self.busy_until[start] == NEVER;
        let (mut reached, mut is_reached) = (vec![(start, 1)], vec![false; self.aims.len()]);
        is_reached[start] = true;
        let mut next = 0;
        while let Some(&(cell, steps)) = reached.get(next).filter(|_| distance == NEVER || next < wanted_room)
        {
            next += 1;
            for (dir, side) in Dir::ALL.into_iter().filter_map(|dir| Some((dir, board.step(cell, dir)?))) {
                if self.is_aim(side, dir) {
                    distance = distance.min(steps);
                }
                // One more step than it takes, since a meal holds a tail back.
                let is_safe = self.busy_until[side] < steps && self.threats[side] > steps + 1;
                if is_safe && !std::mem::replace(&mut is_reached[side], true) {
                    reached.push((side, steps + 1));
                }
            }
        }
        let is_contested = self.threats[start] == 1;
        Some(Prospect { room: reached.len(), distance, is_contested, is_costly })
    }
}
