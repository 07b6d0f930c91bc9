//! Several searches, forward and backward, that take turns until two of them meet in the middle.
//!
//! The start is the root of every forward search and the goal that of every backward one, so
//! reaching the far end is a meeting too.

use super::advisers::{Inheritance, Style};
use super::budget::{Budget, Spent};
use super::direction::{SearchDirection, Shove};
use super::features::{Aim, Features, Grid};
use super::fess::{Search, Turn};
use super::planner::Planner;
use super::tools::Tools;

const FORWARD: usize = 0;
const BACKWARD: usize = 1;
/// The work of one share of a round: about half a millisecond.
const SHARE: u64 = 100_000;
/// What a search hands over for repeating another, in multiples of the work wasted.
const REPEAT_FINE: i64 = 50;

#[derive(Clone, Copy)]
struct Recipe {
    direction: usize,
    /// Whether it follows a packing order.
    has_plan: bool,
    style: Style,
    shares: u64,
    /// The shares after which the search starts afresh with a new seed, for a quarter longer.
    lifetime: u64,
}

const PLAIN: Style = Style::PLAIN;
const STEADY: Style = Style { ranked: 6, ..PLAIN };
const BOLD: Style = Style { ventures: 8, setback: 2, ..STEADY };
const SPREAD: Style = Style { inheritance: Inheritance::Progress, ..BOLD };
const LEAN: Style = Style { grid: Grid::Coarse, ranked: 3, advisers: 3, ..BOLD };
const WARY: Style = Style { ventures: 2, setback: 0, ..LEAN };
const ROVING: Style = Style { inheritance: Inheritance::Nothing, ventures: 4, setback: 1, ..LEAN };
const DRIFTING: Style = Style { ventures: 0, setback: 0, ..ROVING };
const HOMING: Style = Style { grid: Grid::Distance, ranked: Features::COUNT, ..ROVING };
const ENDLESS: u64 = u64::MAX;

const fn planned(direction: usize, style: Style, shares: u64, lifetime: u64) -> Recipe {
    Recipe { direction, has_plan: true, style, shares, lifetime }
}

const fn unplanned(direction: usize, style: Style, lifetime: u64) -> Recipe {
    Recipe { has_plan: false, ..planned(direction, style, 1, lifetime) }
}

const RECIPES: [Recipe; 12] = [
    planned(FORWARD, SPREAD, 3, 300),
    planned(FORWARD, ROVING, 2, 150),
    planned(FORWARD, WARY, 2, 150),
    planned(FORWARD, LEAN, 3, 150),
    planned(FORWARD, BOLD, 2, ENDLESS),
    unplanned(FORWARD, ROVING, 300),
    planned(BACKWARD, SPREAD, 1, 150),
    planned(BACKWARD, DRIFTING, 2, 150),
    planned(BACKWARD, LEAN, 2, 100),
    planned(BACKWARD, ROVING, 1, ENDLESS),
    unplanned(BACKWARD, STEADY, 300),
    unplanned(BACKWARD, HOMING, ENDLESS),
];

/// One recipe at work: it waits for a packing order if it needs one, searches, and in time starts again.
struct Lane {
    recipe: Recipe,
    search: Option<Search>,
    /// The shares that the present search has had.
    age: u64,
    /// The work that the lane may still do in this round.
    credit: i64,
}

impl Lane {
    fn new(recipe: Recipe) -> Self {
        Self { recipe, search: None, age: 0, credit: 0 }
    }

    fn restart(&mut self) {
        self.recipe.style.seed += 1;
        self.recipe.lifetime = self.recipe.lifetime.saturating_add(self.recipe.lifetime / 4);
        *self = Self::new(self.recipe);
    }

    fn bytes(&self) -> usize {
        self.search.as_ref().map_or(0, Search::bytes)
    }
}

struct Portfolio<'a> {
    /// By direction.
    tools: [Tools<'a>; 2],
    planners: [Planner; 2],
    /// Searches that stay at their roots, so that there is always a far end to meet.
    ends: [Search; 2],
    lanes: [Lane; RECIPES.len()],
}

/// The pushes of a solution, or `None` if there is proved to be none. The start must not be solved.
pub(super) fn search(
    directions: &[SearchDirection; 2],
    budget: &mut Budget,
) -> Result<Option<Vec<Shove>>, Spent> {
    let mut tools = [Tools::new(&directions[FORWARD], budget)?, Tools::new(&directions[BACKWARD], budget)?];
    if tools[FORWARD].is_start_lost(budget)? {
        return Ok(None);
    }
    let mut end = |direction: usize| Search::new(&mut tools[direction], Aim::Targets, Style::PLAIN, budget);
    let ends = [end(FORWARD)?, end(BACKWARD)?];
    let lanes = RECIPES.map(Lane::new);
    Portfolio { tools, planners: Default::default(), ends, lanes }.run(budget)
}

impl Portfolio<'_> {
    fn run(&mut self, budget: &mut Budget) -> Result<Option<Vec<Shove>>, Spent> {
        for index in (0..self.lanes.len()).cycle() {
            let lane = &mut self.lanes[index];
            if lane.age > lane.recipe.lifetime {
                lane.restart();
            }
            lane.age += if lane.search.is_some() { lane.recipe.shares } else { 0 };
            lane.credit += (lane.recipe.shares * SHARE) as i64;
            while self.lanes[index].credit > 0 {
                let before = budget.work();
                let Lane { recipe, search, .. } = &mut self.lanes[index];
                let tools = &mut self.tools[recipe.direction];
                match search.as_mut().map(|search| search.advance(tools, budget)).transpose()? {
                    None => self.prepare(index, budget)?,
                    Some(Turn::Found(node)) => {
                        if let Some(pushes) = self.meeting(index, node) {
                            return Ok(Some(pushes));
                        }
                        self.charge_repeat(index, node, (budget.work() - before) as i64);
                    }
                    Some(Turn::Dry { is_proof: true }) => return Ok(None),
                    Some(Turn::Dry { is_proof: false }) => self.lanes[index].restart(),
                }
                self.lanes[index].credit -= (budget.work() - before) as i64;
            }
            self.make_room(budget)?;
        }
        Err(Spent)
    }

    /// Where there are few positions, all searches go through the same ones, and one would be through
    /// sooner. So a search that repeats an endless one hands some of its time to it.
    fn charge_repeat(&mut self, index: usize, node: usize, work: i64) {
        let Lane { recipe, search: Some(search), .. } = &self.lanes[index] else { return };
        let is_endless = |other: &Recipe| other.direction == recipe.direction && other.lifetime == ENDLESS;
        if let Some(endless) = RECIPES.iter().position(is_endless).filter(|&endless| endless != index)
            && let Some(other) = &self.lanes[endless].search
            && other.find(search.key(node)).is_some()
        {
            self.lanes[index].credit -= REPEAT_FINE * work;
            self.lanes[endless].credit += REPEAT_FINE * work;
        }
    }

    /// Begins a lane's search, or works on the packing order that it waits for.
    fn prepare(&mut self, index: usize, budget: &mut Budget) -> Result<(), Spent> {
        let Recipe { direction, has_plan, style, .. } = self.lanes[index].recipe;
        let [forward, backward] = &mut self.tools;
        let (own, other) = if direction == FORWARD { (forward, backward) } else { (backward, forward) };
        let aim = match self.planners[direction].plan(style.seed) {
            _ if !has_plan => Aim::Targets,
            Some(plan) => plan.cloned().map_or(Aim::Targets, Aim::Plan),
            None => return self.planners[direction].advance(own, other, budget),
        };
        self.lanes[index].search = Some(Search::new(own, aim, style, budget)?);
        Ok(())
    }

    /// Keeps within the memory limit: empties the caches, or restarts the largest search. If that
    /// search has only just begun, the level is too large for the limit.
    fn make_room(&mut self, budget: &Budget) -> Result<(), Spent> {
        let cached = |tools: &[Tools; 2]| tools[FORWARD].bytes() + tools[BACKWARD].bytes();
        if cached(&self.tools) > budget.table_bytes() / 3 {
            self.tools.iter_mut().for_each(Tools::forget);
        }
        let searched = (self.lanes.iter().map(Lane::bytes))
            .chain(self.planners.iter().map(Planner::bytes))
            .chain(self.ends.iter().map(Search::bytes));
        if cached(&self.tools) + searched.sum::<usize>() <= budget.table_bytes() {
            return Ok(());
        }
        let largest = self.lanes.iter_mut().max_by_key(|lane| lane.bytes());
        largest.filter(|lane| lane.age > 10 * lane.recipe.shares).ok_or(Spent)?.restart();
        Ok(())
    }

    /// The whole solution, if a search from the other end has the node's position too.
    fn meeting(&mut self, index: usize, node: usize) -> Option<Vec<Shove>> {
        let (search, direction) = (self.lanes[index].search.as_ref()?, self.lanes[index].recipe.direction);
        let others = self.lanes.iter().filter(|lane| lane.recipe.direction != direction);
        let mut others = others.filter_map(|lane| lane.search.as_ref()).chain([&self.ends[1 - direction]]);
        let met = others.find_map(|other| Some((other, other.find(search.key(node))?)))?;
        let (front, back) = if direction == FORWARD { ((search, node), met) } else { (met, (search, node)) };
        let mut pushes = front.0.shoves(&mut self.tools[FORWARD], front.1);
        let pulls = back.0.shoves(&mut self.tools[BACKWARD], back.1);
        pushes.extend(pulls.iter().rev().map(|pull| pull.reversed(self.tools[FORWARD].direction.board)));
        Some(pushes)
    }
}
