//! The built-in levels. `solutions.txt` has the solution behind each par, one a line.

use std::collections::HashSet;

use gridcade::sokoban::rules::lurd;
use gridcade::sokoban::saves::builtin;
use gridcade::sokoban::solver::{self, Budget, Verdict};
use gridcade::sokoban::{format, generator};

use crate::collection::public;
use crate::measures::{NAMES, ROOMS, built_in, measure, quartiles};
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
fn each_par_of_a_small_room_is_the_best_solution() {
    for (level, moves) in built_in()[..ROOMS].iter().zip(SOLUTIONS.lines()) {
        let Verdict::Solved(best) = within(u64::MAX, level, solver::solve_best) else {
            panic!("unsolved\n{level}")
        };
        let par = lurd::replay(level, moves).unwrap();
        assert_eq!((best.pushes(), best.moves.len()), (par.pushes(), par.moves.len()), "\n{level}");
    }
}

/// A hint is this search, and then tidying, whose work is fixed. `solver_hints` times the two together.
#[test]
fn each_level_is_solved_with_the_work_of_a_quick_hint() {
    // The solver looks at the clock after a fixed amount of work, about a third of a millisecond's.
    const LOOKS: usize = 750;
    for level in built_in() {
        let mut looks = 0..LOOKS;
        let mut go_on = |_| looks.next().is_some();
        let verdict = solver::solve_roughly(&level, &mut Budget::new(Budget::MEGABYTES, &mut go_on));
        assert!(matches!(verdict, Verdict::Solved(_)), "\n{level}");
    }
}

#[test]
fn each_level_has_a_name_of_its_own_in_each_language() {
    let mut names = HashSet::new();
    for entry in builtin::SETS.iter().flat_map(|set| format::read(set).unwrap().entries) {
        assert!(entry.title.parse::<usize>().is_err(), "{} has no name", entry.title);
        for key in ["Title", "Title-pt", "Title-es"] {
            let name = entry.property(key).unwrap_or(&entry.title);
            assert!(names.insert((key, name.to_owned())), "{key}: {name}");
        }
    }
}

#[test]
fn the_warehouses_range_from_8_to_24_boxes() {
    let boxes: Vec<_> = built_in()[ROOMS..].iter().map(|level| level.box_count()).collect();
    assert!(boxes.len() >= 60);
    assert_eq!((boxes.iter().min(), boxes.iter().max()), (Some(&8), Some(&24)));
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
fn no_level_but_41_is_an_image_of_a_public_one() {
    let sets = "microban xsokoban sasquatch boxworld sokevo grigr2002 holland novoban.slc sokompact.slc \
        scoria.txt dimitri-yorick.txt original-and-extra.sok";
    let levels = sets.split(' ').flat_map(|name| public(name).unwrap());
    let theirs: HashSet<_> = levels.map(|level| generator::shape(&level)).collect();
    let images = (1..).zip(built_in()).filter(|(_, level)| theirs.contains(&generator::shape(level)));
    // The generator hit upon a tiny room that Novoban has too. Saves and links rely on its board.
    assert_eq!(images.map(|(number, _)| number).collect::<Vec<_>>(), [41]);
}

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn each_of_the_last_thirty_rooms_reaches_the_median_of_microban() {
    let microban = public("microban").unwrap();
    let theirs: Vec<_> = microban.iter().map(|level| measure(level, 5000)).collect();
    for level in built_in()[..ROOMS].iter().rev().take(30) {
        for (which, ours) in measure(level, u64::MAX).into_iter().enumerate() {
            let [_, _, median, _] = quartiles(&theirs, which);
            assert!(ours >= median, "{}: {ours} against {median}\n{level}", NAMES[which]);
        }
    }
}
