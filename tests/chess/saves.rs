use gridcade::chess::Chess;
use gridcade::game::{Env, Event, Game, Status};

use crate::player::Player;

/// As the first release saved it. It must always load.
const SAMPLE: &str =
    "side=black&opponent=3&clock=5%2B3&ply=3&bottom=black&white-ms=302600&black-ms=291200&saved=1798165000
[Date \"2026.12.25\"]
[White \"Gridcade level 3\"]
[TimeControl \"300+3\"]
1. e4 {[%clk 0:05:00]} 1... c5 {[%clk 0:04:58.1]} 2. Nf3 {[%clk 0:05:02.6]}";

fn with_saved(game: &str) -> Player {
    let mut env = Env::default();
    env.store.set("chess/game", game);
    Player::in_world(env, "")
}

#[test]
fn the_saved_sample_loads() {
    let player = with_saved(SAMPLE);
    assert_eq!(
        ["moves", "bottom", "clocks"].map(|name| player.get(name)),
        ["e4 c5 Nf3", "black", "302600 291200"]
    );
    assert_eq!(player.state().status, Status::Paused);
    assert_eq!(Chess::WHOLE.progress(&player.env.store), "A game is under way, at move 2");
}

#[test]
fn a_damaged_save_is_set_aside() {
    for damaged in [SAMPLE.replace("c5", "c4"), SAMPLE.replace("ply=3", "ply=30"), "nonsense".into()] {
        let player = with_saved(&damaged);
        assert!(player.notice().contains("set aside"));
        assert_eq!(player.get("moves"), "");
        assert!(player.env.store.under("aside/").any(|(_, kept)| kept == damaged));
    }
}

#[test]
fn a_link_is_saved_apart_from_the_players_own_game() {
    let mut player = Player::new("");
    player.play("e4");
    let mut player = player.visit("moves=d4");
    player.play("d5");
    assert_eq!([player.visit("").get("moves"), player.visit("moves=d4").get("moves")], ["e4", "d4 d5"]);
}

#[test]
fn only_the_latest_links_are_kept() {
    let mut player = Player::new("");
    for minutes in 1..=20 {
        player.env.wall_clock += 5000.0;
        player = player.visit(&format!("clock={minutes}"));
        player.play("e4");
    }
    assert_eq!(
        ["clock=8", "clock=9", "clock=20"].map(|link| player.visit(link).get("moves")),
        ["", "e4", "e4"]
    );
}

#[test]
fn a_replaced_game_can_be_had_back() {
    let mut player = Player::new("");
    player.play("e4");
    player.commands("restart restart previous-game");
    assert_eq!(player.get("moves"), "e4");
    player.paste("1. d4 *");
    player.paste("1. c4 *");
    player.commands("previous-game");
    assert_eq!(player.get("moves"), "e4");
}

#[test]
fn a_second_tab_follows_the_first() {
    let (mut first, mut second) = (Player::new(""), Player::new(""));
    first.play("e4 e5");
    second.env.store = first.env.store.clone();
    second.send(Event::Stored);
    second.play("Nf3");
    assert_eq!(second.visit("").get("moves"), "e4 e5 Nf3");
}
