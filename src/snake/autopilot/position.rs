//! Which ways to the food are safe, and how to mend one that isn't.

use std::iter::successors;

use super::lanes::{Lanes, Tour};
use super::route;
use crate::snake::{Board, Cell, Round};

/// A tour that leaves pockets out must have so many free cells. To die on it, the snake would have
/// to eat that many foods, each falling just ahead of it, before its tail has opened the pockets.
const SAFE_ROOM: usize = 100;

/// The snake and the foods, as cells of the tour.
pub(super) struct Position<'a> {
    board: &'a Board,
    lanes: &'a Lanes,
    body: Vec<Cell>,
    foods: Vec<Cell>,
}

impl<'a> Position<'a> {
    pub fn of(round: &'a Round, lanes: &'a Lanes) -> Self {
        let on_tour = |cells: Vec<Cell>| cells.into_iter().map(|cell| lanes.on_tour(cell)).collect();
        Self {
            board: round.board(),
            lanes,
            body: on_tour(round.snakes()[0].cells()),
            foods: on_tour(round.foods()),
        }
    }

    /// A player can have crossed the body, where there is no death, or taken both twins.
    pub fn overlaps_itself(&self) -> bool {
        let mut taken = vec![false; self.lanes.exits.len()];
        self.body.iter().any(|&cell| std::mem::replace(&mut taken[cell], true))
    }

    fn head(&self) -> Cell {
        self.body[self.body.len() - 1]
    }

    /// A plan takes time in proportion to the board's cells, so it should last in proportion to its side.
    fn stride(&self) -> usize {
        (self.lanes.exits.len().isqrt() * 3 / 10).max(1)
    }

    /// A pocket that the tail opens within so many steps costs less to leave than to fill.
    fn patience(&self) -> usize {
        let (cells, free) = (self.lanes.exits.len(), self.lanes.exits.len() - self.body.len());
        if free < SAFE_ROOM * 3 / 2 { 0 } else { (cells.isqrt() * free).isqrt() * 2 / 3 }
    }

    /// As much of the way to the food as is safe, if any, and the tour from its end.
    pub fn plan(&self) -> Option<(Vec<Cell>, Tour)> {
        let mut route = route::to_food(self.board, self.lanes, &self.body, &self.foods)?;
        let mut tour = self.safe_tour(&route);
        if let Err(partial) = &tour {
            route = self.through_pockets(&route, partial);
            tour = self.safe_tour(&route);
        }
        while tour.is_err() && route.len() > 1 {
            route.truncate(route.len() / 2);
            tour = self.safe_tour(&route);
        }
        Some((route, tour.ok()?))
    }

    /// The tour for the body at the end of a route, or else one that shows what it would cut off.
    /// Only the route's last cell can hold food.
    pub fn safe_tour(&self, route: &[Cell]) -> Result<Tour, Tour> {
        let growth = usize::from(route.last().is_some_and(|cell| self.foods.contains(cell)));
        let body = &[&self.body, route].concat()[route.len() - growth..];
        let (tour, patience) = (self.lanes.tour(body), self.patience());
        if tour.is_whole {
            return Ok(tour);
        }
        if patience == 0 || tour.room < SAFE_ROOM {
            return Err(tour);
        }
        let later = self.lanes.tour(&body[patience.min(body.len() - 1)..]);
        if later.is_whole { Ok(tour) } else { Err(later) }
    }

    /// Takes in the pockets that the tail has opened.
    pub fn wider_tour(&self) -> Option<Tour> {
        Some(self.lanes.tour(&self.body)).filter(|tour| tour.room > 0)
    }

    /// The next cells of a tour, as far as a food.
    pub fn stretch_of(&self, tour: &Tour) -> Vec<Cell> {
        self.up_to_food(
            successors(tour.next[self.head()], |&cell| tour.next[cell]).take(self.stride()).collect(),
        )
    }

    fn up_to_food(&self, mut cells: Vec<Cell>) -> Vec<Cell> {
        cells.truncate(
            cells.iter().position(|cell| self.foods.contains(cell)).map_or(usize::MAX, |at| at + 1),
        );
        cells
    }

    /// Leads a route through each pocket that it would cut off, from the pocket's first opening. After
    /// a stride of such detours it ends, since the tail has moved on and there may be a better way.
    fn through_pockets(&self, route: &[Cell], tour: &Tour) -> Vec<Cell> {
        let exits = &self.lanes.exits;
        let (mut is_pocket, mut is_taken) = (vec![false; self.lanes.blocks], vec![false; exits.len()]);
        for cell in (0..exits.len()).filter(|&cell| self.lanes.on_tour(cell) == cell) {
            is_pocket[exits[cell].block] |= tour.next[cell].is_none();
        }
        self.body.iter().chain(route).for_each(|&cell| is_pocket[exits[cell].block] = false);
        let (mut way, mut from, mut detours) = (Vec::new(), self.head(), 0);
        for &cell in route {
            if exits[from].outside.is_some_and(|side| is_pocket[exits[side].block]) {
                let walk = self.lanes.round_pocket(from, &mut is_pocket, &mut is_taken);
                let length = walk.len().min(self.stride() - detours);
                way.extend(&walk[..length]);
                detours += length;
                if detours == self.stride() {
                    break;
                }
            }
            way.push(cell);
            from = cell;
        }
        self.up_to_food(way)
    }
}
