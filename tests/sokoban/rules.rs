//! Levels, moves and their history.

use gridcade::game::{Dir, Rng};
use gridcade::sokoban::rules::history::History;
use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::rules::{lurd, step};

use crate::common::{CORRIDOR, FIRST, ROOM, hall, level, random_level};

fn check(before: &str, moves: &str, after: &str) {
    let wall = "#".repeat(before.len());
    let level = level(&format!("{wall}|{before}|{wall}"));
    let mut position = level.start().clone();
    for dir in dirs(moves) {
        step::step(&level, &mut position, dir);
    }
    assert_eq!(level.rows(&position)[1], after);
}

fn dirs(moves: &str) -> impl Iterator<Item = Dir> {
    moves.chars().filter_map(Dir::from_letter)
}

fn fault(board: &str) -> String {
    Level::parse(board).unwrap_err().to_string()
}

#[test]
fn a_box_is_pushed_over_goals() {
    check("#@$. #", "R", "# @* #");
    check("#@$. #", "RR", "#  +$#");
}

#[test]
fn a_box_cannot_push_another() {
    check("#@$$..#", "R", "#@$$..#");
}

#[test]
fn a_box_is_never_pulled_or_pushed_into_a_wall() {
    check("#. @$#", "RL", "#.@ $#");
}

#[test]
fn every_spelling_reads_alike() {
    let spellings = [
        "#######\r\n#.  @ #\r\n# $ $ #\r\n#. #  #\r\n#######\r\n",
        "#######|#.--@-#|#_$_$_#|#.-#--#|#######|",
        "7#|#.2-p-#|#2(-b)-#|#.-#2-#|7#",
        "WWWWWWW|W.  p W|W b b W|W. W  W|WWWWWWW",
        "   #######  \n   #.\u{a0}\u{a0}@ #\n   # $ $ #\n   #. #  #\n   #######",
        "\t#######\n\t#.  @ #\n        # $ $ #\n\t#. #  #\n\t#######",
    ];
    for spelling in spellings {
        assert_eq!(level(spelling), level(FIRST), "{spelling}");
        assert_eq!(level(spelling).key(), level(FIRST).key());
    }
    assert_eq!(level("#####|#PbB#|#####").to_string(), "#####\n#+$*#\n#####");
}

#[test]
fn the_first_row_keeps_its_indent() {
    assert_eq!(level("    ###\n  ###.#\n  #@$ #\n  #####").to_string(), "  ###\n###.#\n#@$ #\n#####");
}

#[test]
fn boxes_on_goals_may_decorate_or_close_a_level() {
    for (board, boxes) in [("##### *|#@$.#|#####", 2), ("#####|#@$.#|##**#|  **", 5)] {
        let level = level(board);
        assert_eq!(level.box_count(), boxes);
        assert!(level.is_solved(&lurd::replay(&level, "r").unwrap().position));
    }
}

#[test]
fn a_box_closes_a_level_only_if_it_can_never_move() {
    let boards = [
        // It can be pushed out, or along the wall.
        "#####|#@$.#|##*##",
        "#####|#@$.*|#####|#####",
        "######|#@$. #|## *##|   #",
        // The boxes that would hold it can move themselves, or are not on goals.
        "#####|#@$.#|##**#|   *",
        "######|#@$..#|##**##|  $*",
        // The end of one row holds nothing at the start of the next.
        "#####|#@$.#|* ###|#####",
        "#####|#@$.#|### *|#####",
    ];
    for board in boards {
        let is_open = Level::parse(board).is_err_and(|fault| fault.to_string().contains("open"));
        assert!(is_open, "{board}");
    }
}

#[test]
fn a_wall_may_be_open_on_any_side() {
    for (board, place) in [("## ##|#@$.#|#####", "1, column 3"), ("#####| @$.#|#####", "2, column 1")] {
        assert_eq!(fault(board), format!("the wall is open at row {place}"));
    }
}

#[test]
fn a_level_knows_its_shape_and_its_name_in_saves() {
    let room = level(ROOM);
    assert_eq!((room.width(), room.height()), (7, 5));
    assert_eq!((room.is_wall(7), room.is_wall(8)), (true, false));
    assert_eq!(room.one_line(), "#######|#-----#|#@$-.-#|#-----#|#######");
    assert_eq!(room.key(), 0xd0ac_4bfa_aeb0_cd09);
    let pushed = lurd::replay(&room, "r").unwrap().position;
    assert_eq!(room.starting_at(&pushed), level("#######|#     #|# @$. #|#     #|#######"));
}

#[test]
fn a_fault_names_its_cause_and_place() {
    assert_eq!(fault("#####|# $.#|#####"), "no player (@)");
    assert_eq!(fault("######|#@$.@#|######"), "two players: the second is at row 2, column 5");
    assert_eq!(fault("######|#@$$.#|######"), "2 boxes but 1 goal");
    assert_eq!(fault("###|#@#|###"), "no boxes ($) and no goals (.)");
    assert_eq!(fault("#####|#@$.#|## ##"), "the wall is open at row 3, column 3");
    assert_eq!(fault("#####|#@$.|#####"), "the wall is open at row 2, column 5");
    assert_eq!(fault("#####|#@x.#|#####"), "unknown character “x” at row 2, column 3");
    assert_eq!(fault("5#|#2(@$.#|5#"), "a repeat count or a bracket is wrong in row 2");
}

#[test]
fn boards_load_up_to_the_limit_and_no_further() {
    assert_eq!(level(&hall(100)).width(), 100);
    for board in
        [hall(101), "99999999999999999999999#".into(), "99(99(99(99(99#))))".into(), "#|".repeat(99_999)]
    {
        assert_eq!(fault(&board), "the board is larger than the limit of 100x100");
    }
}

#[test]
fn the_rules_decide_what_is_a_push() {
    let replay = lurd::replay(&level(ROOM), "2(U d)\n2\nr").unwrap();
    assert_eq!(lurd::write(&replay.moves), "ududRR");
    assert_eq!(replay.pushes(), 2);
}

#[test]
fn a_bad_move_is_named() {
    let fault = |moves: &str| lurd::replay(&level(CORRIDOR), moves).unwrap_err().to_string();
    assert_eq!(fault("ru"), "move 2, “u”, is blocked");
    assert_eq!(fault("rx"), "move 2, “x”, is not one of l, u, r, d");
    assert_eq!(fault("9999(9999(rl))"), "more than the limit of 2000000 moves");
    assert_eq!(fault(&"(".repeat(100_000)), "a repeat count or a bracket is wrong in the moves");
}

#[test]
fn moves_stop_at_a_wall_or_once_every_box_is_on_a_goal() {
    let mut history = History::new(level("########|#@$.   #|#   $. #|########"));
    assert_eq!((history.play(dirs("rdrdr")), history.pushes(), history.is_won()), (3, 1, false));
    assert_eq!((history.play(dirs("rrl")), history.pushes(), history.is_won()), (1, 2, true));
    assert_eq!(history.play(dirs("l")), 0);
}

#[test]
fn undo_and_redo_restore_the_exact_state() {
    let snapshot =
        |history: &History| (history.position().clone(), history.played().to_vec(), history.pushes());
    let mut rng = Rng::new(4);
    for _ in 0..200 {
        let mut history = History::new(random_level(&mut rng, 8, 3));
        let mut states = Vec::new();
        for _ in 0..60 {
            let before = snapshot(&history);
            if rng.below(15) == 0 {
                history.restart();
            } else {
                let dirs: Vec<Dir> = (0..=rng.below(3)).map(|_| Dir::ALL[rng.below(4)]).collect();
                if history.play(dirs) > 0 {
                    let after = snapshot(&history);
                    history.undo();
                    assert_eq!(snapshot(&history), before);
                    history.redo();
                    assert_eq!(snapshot(&history), after);
                }
            }
            states.extend((snapshot(&history) != before).then_some(before));
        }
        while let Some(state) = states.pop() {
            history.undo();
            assert_eq!(snapshot(&history), state);
        }
        assert!(!history.can_undo());
    }
}

#[test]
fn a_history_reads_back_with_its_steps_and_its_redo() {
    let mut rng = Rng::new(5);
    for _ in 0..300 {
        let mut history = History::new(random_level(&mut rng, 7, 2));
        for _ in 0..12 {
            history.play((0..=rng.below(4)).map(|_| Dir::ALL[rng.below(4)]));
        }
        history.seek(rng.below(20));
        assert_eq!(History::read(history.level(), &history.write()).as_ref(), Some(&history));
    }
}
