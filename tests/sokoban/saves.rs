//! What is stored, and how two tabs agree.

use gridcade::game::{Event, Game};
use gridcade::sokoban::Sokoban;

use crate::common::ROOM;
use crate::desk::Desk;
use crate::driver::Disk;

fn won_with(moves: &str) -> (String, String) {
    let mut desk = Desk::with_board(ROOM);
    desk.paste(moves);
    let (key, text) = desk.env.store.under("sokoban/best/").next().expect("the moves win");
    (format!("sokoban/best/{key}"), text.into())
}

#[test]
fn a_saved_sample_still_loads() {
    let sample = [
        ("sokoban/current", "set/0123456789abcdef 1"),
        ("sokoban/set/0123456789abcdef", "Rooms\n; Small\n#######\n#     #\n#@$ . #\n#     #\n#######"),
        ("sokoban/game/d0ac4bfaaeb0cd09", "own R(url)*d"),
        ("sokoban/best/d0ac4bfaaeb0cd09", "#######|#-----#|#@$-.-#|#-----#|#######\nudRR"),
        ("sokoban/mine/0000019b76daa800-d0ac4bfaaeb0cd09", "#####\n#@$.#\n#####\nTitle: Tiny\n"),
    ];
    let mut desk = Desk::at(&Disk::with_old(&sample), "game=sokoban");
    assert_eq!((desk.field("title").as_str(), desk.lurd().as_str()), ("Small", "Rurl"));
    desk.run("redo undo undo levels");
    assert_eq!(desk.lurd(), "R");
    assert!(desk.dialog().contains("Best: 4 moves, 2 pushes"));
    desk.choose_set("My levels");
    desk.run("level:0");
    assert_eq!(desk.field("title"), "Tiny");
}

#[test]
fn the_games_of_links_that_were_saved_under_one_key_still_load() {
    let disk = Disk::with_old(&[("sokoban/links", "852d64eaa5c0f1f4 own r\nddd9a8526d228195 borrowed Ru")]);
    let desk = Desk::at(&disk, "game=sokoban&level=1");
    assert_eq!((desk.lurd().to_lowercase(), desk.env.store.get("sokoban/links")), ("r".into(), None));
    assert_eq!(desk.visit("level=2&moves=r").lurd(), "Ru");
}

#[test]
fn each_level_keeps_its_game_in_progress() {
    let mut desk = Desk::new();
    desk.play("r");
    desk.run("next");
    desk.play("u");
    let mut desk = desk.visit("");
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
    desk.disk.get().local.values_mut().for_each(|value| *value = value.replace("own r", "own rrrrrr"));
    let desk = desk.visit("");
    assert!(desk.last("notice").contains("set aside"));
    assert_eq!((desk.lurd().as_str(), desk.env.store.under("aside/").count()), ("", 1));
}

fn kept(desk: &Desk) -> Vec<String> {
    let mut attempts = desk.kept(|attempt| attempt.lurd());
    attempts.sort();
    attempts
}

#[test]
fn a_key_in_a_second_tab_goes_on_from_the_first_tabs_moves() {
    let mut first = Desk::with_board(ROOM);
    let mut second = first.new_tab(&format!("game=sokoban&board={}", ROOM.replace('#', "%23")));
    first.play("udududu");
    second.hear();
    second.play("d");
    first.crash_and_reload();
    assert_eq!((first.lurd(), kept(&first).len()), ("udududud".into(), 1));
}

#[test]
fn thirty_embeds_each_resume_and_one_resumes_the_level_that_its_reader_went_on_to() {
    let mut desk = Desk::new();
    let step = |desk: &mut Desk| {
        ["u", "d", "l", "r"].iter().any(|dir| desk.send(Event::Play(dir)) != gridcade::game::Reply::Ignored)
    };
    for level in 1..=30 {
        desk = desk.new_tab(&format!("game=sokoban&embed=1&level={level}"));
        assert!(step(&mut desk));
    }
    assert!((1..=30).all(|level| desk.visit(&format!("embed=1&level={level}")).field("moves") == "1"));
    desk.run("next");
    assert_eq!(desk.visit("embed=1&level=30").field("level"), "31");
}

#[test]
fn moves_made_at_a_link_are_there_after_next_and_previous() {
    let mut desk = Desk::open("level=1");
    desk.play("rd");
    desk.run("next previous");
    assert_eq!((desk.lurd(), kept(&desk)), ("rd".into(), vec!["rd".into()]));
}

#[test]
fn watching_a_solution_never_overwrites_the_players_moves() {
    let mut desk = Desk::with_board(ROOM);
    desk.play("rr");
    desk.run("restart");
    desk.play("udu");
    desk.run("solutions watch:0");
    desk.wait(2000);
    desk.run("restart undo");
    desk.crash_and_reload();
    assert_eq!((desk.lurd(), kept(&desk)), ("udu".into(), vec!["RR".into(), "udu".into()]));
}

#[test]
fn a_drawing_outlasts_a_reload_another_level_and_a_new_one() {
    let mut desk = Desk::new();
    desk.run("edit tool:0 square:40");
    desk.send(Event::Input("title", "Mine"));
    let drawn = desk.field("board");
    desk.crash_and_reload();
    assert_eq!((desk.field("editing"), desk.field("board")), ("true".into(), drawn.clone()));
    desk.run("new-level undo");
    assert_eq!(desk.screen().unwrap().summary(&desk.env).title, "Mine");
    desk.run("done edit-level square:0 done");
    let drawings = desk.kept(|drawing| drawing.field("board"));
    assert!(drawings.len() == 2 && drawings.contains(&drawn), "{drawings:?}");
}

#[test]
fn deleting_one_of_my_levels_leaves_the_right_one_in_play() {
    let mut desk = Desk::new();
    desk.run("edit");
    for (title, floor) in [("A", " "), ("B", "  "), ("C", "   ")] {
        desk.env.wall_clock += 1000.0;
        desk.paste(&format!("{0}\n#@$.{floor}#\n{0}\nTitle: {title}", "#".repeat(5 + floor.len())));
        desk.run("keep");
    }
    desk.run("done levels");
    desk.choose_set("My levels");
    desk.run("level:1 levels delete:0 delete:confirmed close");
    desk.press("p");
    assert_eq!([desk.field("title"), desk.visit("").field("title")], ["B", "B"]);
}

#[test]
fn a_game_of_over_two_million_moves_outlasts_a_reload() {
    let mut desk = Desk::with_board(ROOM);
    desk.paste(&"ud".repeat(1_000_000));
    desk.play("ud");
    desk.crash_and_reload();
    assert_eq!((desk.field("moves").as_str(), desk.notice()), ("2000002", ""));
}

#[test]
fn a_restart_sheds_the_mark_of_a_hint_which_shows_until_then() {
    let mut desk = Desk::with_board(ROOM);
    desk.run("hint");
    desk.answer();
    assert!(desk.view().hint.starts_with("With help"));
    desk.run("restart");
    desk.play("rr");
    assert_eq!((desk.field("helped").as_str(), desk.record()), ("false", Some(vec!["RR"])));
}

#[test]
fn finishing_from_a_links_moves_says_that_it_does_not_count() {
    let mut desk = Desk::open(&format!("{}&moves=r", Desk::with_board(ROOM).link()));
    desk.play("r");
    assert!(desk.view().message.contains("no record"));
}

#[test]
fn other_moves_in_a_named_or_reopened_attempt_make_another() {
    for is_named in [true, false] {
        let mut desk = Desk::with_board(ROOM);
        desk.play("udud");
        let id = desk.my_games().remove(0);
        if is_named {
            desk.run(&format!("games saved-details:{id}"));
            desk.send(Event::Input("saved-name", "Mine"));
            desk.run("close close");
        } else {
            desk.resume(&id);
        }
        desk.run("undo undo");
        desk.play("d");
        let mut moves = desk.kept(|desk| {
            desk.commands("redo redo");
            desk.lurd()
        });
        moves.sort();
        assert_eq!(moves, ["udd", "udud"], "{is_named}");
    }
}
