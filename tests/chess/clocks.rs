//! Games against the clock.

use gridcade::game::{Away, Effect, Event, Status};

use crate::player::Player;

#[test]
fn the_clock_starts_with_the_first_move_and_adds_its_increment() {
    let mut player = Player::new("clock=1%2B2");
    player.wait(9000.0);
    player.play("e4");
    player.wait(5000.0);
    player.play("e5");
    player.wait(1500.0);
    assert_eq!(player.get("clocks"), "58500 57000");
    assert_eq!(player.effects.last(), Some(&Effect::WakeIn(501.0)));
    assert_eq!(player.movetext(), "1. e4 {[%clk 0:01:00]} 1... e5 {[%clk 0:00:57]} *");
    player.commands("undo");
    assert_eq!(player.get("clocks"), "60000 60000");
}

#[test]
fn a_fallen_flag_loses_only_to_a_side_that_could_mate() {
    for (pieces, ending) in [("7k/7p/8/8/8/8/8/KN6", "1-0 time"), ("7k/7q/8/8/8/8/8/K7", "1/2-1/2 time")] {
        let mut player = Player::new(&format!("clock=1&fen={pieces} w - - 0 1"));
        player.play("Kb2");
        player.wait(60_000.0);
        assert_eq!(player.ending(), ending);
        assert!(player.pgn().contains("[Termination \"time forfeit\"]"));
    }
}

#[test]
fn a_move_after_the_flag_is_too_late_even_if_no_timer_came() {
    let mut player = Player::new("clock=1");
    player.play("e4");
    player.env.now += 61_000.0;
    assert!(player.refuses("e5"));
    assert_eq!(player.view().message, "White wins on time");
}

#[test]
fn hiding_the_page_pauses_and_a_reload_keeps_the_time() {
    let mut player = Player::new("clock=1");
    player.play("e4");
    player.wait(10_000.0);
    player.send(Event::Away(Away::Hidden));
    player.wait(600_000.0);
    let mut player = player.visit("clock=1");
    player.wait(600_000.0);
    assert_eq!((player.state().status, &player.get("clocks")[..]), (Status::Paused, "60000 50000"));
    player.play("e5");
    player.wait(1000.0);
    assert_eq!((player.state().status, &player.get("clocks")[..]), (Status::Playing, "59000 50000"));
}

#[test]
fn the_form_takes_presets_and_custom_times() {
    let mut player = Player::new("");
    player.commands("new");
    player.input("clock", "4");
    player.commands("start new");
    assert!(player.pgn().contains("[TimeControl \"180+2\"]"));
    for (key, value) in [("clock", "9"), ("minutes", "x"), ("increment", "7")] {
        player.input(key, value);
    }
    player.commands("start");
    assert!(player.view().dialog.is_some());
    player.input("minutes", "1,5");
    player.commands("start");
    assert!(player.visit("").pgn().contains("[TimeControl \"90+7\"]"));
}

#[test]
fn a_timed_game_has_no_variations() {
    let mut player = Player::new("clock=1");
    player.play("e4 e5");
    player.commands("previous");
    assert!(player.refuses("c5"));
    player.click("d2");
    assert_eq!(player.get("moves"), "e4 e5");
}
