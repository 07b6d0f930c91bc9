//! What is stored, and how two tabs agree.

use gridcade::game::{Env, Event, Game, Options};
use gridcade::sokoban::Sokoban;
use gridcade::sokoban::saves::builtin;

use crate::common::ROOM;
use crate::desk::Desk;

fn won_with(moves: &str) -> (String, String) {
    let mut desk = Desk::with_board(ROOM);
    desk.paste(moves);
    let (key, text) = desk.env.store.under("sokoban/best/").next().expect("the moves win");
    (format!("sokoban/best/{key}"), text.into())
}

#[test]
fn a_saved_sample_still_loads() {
    let mut env = Env::default();
    let sample = [
        ("sokoban/current", "set/0123456789abcdef 1"),
        ("sokoban/set/0123456789abcdef", "Rooms\n; Small\n#######\n#     #\n#@$ . #\n#     #\n#######"),
        ("sokoban/game/d0ac4bfaaeb0cd09", "own R(url)*d"),
        ("sokoban/best/d0ac4bfaaeb0cd09", "#######|#-----#|#@$-.-#|#-----#|#######\nudRR"),
        ("sokoban/mine/0000019b76daa800-d0ac4bfaaeb0cd09", "#####\n#@$.#\n#####\nTitle: Tiny\n"),
    ];
    for (key, value) in sample {
        env.store.set(key, value);
    }
    let mut desk = Desk::visit(&env, &Options::default());
    assert_eq!((desk.field("title").as_str(), desk.lurd().as_str()), ("Small", "Rurl"));
    desk.run("redo undo undo levels");
    assert_eq!(desk.lurd(), "R");
    assert!(desk.dialog().contains("Best: 4 moves, 2 pushes"));
    desk.send(Event::Input("set", &builtin::SETS.len().to_string()));
    desk.run("level:0");
    assert_eq!(desk.field("title"), "Tiny");
}

#[test]
fn the_games_of_links_that_were_saved_under_one_key_still_load() {
    let mut env = Env::default();
    env.store.set("sokoban/links", "852d64eaa5c0f1f4 own r\nddd9a8526d228195 borrowed Ru");
    let desk = Desk::visit(&env, &Options::parse("level=1"));
    assert_eq!((desk.lurd().to_lowercase(), desk.env.store.get("sokoban/links")), ("r".into(), None));
    assert_eq!(desk.reload("level=2&moves=r").lurd(), "Ru");
}

#[test]
fn each_level_keeps_its_game_in_progress() {
    let mut desk = Desk::new();
    desk.play("r");
    desk.run("next");
    desk.play("u");
    let mut desk = desk.reload("");
    assert_eq!((desk.field("level").as_str(), desk.lurd().as_str()), ("2", "u"));
    desk.run("previous");
    assert_eq!(desk.lurd(), "r");
}

#[test]
fn a_record_follows_the_board_into_another_collection() {
    let mut desk = Desk::with_board(ROOM);
    desk.play("udrr");
    desk.paste("; Renamed\n  7#|  #5-#|  #pb-.-#|  #5-#|  7#");
    desk.play("rr");
    assert!(desk.view().message.starts_with("Solved in 2 steps! New record!"));
    assert_eq!(desk.record(), Some(vec!["RR"]));
}

#[test]
fn merging_keeps_the_fewest_moves_and_the_fewest_pushes() {
    let (few_moves, few_pushes) = ("RurrdLulldRR", "udududududududRR");
    let ((key, one), (_, other)) = (won_with(few_moves), won_with(few_pushes));
    let merged = Sokoban.merge(&key, &one, &other).unwrap();
    assert_eq!(merged.lines().skip(1).collect::<Vec<_>>(), [few_moves, few_pushes]);
    assert_eq!(Sokoban.merge(&key, &other, &one), Some(merged));
}

#[test]
fn a_forged_record_counts_for_nothing() {
    let (key, honest) = won_with("udRR");
    for forged in [honest.replace("udRR", "R"), "#####|#@$.#|#####\nR".into(), String::new()] {
        assert_eq!(Sokoban.merge(&key, &honest, &forged).as_ref(), Some(&honest));
        assert_eq!(Sokoban.merge(&key, &forged, &honest).as_ref(), Some(&honest));
    }
}

#[test]
fn a_damaged_game_is_set_aside_with_a_message() {
    let mut desk = Desk::new();
    desk.play("r");
    let key = format!("sokoban/game/{}", desk.env.store.under("sokoban/game/").next().unwrap().0);
    desk.env.store.set(&key, "own rrrrrr");
    let desk = desk.reload("");
    assert!(desk.last("notice").contains("set aside"));
    assert_eq!((desk.lurd().as_str(), desk.env.store.under("aside/").count()), ("", 1));
}
