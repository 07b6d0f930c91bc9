//! The solver. `docs/solver.md` describes how it works. Unstable.
//!
//! ```
//! use gridcade::sokoban::rules::level::Level;
//! use gridcade::sokoban::solver::{self, Budget, Verdict};
//!
//! let level = Level::parse("#######|#.  @ #|# $ $ #|#. #  #|#######")?;
//! let verdict = solver::solve(&level, &mut Budget::new(64, &mut |progress| progress.positions < 10_000));
//! assert!(matches!(verdict, Verdict::Solved(solution) if solution.pushes() == 6 && solution.has_fewest_pushes));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advisers;
mod board;
mod budget;
mod corral;
mod cuts;
mod deadlock;
mod direction;
mod enclosure;
mod features;
mod fess;
mod frozen;
mod key_table;
mod macro_move;
mod plan;
mod planner;
mod portfolio;
mod regions;
mod shortest;
#[cfg(test)]
mod tests;
mod tidy;
mod tools;
mod walk;

use board::Board;
use budget::Spent;
pub use budget::{Budget, Progress};
use direction::{SearchDirection, Shove};
pub(super) use key_table::KeyTable;
use shortest::Prices;

use super::rules::level::Level;
use super::rules::step;
use super::rules::step::Move;

/// Work is counted in squares visited; a desktop does about 150 million a second.
const MILLION: u64 = 1_000_000;
/// The work for proving the fewest pushes, on levels of up to so many boxes or squares.
const PROOF_WORK: u64 = 30 * MILLION;
const PROOF_BOXES: usize = 8;
const PROOF_SQUARES: usize = 50;
/// The work for tidying a solution, and the positions around it that are searched.
const TIDY_WORK: u64 = 30 * MILLION;
const TIDY_BREADTH: usize = 12_000;
/// The work for judging one earlier position of a lost game.
const RESCUE_WORK: u64 = 150 * MILLION;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved(Solution),
    /// Proved.
    Unsolvable,
    /// The budget ran out.
    NotFound,
}

/// Moves that have been replayed through the rules, and win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Move>,
    /// Whether it is proved that no solution has fewer pushes.
    pub has_fewest_pushes: bool,
}

impl Solution {
    fn checked(level: &Level, moves: Vec<Move>, has_fewest_pushes: bool) -> Option<Self> {
        let mut position = level.start().clone();
        let is_legal = moves.iter().all(|&step| step::step(level, &mut position, step.dir) == Some(step));
        (is_legal && level.is_solved(&position)).then_some(Self { moves, has_fewest_pushes })
    }

    pub fn pushes(&self) -> usize {
        step::count_pushes(&self.moves)
    }

    /// How often the keeper turns to another box, counting the first.
    pub fn box_changes(&self) -> usize {
        let (mut keeper, mut last_box, mut changes) = ((0, 0), None, 0);
        for step in &self.moves {
            let (dx, dy) = step.dir.delta();
            keeper = (keeper.0 + dx, keeper.1 + dy);
            if step.push {
                changes += usize::from(last_box != Some(keeper));
                last_box = Some((keeper.0 + dx, keeper.1 + dy));
            }
        }
        changes
    }
}

/// A tidy solution; on small levels, one with the fewest pushes.
pub fn solve(level: &Level, budget: &mut Budget) -> Verdict {
    judge(level, |directions| {
        let Some(pushes) = portfolio::search(directions, budget)? else { return Ok(None) };
        Ok(Some(match prove(&directions[0], PROOF_WORK, budget) {
            Some(fewest) => (fewest, true),
            None => (polish(directions, &pushes, budget), false),
        }))
    })
}

/// The first solution that the search comes upon, however roundabout.
pub fn solve_roughly(level: &Level, budget: &mut Budget) -> Verdict {
    judge(level, |directions| Ok(portfolio::search(directions, budget)?.map(|pushes| (pushes, false))))
}

/// The first solution, with each box moved in fewer goes where that comes easily.
pub fn solve_briskly(level: &Level, budget: &mut Budget) -> Verdict {
    judge(level, |directions| {
        let pushes = portfolio::search(directions, budget)?;
        Ok(pushes.map(|pushes| (tidy::merge_macro_moves(&directions[0], &pushes, budget), false)))
    })
}

/// The solution with the fewest pushes, and among those the fewest steps. For small levels.
pub fn solve_best(level: &Level, budget: &mut Budget) -> Verdict {
    judge(level, |directions| {
        Ok(shortest::search(&directions[0], Prices::PUSHES_FIRST, None, budget)?.map(|pushes| (pushes, true)))
    })
}

/// Runs a search that gives pushes and whether they are the fewest, and checks its answer.
fn judge(
    level: &Level,
    search: impl FnOnce(&[SearchDirection; 2]) -> Result<Option<(Vec<Shove>, bool)>, Spent>,
) -> Verdict {
    if let Some(solution) = Solution::checked(level, Vec::new(), true) {
        return Verdict::Solved(solution);
    }
    let Some(board) = Board::new(level) else { return Verdict::Unsolvable };
    let directions = [SearchDirection::forward(&board), SearchDirection::backward(&board)];
    match search(&directions) {
        Ok(Some((pushes, is_fewest))) => {
            Solution::checked(level, walk::moves(&directions[0], &pushes), is_fewest)
                .map_or(Verdict::NotFound, Verdict::Solved)
        }
        Ok(None) => Verdict::Unsolvable,
        Err(Spent) => Verdict::NotFound,
    }
}

/// The best solution, where the level is small enough.
fn prove(direction: &SearchDirection, work: u64, budget: &mut Budget) -> Option<Vec<Shove>> {
    if direction.targets.len() > PROOF_BOXES && direction.board.size() > PROOF_SQUARES {
        return None;
    }
    budget.share(work, |budget| shortest::search(direction, Prices::PUSHES_FIRST, None, budget)).ok()?
}

fn polish(directions: &[SearchDirection; 2], pushes: &[Shove], budget: &mut Budget) -> Vec<Shove> {
    budget.share(TIDY_WORK, |budget| {
        let mut pushes = pushes.to_vec();
        for _ in 0..2 {
            pushes = tidy::merge_macro_moves(&directions[0], &pushes, budget);
            pushes = tidy::search_nearby(directions, &pushes, TIDY_BREADTH, Prices::PUSHES_FIRST, budget)
                .unwrap_or(pushes);
        }
        pushes
    })
}

/// A version of a solution with no more pushes and no more steps. `None` if `moves` don't win.
pub fn improve(level: &Level, moves: &[Move], budget: &mut Budget) -> Option<Solution> {
    let mut best = Solution::checked(level, moves.to_vec(), false)?;
    let board = Board::new(level)?;
    let directions = [SearchDirection::forward(&board), SearchDirection::backward(&board)];
    // Says whether the offer is strictly better.
    let offer = |best: &mut Solution, pushes: &[Shove]| {
        let (old, new) = ((best.pushes(), best.moves.len()), walk::moves(&directions[0], pushes));
        let is_better = pushes.len() <= old.0 && new.len() <= old.1 && (pushes.len(), new.len()) != old;
        if is_better {
            best.moves = new;
        }
        is_better
    };
    let own = walk::pushes(&board, moves);
    offer(&mut best, &own);
    let fewest = prove(&directions[0], 4 * PROOF_WORK, budget);
    let is_final = fewest.as_ref().is_some_and(|fewest| {
        offer(&mut best, fewest);
        fewest.len() == best.pushes()
    });
    let mut breadth = TIDY_BREADTH;
    'widen: while !is_final && breadth <= TIDY_BREADTH << 7 {
        let merged = tidy::merge_macro_moves(&directions[0], &walk::pushes(&board, &best.moves), budget);
        let mut has_gained = offer(&mut best, &merged);
        for prices in [Prices::PUSHES_FIRST, Prices::STEPS_FIRST] {
            let from = if has_gained { walk::pushes(&board, &best.moves) } else { merged.clone() };
            let Ok(nearby) = tidy::search_nearby(&directions, &from, breadth, prices, budget) else {
                break 'widen;
            };
            has_gained |= offer(&mut best, &nearby);
        }
        breadth *= if has_gained { 1 } else { 3 };
    }
    let has_fewest_pushes = fewest.is_some_and(|fewest| fewest.len() == best.pushes());
    Solution::checked(level, best.moves, has_fewest_pushes)
}

/// For legal moves that end in a lost position: how many of them can be kept, and a solution from
/// there. A position that cannot be judged in its share of the budget is passed over.
pub fn rescue(level: &Level, moves: &[Move], budget: &mut Budget) -> Option<(usize, Solution)> {
    let pushes: Vec<_> = (0..moves.len()).filter(|&index| moves[index].push).collect();
    let after = |kept: usize| {
        let mut position = level.start().clone();
        for step in &moves[..kept] {
            step::step(level, &mut position, step.dir);
        }
        level.starting_at(&position)
    };
    // The fatal push is one of `pushes[low..high]`. It is most often recent, so look there first.
    let (mut low, mut high, mut stride, mut found) = (0, pushes.len(), 1, None);
    while low < high {
        let push = if found.is_some() { (low + high) / 2 } else { high.saturating_sub(stride) };
        let work = if push == 0 { u64::MAX } else { RESCUE_WORK };
        match budget.share(work, |budget| solve_roughly(&after(pushes[push]), budget)) {
            Verdict::Solved(solution) => (low, found) = (push + 1, Some((pushes[push], solution))),
            _ => (high, stride) = (push, stride * 2),
        }
    }
    let (kept, rough) = found?;
    match solve(&after(kept), budget) {
        Verdict::Solved(tidy) => Some((kept, tidy)),
        _ => Some((kept, rough)),
    }
}
