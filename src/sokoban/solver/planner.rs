//! Finds the packing orders of one direction, one for each seed, for all the searches that want them.

use super::advisers::Style;
use super::budget::{Budget, Spent};
use super::direction::SearchDirection;
use super::features::{Aim, Features};
use super::fess::{Search, Turn};
use super::plan::Plan;
use super::tools::Tools;

/// After three times this work, the first search for an order settles for a looser one. Each later
/// search gets once this more.
const PATIENCE: u64 = 1_000_000;

#[derive(Default)]
pub(super) struct Planner {
    /// By seed. `None` where even the loosest order has failed.
    plans: Vec<Option<Plan>>,
    /// The search for the next one, and the work that it has had, which is halved whenever it gains a box.
    search: Option<Search>,
    work: u64,
    fewest_boxes: u32,
    /// How often the demands on the order have been halved.
    looseness: u32,
}

impl Planner {
    pub fn bytes(&self) -> usize {
        self.search.as_ref().map_or(0, Search::bytes)
            + self.plans.iter().flatten().map(Plan::bytes).sum::<usize>()
    }

    /// What has come of this seed, once that is settled.
    pub fn plan(&self, seed: u32) -> Option<Option<&Plan>> {
        self.plans.get(seed as usize).map(Option::as_ref)
    }

    /// Works on the next order for `packing`, by a search in the other direction.
    pub fn advance(
        &mut self,
        packing: &Tools,
        unpacking: &mut Tools,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let Some(search) = &mut self.search else { return self.begin(unpacking, budget) };
        let SearchDirection { board, origins, .. } = unpacking.direction;
        // Large levels need more than the usual time just to take their boxes off.
        let patience = PATIENCE * (3 + self.plans.len() as u64)
            + (board.size() as u64) * (origins.len() as u64).pow(2) * 8;
        let before = budget.work();
        match search.advance(unpacking, budget)? {
            Turn::Found(node) if search.boxes(node) == 0 => {
                let moves: Vec<_> = search.path(node).into_iter().map(|(_, macro_move)| macro_move).collect();
                self.settle(Some(Plan::new(packing.direction, &moves, budget)?));
            }
            Turn::Found(node) if self.work < patience => {
                self.work += budget.work() - before;
                if search.boxes(node) < self.fewest_boxes {
                    (self.fewest_boxes, self.work) = (search.boxes(node), self.work / 2);
                }
            }
            _ => (self.search, self.looseness) = (None, self.looseness + 1),
        }
        Ok(())
    }

    fn begin(&mut self, unpacking: &mut Tools, budget: &mut Budget) -> Result<(), Spent> {
        let (direction, seed) = (unpacking.direction, self.plans.len() as u32);
        let exits = direction.targets.iter().filter(|&&target| direction.is_exit(target)).count();
        match exits >> self.looseness {
            0 => self.settle(None),
            enough => {
                // The first order takes the nearest box first. Later ones go by chance, so that they differ.
                let ranked = Features::COUNT - usize::from(seed > 0);
                let style = Style { seed, ranked, ventures: 2, ..Style::PLAIN };
                let search = Search::new(unpacking, Aim::Unpack { enough }, style, budget)?;
                (self.work, self.fewest_boxes, self.search) = (0, search.boxes(0), Some(search));
            }
        }
        Ok(())
    }

    /// The next order begins a little stricter than this one ended.
    fn settle(&mut self, plan: Option<Plan>) {
        self.plans.push(plan);
        (self.search, self.looseness) = (None, self.looseness.saturating_sub(1));
    }
}
