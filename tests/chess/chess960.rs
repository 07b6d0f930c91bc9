//! Chess960 on the screen, in links and in PGN.

use std::collections::HashSet;

use gridcade::chess::format::{Games, write_pgn};
use gridcade::chess::rules::Position;

use crate::driver::Disk;
use crate::player::Player;

const BARE: &str = "rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R";

fn bare(more: &str) -> Player {
    Player::new(&format!("variant=960&fen={BARE} w KQkq&{more}"))
}

fn is_start(player: &Player) -> bool {
    Position::from_fen(&player.get("fen")).unwrap().is_start()
}

#[test]
fn a_link_without_a_position_draws_lots_and_a_reload_keeps_them() {
    let starts: HashSet<_> = (0..12).map(|_| Player::new("variant=960").get("fen")).collect();
    assert!(starts.len() > 6, "{starts:?}");
    let mut player = Player::new("variant=960");
    assert!(is_start(&player) && player.get("variant") == "960");
    player.play("a3");
    let fen = player.get("fen");
    player.crash_and_reload();
    assert_eq!([player.get("fen"), Player::new(&player.link()).get("fen")], [&fen[..]; 2]);
    let refusal = Player::with_disk(&Disk::default(), "variant=960&moves=e4");
    assert!(refusal.notice().contains("need the position"), "{}", refusal.notice());
}

#[test]
fn the_king_castles_onto_its_rook_by_click_drag_premove_and_name() {
    let mut player = bare("");
    player.click("b1 a1");
    player.drag("b8", "h8");
    assert_eq!(player.get("moves"), "O-O-O O-O");
    assert!(player.get("fen").starts_with("r4rk1/pppppppp/8/8/8/8/PPPPPPPP/2KR3R w - "));
    player.commands("undo undo");
    player.click("b1 c1");
    player.play("O-O-O");
    assert_eq!(player.get("moves"), "Kc1 O-O-O");

    let mut player = bare("opponent=2&moves=e4");
    player.click("b1 a1");
    player.answer("b8h8", 0);
    assert_eq!(player.get("moves"), "e4 O-O O-O-O");
}

#[test]
fn new_game_remembers_the_variant_and_restart_keeps_the_start() {
    let mut player = Player::new("");
    player.commands("new");
    player.input("chess960", "1");
    player.commands("start");
    let start = player.get("fen");
    player.play("h3");
    player.commands("restart");
    assert!(is_start(&player) && player.get("fen") == start);
    player.commands("new start");
    assert!(player.pgn().contains("[Variant \"Chess960\"]"));
    player.commands("new");
    player.input("chess960", "0");
    player.commands("start");
    assert_eq!([player.get("fen"), player.get("variant")], [Position::start().fen(), "standard".into()]);
}

#[test]
fn the_tag_may_stand_on_either_side_of_the_fen_under_any_of_its_names() {
    let fen = format!("[FEN \"{BARE} w KQkq - 0 1\"]");
    for header in [
        format!("[Variant \"Chess960\"]{fen}"),
        format!("{fen}[Variant \"Fischerandom\"]"),
        format!("[FEN \"{BARE} w HAha - 0 1\"][Variant \"From Position\"]"),
        format!("https://lichess.org/analysis/chess960/{BARE}_w_KQkq_-_0_1"),
    ] {
        let entry = Games::new(&format!("{header}\n1. O-O O-O-O *")).next().unwrap();
        assert!(entry.error.is_none() && entry.warnings.is_empty(), "{header}");
        let tail = format!("{fen}\n[SetUp \"1\"]\n[Variant \"Chess960\"]\n\n1. O-O O-O-O *\n");
        assert!(write_pgn(&entry.record).ends_with(&tail), "{}", write_pgn(&entry.record));
    }
    assert!(Games::new(&format!("{fen}\n1. O-O *")).next().unwrap().error.is_some());
}

#[test]
fn the_editor_gives_the_rights_to_the_outermost_rooks() {
    let mut player = Player::new(&format!("fen={BARE} w"));
    player.commands("edit");
    player.input("chess960", "1");
    player.input("black-long", "0");
    player.crash_and_reload();
    player.commands("done");
    assert_eq!([player.get("fen"), player.get("variant")], [format!("{BARE} w HAh - 0 1"), "960".into()]);
}

#[test]
fn the_variant_is_named_and_its_castling_explained_whenever_the_king_is_taken_up() {
    let mut player = Player::new("variant=960&fen=k3r3/8/8/8/8/8/7P/1R3KR1 w GB - 0 1&moves=h3 Ka7");
    assert_eq!(
        [player.view().score, player.view().best, player.view().hint],
        ["White to move", "Chess960", ""]
    );
    player.click("f1");
    assert_eq!(player.view().hint, "To castle, move the king onto its rook.");
    assert!(player.announcement().contains("g1 (castling)"), "{}", player.announcement());
    player.click("b1");
    assert_eq!(player.view().hint, "To castle, the way must be clear and the king safe on it.");
}

#[test]
fn a_start_that_was_drawn_outlasts_a_reload_before_the_first_move() {
    for link in ["variant=960", "variant=960&embed=1"] {
        let mut player = Player::new(link);
        let start = player.get("fen");
        for _ in 0..3 {
            player.crash_and_reload();
            assert_eq!(player.get("fen"), start, "{link}");
        }
        assert!(player.kept(|game| game.get("fen")).is_empty());
    }
}
