//! What the page does with a file: warnings, encodings, links, and reading a large one.

use gridcade::game::Event;

use crate::common::{HALL, ROOM, gzip};
use crate::driver::{Disk, Tab};

fn at(address: &str) -> Tab {
    Tab::at(&Disk::default(), address)
}

fn many_games() -> String {
    (1..=12_000).map(|number| format!("[White \"P{number}\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n\n")).collect()
}

fn many_levels() -> String {
    (1..=20_000)
        .map(|number| format!("; Room {number}\n{}\n\n", if number == 1 { HALL } else { ROOM }))
        .collect()
}

/// Reads slices until the game has its first part.
fn open_slowly(tab: &mut Tab, bytes: Vec<u8>, has_begun: fn(&Tab) -> bool) {
    tab.holds_reading = true;
    tab.open_file("big.gz", bytes);
    while !has_begun(tab) {
        assert!(tab.reading().is_some());
        tab.read_on();
        tab.settle();
    }
    assert!(tab.reading().is_some_and(|percent| percent < 100));
}

fn finish_reading(tab: &mut Tab) {
    tab.holds_reading = false;
    tab.settle();
}

#[test]
fn the_notice_has_the_first_warning_and_leads_to_all() {
    let mut tab = at("game=chess");
    tab.paste("1.e4 } e5\n3.Nf3");
    assert!(
        tab.notice().starts_with("Game 1, line 1: A closing brace") && tab.notice().ends_with("(and 1 more)")
    );
    tab.command("about-file");
    assert!(tab.dialog().contains("line 2: The move numbers jump"));
    assert!(at("game=chess&pgn=1.e4 e5 3.Nf3").notice().contains("jump"));
    tab.paste("1.d4");
    tab.command("menu");
    assert!(tab.notice().is_empty() && !tab.dialog().contains("about-file"));
}

#[test]
fn another_encoding_replaces_the_collection() {
    let mut tab = at("");
    tab.open_file("a.txt", [b"; \xf3\xcb\xcc\xc1\xc4\n", ROOM.as_bytes()].concat());
    assert!(tab.notice().contains("was read as"), "{}", tab.notice());
    tab.command("about-file");
    tab.send(Event::Input("file-encoding", "5"));
    assert!(tab.text_of("title", "") == "Склад" && tab.dialog().contains("; Склад"));
    assert_eq!(tab.env.store.at_hand("sokoban/listed/").count(), 1);
}

#[test]
fn a_comment_made_before_a_change_of_encoding_stays_in_my_games() {
    let game = b"[White \"\xf0\xc5\xd4\xd2\xcf\xd7\"]\n1.e4 e5 *\n\n";
    for games in [1, 3] {
        let mut tab = at("game=chess");
        tab.open_file("a.pgn", game.repeat(games));
        tab.commands("close annotate last notes");
        tab.send(Event::Input("comment", "Mine"));
        tab.commands("close about-file");
        tab.send(Event::Input("file-encoding", "5"));
        assert!(tab.toasts.iter().any(|toast| toast.contains("My games")), "{:?}", tab.toasts);
        tab.commands("close copy-pgn");
        assert!(tab.last("copy").contains("Петров"));
        tab.crash_and_reload();
        assert!(tab.export().contains("{Mine}"));
    }
}

#[test]
fn a_player_is_asked_where_their_letters_are_legal_too() {
    let game = "[FEN \"6k1/8/8/8/8/8/5PP1/R5K1 w - -\"] 1.Rf1 *\n";
    for (answer, played) in [("letters:own", "Kf1"), ("letters:english", "Rf1"), ("close", "Rf1")] {
        let mut tab = at("game=chess&lang=es");
        tab.paste(&game.repeat(2));
        assert!(tab.dialog().contains("¿Qué pieza es R?"));
        tab.commands(&format!("{answer} choose:1 last"));
        assert_eq!(tab.text_of("moves", " "), played);
        tab.crash_and_reload();
        tab.commands("file-games choose:0 last");
        assert_eq!(tab.text_of("moves", " "), played);
    }
    let mut tab = at("game=chess&lang=en");
    tab.paste(game);
    assert_eq!((tab.page().dialog, tab.notice()), (None, ""));
}

#[test]
fn a_pasted_link_opens_in_its_game() {
    let mut tab = at("game=snake");
    tab.paste("Look: https://example.com/play/#game=chess&moves=e4+e5\n\nSent from my phone");
    assert_eq!(tab.text_of("moves", " "), "e4 e5");
    tab.command("paste");
    tab.send(Event::Input(
        "pasted",
        "<iframe src=\"https://example.com/sokoban.html?lang=en&amp;theme=dark#level=3\"></iframe>",
    ));
    tab.command("load");
    assert_eq!((tab.game(), &*tab.text_of("level", ""), tab.page().dialog), (Some("sokoban"), "3", None));
    tab.paste("https://example.com/?game=sokoban&level=0");
    assert!(tab.notice().starts_with("Bad “level”"));

    let mut embed = at("game=sokoban&embed=1");
    embed.paste("https://example.com/#game=chess&moves=e4");
    assert!(embed.game() == Some("sokoban") && embed.notice().contains("Sokoban"));
}

#[test]
fn a_game_opens_while_the_rest_is_read() {
    let mut tab = at("");
    open_slowly(&mut tab, gzip(many_games().as_bytes()), |tab| tab.game().is_some());
    tab.commands("choose:2 last");
    assert!(
        tab.text_of("moves", " ").ends_with("a6") && format!("{:?}", tab.page()).contains("cancel-reading")
    );
    finish_reading(&mut tab);
    tab.crash_and_reload();
    tab.command("file-games");
    assert!(tab.dialog().contains("12000 games") && tab.notice().is_empty());
}

#[test]
fn cancel_keeps_the_games_that_were_read() {
    let mut tab = at("");
    open_slowly(&mut tab, many_games().into(), |tab| tab.game().is_some());
    tab.command("cancel-reading");
    assert!(
        tab.reading().is_none()
            && tab.notice().contains("cancelled")
            && !tab.dialog().contains("12000 games")
    );
    tab.commands("choose:5 last");
    assert!(tab.text_of("moves", " ").ends_with("a6"));
}

#[test]
fn a_level_can_be_played_while_the_rest_is_read_and_after_a_reload() {
    let mut tab = at("");
    open_slowly(&mut tab, many_levels().into(), |tab| {
        tab.game().is_some() && tab.text_of("title", "") == "Room 1"
    });
    tab.send(Event::Play("r"));
    finish_reading(&mut tab);
    assert_eq!((&*tab.text_of("lurd", ""), tab.toasts.len()), ("R", 1));
    // Another set takes its place in memory, as a reload would.
    tab.visit("").paste(ROOM);
    tab.visit("").command("levels");
    tab.crash_and_reload();
    tab.command("next");
    assert_eq!(tab.text_of("title", ""), "Room 2");
    tab.command("levels");
    assert!(tab.dialog().contains("of 20000"));
}

#[test]
fn cancel_leaves_no_collection() {
    let mut tab = at("");
    open_slowly(&mut tab, many_levels().into(), |tab| {
        tab.game().is_some() && tab.text_of("title", "") == "Room 1"
    });
    while tab.env.store.at_hand("sokoban/piece/").count() == 0 {
        tab.read_on();
    }
    tab.commands("cancel-reading levels");
    assert!(
        tab.reading().is_none()
            && tab
                .env
                .store
                .at_hand("sokoban/")
                .all(|(key, _)| key.starts_with("place/") || key.starts_with("kept/"))
    );
    assert!(!tab.dialog().contains("Fetching"), "{}", tab.dialog());
}
