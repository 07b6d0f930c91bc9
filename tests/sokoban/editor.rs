//! The editor.

use gridcade::game::{Event, Phase, Status};

use crate::common::{FIRST, ROOM};
use crate::desk::Desk;

fn editor() -> Desk {
    let mut desk = Desk::new();
    desk.run("edit");
    desk
}

/// In the empty room: a keeper, a box and a goal in a row.
fn drawn() -> Desk {
    let mut desk = editor();
    for (tool, x) in [(3, 2), (1, 3), (2, 5)] {
        desk.run(&format!("tool:{tool}"));
        desk.tap((x, 2));
    }
    desk
}

fn row(desk: &Desk, y: usize) -> String {
    desk.field("board").split('|').nth(y).unwrap().into()
}

#[test]
fn what_is_wrong_shows_at_once_and_undo_takes_back_a_whole_stroke() {
    assert_eq!(editor().view().hint, "Not playable yet: no player (@).");
    let mut desk = drawn();
    assert_eq!((row(&desk, 2).as_str(), desk.view().hint.as_str()), (" #@$ .   #", "Ready to try."));
    desk.run("tool:4");
    desk.drag((2, 1), (7, 1));
    assert_eq!(row(&desk, 1), " #      ##");
    assert_eq!(desk.view().hint, "Not playable yet: the wall is open at row 1, column 3.");
    desk.run("undo");
    assert_eq!(desk.view().hint, "Ready to try.");
    desk.run("redo try");
    assert!(desk.last("notice").contains("the wall is open"));
}

#[test]
fn the_keyboard_alone_draws_a_level() {
    let mut desk = editor();
    for key in ["@", "ArrowLeft", "2", " ", "ArrowLeft", "3", "Enter", "ArrowLeft", "#", "Backspace"] {
        desk.press(key);
    }
    assert_eq!(row(&desk, 5), " # .$@   #");
    assert_eq!(desk.last("announcement"), "Floor, row 6, column 3");
}

#[test]
fn a_pinch_draws_nothing() {
    let mut desk = drawn();
    let before = desk.field("board");
    desk.finger(1, Phase::Down, desk.point((4, 4)));
    desk.finger(2, Phase::Down, desk.point((6, 6)));
    desk.finger(2, Phase::Move, desk.point((7, 7)));
    desk.finger(1, Phase::Up, desk.point((4, 4)));
    assert_eq!(desk.field("board"), before);
}

#[test]
fn the_solver_says_whether_and_in_how_many_pushes() {
    let mut desk = drawn();
    for verdict in
        ["It can be solved in 2 pushes. No solution has fewer pushes.", "This level can’t be solved."]
    {
        desk.send(Event::Wake);
        desk.answer();
        assert_eq!(desk.view().hint, verdict);
        desk.run("tool:0");
        desk.tap((4, 2));
    }
}

#[test]
fn a_level_is_tried_kept_copied_and_linked() {
    let mut desk = drawn();
    desk.send(Event::Input("title", "Mine"));
    desk.run("copy-level try");
    assert!(desk.last("copy").starts_with("#########\n#@$ .   #\n"));
    desk.play("rr");
    assert_eq!(desk.state().status, Status::Over);
    desk.run("edit keep keep");
    let friend = desk.pass_on();
    assert_eq!((friend.field("title").as_str(), row(&friend, 1).as_str()), ("Mine", "#@$ .   #"));
    assert_eq!(desk.env.store.under("sokoban/mine/").count(), 1);

    desk.run("try levels delete:0 delete:confirmed");
    assert_eq!(desk.env.store.under("sokoban/mine/").count(), 0);
    desk.run("edit done");
    assert_eq!(desk.field("board"), FIRST);
}

#[test]
fn the_drawing_survives_a_reload_a_smaller_sheet_and_another_level() {
    let mut desk = drawn().visit("");
    assert_eq!(row(&desk, 2).trim(), "#@$ .   #");
    desk.run("done edit-level");
    assert_eq!(row(&desk, 2), " #.  @ #");
    let drawing = desk.my_games().pop().unwrap();
    desk.resume(&drawing);
    desk.send(Event::Input("width", "1"));
    assert_eq!(row(&desk, 2), "#@$ .   #");
    desk.paste(&ROOM.replace('@', " "));
    assert_eq!(row(&desk, 3), " # $ . #");
}
