//! Several searches, forward and backward, that take turns until two of them meet in the middle.
//!
//! The start is the root of every forward search and the goal that of every backward one, so
//! reaching the far end is a meeting too.

use super::advice::Style;
use super::budget::{Budget, Spent};
use super::direction::{SearchDirection, Shove};
use super::features::Aim;
use super::fess::{Search, Turn};
use super::plan::Plan;
use super::tools::Tools;

const FORWARD: usize = 0;
const BACKWARD: usize = 1;
/// The work of one share of a round: about half a millisecond.
const SHARE: u64 = 100_000;
/// The work after which the first search for a packing order settles for a looser one.
const PLANNING: u64 = 5_000_000;

#[derive(Clone, Copy)]
struct Recipe {
    direction: usize,
    /// Whether to look for a packing order.
    has_plan: bool,
    style: Style,
    shares: u64,
    /// The shares after which the search starts afresh with a new seed, for half as long again.
    lifetime: u64,
}

const PLAIN: Style = Style::PLAIN;
const CURIOUS: Style = Style { ventures: 3, ..PLAIN };
const BOLD: Style = Style { ventures: 8, setback: 2, ..PLAIN };
const LEAN: Style = Style { fine_cells: false, advisers: 3, ..BOLD };
const ROVING: Style = Style { keeps_best_cell: false, ventures: 4, setback: 1, ..LEAN };
const ENDLESS: u64 = u64::MAX;

const fn planned(direction: usize, style: Style, shares: u64, lifetime: u64) -> Recipe {
    Recipe { direction, has_plan: true, style, shares, lifetime }
}

const RECIPES: [Recipe; 10] = [
    planned(FORWARD, CURIOUS, 4, 400),
    planned(FORWARD, PLAIN, 2, 300),
    planned(FORWARD, BOLD, 3, ENDLESS),
    planned(FORWARD, LEAN, 2, ENDLESS),
    planned(BACKWARD, CURIOUS, 2, 300),
    planned(BACKWARD, BOLD, 3, ENDLESS),
    planned(BACKWARD, LEAN, 2, ENDLESS),
    planned(BACKWARD, ROVING, 2, ENDLESS),
    Recipe { has_plan: false, ..planned(FORWARD, CURIOUS, 1, ENDLESS) },
    Recipe { has_plan: false, ..planned(BACKWARD, CURIOUS, 1, ENDLESS) },
];

enum Event {
    /// A new position of the search proper.
    Found(usize),
    Unsolvable,
    Nothing,
}

/// One recipe at work: it finds a packing order if it needs one, searches, and in time starts again.
struct Lane {
    recipe: Recipe,
    search: Search,
    /// How often the demands on the packing order have been halved.
    looseness: u32,
    /// The shares that the present search has had.
    age: u64,
    /// The work that the lane may still do in this round.
    credit: i64,
}

impl Lane {
    fn new(recipe: Recipe, tools: &mut [Tools; 2], budget: &mut Budget) -> Result<Self, Spent> {
        let search = Self::first_search(recipe, 0, tools, budget)?;
        Ok(Self { recipe, search, looseness: 0, age: 0, credit: 0 })
    }

    /// The search for a packing order. Where even the loosest has failed, the search does without.
    fn first_search(
        recipe: Recipe,
        looseness: u32,
        tools: &mut [Tools; 2],
        budget: &mut Budget,
    ) -> Result<Search, Spent> {
        let unpacking = &mut tools[1 - recipe.direction];
        let exits =
            unpacking.direction.targets.iter().filter(|&&target| unpacking.direction.is_exit(target)).count();
        match exits >> looseness {
            enough @ 1.. if recipe.has_plan => Search::new(
                unpacking,
                Aim::Unpack { enough },
                Style { seed: recipe.style.seed, ..PLAIN },
                budget,
            ),
            _ => Search::new(&mut tools[recipe.direction], Aim::Targets, recipe.style, budget),
        }
    }

    fn restart(&mut self, tools: &mut [Tools; 2], budget: &mut Budget) -> Result<(), Spent> {
        self.recipe.style.seed += 1;
        self.recipe.lifetime = self.recipe.lifetime.saturating_add(self.recipe.lifetime / 2);
        *self = Self::new(self.recipe, tools, budget)?;
        Ok(())
    }

    fn advance(&mut self, tools: &mut [Tools; 2], budget: &mut Budget) -> Result<Event, Spent> {
        if self.search.is_planning() {
            self.advance_plan(tools, budget)?;
            return Ok(Event::Nothing);
        }
        match self.search.advance(&mut tools[self.recipe.direction], budget)? {
            Turn::Found(node) => Ok(Event::Found(node)),
            Turn::Dry { is_proof: true } => Ok(Event::Unsolvable),
            Turn::Dry { is_proof: false } => self.restart(tools, budget).map(|()| Event::Nothing),
        }
    }

    fn advance_plan(&mut self, tools: &mut [Tools; 2], budget: &mut Budget) -> Result<(), Spent> {
        let Recipe { direction, style, .. } = self.recipe;
        // Large levels need more than the usual time just to take their boxes off.
        let SearchDirection { board, origins, .. } = tools[direction].direction;
        let patience = PLANNING * (1 + 2 * u64::from(style.seed))
            + (board.size() as u64) * (origins.len() as u64).pow(2) * 8;
        match self.search.advance(&mut tools[1 - direction], budget)? {
            Turn::Found(node) if self.search.is_cleared(node) => {
                let unpacking: Vec<_> =
                    self.search.path(node).into_iter().map(|(_, macro_move)| macro_move).collect();
                let plan = Plan::new(tools[direction].direction, &unpacking, budget)?;
                self.search = Search::new(&mut tools[direction], Aim::Plan(plan), style, budget)?;
            }
            Turn::Found(_) if self.age * SHARE < patience => return Ok(()),
            _ => {
                self.looseness += 1;
                self.search = Self::first_search(self.recipe, self.looseness, tools, budget)?;
            }
        }
        self.age = 0;
        Ok(())
    }
}

/// The pushes of a solution, or `None` if there is proved to be none. The start must not be solved.
pub(super) fn search(
    directions: &[SearchDirection; 2],
    budget: &mut Budget,
) -> Result<Option<Vec<Shove>>, Spent> {
    let tools = &mut [Tools::new(&directions[FORWARD], budget)?, Tools::new(&directions[BACKWARD], budget)?];
    if tools[FORWARD].is_start_lost(budget)? {
        return Ok(None);
    }
    let mut lanes = Vec::new();
    for recipe in RECIPES {
        lanes.push(Lane::new(recipe, tools, budget)?);
    }
    for index in (0..lanes.len()).cycle() {
        let lane = &mut lanes[index];
        if lane.age > lane.recipe.lifetime {
            lane.restart(tools, budget)?;
        }
        lane.age += lane.recipe.shares;
        lane.credit += (lane.recipe.shares * SHARE) as i64;
        while lanes[index].credit > 0 {
            let before = budget.work();
            match lanes[index].advance(tools, budget)? {
                Event::Found(node) => {
                    if let Some(pushes) = meeting(&lanes, index, node, tools) {
                        return Ok(Some(pushes));
                    }
                }
                Event::Unsolvable => return Ok(None),
                Event::Nothing => {}
            }
            lanes[index].credit -= (budget.work() - before) as i64;
        }
        make_room(&mut lanes, tools, budget)?;
    }
    Err(Spent)
}

/// Keeps within the memory limit: empties the caches, or restarts the largest search. If that
/// search has only just begun, the level is too large for the limit.
fn make_room(lanes: &mut [Lane], tools: &mut [Tools; 2], budget: &mut Budget) -> Result<(), Spent> {
    let cached = |tools: &[Tools; 2]| tools[FORWARD].bytes() + tools[BACKWARD].bytes();
    if cached(tools) > budget.table_bytes() / 3 {
        tools.iter_mut().for_each(Tools::forget);
    }
    if cached(tools) + lanes.iter().map(|lane| lane.search.bytes()).sum::<usize>() <= budget.table_bytes() {
        return Ok(());
    }
    match lanes.iter_mut().max_by_key(|lane| lane.search.bytes()) {
        Some(lane) if lane.age > 10 * lane.recipe.shares => lane.restart(tools, budget),
        _ => Err(Spent),
    }
}

/// The whole solution, if a search from the other end has the node's position too.
fn meeting(lanes: &[Lane], index: usize, node: usize, tools: &mut [Tools; 2]) -> Option<Vec<Shove>> {
    let (search, direction) = (&lanes[index].search, lanes[index].recipe.direction);
    let mut others =
        lanes.iter().filter(|lane| lane.recipe.direction != direction && !lane.search.is_planning());
    let met = others.find_map(|lane| Some((&lane.search, lane.search.find(search.key(node))?)))?;
    let (front, back) = if direction == FORWARD { ((search, node), met) } else { (met, (search, node)) };
    let mut pushes = front.0.shoves(&mut tools[FORWARD], front.1);
    let pulls = back.0.shoves(&mut tools[BACKWARD], back.1);
    pushes.extend(pulls.iter().rev().map(|pull| pull.reversed(tools[FORWARD].direction.board)));
    Some(pushes)
}
