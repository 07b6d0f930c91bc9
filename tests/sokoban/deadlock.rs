//! Warnings are given where the loss is certain, and only there.

use std::collections::HashSet;

use gridcade::game::Rng;
use gridcade::sokoban::advice::deadlock;
use gridcade::sokoban::advice::deadlock::Cause;
use gridcade::sokoban::rules::level::Level;

use crate::common::{level, random_level, successors};

fn check(board: &str, expected: Option<(Cause, usize)>) {
    let level = level(board);
    let found = deadlock::find(&level, level.start());
    assert_eq!(found.map(|deadlock| (deadlock.cause, deadlock.boxes.len())), expected, "\n{level}");
}

fn can_be_won(level: &Level) -> bool {
    let (mut seen, mut open) = (HashSet::new(), vec![level.start().clone()]);
    while let Some(position) = open.pop() {
        if level.is_solved(&position) {
            return true;
        }
        if seen.insert((position.keeper, position.box_cells().collect::<Vec<_>>())) {
            open.extend(successors(level, &position).into_iter().map(|(next, _)| next));
        }
    }
    false
}

#[test]
fn a_box_in_a_corner_or_along_a_bare_wall_is_dead() {
    check("#####|#$ .#|# @ #|#####", Some((Cause::DeadSquare, 1)));
    check("######|#  $ #|# .  #|# @  #|######", Some((Cause::DeadSquare, 1)));
}

#[test]
fn boxes_that_hold_each_other_are_frozen() {
    check("########|# $$ ..#|#  @   #|########", Some((Cause::Frozen, 2)));
    check("#######|#     #|# **  #|# *$ .#|#  @  #|#######", Some((Cause::Frozen, 1)));
}

#[test]
fn two_boxes_cannot_share_the_one_goal_on_their_wall() {
    check("########|# $ $ .#|#      #|#  @ . #|#      #|########", Some((Cause::TooFewGoals, 2)));
}

#[test]
fn a_box_frozen_on_its_goal_can_shut_others_out() {
    check("########|#.**  @#|#### $ #|   #   #|   #####", Some((Cause::TooFewGoals, 1)));
}

#[test]
fn a_corral_that_cannot_be_opened_is_lost() {
    check("########|#  $   #|#  $ ..#|#### @ #|   #####", Some((Cause::DeadSquare, 1)));
    check("########|#  $  .#|#  $  .#|#### @ #|   #####", Some((Cause::Corral, 2)));
}

#[test]
fn boxes_at_rest_on_their_goals_are_not_dead() {
    check("######|#**  #|#@$ .#|######", None);
    check("####|#@*#|####", None);
    check("#######|# *   #|#* @$.#|#######", None);
}

#[test]
fn a_hall_with_a_thousand_boxes_is_judged_in_full() {
    let (boxes, goals) = (format!("#-{}-#|#98-#|", "$-".repeat(48)), format!("#-{}-#|", ".-".repeat(48)));
    let hall = |last_row| format!("100#|#@97-#|{}{}{last_row}|100#", boxes.repeat(25), goals.repeat(25));
    check(&hall("#98-#|#-$-.94-#"), None);
    check(&hall("#-.96-#|#-$-$-.92-#"), Some((Cause::TooFewGoals, 2)));
}

#[test]
fn no_warning_is_wrong_by_an_exhaustive_search() {
    let mut rng = Rng::new(8);
    let mut causes = [0; 4];
    for round in 0..30_000 {
        let level = random_level(&mut rng, 6 + round % 2, 2 + round % 3);
        let Some(deadlock) = deadlock::find(&level, level.start()) else { continue };
        let count = &mut causes[deadlock.cause as usize];
        *count += 1;
        assert!(*count > 400 || !can_be_won(&level), "{deadlock:?}\n{level}");
    }
    assert!(causes.iter().all(|&count| count > 50), "every kind must be tried: {causes:?}");
}
