//! Feature-space search, after Shoham and Schaeffer (2020).
//!
//! Positions are sorted into cells by their features, and the cells take turns to play their
//! lightest move. A move that an adviser suggests weighs nothing; any other weighs one more than
//! the position it is made from. No move is left out, so a search that runs dry is a proof.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::advisers::{ADVISERS, Explorer, Style, best};
use super::board::WALL;
use super::budget::{Budget, Spent};
use super::direction::Shove;
use super::features::{Aim, Candidate, Features};
use super::key_table::KeyTable;
use super::macro_move::MacroMove;
use super::tools::Tools;

/// A position of a huge level keeps only this many moves, and the search is then no proof.
const MAX_MOVES: usize = 50_000;
/// Lost moves that an adviser may suggest before it gives up.
const ADVISER_TRIES: usize = 4;
/// Positions searched to prove a corral dead, when a move is first tried.
const CORRAL_EFFORT: u16 = 8;
/// Every other round takes only the best cells: their number, halved so many times.
const FOCUS: u32 = 4;
const MAX_WEIGHT: u64 = (1 << (64 - Features::SCORE_BITS)) - 1;

struct Node {
    parent: u32,
    /// The move that led here; [`MacroMove::NONE`] for a root.
    macro_move: MacroMove,
    weight: u16,
    /// The cell of the best position on the way here.
    cell: u32,
    /// How many positions have been found below this one.
    descendants: u32,
    is_dead: bool,
}

/// A move that waits for its turn. [`MacroMove::NONE`] stands for all the moves that no adviser
/// suggested: most are never needed, so they are only listed when the best of them is due.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    /// The weight, then the score.
    rank: Reverse<u64>,
    node: u32,
    macro_move: MacroMove,
}

struct Cell {
    features: u32,
    moves: BinaryHeap<Waiting>,
}

enum Child {
    Dead,
    Known,
    New,
}

/// What a turn of the search came to.
pub(super) enum Turn {
    /// A new position, with its number.
    Found(usize),
    /// No move is left.
    Dry { is_proof: bool },
}

pub(super) struct Search {
    aim: Aim,
    style: Style,
    explorer: Explorer,
    positions: KeyTable,
    nodes: Vec<Node>,
    /// In order of their features.
    cells: Vec<Cell>,
    /// The features of the cell that had the last turn.
    last_cell: u32,
    rounds: u32,
    is_complete: bool,
}

impl Search {
    pub fn new(tools: &mut Tools, aim: Aim, style: Style, budget: &mut Budget) -> Result<Self, Spent> {
        let (direction, board) = (tools.direction, tools.direction.board);
        let mut search = Self {
            aim,
            style,
            explorer: Explorer::default(),
            positions: KeyTable::default(),
            nodes: vec![],
            cells: vec![],
            last_cell: 0,
            rounds: 0,
            is_complete: true,
        };
        tools.state = board.state_with(direction.origins);
        tools.state.keeper = board.start.keeper;
        let mut keepers = vec![board.start.keeper];
        if direction.pulls {
            // The keeper may have ended anywhere.
            tools.state.keeper = board.squares().find(|&square| tools.state.is_free(square)).unwrap_or(WALL);
            tools.regions.find_keepers(board, &tools.state);
            tools.regions.find_corrals(board);
            keepers = (0..tools.regions.count())
                .filter_map(|region| tools.regions.squares(region).next())
                .collect();
        }
        for keeper in keepers {
            budget.spend(board.size())?;
            tools.state.keeper = keeper;
            let first = tools.regions.find_keepers(board, &tools.state);
            let (node, _) = search.positions.insert(tools.state.key(first));
            search.nodes.push(Node {
                parent: 0,
                macro_move: MacroMove::NONE,
                weight: 0,
                cell: u32::MAX,
                descendants: 0,
                is_dead: false,
            });
            tools.regions.find_corrals(board);
            search.advise(tools, node, budget)?;
            tools.state.load(search.positions.key(node));
        }
        Ok(search)
    }

    pub fn bytes(&self) -> usize {
        let waiting: usize = self.cells.iter().map(|cell| cell.moves.capacity()).sum();
        self.explorer.bytes()
            + self.positions.bytes()
            + self.nodes.capacity() * size_of::<Node>()
            + waiting * size_of::<Waiting>()
    }

    fn is_planning(&self) -> bool {
        matches!(self.aim, Aim::Unpack { .. })
    }

    /// How many boxes are left in the node's position.
    pub fn boxes(&self, node: usize) -> u32 {
        self.key(node)[1..].iter().map(|word| word.count_ones()).sum()
    }

    pub fn key(&self, node: usize) -> &[u32] {
        self.positions.key(node)
    }

    pub fn find(&self, key: &[u32]) -> Option<usize> {
        self.positions.find(key)
    }

    /// The moves from a root to a node, each with the node that it is made from.
    pub fn path(&self, mut node: usize) -> Vec<(usize, MacroMove)> {
        let mut path = Vec::new();
        while self.nodes[node].macro_move != MacroMove::NONE {
            let Node { parent, macro_move, .. } = self.nodes[node];
            node = parent as usize;
            path.push((node, macro_move));
        }
        path.reverse();
        path
    }

    /// The same path in single shoves.
    pub fn shoves(&self, tools: &mut Tools, node: usize) -> Vec<Shove> {
        let mut shoves = Vec::new();
        for (parent, macro_move) in self.path(node) {
            tools.load(self.key(parent));
            tools.finder.explore(tools.direction, &tools.state, &tools.regions, macro_move.from());
            if let Some(stop) = tools.finder.stop_for(macro_move) {
                tools.finder.spell(tools.direction, stop, &mut shoves);
            }
        }
        shoves
    }

    /// Gives the next cell its turn.
    pub fn advance(&mut self, tools: &mut Tools, budget: &mut Budget) -> Result<Turn, Spent> {
        loop {
            // From worse cells to better, so that a run of good moves is played in one round.
            let next = self.cells.partition_point(|cell| cell.features < self.last_cell);
            let Some(index) = next.checked_sub(1).or_else(|| self.begin_round()) else {
                return Ok(Turn::Dry { is_proof: self.is_complete });
            };
            let features = self.cells[index].features;
            while let Some(waiting) = self.cells[index].moves.pop() {
                if let Some(node) = self.play(tools, waiting, budget)? {
                    self.last_cell = features;
                    return Ok(Turn::Found(node));
                }
            }
            self.cells.remove(index);
        }
    }

    /// The cell that a round begins with. Rounds over twice as many cells come half as often.
    fn begin_round(&mut self) -> Option<usize> {
        self.rounds = self.rounds.wrapping_add(1);
        self.cells.len().div_ceil(1 << FOCUS.saturating_sub(self.rounds.trailing_zeros())).checked_sub(1)
    }

    /// Returns the new node, if the move makes one.
    fn play(
        &mut self,
        tools: &mut Tools,
        waiting: Waiting,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Spent> {
        let (parent, macro_move) = (waiting.node as usize, waiting.macro_move);
        let weight = (waiting.rank.0 >> Features::SCORE_BITS) as u16;
        budget.spend(30)?;
        if self.nodes[parent].is_dead {
            return Ok(None);
        }
        if macro_move == MacroMove::NONE {
            tools.load(self.key(parent));
            self.list_moves(tools, parent, budget)?;
            for &candidate in &tools.candidates {
                self.queue(parent, 1, candidate);
            }
            return Ok(None);
        }
        let Child::New = self.try_move(tools, parent, macro_move, budget)? else { return Ok(None) };
        let (node, _) = self.positions.insert(tools.state.key(tools.state.keeper));
        let cell = self.nodes[parent].cell;
        self.nodes.push(Node {
            parent: waiting.node,
            macro_move,
            weight,
            cell,
            descendants: 0,
            is_dead: false,
        });
        self.advise(tools, node, budget)?;
        self.review_ancestors(tools, node, budget)?;
        Ok(Some(node))
    }

    /// A lost position that looks good can swallow the whole search. So the more has grown from a
    /// position, the harder it is tested for deadlock.
    fn review_ancestors(
        &mut self,
        tools: &mut Tools,
        newest: usize,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        let mut node = newest;
        let mut dead = None;
        while self.nodes[node].macro_move != MacroMove::NONE && !self.is_planning() {
            self.nodes[node].descendants += 1;
            budget.spend(2)?;
            let Node { parent, macro_move, descendants, .. } = self.nodes[node];
            if descendants >= 64 && descendants.is_power_of_two() && descendants.trailing_zeros() % 2 == 0 {
                tools.load(self.key(node));
                let effort = descendants.min(60_000) as u16;
                if tools.deadlocks.is_fenced_in(
                    tools.direction,
                    &tools.state,
                    &tools.regions,
                    macro_move.to(),
                    effort,
                ) {
                    dead = Some(node);
                }
                budget.spend(tools.deadlocks.take_work())?;
            }
            node = parent as usize;
        }
        if let Some(dead) = dead {
            self.nodes[dead].is_dead = true;
            for node in dead + 1..self.nodes.len() {
                self.nodes[node].is_dead |= self.nodes[self.nodes[node].parent as usize].is_dead;
            }
        }
        Ok(())
    }

    /// Sets the tools to the position after a move, with the keeper on its region's first square, and judges it.
    fn try_move(
        &self,
        tools: &mut Tools,
        parent: usize,
        macro_move: MacroMove,
        budget: &mut Budget,
    ) -> Result<Child, Spent> {
        let Tools { direction, state, regions, deadlocks, .. } = tools;
        budget.spend(deadlocks.take_work())?;
        state.load(self.key(parent));
        macro_move.apply(direction.board, state);
        if deadlocks.is_stuck(direction, state) {
            return Ok(Child::Dead);
        }
        budget.spend(direction.board.size() + 30)?;
        state.keeper = regions.find_keepers(direction.board, state);
        if self.positions.find(state.key(state.keeper)).is_some() {
            return Ok(Child::Known);
        }
        regions.find_corrals(direction.board);
        let is_dead = !self.is_planning()
            && deadlocks.is_fenced_in(direction, state, regions, macro_move.to(), CORRAL_EFFORT);
        Ok(if is_dead { Child::Dead } else { Child::New })
    }

    /// Like [`Self::try_move`], with only the tests that need no flood of the floor.
    fn glance_at_move(&self, tools: &mut Tools, parent: usize, macro_move: MacroMove) -> Child {
        let Tools { direction, state, deadlocks, .. } = tools;
        state.load(self.key(parent));
        macro_move.apply(direction.board, state);
        let is_loose = direction.is_loose(state, macro_move.from(), macro_move.to());
        if !is_loose && deadlocks.is_stuck(direction, state) { Child::Dead } else { Child::New }
    }

    /// Lists the moves of the position in the tools. Returns its features.
    fn list_moves(&mut self, tools: &mut Tools, node: usize, budget: &mut Budget) -> Result<Features, Spent> {
        let Tools { direction, state, regions, finder, fence, gauge, movers, candidates, .. } = tools;
        budget.spend(2 * direction.board.size())?;
        let now = gauge.measure(direction, &self.aim, state, regions);
        fence.choose_boxes(direction, state, regions, movers);
        candidates.clear();
        finder.begin(state);
        // Wherever the last box could go on to, it could have gone at once.
        let last = self.nodes[node].macro_move.to();
        for &from in movers.iter().filter(|&&from| from != last) {
            budget.spend(finder.explore_next(direction, state, regions, from))?;
            gauge.rate(direction, &self.aim, state, finder.stops(), candidates);
            if candidates.len() > MAX_MOVES {
                self.is_complete = false;
                break;
            }
        }
        self.style.shuffle(candidates, node);
        Ok(now)
    }

    /// Files a new node under its cell, and queues the moves that the advisers suggest.
    fn advise(&mut self, tools: &mut Tools, node: usize, budget: &mut Budget) -> Result<(), Spent> {
        budget.count_position();
        let now = self.list_moves(tools, node, budget)?;
        let cell = self.style.cell(&now, self.nodes[node].cell);
        self.nodes[node].cell = cell;
        if let Some(index) = best(&tools.candidates, |candidate| candidate.macro_move.to() == WALL) {
            // Nothing is better than to be rid of a box.
            self.queue(node, 0, tools.candidates[index]);
            return Ok(());
        }
        // The moves that have been suggested are kept at the front.
        let mut suggested = 0;
        for adviser in &ADVISERS[..self.style.advisers] {
            for _ in 0..ADVISER_TRIES {
                let choice = best(&tools.candidates, |candidate| adviser(&now, &candidate.features));
                let Some(index) = choice.filter(|&index| index >= suggested) else { break };
                if !matches!(self.suggest(tools, node, &now, index, &mut suggested, budget)?, Child::Dead) {
                    break;
                }
            }
        }
        for _ in 0..self.style.ventures {
            let others = &tools.candidates[suggested..];
            let Some(index) =
                self.explorer.suggest(others, now.unpacked + self.style.setback, cell, self.nodes.len())
            else {
                break;
            };
            let macro_move = others[index].macro_move;
            if let Child::New = self.suggest(tools, node, &now, suggested + index, &mut suggested, budget)? {
                self.explorer.note(cell, macro_move);
            }
        }
        if let Some(&next) = tools.candidates[suggested..].iter().min_by_key(|candidate| candidate.score) {
            self.queue(node, 1, Candidate { macro_move: MacroMove::NONE, ..next });
        }
        Ok(())
    }

    /// Queues a candidate without weight and moves it to the front, or drops it if it loses.
    fn suggest(
        &mut self,
        tools: &mut Tools,
        node: usize,
        now: &Features,
        index: usize,
        suggested: &mut usize,
        budget: &mut Budget,
    ) -> Result<Child, Spent> {
        let candidate = tools.candidates[index];
        budget.spend(tools.candidates.len() / 2)?;
        // Most suggestions are never played. One that closes no corral is tested in full only then.
        let child = if candidate.features.regions > now.regions {
            self.try_move(tools, node, candidate.macro_move, budget)?
        } else {
            self.glance_at_move(tools, node, candidate.macro_move)
        };
        if let Child::New = child {
            self.queue(node, 0, candidate);
        }
        if let Child::Dead = child {
            tools.candidates.swap_remove(index);
        } else {
            tools.candidates.swap(index, *suggested);
            *suggested += 1;
        }
        Ok(child)
    }

    fn queue(&mut self, node: usize, extra_weight: u64, Candidate { macro_move, score, .. }: Candidate) {
        let Node { weight, cell: features, .. } = self.nodes[node];
        let index = self.cells.partition_point(|cell| cell.features < features);
        if self.cells.get(index).is_none_or(|cell| cell.features != features) {
            self.cells.insert(index, Cell { features, moves: BinaryHeap::new() });
        }
        let weight = (u64::from(weight) + extra_weight).min(MAX_WEIGHT);
        let rank = Reverse(weight << Features::SCORE_BITS | score);
        self.cells[index].moves.push(Waiting { rank, node: node as u32, macro_move });
    }
}
