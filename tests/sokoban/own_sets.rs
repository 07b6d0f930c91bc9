//! The player's own levels and sets, and the names of imported ones.

use gridcade::game::{Event, Options};
use gridcade::sokoban::format;

use crate::common::{CORRIDOR, FIRST, ROOM};
use crate::desk::Desk;

fn keep(desk: &mut Desk, board: &str, title: &str, set: &str) {
    desk.paste(board);
    desk.send(Event::Input("title", title));
    desk.send(Event::Input("set", set));
    desk.run("keep");
}

/// With three levels in the set "Mine & yours", whose first is in play.
fn with_a_set() -> Desk {
    let mut desk = Desk::new();
    desk.run("edit");
    for (board, title) in [(ROOM, "One"), (CORRIDOR, "Two"), (FIRST, "Three")] {
        keep(&mut desk, board, title, "Mine & yours");
    }
    desk.run("done levels");
    desk.choose_set("Mine & yours");
    desk.run("level:0 levels");
    desk
}

fn titles(desk: &mut Desk) -> Vec<String> {
    desk.run("export-set");
    format::read(desk.last("download")).unwrap().entries.into_iter().map(|entry| entry.title).collect()
}

#[test]
fn levels_are_put_in_order_and_moved_between_named_sets() {
    let mut desk = with_a_set();
    desk.run("earlier:2 later:0 later:2 earlier:0");
    assert_eq!(titles(&mut desk), ["Three", "One", "Two"]);
    desk.run("move-level:1");
    desk.send(Event::Input("set-name", "Easy"));
    desk.run("set-name");
    assert_eq!(titles(&mut desk), ["Three", "Two"]);
    desk.run("rename-set");
    desk.send(Event::Input("set-name", "Hard"));
    desk.run("set-name");
    let mut desk = desk.visit("");
    desk.run("levels");
    assert_eq!((titles(&mut desk), desk.field("title")), (vec!["One".to_string()], "One".into()));
    assert!(desk.listed_sets().ends_with(&["My levels".into(), "Easy".into(), "Hard".into()]));
    desk.run("move-level:0 to-set:2");
    assert_eq!(titles(&mut desk), ["Three", "Two", "One"]);
}

#[test]
fn of_two_levels_with_one_board_the_chosen_one_is_deleted() {
    let mut desk = Desk::new();
    desk.run("edit");
    keep(&mut desk, ROOM, "One", "Easy");
    keep(&mut desk, ROOM, "Two", "Hard");
    desk.run("done levels");
    desk.choose_set("Hard");
    desk.run("rename-set");
    desk.send(Event::Input("set-name", "Easy"));
    desk.run("set-name");
    assert_eq!(titles(&mut desk), ["One", "Two"]);
    desk.run("delete:1 delete:confirmed");
    assert_eq!(titles(&mut desk), ["One"]);
}

#[test]
fn a_whole_set_is_shared_and_embedded() {
    let mut desk = with_a_set();
    desk.run("level:2 levels share-set");
    assert_eq!(desk.page().dialog.as_deref(), Some("Share"));
    let mut friend = desk.pass_on();
    friend.run("next next");
    assert_eq!(friend.field("title"), "Three");
    desk.run("close");
    assert_eq!((desk.field("title").as_str(), desk.page().dialog.as_deref()), ("Three", Some("Levels")));
    desk.run("embed-set");
    let link = desk.screen().unwrap().embedding(&desk.env).link;
    assert_eq!(format::read(link.get("set").unwrap()).unwrap().entries.len(), 3);
}

#[test]
fn keep_after_an_edit_replaces_the_level_and_its_old_board_stays_in_my_games() {
    let mut desk = with_a_set();
    desk.run("edit-own:0 tool:0");
    desk.tap((6, 2));
    desk.run("keep done levels");
    desk.choose_set("Mine & yours");
    assert_eq!(titles(&mut desk), ["One", "Two", "Three"]);
    assert!(desk.last("download").contains("#    ##"));
    assert!(desk.kept(|game| game.field("board")).iter().any(|board| board.contains(" #     #| #@$ . #")));
    desk.run("edit-own:0 tool:0");
    desk.tap((6, 4));
    desk.run("keep-copy");
    assert_eq!(desk.env.store.under("sokoban/mine/").count(), 4);
}

#[test]
fn author_and_comment_go_with_a_level() {
    let mut desk = Desk::new();
    desk.run("edit");
    desk.paste(ROOM);
    desk.send(Event::Input("author", "Ann"));
    desk.send(Event::Input("comment", "Title: #### two pushes"));
    let mut desk = desk.visit("");
    desk.run("keep");
    let friend = Desk::open(&format!("embed=1&{}", desk.link()));
    assert_eq!(
        friend.view().hint.split(" · ").take(2).collect::<Vec<_>>(),
        ["by Ann", "Title: #### two pushes"]
    );
}

#[test]
fn a_drawing_that_cannot_be_played_has_no_link() {
    let mut desk = Desk::new();
    desk.run("edit");
    for dialog in ["share", "embed"] {
        desk.run(dialog);
        assert!(desk.dialog().contains("Not playable yet: no keeper") && !desk.dialog().contains("board="));
    }
}

#[test]
fn imported_sets_have_names_of_their_own_in_order_and_can_be_renamed() {
    let mut desk = Desk::new();
    [ROOM, CORRIDOR, ROOM, FIRST].into_iter().for_each(|board| desk.paste(board));
    desk.run("levels rename-set");
    desk.send(Event::Input("set-name", "a \u{202e}few"));
    desk.run("set-name close");
    desk.paste(FIRST);
    let mut desk = desk.visit("");
    desk.run("levels");
    assert!(
        desk.listed_sets().ends_with(&["a few".into(), "Pasted levels".into(), "Pasted levels (2)".into()]),
        "{:?}",
        desk.listed_sets()
    );
}

#[test]
fn a_title_cannot_reverse_the_pages_text() {
    let desk = Desk::open(&Options::default().with("board", ROOM).with("title", "a\u{202e}b").write());
    assert_eq!(desk.field("title"), "ab");
}

#[test]
fn the_end_of_a_comment_in_a_description_adds_no_level_to_an_export() {
    let rows = "<L>#####</L><L>#@$.#</L><L>#####</L>";
    let mut desk = Desk::new();
    desk.paste(&format!(
        "<SokobanLevels><Description>Comment-End:\n######\n#@$ .#\n######</Description><LevelCollection><Level Id='A'>{rows}</Level></LevelCollection></SokobanLevels>"
    ));
    desk.run("levels");
    assert_eq!(titles(&mut desk), ["A"]);
}

#[test]
fn the_last_drawing_follows_its_set_to_a_new_name() {
    let mut desk = with_a_set();
    desk.run("rename-set");
    desk.send(Event::Input("set-name", "Winter"));
    desk.run("set-name edit rotate keep done levels");
    assert!(desk.listed_sets().ends_with(&["My levels".into(), "Winter".into()]));
    assert_eq!(titles(&mut desk), ["One", "Two", "Three"]);
}
