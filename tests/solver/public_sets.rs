//! Public collections, all of whose levels can be solved.

use gridcade::sokoban::solver::{self, Verdict};

use crate::collection::public;
use crate::{wins, within};

/// How many levels are solved within so many positions. None may be called unsolvable.
fn solved(name: &str, positions: u64) -> usize {
    let mut solved = 0;
    for (number, level) in (1..).zip(public(name).unwrap()) {
        let verdict = within(positions, &level, solver::solve_roughly);
        assert_ne!(verdict, Verdict::Unsolvable, "{name} {number}");
        if let Verdict::Solved(solution) = verdict {
            assert!(wins(&level, &solution.moves), "{name} {number}");
            solved += 1;
        }
    }
    solved
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn a_short_search_solves_much_and_calls_nothing_unsolvable() {
    for (name, positions, least) in [("microban", 10_000, 150), ("sasquatch", 500, 8), ("xsokoban", 500, 25)]
    {
        let solved = solved(name, positions);
        assert!(solved >= least, "{solved} of {name}");
    }
}
