//! A level in play: keys, pointers, warnings, replay and the picture.

use gridcade::game::{Away, Event, Lang, Mark, Painter, Phase, Point, Reply, Rng, Status};

use crate::common::{CORRIDOR, FIRST, ROOM, hall};
use crate::desk::Desk;

fn picture(desk: &Desk) -> Painter {
    let mut painter = Painter::default();
    desk.screen().unwrap().paint(&mut painter, &desk.env);
    painter
}

#[test]
fn the_first_level_opens_and_a_blocked_move_counts_for_nothing() {
    let mut desk = Desk::new();
    assert_eq!(desk.send(Event::Play("u")), Reply::Ignored);
    assert_ne!(desk.press("ArrowUp"), Reply::Ignored, "the key must not scroll the page");
    assert_eq!((desk.field("board").as_str(), desk.state().status), (FIRST, Status::Ready));
    desk.play("rdl");
    assert_eq!(desk.view().score, "Moves: 3 · Pushes: 1");
}

#[test]
fn a_win_stops_the_moves_and_undo_restores_everything() {
    let mut desk = Desk::with_board(ROOM);
    desk.play("r");
    let (view, state) = (desk.view(), desk.state());
    desk.play("r");
    assert_eq!(desk.view().message, "Solved in 2 steps!\nPress R to restart, Enter to go on.");
    assert!(desk.words_in("result").starts_with("Solved in 2 moves!"));
    assert_eq!((desk.send(Event::Play("u")), desk.state().status), (Reply::Ignored, Status::Over));
    desk.press("z");
    assert_eq!((desk.view().message, desk.view().score, desk.state()), (view.message, view.score, state));
}

#[test]
fn a_restart_can_be_undone() {
    let mut desk = Desk::with_board(ROOM);
    desk.play("ur");
    desk.press("r");
    desk.play("d");
    desk.run("undo undo");
    assert_eq!(desk.lurd(), "ur");
}

#[test]
fn a_tapped_walk_or_box_path_is_one_step() {
    let mut desk = Desk::with_board(ROOM);
    desk.tap((5, 1));
    assert_eq!(desk.lurd(), "urrrr");
    desk.tap((2, 2));
    assert!(format!("{:?}", desk.view().squares).contains("Goal, marked"));
    desk.tap((4, 2));
    assert_eq!((desk.field("pushes").as_str(), desk.state().status), ("2", Status::Over));
    desk.run("undo");
    assert_eq!(desk.lurd(), "urrrr");
    desk.run("undo redo redo");
    assert_eq!(desk.state().status, Status::Over);
}

#[test]
fn the_mouse_drags_a_box_but_a_finger_swipes() {
    let mut desk = Desk::with_board(ROOM);
    desk.drag((2, 2), (4, 2));
    assert_eq!(desk.lurd(), "RR");
    desk.run("restart");
    for (phase, square) in [(Phase::Down, (2, 2)), (Phase::Move, (4, 2)), (Phase::Up, (4, 2))] {
        desk.finger(0, phase, desk.point(square));
    }
    assert_eq!(desk.lurd(), "R");
}

#[test]
fn a_second_click_or_one_out_of_reach_lets_the_box_go() {
    let mut desk = Desk::with_board(ROOM);
    for second in [(2, 2), (0, 0)] {
        desk.drag((2, 2), (2, 2));
        assert_eq!(desk.view().hint, "Choose a marked square for the box.");
        desk.drag(second, second);
        assert_eq!((desk.view().hint.contains("Choose"), desk.lurd().as_str()), (false, ""));
    }
}

#[test]
fn two_fingers_zoom_without_a_move_and_the_view_follows_the_keeper() {
    let mut desk = Desk::with_board(&hall(100));
    let whole = desk.state().layout.cell;
    desk.finger(1, Phase::Down, Point::new(390.0, 300.0));
    desk.finger(2, Phase::Down, Point::new(410.0, 300.0));
    desk.finger(1, Phase::Move, Point::new(340.0, 300.0));
    desk.finger(2, Phase::Move, Point::new(460.0, 300.0));
    desk.finger(2, Phase::Up, Point::new(460.0, 300.0));
    desk.finger(1, Phase::Move, Point::new(200.0, 300.0));
    desk.finger(1, Phase::Up, Point::new(200.0, 300.0));
    assert_eq!((desk.state().layout.cell, desk.lurd().as_str()), (6.0 * whole, ""));
    assert!(!desk.env.area.contains(desk.point((1, 1))));
    desk.play(&"r".repeat(60));
    desk.wait(1000);
    assert!(desk.env.area.inset(30.0).contains(desk.point((61, 1))));
}

#[test]
fn a_lost_position_is_marked_and_one_press_goes_back_before_the_mistake() {
    let mut desk = Desk::with_board(ROOM);
    desk.play("rdr");
    assert_eq!(desk.field("deadlock"), "false");
    desk.play("ulu");
    assert_eq!((desk.field("deadlock").as_str(), desk.view().message.as_str()), ("true", ""));
    assert!(desk.view().hint.starts_with("Stuck"));
    desk.wait(500);
    let marked = picture(&desk);
    desk.send(Event::Input("warnings", "0"));
    assert!(!desk.view().hint.starts_with("Stuck") && picture(&desk) != marked);
    desk.run("go-back");
    assert_eq!((desk.lurd().as_str(), desk.field("deadlock").as_str()), ("Rdr", "false"));
}

#[test]
fn a_level_that_starts_solved_is_won_and_not_dead() {
    let desk = Desk::with_board("####|#@*#|####");
    assert_eq!((desk.state().status, desk.field("deadlock").as_str()), (Status::Over, "false"));
}

#[test]
fn moves_are_pasted_copied_and_gone_through_with_the_slider() {
    let mut desk = Desk::with_board(ROOM);
    desk.paste("Solution:\nud2r\n");
    assert_eq!((desk.lurd().as_str(), desk.state().status), ("udRR", Status::Over));
    desk.send(Event::Input("move", "3"));
    desk.run("copy-moves");
    assert_eq!(desk.last("copy"), "udR");
    desk.paste("uuu");
    assert_eq!(desk.last("notice"), "These moves don’t fit this level: move 2, “u”, is blocked.");
    assert_eq!(desk.lurd(), "udR");
}

#[test]
fn a_replay_keeps_the_chosen_speed_and_pauses() {
    let mut desk = Desk::with_board(ROOM);
    desk.paste("50(ud)");
    desk.send(Event::Input("speed", "2"));
    desk.run("replay");
    desk.wait(990);
    assert_eq!(desk.field("moves"), "20");
    desk.send(Event::Away(Away::Hidden));
    desk.wait(1000);
    desk.run("redo");
    assert_eq!((desk.field("moves").as_str(), desk.state().status), ("21", Status::Paused));
    desk.run("pause");
    desk.wait(5000);
    assert_eq!((desk.field("moves").as_str(), desk.is_moving()), ("100", false));
}

#[test]
fn a_move_glides_for_a_tenth_of_a_second_unless_motion_is_reduced() {
    for (reduced_motion, distinct) in [(false, 2), (true, 1)] {
        let mut desk = Desk::with_board(CORRIDOR);
        desk.env.device.reduced_motion = reduced_motion;
        desk.play("r");
        let mut pictures = Vec::new();
        for _ in 0..3 {
            desk.wait(50);
            pictures.push(picture(&desk));
        }
        pictures.dedup();
        assert_eq!((pictures.len(), desk.is_moving()), (distinct, false));
    }
}

#[test]
fn the_largest_board_is_a_few_marks_and_a_window_of_squares() {
    let mut desk =
        Desk::with_board(&format!("100#|#@97-#|{}100#", format!("#{}#|", "$.".repeat(49)).repeat(97)));
    desk.send(Event::Input("warnings", "0"));
    let shapes = picture(&desk).marks().iter().filter(|mark| matches!(mark, Mark::Shape(..))).count();
    assert!(shapes < 20, "{shapes}");
    assert!(format!("{:?}", desk.view().squares).contains("Board, rows 1 to 32, columns 1 to 32"));
}

#[test]
fn moves_are_announced_in_the_language_of_the_page() {
    let mut desk = Desk::with_board(ROOM);
    desk.play("r");
    let expected = "Pushed right: Box at row 3, column 4. 0 of 1 on goals. Keeper at row 3, column 3.";
    assert_eq!(desk.last("announcement"), expected);
    Lang::Spanish.make_current();
    desk.run("square:8");
    assert_eq!(desk.last("announcement"), "Jugador en la fila 2, columna 2.");
}

#[test]
fn no_storm_of_input_panics_or_shows_a_command_twice() {
    let commands = "undo undo redo restart go-back pause replay hint solve improve cancel next previous levels \
        level close edit edit-level try done keep new-level tool square delete solutions watch paste load zoom-in zoom-out \
        export-set page";
    let commands: Vec<_> = commands.split(' ').collect();
    let keys = ["move", "speed", "set", "width", "height", "sharing", "warnings"];
    let (mut desk, mut rng) = (Desk::new(), Rng::new(10));
    for _ in 0..15_000 {
        let argument = *rng.pick(&["", "0", "1", "3", "17", "999", "level", "confirmed"]).unwrap();
        let at = Point::new(rng.below(900) as f32 - 50.0, rng.below(700) as f32 - 50.0);
        match rng.below(12) {
            0..3 => _ = desk.send(Event::Command(rng.pick(&commands).unwrap(), argument)),
            3 => _ = desk.send(Event::Input(rng.pick(&keys).unwrap(), argument.trim_start_matches('9'))),
            4..7 => {
                _ = desk.press(rng.pick(&["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", " "]).unwrap())
            }
            7 => desk.finger(rng.below(2) as i32, [Phase::Down, Phase::Move, Phase::Up][rng.below(3)], at),
            8 => desk.drag((rng.below(8), rng.below(8)), (rng.below(8), rng.below(8))),
            9 if rng.below(10) == 0 => desk.paste(rng.pick(&[ROOM, "rr", "ud", "###\n#@#\n###"]).unwrap()),
            10 if rng.below(10) == 0 && desk.field("board").len() < 60 => desk.answer(),
            _ => desk.wait(30),
        }
        picture(&desk);
        let view = desk.view();
        for command in ["undo", "redo", "hint", "next", "levels", "solve"] {
            let places = view.toolbar.iter().chain(&view.panel).chain(&view.menu);
            assert!(places.filter(|widget| widget.find(command).is_some()).count() <= 1, "{command}");
        }
    }
}
