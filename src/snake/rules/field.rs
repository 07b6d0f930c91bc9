//! The board with all that is on it, and the small acts that rules are made of.

use super::board::{Board, Cell};
use super::reach;
use super::serpent::{Segment, Serpent};
use super::thing::{Kind, Thing};
use crate::game::{Dir, Rng};

/// For so many steps a thing that is gone leaves a trace, for the picture and the sound.
const TRACE_STEPS: usize = 6;
/// Nothing that blocks appears nearer than this to a head.
const FAIR_DISTANCE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Floor,
    /// The board's wall or portal.
    Built,
    Thing(Kind),
    /// So many segments: more than one only where the snake may cross itself.
    Snake(u32),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Field {
    pub board: Board,
    pub snakes: Vec<Serpent>,
    pub rng: Rng,
    things: Vec<Thing>,
    traces: Vec<Thing>,
    ground: Vec<Ground>,
    /// See [`reach::open_cells`]. It is kept up as things come and go.
    is_open: Vec<bool>,
}

impl Field {
    pub fn new(board: Board, snakes: Vec<Serpent>, seed: u64) -> Self {
        let mut ground = vec![Ground::Floor; board.size.cells()];
        board.walls.iter().chain(&board.portals).for_each(|&cell| ground[cell] = Ground::Built);
        snakes
            .iter()
            .flat_map(|snake| &snake.body)
            .for_each(|segment| ground[segment.cell] = Ground::Snake(1));
        let is_open = ground.iter().map(|&ground| ground != Ground::Built).collect();
        Self { board, snakes, rng: Rng::new(seed), things: Vec::new(), traces: Vec::new(), ground, is_open }
    }

    /// The steps taken, a fatal one too.
    pub fn ticks(&self) -> usize {
        self.snakes[0].moves.len()
    }

    pub fn top_score(&self) -> usize {
        self.snakes.iter().map(Serpent::score).max().unwrap_or(0)
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        self.ground[cell]
    }

    /// The oldest first.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    pub fn traces(&self) -> &[Thing] {
        &self.traces
    }

    pub fn thing_at(&self, cell: Cell) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.cell == cell)
    }

    pub fn cells_of(&self, kind: Kind) -> Vec<Cell> {
        self.things.iter().filter(|thing| thing.kind == kind).map(|thing| thing.cell).collect()
    }

    pub fn nearest(&self, kind: Kind, to: Cell) -> Option<Cell> {
        self.cells_of(kind).into_iter().min_by_key(|&cell| self.board.distance(cell, to))
    }

    pub fn distance_to_heads(&self, cell: Cell) -> usize {
        self.snakes.iter().map(|snake| self.board.distance(snake.head(), cell)).min().unwrap_or(0)
    }

    /// Whether at most a goal is there.
    pub fn is_bare(&self, cell: Cell) -> bool {
        self.ground[cell] == Ground::Floor
    }

    /// Whether something may be put there.
    pub fn is_free(&self, cell: Cell) -> bool {
        let is_goal = |thing: &Thing| thing.kind == Kind::Goal && thing.cell == cell;
        self.is_bare(cell) && self.is_open[cell] && !self.things.iter().any(is_goal)
    }

    /// Whether a block there would take nobody by surprise, shut nothing in, and be in no box's way.
    pub fn may_block(&self, cell: Cell) -> bool {
        let (x, y) = self.board.xy(cell);
        let is_hindered = |thing: &Thing| {
            let (box_x, box_y) = self.board.xy(thing.cell);
            thing.kind == Kind::Box
                && (box_x == x || box_y == y)
                && self.board.distance(cell, thing.cell) <= 3
        };
        self.distance_to_heads(cell) >= FAIR_DISTANCE
            && reach::stays_open(&self.board, &self.is_open, cell)
            && !self.things.iter().any(is_hindered)
    }

    /// Whether a snake could go all round a block there, but for these cells.
    pub fn stands_apart(&self, cell: Cell, but_for: &[Cell]) -> bool {
        let is_clear = |side: Cell| self.is_open[side] || but_for.contains(&side);
        reach::ring(&self.board, cell).into_iter().all(|side| side.is_some_and(is_clear))
    }

    /// Whether a snake can get to a thing or, if it blocks, up to it.
    pub fn can_reach(&self, thing: &Thing) -> bool {
        if thing.kind.blocks() {
            self.board.around(thing.cell).any(|side| self.is_open[side])
        } else {
            self.is_open[thing.cell]
        }
    }

    /// Works out anew which cells are open. A statue that is yet to be left blocks already.
    pub fn survey(&mut self) {
        let blocks = |ground: &Ground| match ground {
            Ground::Thing(kind) => kind.blocks(),
            other => *other == Ground::Built,
        };
        let mut is_blocked: Vec<_> = self.ground.iter().map(blocks).collect();
        for segment in self.snakes.iter().flat_map(|snake| &snake.body) {
            is_blocked[segment.cell] |= segment.leaves.is_some();
        }
        let heads: Vec<_> = self.snakes.iter().map(Serpent::head).collect();
        self.is_open = reach::open_cells(&self.board, &is_blocked, &heads);
    }

    /// Draws any cell, and a fitting one in its place if that is not free or doesn't suit. That is an
    /// even choice among those, and rounds with one seed share their foods wherever they have room for them.
    pub fn draw(&mut self, suits: &dyn Fn(&Self, Cell) -> bool) -> Option<Cell> {
        let drawn = self.rng.below(self.ground.len());
        let second_draw = u64::from(self.rng.next_u32());
        let fits = |&cell: &Cell| self.is_free(cell) && suits(self, cell);
        Some(drawn).filter(fits).or_else(|| {
            let fitting: Vec<_> = (0..self.ground.len()).filter(fits).collect();
            fitting.get(((second_draw * fitting.len() as u64) >> 32) as usize).copied()
        })
    }

    pub fn put(&mut self, kind: Kind, cell: Cell) {
        self.lay(kind, cell);
        if kind.blocks() {
            self.survey();
        }
    }

    /// As [`Self::put`], where the survey is the caller's.
    pub fn lay(&mut self, kind: Kind, cell: Cell) {
        self.things.push(Thing { kind, cell, course: None, since: self.ticks() });
        if kind != Kind::Goal {
            self.ground[cell] = Ground::Thing(kind);
        }
    }

    pub fn take(&mut self, cell: Cell) {
        self.remove(&|thing| thing.cell == cell);
    }

    pub fn remove(&mut self, is_gone: &dyn Fn(&Thing) -> bool) {
        let (since, first) = (self.ticks(), self.traces.len());
        self.traces
            .extend(self.things.extract_if(.., |thing| is_gone(thing)).map(|thing| Thing { since, ..thing }));
        for thing in self.traces[first..].iter().filter(|thing| thing.kind != Kind::Goal) {
            self.ground[thing.cell] = Ground::Floor;
        }
        if self.traces[first..].iter().any(|thing| thing.kind.blocks()) {
            self.survey();
        }
    }

    /// Moves a thing by a step.
    pub fn shift(&mut self, from: Cell, dir: Dir, to: Cell) {
        let since = self.ticks();
        let Some(thing) = self.things.iter_mut().find(|thing| thing.cell == from) else { return };
        *thing = Thing { cell: to, course: Some(dir), since, ..*thing };
        self.ground.swap(from, to);
        if thing.kind.blocks() {
            self.survey();
        }
    }

    pub fn forget_old_traces(&mut self) {
        let ticks = self.ticks();
        self.traces.retain(|trace| trace.since + TRACE_STEPS > ticks);
    }

    /// For things that nobody took.
    pub fn forget_traces_from(&mut self, first: usize) {
        self.traces.truncate(first);
    }

    /// Moves a head into a cell that holds no thing but a goal.
    pub fn enter(&mut self, player: usize, cell: Cell) {
        let snake = &mut self.snakes[player];
        snake.body.push(Segment { cell, dir: snake.heading, fed: snake.ate, leaves: None });
        self.ground[cell] = match self.ground[cell] {
            Ground::Snake(count) => Ground::Snake(count + 1),
            _ => Ground::Snake(1),
        };
    }

    pub fn drop_tail(&mut self, player: usize) {
        let tail = self.snakes[player].body.remove(0);
        self.ground[tail.cell] = match self.ground[tail.cell] {
            Ground::Snake(count @ 2..) => Ground::Snake(count - 1),
            _ => Ground::Floor,
        };
        match tail.leaves {
            // It has counted as a block since it was due.
            Some(kind) if self.is_bare(tail.cell) && self.thing_at(tail.cell).is_none() => {
                self.lay(kind, tail.cell)
            }
            Some(_) => self.survey(),
            None => {}
        }
    }
}
