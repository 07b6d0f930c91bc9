//! Hints, solving, improving and the daily level, with the real solver in the worker's place.

use gridcade::game::{Event, Reply, Status};

use crate::common::{FIRST, ROOM};
use crate::desk::Desk;

#[test]
fn following_hints_wins_with_one_search_and_sets_no_record() {
    let mut desk = Desk::new();
    desk.run("hint");
    desk.answer();
    assert_eq!(desk.field("board"), FIRST, "a hint only shows");
    assert!(desk.view().hint.starts_with("With help · Push the box at row 3"));
    for _ in 0..6 {
        desk.play(&desk.field("hint"));
        desk.run("hint");
        assert_eq!(desk.thought(), None);
    }
    assert!(desk.view().message.starts_with("Solved with help in"));
    assert_eq!(desk.record(), Some(Vec::new()));
    desk.run("levels");
    assert!(desk.dialog().contains("With help"));
}

#[test]
fn a_second_press_makes_the_hinted_push() {
    let mut desk = Desk::with_board(ROOM);
    desk.run("hint");
    desk.answer();
    desk.play("u");
    desk.run("hint");
    assert_eq!(desk.lurd(), "udR");
}

#[test]
fn help_survives_a_reload_and_ends_with_a_restart() {
    let mut desk = Desk::new();
    desk.run("hint");
    desk.answer();
    let mut desk = desk.visit("");
    assert_eq!(desk.field("helped"), "true");
    desk.play("r");
    desk.run("restart redo");
    assert_eq!((desk.field("helped").as_str(), desk.lurd().as_str()), ("false", ""));
}

#[test]
fn a_hint_in_a_lost_position_offers_the_last_one_that_can_be_won() {
    let mut desk = Desk::with_board(ROOM);
    desk.send(Event::Input("warnings", "0"));
    desk.play("rdrulur");
    desk.run("hint");
    desk.answer();
    assert!(desk.view().toolbar[2].find("go-back").is_some());
    desk.run("go-back hint");
    assert_eq!((desk.field("pushes").as_str(), desk.field("deadlock").as_str()), ("1", "false"));
    assert!(desk.field("hint").ends_with('R'));
}

#[test]
fn solve_plays_with_pause_and_step() {
    let mut desk = Desk::new();
    desk.run("solve");
    desk.answer();
    desk.wait(100);
    desk.run("pause redo");
    desk.wait(500);
    assert_eq!((desk.field("moves").as_str(), desk.state().status), ("2", Status::Paused));
    desk.run("pause");
    desk.wait(5000);
    assert_eq!((desk.state().status, desk.record()), (Status::Over, Some(Vec::new())));
}

#[test]
fn many_undone_moves_stay_in_my_games_when_the_solver_takes_their_place() {
    let (mut desk, moves) = (Desk::with_board(ROOM), "ud".repeat(15));
    desk.play(&moves);
    desk.send(Event::Input("move", "2"));
    desk.run("solve");
    desk.answer();
    desk.wait(1000);
    assert_eq!(desk.lurd(), "udRR");
    let whole = |game: &mut Desk| {
        game.send(Event::Input("move", "99"));
        game.lurd()
    };
    assert!(desk.kept(whole).contains(&moves));
}

#[test]
fn an_answer_that_comes_after_a_move_is_dropped() {
    let mut desk = Desk::with_board(ROOM);
    desk.run("solve");
    let late = desk.thought().unwrap();
    desk.play("u");
    desk.send(Event::Thought { text: &late, done: true });
    desk.wait(1000);
    assert_eq!((desk.lurd().as_str(), desk.field("helped").as_str()), ("u", "false"));
}

#[test]
fn improve_shows_a_shorter_solution_that_is_no_record() {
    let mut desk = Desk::with_board(ROOM);
    desk.play("udrr");
    desk.run("improve");
    desk.answer();
    assert!(desk.view().message.contains("Shorter: 2 moves, 2 pushes."));
    desk.run("improve");
    desk.wait(1000);
    assert_eq!((desk.lurd().as_str(), desk.record()), ("RR", Some(vec!["udRR"])));
}

#[test]
fn without_assist_no_help_is_offered_or_given() {
    let mut desk = Desk::new();
    desk.env.assist = false;
    for command in ["hint", "solve"] {
        assert_eq!(desk.send(Event::Command(command, "")), Reply::Ignored);
        assert!(!format!("{:?}", desk.view()).contains(&format!("\"{command}\"")));
    }
}

#[test]
fn the_daily_level_is_made_once_a_day_and_has_a_par() {
    let mut desk = Desk::new();
    desk.run("daily");
    desk.answer();
    assert_eq!(desk.field("title"), "Daily level · 1970-01-01");
    assert!(format!("{:?}", desk.view().panel).contains("Par: "));
    let mut later = desk.visit("");
    later.run("daily");
    assert_eq!((later.thought(), later.field("board")), (None, desk.field("board")));
    later.env.wall_clock += 86_400_000.0;
    later.run("daily");
    assert_eq!(later.view().message, "Making the level…");
}
