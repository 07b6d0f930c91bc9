//! The built-in levels. `solutions.txt` has the solution behind each par, one a line.

use std::collections::HashSet;

use gridcade::sokoban::rules::lurd;
use gridcade::sokoban::saves::builtin;
use gridcade::sokoban::solver::{self, Verdict};
use gridcade::sokoban::{format, generator};

use crate::collection::public;
use crate::measures::{NAMES, built_in, measure, quartiles};
use crate::{has_idle_dead_end, within};

const SOLUTIONS: &str = include_str!("solutions.txt");

#[test]
fn each_level_has_a_solution_that_makes_its_par() {
    let entries: Vec<_> = builtin::SETS.iter().flat_map(|set| format::read(set).unwrap().entries).collect();
    assert!(entries.len() >= 100);
    assert_eq!(entries.len(), SOLUTIONS.lines().count());
    for (entry, moves) in entries.iter().zip(SOLUTIONS.lines()) {
        let level = entry.level().unwrap();
        let replay = lurd::replay(&level, moves).unwrap();
        assert!(level.is_solved(&replay.position), "\n{level}");
        assert_eq!(
            entry.property("Par"),
            Some(&*format!("{}/{}", replay.moves.len(), replay.pushes())),
            "\n{level}"
        );
    }
}

#[test]
fn each_par_is_the_best_solution() {
    for (level, moves) in built_in().iter().zip(SOLUTIONS.lines()) {
        let Verdict::Solved(best) = within(u64::MAX, level, solver::solve_best) else {
            panic!("unsolved\n{level}")
        };
        let par = lurd::replay(level, moves).unwrap();
        assert_eq!((best.pushes(), best.moves.len()), (par.pushes(), par.moves.len()), "\n{level}");
    }
}

#[test]
fn the_first_level_is_the_classic_one() {
    assert_eq!(built_in()[0], crate::level("#######|#.  @ #|# $ $ #|#. #  #|#######"));
}

#[test]
fn no_level_is_an_image_of_another_or_has_idle_dead_ends() {
    let mut shapes = HashSet::new();
    for level in built_in() {
        assert!(shapes.insert(generator::shape(&level)), "\n{level}");
        assert!(!has_idle_dead_end(&level), "\n{level}");
    }
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn no_level_is_an_image_of_one_in_microban() {
    let theirs: HashSet<_> = public("microban").unwrap().iter().map(generator::shape).collect();
    for level in built_in() {
        assert!(!theirs.contains(&generator::shape(&level)), "\n{level}");
    }
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn each_of_the_last_thirty_reaches_the_median_of_microban() {
    let microban = public("microban").unwrap();
    let theirs: Vec<_> = microban.iter().map(|level| measure(level, 5000)).collect();
    for level in built_in().iter().rev().take(30) {
        for (which, ours) in measure(level, u64::MAX).into_iter().enumerate() {
            let [_, _, median, _] = quartiles(&theirs, which);
            assert!(ours >= median, "{}: {ours} against {median}\n{level}", NAMES[which]);
        }
    }
}
