//! An autopilot that fills the board.
//!
//! It takes a short way to the food only after it has built, for the body at the end of that way,
//! a tour of the whole board. So it always has a tour to fall back on, and cannot die.
//! It sees the board as a player does, and knows nothing of foods to come.

mod lanes;
mod route;

use self::lanes::{Lanes, Tour};
use super::rules::board::Cell;
use super::rules::round::Round;
use crate::game::Dir;

pub struct Autopilot {
    lanes: Lanes,
    /// The cells that it is about to visit, the next one last.
    plan: Vec<Cell>,
    /// A whole tour for the body as it will lie at the end of the plan.
    tour: Tour,
    steps_unfed: usize,
}

impl Autopilot {
    /// Takes over a round on an open board. A new round always allows that. One in progress does
    /// where a way to a whole tour is in sight.
    pub fn take_over(round: &Round) -> Option<Self> {
        if !round.settings().mode.has_open_board() {
            return None;
        }
        (0..Lanes::LAYOUTS).find_map(|layout| {
            let lanes = Lanes::new(round.board(), layout);
            let position = Position::of(round, &lanes);
            if position.overlaps_itself(&lanes) {
                return None;
            }
            let tour = lanes.tour(&position.body);
            let mut autopilot = Self { lanes, plan: Vec::new(), tour, steps_unfed: 0 };
            autopilot.make_plan(round);
            autopilot.tour.is_whole.then_some(autopilot)
        })
    }

    /// The next move, which the caller must play. There is none only on a board with an odd number
    /// of cells, one cell short of full.
    pub fn steer(&mut self, round: &Round) -> Option<Dir> {
        let snake = &round.snakes()[0];
        self.steps_unfed = if snake.ate { 0 } else { self.steps_unfed + 1 };
        self.plan.pop_if(|&mut next| next == self.lanes.on_tour(snake.head()));
        // Short cuts could circle for ever, whereas the tour is sure to reach the food.
        if self.plan.is_empty() && self.steps_unfed < round.board().size.cells() {
            self.make_plan(round);
        }
        let target = self.plan.last().copied().or(self.tour.next[self.lanes.on_tour(snake.head())])?;
        let towards = |cell| Dir::ALL.into_iter().find(|&dir| round.ahead(snake.head(), dir) == Ok(cell));
        let fed_corner =
            self.lanes.twins.filter(|(corner, twin)| *twin == target && round.foods().contains(corner));
        fed_corner.and_then(|(corner, _)| towards(corner)).or_else(|| towards(target))
    }

    /// The cells that it means to visit: first its short cut, then its tour as far as a food.
    pub(crate) fn plan(&self, round: &Round) -> Vec<Cell> {
        let mut cells: Vec<_> = self.plan.iter().rev().copied().collect();
        let mut cell = cells.last().copied().unwrap_or(self.lanes.on_tour(round.snakes()[0].head()));
        while cells.len() < self.tour.next.len()
            && !round.foods().iter().any(|&food| self.lanes.on_tour(food) == cell)
        {
            let Some(next) = self.tour.next[cell] else { break };
            cells.push(next);
            cell = next;
        }
        cells
    }

    /// Adopts as much of the way to the food as is proved safe, if any.
    fn make_plan(&mut self, round: &Round) {
        let position = Position::of(round, &self.lanes);
        let Some(mut route) = route::to_food(round.board(), &self.lanes, &position.body, &position.foods)
        else {
            return;
        };
        let mut tour = position.tour_after(&route, &self.lanes);
        if !tour.is_whole && self.divert(&mut route, &position, &tour) {
            tour = position.tour_after(&route, &self.lanes);
        }
        while !tour.is_whole && route.len() > 1 {
            route.truncate(route.len() / 2);
            tour = position.tour_after(&route, &self.lanes);
        }
        if tour.is_whole {
            route.reverse();
            (self.plan, self.tour) = (route, tour);
        }
    }

    /// Turns a route into the first pocket that it would cut off. The pocket has to be filled anyway,
    /// and filling it from the near end leaves the free cells in one piece.
    fn divert(&self, route: &mut Vec<Cell>, position: &Position, tour: &Tour) -> bool {
        let mut cell = position.body[position.body.len() - 1];
        for index in 0..route.len() {
            let is_cut_off = |side: &Cell| tour.next[*side].is_none() && !position.body.contains(side);
            if let Some(pocket) = self.lanes.exits[cell].outside.filter(is_cut_off) {
                route.truncate(index);
                route.push(pocket);
                return true;
            }
            cell = route[index];
        }
        false
    }
}

/// The snake and the foods, as cells of the tour.
struct Position {
    body: Vec<Cell>,
    foods: Vec<Cell>,
}

impl Position {
    fn of(round: &Round, lanes: &Lanes) -> Self {
        let on_tour = |cells: &[Cell]| cells.iter().map(|&cell| lanes.on_tour(cell)).collect();
        Self { body: on_tour(&round.snakes()[0].cells()), foods: on_tour(round.foods()) }
    }

    /// A player can have crossed the body, where there is no death, or taken both twins.
    fn overlaps_itself(&self, lanes: &Lanes) -> bool {
        let mut taken = vec![false; lanes.exits.len()];
        self.body.iter().any(|&cell| std::mem::replace(&mut taken[cell], true))
    }

    /// The tour for the body at the end of a route. Only the route's last cell can hold food.
    fn tour_after(&self, route: &[Cell], lanes: &Lanes) -> Tour {
        let growth = usize::from(route.last().is_some_and(|cell| self.foods.contains(cell)));
        let mut trail = self.body.clone();
        trail.extend_from_slice(route);
        lanes.tour(&trail[route.len() - growth..])
    }
}
