//! How good a level is, by what the solver makes of it.

use gridcade::sokoban::advice::deadlock;
use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::rules::step;
use gridcade::sokoban::solver::{self, Budget, Progress, Solution, Verdict};

use crate::layout::Layout;

/// For each time that the keeper must turn to another box.
const BOX_CHANGE: i64 = 10;
/// For each doubling of the positions searched.
const DOUBLING: i64 = 8;
/// A point for so many pushes. Long hauls are work, but little thought.
const PUSHES_PER_POINT: usize = 12;
/// Against each box that begins on a goal.
const IDLE_BOX: i64 = 70;
/// Against each square that the solution never enters, empty block of nine, and lone wall.
const IDLE_SQUARE: i64 = 2;
const HALL: i64 = 8;
const PILLAR: i64 = 6;
/// Against each change to the plan. Opened walls run its rooms together.
const ADDED_WALL: i64 = 3;
const OPENED_WALL: i64 = 20;
/// The positions for a level whose boxes are still being taken off the goals.
const UNPACKING_LIMIT: u64 = 400;
/// What setting the solver up counts as, in positions.
const SETUP_WORK: u64 = 100;

pub struct Judge {
    limit: u64,
    /// Positions searched so far.
    pub work: u64,
}

impl Judge {
    pub fn new(limit: u64) -> Self {
        Self { limit, work: 0 }
    }

    /// Like [`Self::merit`], but only asks that few boxes be left on goals, and that the level stay easy.
    pub fn looseness(&mut self, layout: &Layout, least: i64) -> Option<i64> {
        let most = -cost(layout) - 3 * IDLE_BOX * layout.packed().len() as i64;
        let level = layout.level(false).ok().filter(|level| most >= least && layout.is_whole(level))?;
        let (solution, _) = self.solve(&level, UNPACKING_LIMIT)?;
        let detours = solution.box_changes().saturating_sub(level.box_count() - layout.packed().len());
        Some(most - BOX_CHANGE * detours as i64).filter(|&looseness| looseness >= least)
    }

    /// The layout's merit, if it is solved within the limit and has at least `least`.
    pub fn merit(&mut self, layout: &Layout, least: i64) -> Option<i64> {
        let cost = cost(layout);
        let mut merit = i64::MAX;
        // A clumsy solution flatters a level, so the worse of two counts. An image is searched in another order.
        for is_transposed in [false, true] {
            let level = layout.level(is_transposed).ok().filter(|level| layout.is_whole(level))?;
            merit = merit.min(self.difficulty(&level)? - cost);
            if merit < least {
                return None;
            }
        }
        Some(merit)
    }

    /// A solution, and the positions searched for it.
    fn solve(&mut self, level: &Level, limit: u64) -> Option<(Solution, u64)> {
        if deadlock::find(level, level.start()).is_some() {
            return None;
        }
        let mut go_on = |progress: Progress| progress.positions < limit;
        let mut budget = Budget::new(Budget::MEGABYTES, &mut go_on);
        let verdict = solver::solve_briskly(level, &mut budget);
        let positions = budget.positions();
        self.work += SETUP_WORK + positions;
        let Verdict::Solved(solution) = verdict else { return None };
        Some((solution, positions))
    }

    fn difficulty(&mut self, level: &Level) -> Option<i64> {
        let (solution, positions) = self.solve(level, self.limit)?;
        let packed = level.start().box_cells().filter(|&cell| level.is_goal(cell)).count();
        let gain = BOX_CHANGE * solution.box_changes() as i64
            + DOUBLING * i64::from((positions + 1).ilog2())
            + (solution.pushes() / PUSHES_PER_POINT) as i64;
        Some(gain - IDLE_BOX * packed as i64 - IDLE_SQUARE * idle_squares(level, &solution) as i64)
    }
}

/// What spoils a layout's looks.
fn cost(layout: &Layout) -> i64 {
    let [added, opened] = layout.alterations().map(|count| count as i64);
    HALL * layout.halls() as i64
        + PILLAR * layout.pillars() as i64
        + ADDED_WALL * added
        + OPENED_WALL * opened
}

fn idle_squares(level: &Level, solution: &Solution) -> usize {
    let mut position = level.start().clone();
    let mut is_idle: Vec<_> =
        level.cells().map(|cell| level.is_floor(cell) && !level.is_goal(cell)).collect();
    for next in &solution.moves {
        step::step(level, &mut position, next.dir);
        is_idle[position.keeper] = false;
    }
    is_idle.into_iter().filter(|&is_idle| is_idle).count()
}
