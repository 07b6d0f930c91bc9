//! Named positions.

use gridcade::game::Event;
use gridcade::sokoban::format;

use crate::common::ROOM;
use crate::desk::Desk;

fn take(desk: &mut Desk, name: &str) {
    desk.env.wall_clock += 1000.0;
    desk.run("snapshots");
    desk.send(Event::Input("snapshot-name", name));
    desk.run("snapshot-name");
}

#[test]
fn a_named_position_is_returned_to_and_the_game_that_was_left_stays() {
    let mut desk = Desk::new();
    desk.paste(ROOM);
    desk.play("urd");
    take(&mut desk, "Above <b>");
    desk.run("restart");
    desk.play("drrr");
    let mut desk = desk.visit("");
    desk.run("snapshots");
    assert!(desk.dialog().contains("Above <b>"));
    desk.run("return-to:0");
    assert_eq!((desk.lurd().as_str(), desk.view().dialog), ("urD", None));
    assert!(desk.kept(|game| game.lurd()).contains(&"drrr".into()));
}

#[test]
fn snapshots_go_into_the_export_and_are_snapshots_again_where_it_is_opened() {
    let mut desk = Desk::new();
    desk.paste(ROOM);
    for (moves, name) in [("u", "dull"), ("r", "Title: no"), ("r", "")] {
        desk.play(moves);
        take(&mut desk, name);
    }
    desk.run("reverse");
    desk.play("rrL");
    take(&mut desk, "Pulled");
    desk.run("levels export-set");
    let exported = format::read(desk.last("download")).unwrap();
    let saved: Vec<_> =
        exported.entries[0].solutions.iter().map(|game| (&*game.title, &*game.moves)).collect();
    assert_eq!(
        saved,
        [
            ("Saved game: dull", "u"),
            ("Saved game: Title: no", "ur"),
            ("Position 1", "urr"),
            ("Pulled", "[rr]L")
        ]
    );

    let mut elsewhere = Desk::new();
    elsewhere.paste(desk.last("download"));
    elsewhere.run("levels");
    assert!(elsewhere.dialog().contains("4 saved games in the file"));
    elsewhere.run("close snapshots return-to:3");
    assert_eq!(elsewhere.lurd(), "[rr]L");
}

#[test]
fn a_deleted_snapshot_can_be_brought_back_and_two_tabs_lose_none() {
    let mut desk = Desk::new();
    let mut other = desk.new_tab("game=sokoban");
    for (tab, moves) in [(&mut desk, "r"), (&mut other, "l")] {
        tab.play(moves);
        take(tab, "Same name");
    }
    desk.hear();
    let count = |desk: &Desk| desk.visit("").env.store.under("sokoban/snapshot/").count();
    desk.run("snapshots delete-snapshot:0");
    assert_eq!(count(&desk), 1);
    desk.run("restore-snapshot:0");
    assert_eq!(count(&desk), 2);
}
