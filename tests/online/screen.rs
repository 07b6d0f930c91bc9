//! The chess screen with a friend, without a browser.

use gridcade::arcade::{Browser, GAMES};
use gridcade::game::{Effect, Env, Event, Purpose, Reply, Socket, Value};
use mqttrs::Packet;

use crate::driver::{Disk, Tab};

/// One person's page.
type Page = Tab;

impl Tab {
    fn open(link: &str) -> Self {
        Self::open_in(&Disk::default(), link)
    }

    fn open_in(disk: &Disk, link: &str) -> Self {
        let mut env = Env::default();
        env.device.relay = Some(Default::default());
        env.device.page_url = "https://chess.example/".into();
        Self::start(GAMES, disk, &env, Browser::default(), &format!("game=chess&{link}"))
    }

    fn play(&mut self, san: &str) -> bool {
        self.send(Event::Play(san)) != Reply::Ignored
    }

    #[track_caller]
    fn shows(&self, moves: &str) {
        let expected: Value = moves.split_whitespace().collect();
        assert_eq!(self.state().field("moves"), Some(&expected));
    }

    fn saves(&self) -> Vec<(&str, &str)> {
        self.env.store.under("chess/remote/").collect()
    }
}

/// Stands in for the relay until nobody has more to say.
fn relay(pages: &mut [&mut Page]) {
    while let Some(who) = pages.iter().position(|page| !page.effects.is_empty()) {
        match pages[who].effects.remove(0) {
            Effect::Connect => {
                pages[who].send(Event::Socket(Socket::Opened));
                pages[who].send(Event::Socket(Socket::Data(&[0x20, 2, 0, 0, 0x90, 3, 0, 1, 0])));
            }
            Effect::Send(bytes) if matches!(mqttrs::decode_slice(&bytes), Ok(Some(Packet::Publish(_)))) => {
                for page in pages.iter_mut() {
                    page.env.wall_clock += 250.0;
                    page.send(Event::Socket(Socket::Data(&bytes)));
                }
            }
            Effect::Think(_) => panic!("the engine was asked"),
            _ => {}
        }
    }
}

fn seat_two() -> (Page, Page) {
    let mut white = Page::open("clock=5+3");
    white.command("invite");
    let mut black = Page::open(&white.link());
    relay(&mut [&mut white, &mut black]);
    (white, black)
}

/// What a device that holds `kept` under this key holds after importing `imported`.
fn after_import(key: &str, kept: &str, imported: &str) -> String {
    let mut page = Tab::at(&Disk::with_old(&[(key, kept)]), "");
    page.paste(&format!("gridcade-backup 1\n{key}\tv1\\n{}\t;\nend\n", imported.replace('\n', "\\n")));
    page.env.store.get(key).unwrap().into()
}

fn by_link(link: &str) -> String {
    format!("post={link}.0123456789ab")
}

#[test]
fn a_live_game_has_no_advice_and_its_secret_stays_out_of_embeds() {
    let (mut white, mut black) = seat_two();
    assert!(white.view().dialog.is_none(), "the invitation closes when the friend comes");
    assert!(white.play("e4") && !white.play("e5"));
    for command in ["hint", "evaluation", "review"] {
        assert_eq!(black.command(command), Reply::Ignored);
    }
    relay(&mut [&mut white, &mut black]);
    black.shows("e4");
    assert_eq!(white.link_for(Purpose::Embed).write(), "moves=e4");
}

#[test]
fn the_friends_card_tells_whether_they_are_connected_at_any_size() {
    let (mut white, _) = seat_two();
    let cards = |page: &Page| format!("{:?}", page.view().squares);
    assert!(cards(&white).contains("Friend · online"));
    (white.env.area.width, white.env.area.height) = (400.0, 300.0);
    white.send(Event::Resize);
    assert!(cards(&white).contains(". online;"));
    white.send(Event::Socket(Socket::Closed));
    assert!(cards(&white).contains(". offline;"));
}

#[test]
fn a_premove_is_played_when_the_friends_move_comes() {
    let (mut white, mut black) = seat_two();
    black.command("square:e7");
    black.command("square:e5");
    white.play("e4");
    relay(&mut [&mut white, &mut black]);
    white.shows("e4 e5");
}

#[test]
fn the_seat_is_saved_before_it_is_asked_for_and_a_watcher_keeps_nothing() {
    let (mut white, mut black) = seat_two();
    let mut watcher = Page::open(&white.link());
    assert_eq!(watcher.saves().len(), 1);
    relay(&mut [&mut white, &mut black, &mut watcher]);
    assert_eq!(watcher.saves(), []);
    assert!(!watcher.play("e4"));
}

#[test]
fn a_second_tab_follows_the_first_through_the_store() {
    let (mut white, _) = seat_two();
    let mut tab = white.visit(&white.link());
    white.play("e4");
    tab.env.store = white.env.store.clone();
    tab.send(Event::Stored);
    tab.shows("e4");
    assert_eq!(tab.saves(), white.saves(), "the tabs don't write back and forth");
}

#[test]
fn only_an_address_within_reach_gets_a_qr_code() {
    let mut page = Page::open("");
    page.command("invite");
    assert!(page.dialog().contains("QR code"));
    page.env.device.page_url = "http://127.0.0.1:8080/".into();
    page.command("invite");
    assert!(page.dialog().contains("only on this device") && !page.dialog().contains("QR code"));
}

#[test]
fn a_move_by_link_can_be_undone_until_it_is_sent() {
    let mut page = Page::open(&by_link("e2e4.b"));
    assert!(page.play("a6") && !page.play("d4"));
    page.command("undo");
    assert!(page.play("e5"));
    page.command("send");
    let link = format!("https://chess.example/#game=chess&{}", by_link("e2e4e7e5.w"));
    assert!(page.effects.contains(&Effect::ShareLink(link)));
    assert_eq!(page.command("undo"), Reply::Ignored);
}

#[test]
fn a_link_with_moves_of_mine_is_taken_only_on_my_word() {
    let first = Page::open(&by_link("e2e4.b"));
    for (answer, moves) in [("decline", "e4"), ("accept", "e4 f6 d4")] {
        let mut page = first.visit(&by_link("e2e4f7f6d2d4.b"));
        assert!(page.notice().contains("moves of yours"));
        assert_eq!(page.saves(), first.saves());
        page.command(answer);
        page.shows(moves);
    }
}

#[test]
fn a_resignation_travels_by_link() {
    let mut black = Page::open(&by_link("e2e4.b"));
    black.command("resign:confirmed");
    assert_eq!(Page::open(&black.link()).view().message, "White wins by resignation");
}

#[test]
fn a_bad_link_names_its_fault_and_leaves_the_local_game() {
    for (link, fault) in
        [(&*by_link("e2e4e7e4.w"), "Move 1, “e7e4”"), ("post=e2e4", "incomplete"), ("live=abc", "incomplete")]
    {
        let mut page = Page::open(link);
        assert!(page.notice().contains(fault) && !page.notice().contains("Bad"), "{}", page.notice());
        assert!(page.play("e4") && page.play("e5"));
        assert_eq!(page.saves(), []);
    }
}

#[test]
fn the_list_tells_whose_turn_it_is_and_resumes_or_deletes_a_game() {
    let (mut white, _) = seat_two();
    white.play("d4");
    let mut page = white.visit(&by_link("e2e4.b")).visit("");
    page.command("friends");
    let list = page.dialog();
    assert!(list.find("Your turn").unwrap() < list.find("Your friend’s turn").unwrap());
    let live_key = page.saves()[0].0.to_owned();
    page.command(&format!("resume:{live_key}"));
    page.shows("d4");
    page.command("forget:post/0123456789ab");
    assert_eq!(page.saves().len(), 1);
    page.command("leave");
    page.shows("");
}

#[test]
fn a_file_opens_in_place_of_the_game_but_a_stray_paste_does_not() {
    let mut page = Page::open(&by_link("e2e4.b"));
    page.send(Event::File { name: "", text: "see you later" });
    page.shows("e4");
    page.send(Event::File { name: "game.pgn", text: "1. d4 d5 *" });
    page.shows("d4 d5");
}

#[test]
fn a_saved_live_game_of_version_1_loads_and_a_tampered_one_is_set_aside() {
    let sample = include_str!("live-v1.txt").trim_end();
    let (key, saved) = sample.split_once('\n').unwrap();
    let link = format!("live={}", saved.split(' ').next().unwrap());
    let page = Page::open_in(&Disk::with_old(&[(key, saved)]), &link);
    page.shows("e4 e5");
    assert_eq!(page.notice(), "");

    let page = Page::open_in(&Disk::with_old(&[(key, &saved.replace("e7e5", "f7f6"))]), &link);
    assert!(page.notice().contains("set aside"));
    page.shows("");
}

#[test]
fn an_import_advances_a_game_by_link_only_where_it_continues_it() {
    let saved = |game: &str| format!("{game}.0123456789ab");
    for (imported, expected) in [
        ("e2e4e7e5g1f3b8c6.w", "e2e4e7e5g1f3b8c6.w"),
        ("e2e4e7e5.ww", "e2e4e7e5.ww"),
        ("e2e4.w", "e2e4e7e5.w"),
        ("d2d4d7d5c2c4.w", "e2e4e7e5.w"),
        ("e2e4e7e5e4e5.w", "e2e4e7e5.w"),
        ("e2e4e7e5g1f3.b", "e2e4e7e5.w"),
    ] {
        let kept = after_import("chess/remote/post/0123456789ab", &saved("e2e4e7e5.w"), &saved(imported));
        assert_eq!(kept, saved(expected), "{imported}");
    }
}

#[test]
fn an_import_advances_a_live_game_only_by_what_is_signed() {
    let (mut white, mut black) = seat_two();
    let key = format!("chess/remote/{}", white.saves()[0].0);
    let earlier = white.saves()[0].1.to_owned();
    white.play("e4");
    relay(&mut [&mut white, &mut black]);
    black.play("e5");
    relay(&mut [&mut white, &mut black]);
    let later = white.saves()[0].1.to_owned();

    white.env.store.set(&key, &after_import(&key, &earlier, &later));
    white.visit(&white.link()).shows("e4 e5");
    assert_eq!(after_import(&key, &later, &earlier), later);
    assert_eq!(after_import(&key, &earlier, &later.replace("e7e5", "f7f6")), earlier);
}

#[test]
fn an_unsent_move_can_be_undone_after_a_reload_and_parted_links_have_a_way_on() {
    let mut white = Page::open("");
    white.command("post");
    white.play("e4");
    let mut black = Page::open(&white.link());
    white.crash_and_reload();
    white.command("undo");
    assert!(white.play("d4"));
    let mut black_again = black.new_tab(&format!("game=chess&{}", white.link()));
    black_again.shows("e4");
    black_again.command("accept");
    assert!(black_again.play("d5"));
    white.visit(&black_again.link()).shows("d4 d5");
    black.hear();
    assert_eq!(black.kept(|game| game.text_of("moves", " ")), ["e4"]);
}

#[test]
fn a_review_keeps_the_friend_so_that_a_rematch_offer_arrives() {
    let (mut white, mut black) = seat_two();
    white.play("e4");
    relay(&mut [&mut white, &mut black]);
    black.command("resign:confirmed");
    relay(&mut [&mut white, &mut black]);
    white.command("review");
    assert!(
        matches!(white.effects.drain(..).collect::<Vec<_>>()[..], [Effect::Think(_)])
            && white.offers("better")
    );
    black.command("restart");
    relay(&mut [&mut white, &mut black]);
    assert!(white.view().message.contains("offers a rematch"));
    white.command("accept");
    relay(&mut [&mut white, &mut black]);
    assert!(black.play("d4") && !white.offers("better"));
    assert_eq!(white.kept(|game| game.text_of("moves", " ")), ["e4"]);
}

#[test]
fn a_player_who_is_in_another_game_hears_of_the_friends_move() {
    let (mut white, mut black) = seat_two();
    black.command("game:snake");
    white.play("e4");
    for effect in white.effects.drain(..) {
        if let Effect::Send(bytes) = effect {
            black.tell(2, &Event::Socket(Socket::Data(&bytes)));
        }
    }
    assert_eq!(black.notice(), "Chess: Your friend has moved.");
}

#[test]
fn an_invitation_is_offered_only_with_a_relay_and_an_embed_leads_on_to_the_friend() {
    let (mut with, mut without) = (Page::open(""), Tab::at(&Disk::default(), "game=chess"));
    with.command("friends");
    without.command("friends");
    assert_eq!(with.buttons_in("dialog-body"), "invite post");
    assert!(without.page().dialog.is_none() && without.play("e4") && without.offers("send"));
    without.commands("leave friends");
    assert!(without.buttons_in("dialog-body").starts_with("post resume:"));
    let link = by_link("e2e4.b");
    assert!(Page::open(&format!("embed=1&{link}")).full_page_link().ends_with(&link));
}

#[test]
fn a_refusal_is_told_as_a_fault_and_leads_to_play_by_link() {
    let mut page = Page::open("");
    page.command("invite");
    page.send(Event::Socket(Socket::Opened));
    page.send(Event::Socket(Socket::Data(&[0x20, 2, 0, 5])));
    let view = page.view();
    assert!(
        view.dialog.is_none() && format!("{:?}", view.panel[0]).contains("warning") && page.offers("post")
    );
    assert!(view.score == "Not connected" && !format!("{:?}", view.squares).contains("offline"));
    page.command("post");
    assert!(page.play("e4") && page.offers("send"));
}
