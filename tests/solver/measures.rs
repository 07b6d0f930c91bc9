//! How hard the levels of a collection are. The benchmark of the levels uses this too.

use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::saves::builtin;
use gridcade::sokoban::solver::{self, Budget, Verdict};

use crate::collection::levels_of;

pub const NAMES: [&str; 4] =
    ["pushes", "box changes", "positions to a first solution", "positions to the best solution"];

/// The pushes and box changes of a solver's solution, and the positions searched. What is not found
/// within `limit` positions counts as endless.
pub fn effort(level: &Level, limit: u64, solver: fn(&Level, &mut Budget) -> Verdict) -> [u64; 3] {
    let mut go_on = |progress: solver::Progress| progress.positions < limit;
    let mut budget = Budget::new(Budget::MEGABYTES, &mut go_on);
    match solver(level, &mut budget) {
        Verdict::Solved(solution) => {
            [solution.pushes() as u64, solution.box_changes() as u64, budget.positions()]
        }
        _ => [u64::MAX; 3],
    }
}

/// The measures of [`NAMES`].
pub fn measure(level: &Level, limit: u64) -> [u64; 4] {
    let [pushes, changes, to_best] = effort(level, limit, solver::solve_best);
    let [.., to_first] = effort(level, limit, solver::solve_roughly);
    [pushes, changes, to_first, to_best]
}

/// The least value of one measure, and its three quartiles.
pub fn quartiles(measures: &[[u64; 4]], which: usize) -> [u64; 4] {
    let mut values: Vec<_> = measures.iter().map(|level| level[which]).collect();
    values.sort_unstable();
    [0, 1, 2, 3].map(|quarter| values[values.len() * quarter / 4])
}

/// The small rooms come first, and the warehouses after them.
pub const ROOMS: usize = 117;

pub fn built_in() -> Vec<Level> {
    builtin::SETS.iter().flat_map(|set| levels_of(set)).collect()
}
