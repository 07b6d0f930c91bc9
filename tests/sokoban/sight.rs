//! What helps to see a level: the quarter turn, the marks, the plain look.

use gridcade::arcade::{Browser, GAMES};
use gridcade::game::{Device, Dir, Env, Event, Options, Rect, Status};

use crate::common::{ROOM, hall};
use crate::desk::Desk;
use crate::driver::Disk;

const WIDE: &str = "####################|#@$              . #|#                  #|####################";

fn on_a_phone(board: &str) -> Desk {
    let env = Env {
        area: Rect::new(0.0, 0.0, 390.0, 520.0),
        device: Device { touch: true, ..Device::default() },
        ..Env::default()
    };
    let address = Options::default().with("game", "sokoban").with("board", board).write();
    Desk::start(GAMES, &Disk::default(), &env, Browser::default(), &address)
}

#[test]
fn only_a_level_that_gains_much_offers_the_turn_and_the_choice_is_remembered() {
    assert!(on_a_phone(ROOM).view().starts.is_empty() && Desk::with_board(WIDE).view().starts.is_empty());
    let mut desk = on_a_phone(WIDE);
    assert_eq!((desk.view().starts.len(), desk.state().layout.cell), (1, 19.0));
    desk.run("turn");
    assert_eq!((desk.view().starts.len(), desk.state().layout.cell, desk.offers("turn")), (0, 26.0, true));
    assert_eq!(
        [desk.link().as_str(), "level=1"].map(|link| desk.visit(link).field("turned")),
        ["true", "false"]
    );
    desk.resize(Rect::new(0.0, 0.0, 580.0, 390.0), 1.0);
    assert_eq!(desk.field("turned"), "false");
}

#[test]
fn keys_swipes_and_taps_follow_the_turned_picture_and_lurd_the_level() {
    let mut desk = on_a_phone(WIDE);
    desk.run("turn");
    desk.press("ArrowDown");
    assert!(desk.last("announcement").starts_with("Pushed down: Box at row 4, column 3"));
    desk.send(Event::Steer { dir: Dir::Left, repeat: false });
    desk.play("u");
    assert_eq!(desk.lurd(), "Rdu");
    desk.tap((2, 3));
    desk.tap((2, 17));
    assert_eq!((desk.state().status, desk.field("board").contains("@* #")), (Status::Over, true));
}

#[test]
fn marks_show_where_the_keeper_can_walk_and_which_boxes_can_move() {
    let mut desk = Desk::with_board("########|#@ $$ .#|#$######|# .   .#|########");
    let marked = |desk: &Desk| format!("{:?}", desk.view().squares).matches(", marked").count();
    let before = desk.picture();
    assert_eq!(marked(&desk), 0);
    desk.press("m");
    // The keeper's square, the one beside it, and the box below.
    assert!(marked(&desk) == 3 && desk.picture() != before);
    assert_eq!(marked(&desk.visit(&desk.link())), 3);
}

#[test]
fn the_plain_look_is_chosen_or_comes_with_small_squares() {
    let mut desk = Desk::new();
    let bricks = desk.picture().marks().len();
    desk.run("plain:true");
    assert!(desk.visit("").picture().marks().len() < bricks / 3);
    let mut large = Desk::with_board(&hall(50));
    let small_squares = large.picture();
    large.run("plain:true");
    assert_eq!((large.state().layout.cell, large.picture()), (12.0, small_squares));
}

#[test]
fn a_hint_brings_its_box_into_sight() {
    let mut desk = Desk::with_board(&hall(40).replace('@', " ").replacen(". #", ".@#", 1));
    desk.run("zoom-in zoom-in zoom-in zoom-in hint");
    assert!(!desk.env.area.contains(desk.point((2, 2))));
    desk.answer();
    assert!(desk.env.area.contains(desk.point((2, 2))));
}
