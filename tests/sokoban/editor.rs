//! The editor.

use gridcade::game::{Event, KeyPress, Phase, Point, Rng, Status};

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
    assert_eq!(editor().view().hint, "Not playable yet: no keeper.");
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
    for verdict in ["It can be solved in 2 pushes, and no fewer.", "This level can’t be solved."] {
        desk.send(Event::Wake);
        desk.answer();
        assert!(desk.view().hint.starts_with(verdict), "{}", desk.view().hint);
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

fn rows(desk: &Desk, range: std::ops::Range<usize>) -> Vec<String> {
    range.map(|y| row(desk, y).trim().into()).collect()
}

#[test]
fn a_selection_is_dragged_and_gives_back_what_it_passes_over() {
    let mut desk = drawn();
    desk.run("tool:5");
    desk.drag((2, 2), (3, 2));
    desk.drag((2, 2), (4, 2));
    assert_eq!(row(&desk, 2), " #  @$   #");
    desk.drag((5, 2), (5, 3));
    assert_eq!(rows(&desk, 2..4), ["#   .   #", "#  @$   #"]);
    desk.run("undo undo");
    assert_eq!(row(&desk, 2), " #@$ .   #");
}

#[test]
fn the_keyboard_selects_moves_copies_rotates_mirrors_and_deletes() {
    let mut desk = drawn();
    desk.press("6");
    for _ in 0..3 {
        desk.send(Event::Key(KeyPress { shift: true, ..KeyPress::new("ArrowLeft", "", false).unwrap() }));
    }
    assert!(desk.last("announcement").starts_with("4×1 selected, from row 3, column 3"));
    for (key, expected) in [
        ("ArrowDown", ["#       #", "#@$ .   #", "#       #"]),
        ("m", ["#       #", "#. $@   #", "#       #"]),
        ("r", ["# .     #", "#       #", "# $     #"]),
        ("c", ["# ..    #", "#       #", "# $$    #"]),
        ("f", ["# .     #", "#  $    #", "# $     #"]),
        ("Delete", ["# .     #", "#       #", "# $     #"]),
    ] {
        desk.press(key);
        assert_eq!(rows(&desk, 2..5), expected, "{key}");
    }
    assert_eq!(desk.field("board").matches('@').count(), 1);
}

#[test]
fn without_a_selection_the_whole_drawing_turns() {
    let mut desk = drawn();
    let before = desk.field("board");
    desk.run("rotate");
    assert_eq!(rows(&desk, 2..4), ["#     @#", "#     $#"]);
    desk.run("rotate mirror flip");
    assert_eq!(desk.field("board"), before);
}

#[test]
fn floor_and_boxes_that_no_solution_needs_are_shown() {
    let mut desk = editor();
    desk.paste("######|#@$ .#|#*  ##|#####");
    let before = desk.picture();
    desk.send(Event::Wake);
    desk.answer();
    assert!(desk.view().hint.ends_with("Hatched, as not needed: 2 squares, 1 box."), "{}", desk.view().hint);
    assert_ne!(desk.picture(), before);
}

#[test]
fn no_input_breaks_the_editor() {
    let (mut rng, mut desk) = (Rng::new(9), drawn());
    let keys = [
        "6",
        "6",
        "1",
        "r",
        "m",
        "f",
        "c",
        "z",
        "y",
        " ",
        "Delete",
        "Escape",
        "ArrowLeft",
        "ArrowDown",
        "ArrowUp",
        "$",
    ];
    for _ in 0..4000 {
        let at = Point::new(rng.below(1000) as f32 - 100.0, rng.below(800) as f32 - 100.0);
        let press = KeyPress {
            shift: rng.below(2) == 0,
            ..KeyPress::new(rng.pick(&keys).unwrap(), "", false).unwrap()
        };
        match rng.below(12) {
            0 => {
                _ = desk
                    .send(Event::Input(rng.pick(&["width", "height"]).unwrap(), &rng.below(14).to_string()))
            }
            1..6 => desk.finger(
                rng.below(9) as i32 / 8,
                *rng.pick(&[Phase::Down, Phase::Move, Phase::Up]).unwrap(),
                at,
            ),
            _ => _ = desk.send(Event::Key(press)),
        }
        assert!(!desk.picture().marks().is_empty() && desk.field("board").matches(['@', '+']).count() <= 1);
    }
}

#[test]
fn escape_drops_a_copy_and_undone_experiments_stay_one_drawing() {
    let mut desk = Desk::new();
    desk.run("edit-level tool:5");
    let before = desk.field("board");
    desk.drag((2, 2), (3, 3));
    for experiment in ["c Escape", "m z", "f z"] {
        experiment.split(' ').for_each(|key| _ = desk.press(key));
        assert_eq!(desk.field("board"), before, "{experiment}");
    }
    assert_eq!(desk.my_games().len(), 1);
}

#[test]
fn leaving_says_where_a_changed_drawing_is() {
    for (mut desk, toasts) in [(editor(), vec![]), (drawn(), vec!["Your drawing is in My games."])] {
        desk.run("done");
        assert_eq!(desk.toasts, toasts);
    }
}

#[test]
fn two_tabs_that_go_on_with_one_drawing_lose_neither_version() {
    let mut first = drawn();
    let mut second = first.new_tab("game=sokoban");
    if second.field("editing") != "true" {
        second.run("edit");
    }
    assert_eq!(second.field("board"), first.field("board"));
    let boards = [(&mut first, 3), (&mut second, 5)].map(|(desk, x)| {
        desk.run("tool:0");
        desk.tap((x, 4));
        desk.field("board")
    });
    first.hear();
    second.hear();
    let kept = second.kept(|desk| desk.field("board"));
    assert!(
        boards[0] != boards[1] && boards.iter().all(|board| kept.contains(board)),
        "{boards:?} in {kept:?}"
    );
}
