//! Link parameters, and the links that are shared.

use gridcade::game::{Event, Options, Purpose};

use crate::common::{CORRIDOR, FIRST, ROOM};
use crate::desk::Desk;

#[test]
fn a_link_opens_the_level_with_or_without_its_moves() {
    let mut desk = Desk::new().visit("level=2");
    desk.play("ru");
    assert_eq!(desk.link(), "level=2&moves=Ru");
    assert_eq!(desk.link_for(Purpose::Embed).write(), "level=2");
    assert_eq!(desk.pass_on().field("board"), desk.field("board"));
    desk.send(Event::Input("sharing", "1"));
    assert_eq!(desk.pass_on().lurd(), "");
}

#[test]
fn a_link_carries_an_imported_level_or_a_small_set() {
    let mut desk = Desk::new();
    desk.paste(&format!("; One & all\n#####|#+$ #|#   #|#####\n\n; Two\n{CORRIDOR}"));
    let friend = desk.pass_on();
    assert_eq!((friend.field("board"), friend.field("title")), (desk.field("board"), "One & all".into()));

    desk.send(Event::Input("sharing", "2"));
    let mut friend = desk.pass_on();
    friend.run("next");
    friend.play("r");
    let address = friend.address();
    let friend = friend.visit(&address);
    assert_eq!((friend.field("title").as_str(), friend.lurd().as_str()), ("Two", "R"));
}

#[test]
fn a_title_keeps_no_space_where_it_was_cut() {
    let long = "x".repeat(79);
    for (title, shown) in [("%01+A+%01".into(), "A"), (format!("{long}+y"), &long)] {
        let desk = Desk::new().visit(&format!("set={}%0ATitle:{title}", CORRIDOR.replace('#', "%23")));
        assert_eq!(desk.field("title"), shown);
    }
}

#[test]
fn a_game_from_a_link_is_saved_apart() {
    let mut own = Desk::new();
    own.play("r");
    let mut linked = own.visit("level=1&moves=l");
    linked.play("l");
    assert_eq!(linked.visit("moves=l&level=1").lurd(), "ll");
    assert_eq!(linked.visit("").lurd(), "r");
    linked.open_by_script("level=1&moves=l");
    assert_eq!(linked.lurd(), "l");
}

#[test]
fn a_solution_from_a_link_is_not_the_players_record() {
    let desk = Desk::open(&Options::default().with("board", ROOM).with("moves", "r").write());
    let mut finished = desk.pass_on();
    finished.play("r");
    assert_eq!(finished.record(), None);
    finished.run("restart");
    finished.play("rr");
    assert_eq!(finished.record(), Some(vec!["RR"]));
}

#[test]
fn a_bad_parameter_is_named_and_left_out() {
    let faults = [
        ("level=0", "“level”"),
        ("level=99999", "“level”"),
        ("board=5%23|%23@$$%23|5%23", "2 boxes but 0 goals"),
        ("board=", "no player"),
        ("level=1&moves=lu", "move 2, “u”, is blocked"),
        ("set=hello", "No Sokoban level"),
    ];
    for (address, cause) in faults {
        let desk = Desk::new().visit(address);
        assert!(desk.faults.len() == 1 && desk.faults[0].contains(cause), "{address}: {:?}", desk.faults);
        assert_eq!(desk.field("board"), FIRST);
    }
}
