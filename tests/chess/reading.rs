//! A game as a text: `view=read`, and the games of a file.

use gridcade::game::{Away, Effect, Event, Options, Phase, Pointer, Purpose, Reply};

use crate::driver::Disk;
use crate::player::Player;

const GAME: &str = "[Event \"Club night\"]\n[Date \"2024.05.??\"]\n\n{A short one.} 1. e4 {Best [#] by test.} e5 \
    ({Sharper is} 1... c5 $1 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3 $6 $14 Nc6 1-0";
const FILE: &str = "[White \"Ann\"]\ne4 e5 1-0\n\n[White \"Bo\"]\n[orientation \"Black\"]\nd4 d5 0-1\n\n[White \"Cy\"]\nc4 *";

fn reader() -> Player {
    Player::with_pgn(GAME, "view=read")
}

#[test]
fn the_text_has_everything_and_starts_at_the_first_position() {
    let mut reader = reader();
    assert_eq!(reader.get("moves"), "");
    let text = "Club night 2024‑05 · 1‑0 A short one. 1. e4 Best by test. 1... e5 Sharper is 1... c5! 2. Nf3 2. c3 \
        2... d6 1... e6 2. Nf3?! += Nc6 1-0";
    assert!(reader.panel().starts_with(text), "{}", reader.panel());
    assert!(reader.pgn().contains("[#]"));
    assert_eq!(Player::with_pgn(GAME, "").get("moves"), "e4 e5 Nf3 Nc6");
    assert_eq!(Player::with_pgn(GAME, "view=read&ply=1").get("moves"), "e4");
}

#[test]
fn a_fork_offers_its_choices_and_a_variation_the_way_back() {
    let mut reader = reader();
    reader.commands("next");
    assert_eq!(reader.announcement(), "Best by test. Choices: 1... e5, 1... c5!, 1... e6");
    assert!(["branch:2", "branch:3", "branch:7"].iter().all(|choice| reader.offers(choice)));
    reader.commands("branch:3 last");
    assert!(reader.panel().contains("Back to 1... e5"));
    reader.commands("branch:2");
    assert_eq!(reader.get("moves"), "e4 e5");
}

#[test]
fn the_arrow_keys_reach_every_variation() {
    let mut reader = reader();
    let walk = [
        ("ArrowRight ArrowDown", "e4 c5"),
        ("ArrowDown", "e4 e6"),
        ("ArrowUp ArrowRight ArrowDown", "e4 c5 c3"),
        ("ArrowUp ArrowUp", "e4 e5"),
    ];
    for (keys, moves) in walk {
        reader.keys(keys);
        assert_eq!(reader.get("moves"), moves, "{keys}");
    }
}

#[test]
fn a_swipe_steps_even_from_a_piece_but_a_drag_moves() {
    let mut reader = reader();
    for (from, to, moves) in
        [("g5", "c5", "e4"), ("h7", "d7", "e4 e5"), ("b4", "f4", "e4"), ("g8", "f6", "e4 Nf6")]
    {
        for (phase, square) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            let at = reader.place(square);
            reader.send(Event::Pointer(Pointer { phase, at, touch: true, ..Pointer::default() }));
        }
        assert_eq!([reader.get("moves"), reader.get("selected")], [moves, ""]);
    }
}

#[test]
fn autoplay_lingers_on_a_comment_and_stops_for_the_reader() {
    let mut reader = reader();
    reader.commands("autoplay");
    for (millis, moves) in [(1200.0, "e4"), (600.0, "e4 e5"), (1200.0, "e4 e5 Nf3")] {
        reader.wait(millis);
        assert_eq!(reader.get("moves"), moves);
    }
    reader.commands("previous");
    reader.wait(9000.0);
    assert_eq!(reader.get("moves"), "e4 e5");
    reader.keys("End");
    reader.send(Event::Key(gridcade::game::KeyPress::new(" ", "Space", false).unwrap()));
    reader.send(Event::Away(Away::Hidden));
    reader.wait(9000.0);
    assert_eq!(reader.get("moves"), "");
}

#[test]
fn a_trial_outlasts_a_reload_and_leaves_no_trace_in_the_text() {
    let text = reader().movetext();
    for (start, moves) in [("next", "d5 exd5"), ("last", "Bb5 a6")] {
        for way_back in ["back-to-text", "goto:1"] {
            let mut reader = reader();
            reader.commands(start);
            let left = reader.get("moves");
            reader.play(moves);
            reader.crash_and_reload();
            assert_eq!(reader.get("moves"), format!("{left} {moves}"));
            assert!(reader.offers("back-to-text"));
            reader.commands(way_back);
            assert_eq!(reader.get("moves"), if way_back == "goto:1" { "e4" } else { &left });
            assert_eq!((reader.movetext(), reader.offers("back-to-text")), (text.clone(), false));
            assert_eq!(reader.my_games(), [""; 0]);
        }
    }
}

#[test]
fn the_engine_is_asked_until_the_reader_is_back_at_the_text() {
    let mut reader = reader();
    reader.commands("engine");
    assert!(matches!(reader.effects.last(), Some(Effect::Think(_))));
    assert!(!reader.offers("back-to-text"), "the reader has not left it");
    reader.commands("back-to-text");
    assert_eq!(reader.effects.last(), Some(&Effect::StopThinking));
    assert!(!Player::with_pgn(GAME, "view=read&assist=0").offers("engine"));
}

#[test]
fn a_file_is_leafed_through_each_game_from_its_start_and_its_own_side() {
    let mut reader = Player::with_pgn(FILE, "view=read&index=2");
    let sees = |reader: &Player| [reader.get("bottom"), reader.get("moves")];
    let bar = |reader: &Player| reader.panel().replace("Previous game ", "");
    assert!(bar(&reader).starts_with("2 of 3"), "{}", reader.panel());
    assert_eq!(sees(&reader), ["black", ""]);
    reader.commands("last next-game next");
    reader.crash_and_reload();
    assert!(bar(&reader).starts_with("3 of 3"));
    assert_eq!(sees(&reader), ["white", "c4"]);
    assert_eq!(reader.command("next-game"), Reply::Ignored);
    reader.commands("file-games choose:0");
    assert!(bar(&reader).starts_with("1 of 3") && reader.get("moves").is_empty());
    assert!(Player::new("").visit("pgn=e4&index=2").faults[0].contains("index"));
}

#[test]
fn a_second_tab_follows_the_reader_and_keeps_the_file() {
    let address = format!("game=chess&view=read&{}", Options::default().with("pgn", FILE).write());
    let mut first = Player::at(&Disk::default(), &address);
    first.commands("next");
    let mut second = first.new_tab(&address);
    first.commands("next");
    second.hear();
    assert_eq!(second.get("moves"), "e4 e5");
    second.commands("next-game next");
    assert_eq!(second.get("moves"), "d4");
}

#[test]
fn orientation_holds_in_every_view_unless_a_side_is_given() {
    let game = "[Orientation \"BLACK\"]\ne4 *";
    for view in ["", "view=read", "view=diagram", "clock=5"] {
        assert_eq!(Player::with_pgn(game, view).get("bottom"), "black", "{view}");
        assert_eq!(Player::with_pgn(game, &format!("{view}&side=white")).get("bottom"), "white", "{view}");
    }
    let mut player = Player::new("");
    player.paste(game);
    assert_eq!(player.get("bottom"), "black");
    player.commands("flip");
    assert_eq!(Player::new(&player.link()).get("bottom"), "white");
    let mut reader = Player::with_pgn(FILE, "view=read&side=white");
    reader.commands("next-game");
    assert_eq!(reader.get("bottom"), "white");
}

#[test]
fn the_embed_takes_the_whole_file_with_what_was_added_to_its_games() {
    let mut author = Player::new("");
    author.paste(FILE);
    author.commands("close annotate");
    author.input("comment", "Open game.");
    author.commands("annotated next-game embed");
    assert!(!author.embedded().offers("next-game"));
    author.input("embed-file", "1");
    let mut reader = author.embedded();
    assert!(reader.panel().contains("2 of 3"));
    reader.commands("previous-game");
    assert_eq!(reader.movetext(), "1. e4 e5 {Open game.} 1-0");
}

#[test]
fn recorded_clocks_and_evaluations_show() {
    let mut reader =
        Player::with_pgn("e4 {[%eval 0.3] [%clk 0:05:00]} f6 {[%eval #-3] [%clk 0:04:00]} *", "view=read");
    let board = reader.state().layout;
    reader.commands("last");
    assert_eq!((reader.get("clocks"), reader.state().layout), ("300000 240000".into(), board));
    let panel = format!("{:?}", reader.view().panel);
    assert!(panel.contains("\"+0.30\"") && panel.contains("\"#-3\""));
}

#[test]
fn a_step_neither_shows_nor_saves_a_huge_comment_elsewhere() {
    let huge = "word ".repeat(200_000);
    let mut reader = Player::with_pgn(&format!("e4 e5 Nf3 Nc6 {{{huge}end}} *"), "view=read&embed=1");
    reader.commands("next");
    let writes = reader.disk.get().log.len();
    reader.commands("next next");
    assert!(format!("{:?}", reader.page()).len() < 100_000);
    assert_eq!(reader.disk.get().log.len(), writes);
    reader.send(Event::Away(Away::Hidden));
    reader.crash_and_reload();
    assert_eq!(reader.get("moves"), "e4 e5 Nf3");
    reader.commands("unfold:4");
    assert!(reader.panel().contains("word end"));
    reader.commands("annotate glyph:1");
    reader.crash_and_reload();
    assert!(reader.panel().contains("Nc6!"));
}

#[test]
fn a_long_link_is_compressed_and_a_cut_one_says_so() {
    let mut author =
        Player::with_pgn(&GAME.replace("A short one.", &"Étude ♞. ".repeat(300)), "view=read&ply=2");
    let link = author.link();
    assert!(link.contains("pgz=") && link.len() < 400, "{link}");
    let mut friend = Player::new(&link);
    assert_eq!((friend.get("moves"), friend.pgn()), ("e4 e5".into(), author.pgn()));
    assert!(author.visit(&link[..link.len() - 3]).notice().contains("cut short"));
}

#[test]
fn a_link_too_long_for_a_message_offers_the_file() {
    let mut rng = gridcade::game::Rng::new(1);
    for (words, is_long) in [(10, false), (1000, true)] {
        let comment: String = (0..words).map(|_| format!("{:x} ", rng.next_u32())).collect();
        let mut author = Player::with_pgn(&format!("e4 {{{comment}}} *"), "");
        author.commands("share");
        let dialog = author.dialog();
        assert_eq!([dialog.contains("too long"), dialog.contains("send-pgn")], [is_long; 2]);
    }
}

#[test]
fn an_embed_keeps_the_clock_and_the_form_a_random_side() {
    assert_eq!(Player::new("clock=3%2B2").link_for(Purpose::Embed).get("clock"), Some("3+2"));
    let mut player = Player::new("");
    player.commands("new");
    player.input("side", "2");
    player.commands("start new start");
    assert_eq!(player.env.store.get("chess/terms"), Some("side=random"));
    assert!(player.visit("clock=0").notice().contains("1 second to 600 minutes"));
}

#[test]
fn a_shared_comment_with_a_brace_or_nuls_in_it_opens_without_a_warning() {
    let sender = Player::with_pgn("1. e4 ; Best {by test\ne5 {Solid.} *", "");
    let friend = Player::new(&sender.link());
    assert_eq!((friend.notice(), friend.panel()), ("", sender.panel()));
    let padded = Player::with_pgn(&format!("1. e4 {{a{}}} {}*", "\0".repeat(40), " ".repeat(2000)), "");
    assert_eq!(Player::new(&padded.link()).get("moves"), "e4");
}

#[test]
fn a_small_frame_offers_the_next_game_at_the_last_move() {
    let link = Options::default().with("view", "read").with("pgn", FILE);
    let mut reader = Player::in_frame(328.0, 328.0, &link.write());
    for (commands, offer) in
        [("next", "show-text"), ("last", "next-game"), ("next-game next-game last", "show-text")]
    {
        reader.commands(commands);
        assert_eq!(reader.buttons_in("panel"), offer);
    }
}
