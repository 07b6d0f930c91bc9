//! A floor plan with boxes in it and some walls changed.

use gridcade::game::Rng;
use gridcade::sokoban::rules::level::{Cell, Level, LevelError};

use crate::plan::FloorPlan;

/// The squares that may differ from the plan.
const MAX_ALTERED: usize = 8;

#[derive(Clone)]
pub struct Layout<'a> {
    pub plan: &'a FloorPlan,
    floor: Vec<bool>,
    boxes: Vec<bool>,
}

impl<'a> Layout<'a> {
    pub fn solved(plan: &'a FloorPlan) -> Self {
        let floor = plan.level.cells().map(|cell| plan.level.is_floor(cell)).collect();
        Self { plan, floor, boxes: plan.level.start().boxes.clone() }
    }

    /// How many walls have been added to the plan, and how many opened.
    pub fn alterations(&self) -> [usize; 2] {
        [false, true].map(|is_floor| {
            self.cells(|cell| self.floor[cell] == is_floor && self.plan.level.is_floor(cell) != is_floor)
                .len()
        })
    }

    /// How many walls stand alone.
    pub fn pillars(&self) -> usize {
        let is_clear = |ring: [Cell; 8]| ring.into_iter().step_by(2).all(|near| self.floor[near]);
        self.cells(|cell| !self.floor[cell] && self.plan.ring(cell).is_some_and(is_clear)).len()
    }

    /// The boxes that are on goals.
    pub fn packed(&self) -> Vec<Cell> {
        self.cells(|cell| self.boxes[cell] && self.plan.level.is_goal(cell))
    }

    /// How many blocks of three by three squares hold nothing.
    pub fn halls(&self) -> usize {
        let is_bare = |cell: Cell| self.floor[cell] && !self.boxes[cell] && !self.plan.level.is_goal(cell);
        let is_hall = |cell| self.plan.ring(cell).is_some_and(|ring| ring.into_iter().all(is_bare));
        self.cells(|cell| is_bare(cell) && is_hall(cell)).len()
    }

    fn cells(&self, passes: impl Fn(Cell) -> bool) -> Vec<Cell> {
        self.plan.level.cells().filter(|&cell| passes(cell)).collect()
    }

    /// With one box moved or one wall changed, and their images too. `None` if that doesn't fit.
    pub fn mutated(&self, rng: &mut Rng) -> Option<Self> {
        let mut next = self.clone();
        if rng.below(3) == 0 { next.change_wall(rng) } else { next.move_box(rng) }?;
        // Some boxes can only leave their goals together, or through a new door.
        if !next.packed().is_empty() && rng.below(2) == 0 {
            next.move_box(rng)?;
        }
        let keeper = self.plan.level.start().keeper;
        (next.floor[keeper] && !next.boxes[keeper]).then_some(next)
    }

    fn move_box(&mut self, rng: &mut Rng) -> Option<()> {
        let plan = self.plan;
        let group = |cell: Cell| if plan.is_even { plan.orbits[cell].clone() } else { vec![cell] };
        let packed = self.packed();
        // A box that stays among the goals changes the order in which they are emptied.
        let stays = !packed.is_empty() && rng.below(4) == 0;
        let movable =
            if packed.is_empty() || rng.below(3) == 0 { self.cells(|cell| self.boxes[cell]) } else { packed };
        let from = group(*rng.pick(&movable)?);
        let places = self.cells(|cell| {
            let is_allowed =
                plan.level.is_goal(cell) == stays && (stays || plan.is_close || !plan.is_by_a_goal(cell));
            self.floor[cell] && !self.boxes[cell] && is_allowed && group(cell).len() == from.len()
        });
        for cell in group(*rng.pick(&places)?).into_iter().chain(from) {
            self.boxes[cell] ^= true;
        }
        Some(())
    }

    fn change_wall(&mut self, rng: &mut Rng) -> Option<()> {
        let level = &self.plan.level;
        // The outline stays: a wall may only open where it has floor on two opposite sides.
        let is_partition = |[up, _, right, _, down, _, left, _]: [Cell; 8]| {
            (level.is_floor(up) && level.is_floor(down)) || (level.is_floor(left) && level.is_floor(right))
        };
        let cell = *rng.pick(&self.cells(|cell| {
            let is_inside = level.is_floor(cell) || self.plan.ring(cell).is_some_and(is_partition);
            is_inside && !level.is_goal(cell)
        }))?;
        let flaws = self.flaws();
        for &image in &self.plan.orbits[cell] {
            if self.boxes[image] {
                return None;
            }
            self.floor[image] ^= true;
        }
        (self.alterations().iter().sum::<usize>() <= MAX_ALTERED && self.flaws() <= flaws).then_some(())
    }

    /// Counts what offends the eye: dead ends, doubled walls, and walls that touch only at a corner.
    fn flaws(&self) -> usize {
        let flaws_at = |cell: Cell| {
            let ring = self.plan.ring(cell)?.map(|near| self.floor[near]);
            let exits = ring.iter().step_by(2).filter(|&&is_floor| is_floor).count();
            let is_dead_end = self.floor[cell] && exits < 2 && !self.plan.level.is_goal(cell);
            let block = [self.floor[cell], ring[2], ring[3], ring[4]];
            let is_doubled = block == [false; 4];
            let is_checkered = block[0] == block[2] && block[1] == block[3] && block[0] != block[1];
            Some(9 * usize::from(is_dead_end) + usize::from(is_doubled) + usize::from(is_checkered))
        };
        self.plan.level.cells().filter_map(flaws_at).sum()
    }

    /// The level, or its image in the diagonal. Only walls that touch the floor are drawn.
    pub fn level(&self, is_transposed: bool) -> Result<Level, LevelError> {
        let level = &self.plan.level;
        let mut marks = vec![' '; self.floor.len()];
        for cell in self.cells(|cell| self.floor[cell]) {
            for near in self.plan.ring(cell).into_iter().flatten().filter(|&near| !self.floor[near]) {
                marks[near] = '#';
            }
            marks[cell] =
                [[' ', '$'], ['.', '*']][usize::from(level.is_goal(cell))][usize::from(self.boxes[cell])];
        }
        marks[level.start().keeper] = '@';
        let width = level.width();
        let rows: Vec<String> = if is_transposed {
            (0..width).map(|x| marks[x..].iter().step_by(width).collect()).collect()
        } else {
            marks.chunks(width).map(String::from_iter).collect()
        };
        Level::parse(&rows.join("\n"))
    }

    /// Whether the level has all of this floor, so that none is walled off.
    pub fn is_whole(&self, level: &Level) -> bool {
        level.cells().filter(|&cell| level.is_floor(cell)).count()
            == self.cells(|cell| self.floor[cell]).len()
    }
}
