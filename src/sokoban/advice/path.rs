//! Ways across the board, for play by mouse or finger. Each search is linear in the board's size.

use crate::game::Dir;
use crate::sokoban::rules::level::{Cell, Level, Position};
use crate::sokoban::rules::step::{Move, is_free};

const UNSEEN: usize = usize::MAX;

/// The shortest walk to `target` that pushes nothing.
pub fn walk(level: &Level, position: &Position, target: Cell) -> Option<Vec<Move>> {
    Walker::new(level).walk(position, target)
}

/// A breadth-first search whose cost, when it is used again, follows the ground that it covers.
pub(crate) struct Walker<'a> {
    level: &'a Level,
    arrived_by: Vec<Option<Dir>>,
    reached: Vec<Cell>,
}

impl<'a> Walker<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self { level, arrived_by: vec![None; level.cells().len()], reached: Vec::new() }
    }

    /// Spreads from the keeper, nearest cells first, until it meets `target`. Gives the cells reached.
    pub fn explore(&mut self, position: &Position, target: Option<Cell>) -> &[Cell] {
        for cell in self.reached.drain(..) {
            self.arrived_by[cell] = None;
        }
        self.arrived_by[position.keeper] = Some(Dir::Up);
        self.reached.push(position.keeper);
        let mut next = 0;
        while let Some(&cell) = self.reached.get(next).filter(|&&cell| Some(cell) != target) {
            next += 1;
            for dir in Dir::ALL {
                let neighbour = self.level.neighbour(cell, dir);
                if !self.reaches(neighbour) && is_free(self.level, position, neighbour) {
                    self.arrived_by[neighbour] = Some(dir);
                    self.reached.push(neighbour);
                }
            }
        }
        &self.reached
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        self.arrived_by[cell].is_some()
    }

    fn walk(&mut self, position: &Position, target: Cell) -> Option<Vec<Move>> {
        self.explore(position, Some(target));
        let (mut moves, mut cell) = (Vec::new(), target);
        while cell != position.keeper {
            let dir = self.arrived_by[cell]?;
            moves.push(Move::walk(dir));
            cell = self.level.neighbour(cell, dir.opposite());
        }
        moves.reverse();
        Some(moves)
    }
}

/// The best way found to bring the box onto a cell by a push in one direction.
#[derive(Clone, Copy)]
struct Arrival {
    pushes: u32,
    /// An estimate of the steps between the pushes, which decides among equally many pushes.
    detour: u32,
    /// The push before this one.
    after: Option<Dir>,
}

/// Where the keeper stands to move a box one way: behind it, or to pull, before it. There is none without room for that.
pub(crate) fn stand(level: &Level, position: &Position, cell: Cell, dir: Dir, pulls: bool) -> Option<Cell> {
    let ahead = Some(level.neighbour(cell, dir)).filter(|&ahead| is_free(level, position, ahead))?;
    let other = if pulls { level.neighbour(ahead, dir) } else { level.neighbour(cell, dir.opposite()) };
    is_free(level, position, other).then_some(if pulls { ahead } else { other })
}

/// Everywhere that one box can be pushed, or pulled, while the others stay.
pub struct BoxPaths {
    origin: Cell,
    pulls: bool,
    arrivals: Vec<[Option<Arrival>; 4]>,
}

impl BoxPaths {
    /// For the box on `origin`, a floor cell.
    pub fn new(level: &Level, position: &Position, origin: Cell) -> Self {
        Self::find(level, position, origin, false)
    }

    pub fn find(level: &Level, position: &Position, origin: Cell, pulls: bool) -> Self {
        let mut without = position.clone();
        without.boxes[origin] = false;
        let blocks = Blocks::new(level, &without);
        let mut paths = Self { origin, pulls, arrivals: vec![[None; 4]; position.boxes.len()] };
        let mut queue = Vec::with_capacity(Dir::ALL.len() * position.boxes.len());
        let mut walker = Walker::new(level);
        // In reverse play the keeper may begin on a box, which it must leave first.
        for dir in Dir::ALL.into_iter().filter(|_| !position.boxes[position.keeper]) {
            let ahead = level.neighbour(origin, dir);
            if let Some(approach) =
                stand(level, &without, origin, dir, pulls).and_then(|to| walker.walk(position, to))
            {
                let first = Arrival { pushes: 1, detour: approach.len() as u32, after: None };
                paths.arrivals[ahead][dir as usize] = Some(first);
                queue.push((ahead, dir));
            }
        }
        let mut next = 0;
        while let Some(&(cell, last)) = queue.get(next) {
            next += 1;
            let Some(so_far) = paths.arrivals[cell][last as usize] else { continue };
            let keeper_side = blocks.of_edge(cell, paths.beside(level, cell, last));
            for dir in Dir::ALL {
                let ahead = level.neighbour(cell, dir);
                if stand(level, &without, cell, dir, pulls)
                    .is_none_or(|to| blocks.of_edge(cell, to) != keeper_side)
                {
                    continue;
                }
                let detour = so_far.detour + if dir == last { 0 } else { 2 };
                let arrival = Arrival { pushes: so_far.pushes + 1, detour, after: Some(last) };
                let best = &mut paths.arrivals[ahead][dir as usize];
                if best.is_none() {
                    queue.push((ahead, dir));
                }
                if best.is_none_or(|best| arrival.cost() < best.cost()) {
                    *best = Some(arrival);
                }
            }
        }
        paths
    }

    /// The keeper's cell before and after it moves a box one way.
    fn beside(&self, level: &Level, cell: Cell, dir: Dir) -> Cell {
        level.neighbour(cell, if self.pulls { dir } else { dir.opposite() })
    }

    pub fn origin(&self) -> Cell {
        self.origin
    }

    pub fn reaches(&self, cell: Cell) -> bool {
        cell != self.origin && self.arrivals[cell].iter().any(Option::is_some)
    }

    /// The moves that take the box to `target` in the fewest pushes, from the position given to `new`.
    pub fn moves_to(&self, level: &Level, position: &Position, target: Cell) -> Option<Vec<Move>> {
        let cost = |dir: &Dir| self.arrivals[target][*dir as usize].map_or((u32::MAX, 0), Arrival::cost);
        let mut last = Dir::ALL.into_iter().min_by_key(cost).filter(|_| target != self.origin);
        let (mut pushes, mut cell) = (Vec::new(), target);
        while let Some(dir) = last {
            last = self.arrivals[cell][dir as usize]?.after;
            cell = level.neighbour(cell, dir.opposite());
            pushes.push((cell, dir));
        }
        let (mut position, mut walker, mut moves) = (position.clone(), Walker::new(level), Vec::new());
        for &(cell, dir) in pushes.iter().rev() {
            moves.append(&mut walker.walk(&position, self.beside(level, cell, dir))?);
            moves.push(Move { dir, push: true });
            position.boxes.swap(cell, level.neighbour(cell, dir));
            position.keeper = self.beside(level, level.neighbour(cell, dir), dir);
        }
        (!moves.is_empty()).then_some(moves)
    }
}

impl Arrival {
    fn cost(self) -> (u32, u32) {
        (self.pushes, self.detour)
    }
}

/// The biconnected components of the keeper's ground. With a box on a cell, the keeper can go
/// from one side of it to another just where those two edges lie in one component.
struct Blocks {
    /// When a depth-first search met each cell.
    order: Vec<usize>,
    /// The component of the edge by which it did.
    block: Vec<usize>,
}

impl Blocks {
    fn new(level: &Level, position: &Position) -> Self {
        let mut order = vec![UNSEEN; position.boxes.len()];
        let mut lowest = order.clone();
        let mut met = Vec::new();
        let mut stack = vec![(position.keeper, position.keeper)];
        while let Some((cell, parent)) = stack.pop() {
            if order[cell] != UNSEEN {
                continue;
            }
            order[cell] = met.len();
            met.push((cell, parent));
            for neighbour in level.around(cell) {
                lowest[cell] = lowest[cell].min(order[neighbour]);
                if order[neighbour] == UNSEEN && is_free(level, position, neighbour) {
                    stack.push((neighbour, cell));
                }
            }
        }
        for &(cell, parent) in met.iter().rev() {
            lowest[parent] = lowest[parent].min(lowest[cell]);
        }
        let mut block = vec![UNSEEN; order.len()];
        for &(cell, parent) in &met {
            block[cell] = if lowest[cell] >= order[parent] { cell } else { block[parent] };
        }
        Self { order, block }
    }

    fn of_edge(&self, one: Cell, other: Cell) -> usize {
        self.block[if self.order[one] > self.order[other] { one } else { other }]
    }
}
