//! An author's embed: their file, their controls, nothing that leads away, and the dialog that makes it.

use gridcade::arcade::{Browser, Edition, GAMES};
use gridcade::game::{Color, Device, Effect, Env, Event, Options, Outcome, Rect};

use crate::driver::{Disk, Tab};

const LESSON: &str = "[FEN \"7k/8/8/8/8/8/RR6/6K1 w - - 0 1\"] 1.Ra7 Kg8 2.Rb8# *\n\n1. e4 e5 *";

/// Corridors that are won by walking right, each a step longer than the last.
fn corridors(count: usize) -> String {
    let level = |steps: usize| {
        let (wall, floor) = ("#".repeat(steps + 4), " ".repeat(steps - 1));
        format!("\nHall {steps}\n{wall}\n#@{floor}$.#\n{wall}\n")
    };
    ["Title: Corridors\nAuthor: Zoë\n".into(), (1..=count).map(level).collect::<String>()].concat()
}

fn hosting(name: &str, bytes: impl Into<Vec<u8>>) -> Disk {
    let disk = Disk::default();
    disk.get().hosted.insert(name.into(), bytes.into());
    disk
}

fn on_site(disk: &Disk, address: &str) -> Tab {
    let device = Device { page_url: "https://x.org/index.html".into(), ..Device::default() };
    let viewport = Rect::new(0.0, 0.0, 1280.0, 720.0);
    let browser = Browser { edition: Edition::Full, viewport, ..Browser::default() };
    Tab::start(GAMES, disk, &Env { device, ..Env::default() }, browser, address)
}

fn play(tab: &mut Tab, moves: &str) {
    moves.split(' ').for_each(|step| _ = tab.send(Event::Play(step)));
}

fn buttons(tab: &Tab, region: &str) -> String {
    tab.page().regions.iter().find(|known| known.0 == region).unwrap().1.commands().join(" ")
}

fn code(tab: &Tab) -> String {
    buttons(tab, "dialog-body").split_once("copy-text:").unwrap().1.into()
}

#[test]
fn a_file_of_levels_is_the_embeds_own_and_resumes_until_its_author_changes_it() {
    let disk = hosting("a/halls.sok", corridors(30));
    let mut tab = on_site(&disk, "embed=1&src=a/halls.sok&level=2");
    assert_eq!([tab.view().best, tab.view().hint], ["2 of 30", "Hall 2 · Corridors · by Zoë"]);
    play(&mut tab, "r r");
    let won = Outcome { won: Some(true), is_helped: false, place: Some(("level", 2)) };
    assert_eq!(tab.screen().unwrap().outcome(), won);
    tab.command("next");
    play(&mut tab, "r");
    tab.crash_and_reload();
    assert_eq!([tab.view().best, tab.text_of("lurd", "")], ["3 of 30", "r"]);
    assert!(tab.full_page_link().ends_with("moves=r"));
    assert_eq!(disk.get().local.values().filter(|value| value.contains("Hall 30")).count(), 1);

    disk.get().hosted.insert("a/halls.sok".into(), corridors(31).into());
    tab.crash_and_reload();
    assert_eq!(tab.view().best, "2 of 31");
    assert!(tab.kept(|kept| kept.text_of("lurd", "")).contains(&"r".into()));
}

#[test]
fn a_file_of_games_is_decoded_and_shown_in_the_view_that_is_asked_for() {
    let disk =
        hosting("l.pgn", [LESSON.as_bytes(), b"\n\n1. d4 {D\xe9j\xe0 vu, tr\xe8s \xe9l\xe9gant} *"].concat());
    let mut tab = on_site(&disk, "embed=1&src=l.pgn&view=puzzle");
    play(&mut tab, "Ra7 Rb8#");
    tab.crash_and_reload();
    assert!(tab.view().score == "Solved!" && tab.view().best == "1 of 3");
    let tab = on_site(&disk, "game=chess&src=l.pgn&view=read&index=3");
    assert!(format!("{:?}", tab.view().panel).contains("Déjà vu"));
}

#[test]
fn a_file_that_fails_is_named_and_leaves_the_players_game_alone() {
    let disk = hosting("notes.txt", "Nothing to play.");
    play(&mut on_site(&disk, "game=chess"), "d4");
    let mut tab = on_site(&disk, "game=chess&src=l.pgn");
    assert!(tab.notice().contains("l.pgn was not found") && !tab.awaits_file());
    disk.get().hosted.insert("l.pgn".into(), LESSON.into());
    tab.command("fetch-file");
    assert!(tab.notice().is_empty() && tab.view().best == "1 of 2");
    for game in ["snake", "sokoban", "chess"] {
        assert!(
            on_site(&disk, &format!("game={game}&src=notes.txt"))
                .notice()
                .starts_with("Bad “src” (notes.txt)")
        );
    }
    assert_eq!(on_site(&disk, "game=chess").text_of("moves", " "), "d4");
}

#[test]
fn no_button_leads_away_from_an_embed() {
    let disk = hosting("halls.sok", corridors(3));
    on_site(&disk, "game=sokoban").paste(&corridors(2).replace("Corridors", "Another set"));
    let ways_out = "edit edit-level paste open-file daily usual modes new post invite friends puzzles annotate embed games calendar";
    for link in [
        "snake&mode=maze",
        "sokoban&src=halls.sok",
        "sokoban&board=%23%23%23%23%23|%23@$.%23|%23%23%23%23%23",
        "chess&moves=e4",
    ] {
        let mut tab = on_site(&disk, &format!("embed=1&game={link}"));
        for dialog in ["menu", "settings", "options", "levels"] {
            tab.commands(&format!("close {dialog}"));
            let offered = ["toolbar", "panel", "dialog-body"].map(|region| buttons(&tab, region)).join(" ");
            let way_out = offered.split(' ').find(|command| ways_out.split(' ').any(|way| way == *command));
            assert_eq!(way_out, None, "{link}");
            assert!(!["Another set", "First steps"].iter().any(|set| tab.dialog().contains(set)), "{link}");
        }
    }
    assert!(on_site(&disk, "embed=1&game=chess").offers("new"));
}

#[test]
fn the_author_chooses_the_buttons_and_their_order() {
    let at = |link: &str| on_site(&Disk::default(), &format!("embed=1&game={link}"));
    let mut tab = at("sokoban&controls=next,help,undo,menu");
    assert_eq!([buttons(&tab, "toolbar"), buttons(&tab, "panel")], ["next help undo menu", ""]);
    tab.command("menu");
    assert!(buttons(&tab, "dialog-body").contains("restart"));
    let tab = at("chess&view=read&moves=e4&controls=none");
    assert!(buttons(&tab, "toolbar").is_empty() && !format!("{:?}", tab.page()).contains("full-page"));
    assert!(buttons(&tab, "panel").split(' ').all(|command| command.starts_with("goto:")));
    assert!(at("chess&controls=undo,flop").notice().contains("no command “flop”"));
}

#[test]
fn colours_hold_for_the_whole_page_and_bad_ones_are_named() {
    let tab = Tab::at(&Disk::default(), "game=chess&theme=dark&background=FFF8E7&squares=%23eee,769656");
    assert!(format!("{:?}", tab.picture()).contains(&format!("{:?}", Color::rgb(0x769656))));
    assert!(format!("{:?}", tab.page().regions[0]).contains("\"light\""));
    let faults = Tab::at(&Disk::default(), "game=chess&accent=red&background=12345&squares=eeeeee").faults;
    assert_eq!(faults.len(), 3);
}

#[test]
fn moves_are_told_once_and_the_end_says_who_won() {
    let told = |tab: &Tab| {
        let made = |effect: &Effect| if let Effect::Moved(made) = effect { Some(made.clone()) } else { None };
        tab.effects.iter().filter_map(made).collect::<Vec<_>>().join(" ")
    };
    let mut tab = on_site(&hosting("h", corridors(2)), "src=h&level=2");
    play(&mut tab, "u r");
    tab.commands("undo redo");
    play(&mut tab, "r");
    assert_eq!(told(&tab), "r R");

    for (opponent, won) in [("3", Some(true)), ("human", None)] {
        let mut tab =
            Tab::at(&Disk::default(), &format!("game=chess&moves=f3+e5+g4&side=black&opponent={opponent}"));
        tab.command("hint");
        tab.crash_and_reload();
        play(&mut tab, "d8h4");
        assert_eq!(
            (told(&tab), tab.screen().unwrap().outcome()),
            ("Qh4#".into(), Outcome { won, is_helped: true, place: None })
        );
    }
}

#[test]
fn the_studio_gives_a_whole_collection_in_the_authors_colours_in_three_forms() {
    let mut tab = on_site(&Disk::default(), "game=sokoban");
    tab.paste(&corridors(25).replace("Zoë", "A & <b>"));
    tab.command("embed");
    for (key, value) in [("embed-set", "1"), ("studio-accent", "#a0522d"), ("studio-background", "1")] {
        tab.send(Event::Input(key, value));
    }
    assert!(code(&tab).contains("color-scheme:dark;"));
    for (key, value) in [("studio-theme", "1"), ("studio-lang", "2"), ("studio-assist", "0")] {
        tab.send(Event::Input(key, value));
    }
    assert!(
        ["color-scheme:light;", "?lang=es&amp;theme=light", "assist=0"]
            .iter()
            .all(|part| code(&tab).contains(part))
    );
    [("studio-lang", "0"), ("studio-assist", "1")]
        .into_iter()
        .for_each(|(key, value)| _ = tab.send(Event::Input(key, value)));
    let reader =
        on_site(&Disk::default(), &format!("embed=1&{}", Options::of_link(&code(&tab)).unwrap().write()));
    assert!(
        reader.view().best == "1 of 25" && reader.view().hint.starts_with("Hall 1 · Corridors · by A & <b>")
    );

    let attributes = r#" game="sokoban" accent="a0522d" background="transparent""#;
    for (form, start, end) in [
        ("1", format!("<grid-cade{attributes}"), "</grid-cade>"),
        ("2", format!("[gridcade{attributes}]"), "[/gridcade]"),
    ] {
        tab.send(Event::Input("studio-form", form));
        let code = code(&tab);
        assert!(
            code.contains(&start)
                && code.ends_with(end)
                && code.contains("A &amp; &lt;b>")
                && code.contains("Hall 25"),
            "{code}"
        );
    }
    tab.send(Event::Input("studio-form", "1"));
    let element = code(&tab);
    let is_plain_html =
        element.lines().nth(1).unwrap().ends_with("transparent\">") && !element.contains("\n\n");
    assert!(is_plain_html && element.contains("</a><template>"), "Markdown must leave it alone: {element}");
    tab.send(Event::Input("studio-form", "2"));
    let mut later = tab.new_tab("game=snake");
    later.command("embed");
    assert!(code(&later).starts_with("[gridcade game=\"snake\"") && code(&later).contains("a0522d"));
}

#[test]
fn a_set_has_room_for_its_tallest_level_and_a_bad_one_opens_no_other() {
    let (flat, tall) = ("#######\n#@$  .#\n#######", "###\n#@#\n#$#\n# #\n#.#\n###");
    let open = |text: String| on_site(&hosting("text", text), "embed=1&game=sokoban&src=text");
    let heights = [[flat, flat], [flat, tall]].map(|levels| open(levels.join("\n\n")).height_for(360.0));
    assert_eq!(heights, [280.0, 536.0]);
    let tab = open(flat.replace('.', " "));
    assert!(
        tab.state().field("board").is_none()
            && tab.notice().contains("goal")
            && !tab.notice().contains("src")
    );
}

#[test]
fn on_a_local_address_no_code_is_copied_until_the_public_one_is_given() {
    let mut tab = on_site(&Disk::default(), "game=snake");
    tab.env.device.page_url = "http://127.0.0.1:8080/".into();
    tab.commands("embed studio-address");
    assert!(!buttons(&tab, "dialog-body").contains("copy-text"));
    assert!(tab.effects.contains(&Effect::Focus("frame-address")));
    assert_eq!(tab.toasts, ["Give the address first"]);
    tab.send(Event::Input("frame-address", "x.org/play"));
    assert!(code(&tab).contains("https://x.org/play/snake.html"));
}

#[test]
fn in_a_small_frame_the_menu_has_its_buttons_before_the_moves() {
    let mut tab = on_site(&Disk::default(), "embed=1&game=chess&moves=e4+e5");
    tab.browser.viewport = Rect::new(0.0, 0.0, 328.0, 328.0);
    tab.command("menu");
    let words = tab.words_in("dialog-body");
    let places = ["Help", "e5", "Type a move"].map(|word| words.find(word).unwrap());
    assert!(places.is_sorted(), "{words}");
}
