//! What makes one position look better than another.

use super::board::{Square, State, WALL};
use super::budget::{Budget, Spent};
use super::direction::SearchDirection;
use super::macro_move::{MacroMove, Stop};
use super::plan::Plan;
use super::regions::Regions;

/// Larger boards go without the table of hindrances, which has an entry for each pair of squares.
const MAX_PAIRED_SQUARES: usize = 600;

/// Less is better in each.
#[derive(Clone, Copy, Default)]
pub(super) struct Features {
    /// Boxes that the packing order would shut out.
    pub strays: usize,
    /// Steps of the packing order still to do; without one, boxes off target.
    pub unpacked: usize,
    /// The parts that the floor is split into.
    pub regions: usize,
    /// Boxes in doors and corridors.
    pub blockers: usize,
    /// Pairs of boxes where one bars the other's way to a target.
    pub hindrances: usize,
    /// Squares that the keeper cannot reach.
    pub closed: usize,
    /// The sum of the boxes' distances from targets.
    pub distance: usize,
}

impl Features {
    pub const SCORE_BITS: u32 = 54;
    pub const COUNT: usize = 7;
    const BITS: [u32; Self::COUNT] = [5, 11, 6, 6, 7, 8, 11];
    /// The bits of a cell that are its grid's own.
    pub const GRID_BITS: u32 = 10;

    /// All features in one number, the weightiest first.
    pub fn score(&self) -> u64 {
        let fields = [
            self.strays,
            self.unpacked,
            self.regions,
            self.blockers,
            self.hindrances,
            self.closed,
            self.distance,
        ];
        let fields = fields.into_iter().zip(Self::BITS);
        fields.fold(0, |score, (value, bits)| score << bits | value.min((1 << bits) - 1) as u64)
    }

    /// The bits of a score that hold its first `count` features.
    pub fn mask(count: usize) -> u64 {
        u64::MAX << Self::BITS[count..].iter().sum::<u32>()
    }

    /// The cell of feature space: the first three features, and the grid's own.
    pub fn cell(&self, grid: Grid) -> u32 {
        let fourth = match grid {
            Grid::Coarse => 0,
            Grid::Blockers => self.blockers,
            Grid::Distance => self.distance / 4,
        };
        ((self.score() >> 32) as u32) << Self::GRID_BITS | fourth.min((1 << Self::GRID_BITS) - 1) as u32
    }
}

/// What divides the cells of feature space further.
#[derive(Clone, Copy)]
pub(super) enum Grid {
    Coarse,
    Blockers,
    Distance,
}

/// What a search steers by.
pub(super) enum Aim {
    /// More boxes on targets, in any order.
    Targets,
    /// The stages of a packing order.
    Plan(Plan),
    /// An empty board: this finds the packing order for the opposite direction. A box leaves once it
    /// could reach as many targets as have been used up, or `enough` of them.
    Unpack { enough: usize },
}

/// Facts about the squares that all searches of a direction share.
pub(super) struct Terrain {
    is_passage: Vec<bool>,
    is_origin: Vec<bool>,
    /// For each pair of squares, how many of two boxes there bar the other's way. May be empty.
    hindrances: Vec<u8>,
}

impl Terrain {
    pub fn new(direction: &SearchDirection, budget: &mut Budget) -> Result<Self, Spent> {
        let (board, size) = (direction.board, direction.board.size());
        let is_passage =
            (0..size).map(|square| board.is_passage(square) && !direction.is_target[square]).collect();
        let is_origin = board.state_with(direction.origins).blocked().to_vec();
        let mut hindrances = Vec::new();
        if size <= MAX_PAIRED_SQUARES {
            hindrances.resize(size * size, 0);
            let open = direction.targets_within_reach(board.state_with(&[]).blocked(), direction.targets);
            let loose =
                || board.squares().filter(|&square| open[square] != 0 && !direction.is_target[square]);
            for barrier in loose() {
                budget.spend(20 * size)?;
                let barred =
                    direction.targets_within_reach(board.state_with(&[barrier]).blocked(), direction.targets);
                for square in loose().filter(|&square| square != barrier && barred[square] != open[square]) {
                    hindrances[barrier * size + square] += 1;
                    hindrances[square * size + barrier] += 1;
                }
            }
        }
        Ok(Self { is_passage, is_origin, hindrances })
    }

    fn hindrances_with(&self, square: Square) -> &[u8] {
        let size = self.is_passage.len();
        self.hindrances.get(square * size..(square + 1) * size).unwrap_or(&[])
    }
}

/// A move, and the features after it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub macro_move: MacroMove,
    pub features: Features,
    pub score: u64,
}

/// Measures a position, and then its moves by what they change.
pub(super) struct Gauge {
    terrain: Terrain,
    now: Features,
    /// By square: the hindrances that a box there would be part of.
    pressure: Vec<u16>,
    gains: Vec<u16>,
    due: Vec<u16>,
}

impl Gauge {
    pub fn new(direction: &SearchDirection, budget: &mut Budget) -> Result<Self, Spent> {
        let table = vec![0; direction.board.size()];
        let terrain = Terrain::new(direction, budget)?;
        Ok(Self { terrain, now: Features::default(), pressure: table.clone(), gains: table, due: Vec::new() })
    }

    pub fn measure(
        &mut self,
        direction: &SearchDirection,
        aim: &Aim,
        state: &State,
        regions: &Regions,
    ) -> Features {
        let boxes = || state.boxes().iter().copied();
        let count = |table: &[bool]| boxes().filter(|&square| table[square]).count();
        self.now = Features {
            regions: regions.count(),
            closed: direction.board.size() - state.boxes().len() - regions.squares(0).len(),
            ..Features::default()
        };
        if let Aim::Unpack { .. } = aim {
            self.now.unpacked = state.boxes().len();
            self.now.blockers = count(&self.terrain.is_origin);
            return self.now;
        }
        self.pressure.fill(0);
        for square in boxes() {
            let row = self.terrain.hindrances_with(square);
            self.pressure.iter_mut().zip(row).for_each(|(sum, &pair)| *sum += u16::from(pair));
        }
        self.now.blockers = count(&self.terrain.is_passage);
        self.now.hindrances = boxes().map(|square| usize::from(self.pressure[square])).sum::<usize>() / 2;
        self.now.distance = boxes().map(|square| usize::from(direction.distance[square])).sum();
        self.now.unpacked = state.boxes().len() - count(&direction.is_target);
        if let Aim::Plan(plan) = aim {
            let stage = plan.stage(state, WALL, &mut self.gains);
            self.now.unpacked = plan.stages() - stage;
            self.now.strays = plan.strays(boxes(), stage, &mut self.due);
        }
        self.now
    }

    /// Adds a candidate for each stop of one box of the measured position.
    pub fn rate(
        &mut self,
        direction: &SearchDirection,
        aim: &Aim,
        state: &State,
        stops: &[Stop],
        out: &mut Vec<Candidate>,
    ) {
        let Some((here, stops)) = stops.split_first() else { return };
        let (from, now, terrain) = (Square::from(here.square), self.now, &self.terrain);
        let mut add = |to, side: u8, features: Features| {
            out.push(Candidate {
                macro_move: MacroMove::new(from, to, side.into()),
                features,
                score: features.score(),
            });
        };
        let change = |count: usize, table: &[bool], to: Square| {
            count + usize::from(table[to]) - usize::from(table[from])
        };
        let floor_after = |stop: &Stop| Features {
            regions: now.regions + usize::from(stop.pieces) - usize::from(here.pieces),
            closed: now.closed + usize::from(here.room) - usize::from(stop.room),
            ..now
        };
        if let &Aim::Unpack { enough } = aim {
            if let Some(distance) = way_out(direction, state, stops, enough, &mut self.gains) {
                let regions = now.regions + 1 - usize::from(here.pieces);
                let blockers = now.blockers - usize::from(terrain.is_origin[from]);
                return add(
                    WALL,
                    0,
                    Features { unpacked: now.unpacked - 1, regions, blockers, distance, ..now },
                );
            }
            for stop in stops {
                let blockers = change(now.blockers, &terrain.is_origin, stop.square.into());
                let distance = direction.board.size().min(2000).saturating_sub(stop.shoves.into());
                add(stop.square.into(), stop.side, Features { blockers, distance, ..floor_after(stop) });
            }
            return;
        }
        let stage_without =
            if let Aim::Plan(plan) = aim { plan.stage(state, from, &mut self.gains) } else { 0 };
        let pairs = terrain.hindrances_with(from);
        // Stops in a row mostly have the same strays.
        let mut last = (None, 0);
        for stop in stops {
            let to = Square::from(stop.square);
            let mut features = Features {
                blockers: change(now.blockers, &terrain.is_passage, to),
                hindrances: now.hindrances
                    + usize::from(self.pressure[to] - pairs.get(to).map_or(0, |&pair| pair.into()))
                    - usize::from(self.pressure[from]),
                distance: now.distance + usize::from(direction.distance[to])
                    - usize::from(direction.distance[from]),
                ..floor_after(stop)
            };
            if let Aim::Plan(plan) = aim {
                let stage = stage_without.max(self.gains[to].into());
                let case = Some((stage, plan.deadline(to), plan.covers(stage, to)));
                if last.0 != case {
                    let boxes = state.boxes().iter().map(|&square| if square == from { to } else { square });
                    last = (case, plan.strays(boxes, stage, &mut self.due));
                }
                (features.unpacked, features.strays) = (plan.stages() - stage, last.1);
            } else {
                features.unpacked = now.unpacked + usize::from(direction.is_target[from])
                    - usize::from(direction.is_target[to]);
            }
            add(to, stop.side, features);
        }
    }
}

/// The shoves after which a box has passed enough targets to leave the board.
fn way_out(
    direction: &SearchDirection,
    state: &State,
    stops: &[Stop],
    enough: usize,
    passed: &mut [u16],
) -> Option<usize> {
    let mut needed = enough.min(direction.origins.len() - state.boxes().len() + 1);
    let mut nearest = None;
    passed.fill(0);
    for stop in stops.iter().filter(|stop| direction.is_exit(stop.square.into())) {
        nearest = nearest.or(Some(stop.shoves.into()));
        needed -= usize::from(std::mem::replace(&mut passed[usize::from(stop.square)], 1) == 0);
        if needed == 0 {
            return nearest;
        }
    }
    None
}
