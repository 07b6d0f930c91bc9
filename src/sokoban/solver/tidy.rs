//! Makes a solution shorter: by moving each box in fewer goes, and by searching around it.

use super::board::State;
use super::budget::{Budget, Spent};
use super::direction::{SearchDirection, Shove};
use super::key_table::KeyTable;
use super::macro_move::{MacroMove, MacroMoveFinder};
use super::regions::Regions;
use super::shortest::{self, Prices};

/// Where a box is moved twice, tries moving it all the way the first time or the second.
/// Stops with what it has when the budget is spent.
pub(super) fn merge_macro_moves(
    direction: &SearchDirection,
    pushes: &[Shove],
    budget: &mut Budget,
) -> Vec<Shove> {
    let board = direction.board;
    let mut merger = Merger { direction, regions: Regions::new(board), finder: MacroMoveFinder::new(board) };
    let mut runs: Vec<Vec<Shove>> = pushes
        .chunk_by(|one, next| board.next(one.from, one.heading) == next.from)
        .map(<[Shove]>::to_vec)
        .collect();
    loop {
        let before = runs.len();
        if merger.merge_pass(&mut runs, budget).is_err() || runs.len() == before {
            return runs.concat();
        }
    }
}

struct Merger<'a> {
    direction: &'a SearchDirection<'a>,
    regions: Regions,
    finder: MacroMoveFinder,
}

impl Merger<'_> {
    /// `runs` are pushes of one box each, and none is empty.
    fn merge_pass(&mut self, runs: &mut Vec<Vec<Shove>>, budget: &mut Budget) -> Result<(), Spent> {
        let board = self.direction.board;
        let (mut state, mut first) = (board.start.clone(), 0);
        while first < runs.len() {
            if !self.merge_at(&state, runs, first, budget)? {
                self.macro_move_of(&runs[first]).apply(board, &mut state);
                first += 1;
            }
        }
        Ok(())
    }

    fn macro_move_of(&self, run: &[Shove]) -> MacroMove {
        let last = run[run.len() - 1];
        MacroMove::new(
            run[0].from,
            self.direction.board.next(last.from, last.heading),
            self.direction.keeper_side(last.heading),
        )
    }

    /// Tries to merge a run with the next one of the same box.
    fn merge_at(
        &mut self,
        state: &State,
        runs: &mut Vec<Vec<Shove>>,
        first: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let early = self.macro_move_of(&runs[first]);
        budget.spend(runs.len())?;
        let Some(second) = (first + 1..runs.len()).find(|&index| runs[index][0].from == early.to()) else {
            return Ok(false);
        };
        let late = self.macro_move_of(&runs[second]);
        let old_pushes = runs[first..=second].iter().map(Vec::len).sum();
        for place in [second - first - 1, 0] {
            let mut macro_moves: Vec<_> =
                runs[first + 1..second].iter().map(|run| self.macro_move_of(run)).collect();
            macro_moves.insert(place, MacroMove::new(early.from(), late.to(), late.side()));
            let next = runs.get(second + 1).map(|run| run[0]);
            if let Some(new) = self.play(state.clone(), &macro_moves, next, budget)?
                && new.iter().map(Vec::len).sum::<usize>() <= old_pushes
            {
                runs.splice(first..=second, new);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The runs that make the macro moves, if they can be made and leave the keeper able to make `next`.
    fn play(
        &mut self,
        mut state: State,
        macro_moves: &[MacroMove],
        next: Option<Shove>,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Vec<Shove>>>, Spent> {
        let (direction, mut runs) = (self.direction, Vec::new());
        for &macro_move in macro_moves {
            self.regions.find_keepers(direction.board, &state);
            if !state.has_box(macro_move.from()) {
                return Ok(None);
            }
            budget.spend(
                direction.board.size()
                    + self.finder.explore(direction, &state, &self.regions, macro_move.from()),
            )?;
            match self.finder.stop_for(macro_move) {
                Some(stop) if stop.shoves > 0 => {
                    let mut run = Vec::new();
                    self.finder.spell(direction, stop, &mut run);
                    self.macro_move_of(&run).apply(direction.board, &mut state);
                    runs.push(run);
                }
                _ if macro_move.from() == macro_move.to() => {}
                _ => return Ok(None),
            }
        }
        self.regions.find_keepers(direction.board, &state);
        Ok(next.is_none_or(|push| direction.allows(&state, &self.regions, push)).then_some(runs))
    }
}

/// The cheapest solution that keeps to the positions nearest to this one's, of which it takes
/// about `breadth` by pushing and as many by pulling.
pub(super) fn search_nearby(
    directions: &[SearchDirection; 2],
    pushes: &[Shove],
    breadth: usize,
    prices: Prices,
    budget: &mut Budget,
) -> Result<Vec<Shove>, Spent> {
    let board = directions[0].board;
    let (mut regions, mut shoves, mut nearby) = (Regions::new(board), Vec::new(), KeyTable::default());
    for direction in directions {
        let (mut state, mut queue) = (board.start.clone(), KeyTable::default());
        let mut add = |state: &mut State, queue: &mut KeyTable| {
            nearby.insert(state.key(0));
            queue.insert(state.key(state.keeper));
            if nearby.bytes() + queue.bytes() > budget.table_bytes() / 2 {
                Err(Spent)
            } else {
                budget.spend(40)
            }
        };
        add(&mut state, &mut queue)?;
        for &push in pushes {
            directions[0].apply(&mut state, push);
            add(&mut state, &mut queue)?;
        }
        let mut head = 0;
        while head < queue.len() && queue.len() < pushes.len() + breadth {
            state.load(queue.key(head));
            head += 1;
            regions.find_keepers(board, &state);
            direction.list_shoves(&state, &regions, &mut shoves);
            for &shove in &shoves {
                let to = direction.apply(&mut state, shove);
                add(&mut state, &mut queue)?;
                state.shift(to, shove.from);
            }
        }
    }
    Ok(shortest::search(&directions[0], prices, Some(&nearby), budget)?.unwrap_or_else(|| pushes.to_vec()))
}
