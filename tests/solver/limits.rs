//! Budgets, and levels too large to solve within them.

use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::rules::lurd;
use gridcade::sokoban::solver::{self, Budget, Verdict};

use crate::{level, wins, within};

/// An open hall with boxes spaced out in its upper half, and goals in its lower half.
pub fn hall(side: usize) -> Level {
    let inner = 2..side - 2;
    let square = |x: usize, y: usize| {
        let is_spot = |y: usize| inner.contains(&x) && (2..side / 2).contains(&y) && x % 3 == 2 && y % 3 == 2;
        match (x, y) {
            _ if x.min(y) == 0 || x.max(y) == side - 1 => '#',
            (1, 1) => '@',
            _ if is_spot(y) => '$',
            _ if is_spot(side - 1 - y) => '.',
            _ => ' ',
        }
    };
    level(&(0..side).flat_map(|y| (0..side).map(move |x| square(x, y)).chain(['|'])).collect::<String>())
}

#[test]
fn a_spent_budget_is_never_called_a_proof() {
    for solver in [solver::solve, solver::solve_roughly, solver::solve_best] {
        assert_eq!(within(3, &hall(20), solver), Verdict::NotFound);
    }
}

#[test]
fn the_search_ends_at_the_first_no_even_on_the_largest_level() {
    let mut calls = 0;
    let mut go_on = |_| {
        calls += 1;
        calls < 300
    };
    assert_eq!(solver::solve(&hall(100), &mut Budget::new(Budget::MEGABYTES, &mut go_on)), Verdict::NotFound);
    assert_eq!(calls, 300);
}

#[test]
fn the_search_ends_when_its_memory_is_full() {
    assert_eq!(solver::solve_best(&hall(20), &mut Budget::new(1, &mut |_| true)), Verdict::NotFound);
    assert_eq!(solver::solve(&hall(30), &mut Budget::new(0, &mut |_| true)), Verdict::NotFound);
}

#[test]
fn a_level_too_large_for_a_proof_gets_no_claim_of_one() {
    let level = hall(18);
    let Verdict::Solved(solution) = within(u64::MAX, &level, solver::solve) else { panic!("unsolved") };
    assert!(wins(&level, &solution.moves) && !solution.has_fewest_pushes);
}

#[test]
fn a_detour_is_taken_out_of_a_solution_too_large_for_a_proof() {
    let level = hall(18);
    // The first box goes one square to the right and back.
    let detour = lurd::replay(&level, "dRurrdL").unwrap();
    let Verdict::Solved(rest) = within(u64::MAX, &level.starting_at(&detour.position), solver::solve_roughly)
    else {
        panic!("unsolved")
    };
    let mut go_on = |progress: solver::Progress| progress.positions < 50_000;
    let moves = [&detour.moves[..], &rest.moves].concat();
    let better = solver::improve(&level, &moves, &mut Budget::new(64, &mut go_on)).unwrap();
    assert!(
        wins(&level, &better.moves) && better.pushes() <= rest.pushes() && better.moves.len() < moves.len()
    );
}

#[test]
fn a_dead_corral_is_proved_however_much_else_can_move() {
    let mut rows: Vec<_> = hall(24).to_string().lines().map(String::from).collect();
    for (row, pocket) in rows[3..].iter_mut().zip(["####", "$  #", "$  #", "####"]) {
        row.replace_range(23.., pocket);
    }
    rows[20].replace_range(3..5, "..");
    assert_eq!(within(1000, &level(&rows.join("|")), solver::solve), Verdict::Unsolvable);
}
