//! An autopilot that fills the board.
//!
//! It takes a short way to the food only after it has built, for the body at the end of that way,
//! a tour to fall back on. It sees the board as a player does, and knows nothing of foods to come.

mod lanes;
mod position;
mod route;

use self::lanes::{Lanes, Tour};
use self::position::Position;
use super::rules::board::Cell;
use super::rules::round::Round;
use crate::game::Dir;

pub struct Autopilot {
    lanes: Lanes,
    /// The cells that it is about to visit, the next one last.
    plan: Vec<Cell>,
    /// A safe tour for the body as it will lie at the end of the plan.
    tour: Tour,
    steps_unfed: usize,
}

impl Autopilot {
    /// Takes over a round on an open board. A new round always allows that. One in progress does
    /// where a way to a safe tour is in sight.
    pub fn take_over(round: &Round) -> Option<Self> {
        if !round.settings().has_open_board() {
            return None;
        }
        (0..Lanes::LAYOUTS).find_map(|layout| {
            let lanes = Lanes::new(round.board(), layout);
            let position = Position::of(round, &lanes);
            if position.overlaps_itself() {
                return None;
            }
            let (plan, tour) =
                position.plan().or_else(|| Some((Vec::new(), position.safe_tour(&[]).ok()?)))?;
            Some(Self { lanes, plan: plan.into_iter().rev().collect(), tour, steps_unfed: 0 })
        })
    }

    /// The next move, which the caller must play. There is none only on a board with an odd number
    /// of cells, one cell short of full.
    pub fn steer(&mut self, round: &Round) -> Option<Dir> {
        let snake = &round.snakes()[0];
        self.steps_unfed = if snake.ate { 0 } else { self.steps_unfed + 1 };
        self.plan.pop_if(|&mut next| next == self.lanes.on_tour(snake.head()));
        if self.plan.is_empty() {
            self.make_plan(round);
        }
        let target = *self.plan.last()?;
        let towards = |cell| Dir::ALL.into_iter().find(|&dir| round.ahead(snake.head(), dir) == Ok(cell));
        let fed_corner =
            self.lanes.twins.filter(|(corner, twin)| *twin == target && round.foods().contains(corner));
        fed_corner.and_then(|(corner, _)| towards(corner)).or_else(|| towards(target))
    }

    /// The cells that it means to visit.
    pub(crate) fn plan(&self) -> Vec<Cell> {
        self.plan.iter().rev().copied().collect()
    }

    /// Adopts as much of the way to the food as is safe or, failing that, a stretch of the tour.
    fn make_plan(&mut self, round: &Round) {
        let position = Position::of(round, &self.lanes);
        // Short cuts could circle for ever, whereas the tour is sure to reach the food.
        let may_cut = self.steps_unfed < round.board().size.cells();
        if let Some(found) = may_cut.then(|| position.plan()).flatten() {
            (self.plan, self.tour) = found;
        } else {
            if !self.tour.is_whole {
                self.tour = position.wider_tour().unwrap_or_else(|| std::mem::take(&mut self.tour));
            }
            self.plan = position.stretch_of(&self.tour);
        }
        self.plan.reverse();
    }
}
