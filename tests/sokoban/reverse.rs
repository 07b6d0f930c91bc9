//! Reverse play.

use gridcade::game::{Dir, Event, KeyPress, Rng, Status};
use gridcade::sokoban::advice::meeting;
use gridcade::sokoban::advice::path::BoxPaths;
use gridcade::sokoban::format;
use gridcade::sokoban::rules::history::History;
use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::rules::step::Move;
use gridcade::sokoban::rules::{lurd, reverse};

use crate::common::{ROOM, level, random_level};
use crate::desk::Desk;

/// It has two boxes, so that the two directions can meet half way.
const PAIR: &str = "#######|#@$ . #|#     #|# $ . #|#######";

fn wander(game: &mut History, steps: usize, rng: &mut Rng) {
    (0..steps)
        .for_each(|_| _ = game.play_moves(&[Move { dir: Dir::ALL[rng.below(4)], push: rng.below(4) > 0 }]));
}

fn check_wins(level: &Level, solution: &[Move]) {
    let replay = lurd::replay(level, &lurd::write(solution)).unwrap();
    assert!(level.is_solved(&replay.position) && replay.moves == solution, "\n{level}");
}

#[test]
fn any_reverse_game_that_reaches_the_start_gives_a_solution_that_the_rules_accept() {
    let (mut rng, mut reached) = (Rng::new(22), 0);
    for _ in 0..1500 {
        let boxes = 1 + rng.below(3);
        let room = random_level(&mut rng, 7, boxes);
        let mut game = History::begin(room.clone(), true);
        wander(&mut game, 60, &mut rng);
        assert_eq!(
            reverse::replay(&room, &game.lurd()).map(|replay| replay.position).as_ref(),
            Ok(game.position())
        );
        if let Some(solution) = meeting::solution(&game, &History::new(room.clone())) {
            check_wins(&room, &solution);
        }
        // Wherever it has got to is the start of some level, which this game then solves.
        let end = game.position();
        if room.is_solved(end) || room.cells().any(|cell| room.is_goal(cell) && !room.is_floor(cell)) {
            continue;
        }
        let level = room.starting_at(end);
        let mut same = History::begin(level.clone(), true);
        let delta = |cell: usize| ((cell % room.width()) as isize, (cell / room.width()) as isize);
        let ((x, y), (to_x, to_y)) = (delta(end.keeper), delta(room.start().keeper));
        let run = |count: isize, more: &str, less: &str| {
            if count < 0 { less } else { more }.repeat(count.unsigned_abs())
        };
        let text = format!("[{}{}]{}", run(to_x - x, "r", "l"), run(to_y - y, "d", "u"), game.lurd());
        same.play_moves(&reverse::replay(&level, &text).unwrap().moves);
        check_wins(&level, &meeting::solution(&same, &History::new(level.clone())).expect(&text));
        reached += 1;
    }
    assert!(reached > 300, "only {reached} games reached a start");
}

#[test]
fn undo_takes_back_any_reverse_game() {
    let mut rng = Rng::new(5);
    for _ in 0..300 {
        let mut game = History::begin(random_level(&mut rng, 7, 3), true);
        wander(&mut game, 50, &mut rng);
        let end = game.position().clone();
        game.seek(0);
        assert_eq!(game.position(), &reverse::start(game.level()));
        game.seek(usize::MAX);
        assert_eq!(game.position(), &end);
    }
}

#[test]
fn a_picked_box_is_pulled_to_every_square_that_is_marked() {
    let (mut rng, mut pulled) = (Rng::new(6), 0);
    for _ in 0..300 {
        let mut game = History::begin(random_level(&mut rng, 8, 3), true);
        wander(&mut game, 20, &mut rng);
        let (level, position) = (game.level(), game.position());
        for origin in position.box_cells().filter(|&cell| level.is_floor(cell)) {
            let paths = BoxPaths::find(level, position, origin, true);
            for target in level.cells().filter(|&cell| paths.reaches(cell)) {
                let (moves, mut after) = (paths.moves_to(level, position, target).unwrap(), game.clone());
                assert_eq!(after.play_moves(&moves), moves.len());
                assert!(after.position().boxes[target] && !after.position().boxes[origin], "\n{level}");
                pulled += 1;
            }
        }
    }
    assert!(pulled > 1000);
}

#[test]
fn a_jump_may_cross_walls_and_bad_reverse_moves_name_their_place() {
    let split = level("#######|#@#$ .#|# #   #|#     #|#######");
    assert_eq!(reverse::replay(&split, "[3r]L").map(|replay| replay.position.keeper), Ok(10));
    for (moves, fault) in [("[r]", "1"), ("[9u]", "9"), ("[]dD", "2"), ("[3r]L[r]", "5"), ("[x]", "1")] {
        assert!(reverse::replay(&split, moves).unwrap_err().to_string().contains(fault), "{moves}");
    }
}

#[test]
fn a_finished_reverse_game_becomes_the_players_own_solution() {
    let mut desk = Desk::with_board(ROOM);
    desk.run("reverse");
    assert_eq!((desk.field("reverse").as_str(), desk.field("board").contains("#@  * #")), ("true", true));
    desk.play("rrL");
    assert_eq!((desk.lurd().as_str(), desk.state().status), ("[rr]L", Status::Playing));
    assert!(desk.last("announcement").starts_with("Pulled left"));
    desk.press("ArrowLeft");
    assert_eq!((desk.field("reverse").as_str(), desk.lurd().as_str()), ("false", "RR"));
    assert_eq!((desk.state().status, desk.record()), (Status::Over, Some(vec!["RR"])));
}

#[test]
fn shift_and_a_tap_leave_the_box_and_a_picked_one_is_pulled() {
    let mut desk = Desk::with_board(ROOM);
    desk.run("reverse");
    desk.tap((3, 2));
    desk.send(Event::Key(KeyPress { shift: true, ..KeyPress::new("ArrowLeft", "", false).unwrap() }));
    assert_eq!(desk.lurd(), "[rrl]");
    desk.tap((4, 2));
    desk.tap((2, 2));
    assert_eq!(desk.state().status, Status::Over);
}

#[test]
fn the_two_directions_meet_whichever_arrives_and_both_outlast_a_reload() {
    for (first, second) in [(["", "rr"], ["reverse", "ddrrLL"]), (["reverse", "ddrrLL"], ["reverse", "rr"])] {
        let mut desk = Desk::with_board(PAIR);
        desk.commands(first[0]);
        desk.play(first[1]);
        desk.crash_and_reload();
        desk.run(second[0]);
        desk.crash_and_reload();
        desk.play(second[1]);
        assert_eq!(
            (desk.state().status, desk.lurd().starts_with("RR"), desk.field("pushes")),
            (Status::Over, true, "4".into())
        );
        assert!(desk.record().is_some_and(|solutions| solutions.len() == 1));
    }
}

#[test]
fn a_hint_on_the_forward_half_marks_the_whole_as_helped() {
    let mut desk = Desk::with_board(ROOM);
    desk.run("hint");
    desk.answer();
    desk.run("hint reverse");
    desk.play("rrL");
    assert_eq!(
        (desk.state().status, desk.field("helped").as_str(), desk.record()),
        (Status::Over, "true", Some(vec![]))
    );
}

#[test]
fn a_reverse_solution_in_a_file_is_watched_and_harms_nothing() {
    let mut desk = Desk::new();
    desk.paste(&format!("{ROOM}\n\nAnn's\n[2r]2L"));
    desk.play("d");
    desk.run("solutions");
    assert!(desk.dialog().contains("backwards"));
    desk.run("watch:0");
    desk.wait(1000);
    assert_eq!((desk.lurd().as_str(), desk.field("board").as_str(), desk.record()), ("[rr]LL", ROOM, None));
    assert_eq!(desk.visit("").lurd(), "d");
    desk.run("stop-watching");
    assert_eq!((desk.lurd().as_str(), desk.my_games().len()), ("d", 1));
}

#[test]
fn a_reverse_game_is_linked_and_exported_as_such() {
    let mut desk = Desk::with_board(ROOM);
    desk.run("reverse");
    desk.play("rrL");
    let friend = desk.pass_on();
    assert_eq!(
        (friend.field("reverse"), friend.field("board")),
        (desk.field("reverse"), desk.field("board"))
    );
    let (_, text) = desk.screen().unwrap().export(&desk.env).unwrap();
    assert_eq!(format::read(&text).unwrap().entries[0].solutions[0].moves, "[rr]L");
}
