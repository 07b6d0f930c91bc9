//! Whom a newcomer plays, and what follows a game against the computer.

use gridcade::chess::worker::{Task, accuracy};

use crate::player::Player;

fn is_asked(player: &Player) -> bool {
    player.offers("with-computer")
}

#[test]
fn the_computer_answers_a_move_that_was_made_before_it_was_chosen_and_is_remembered() {
    let mut player = Player::new("");
    player.play("e4");
    assert!(is_asked(&player) && player.request().is_none());
    player.command("with-computer");
    assert!(matches!(player.request().unwrap().task, Task::Play { level, .. } if level.number() == 2));
    player.answer("e7e5", 0);
    assert_eq!(player.kept(|game| game.get("moves")), ["e4 e5"]);
    player.command("restart");
    player.crash_and_reload();
    assert!(!is_asked(&player) && player.view().hint.starts_with("Level 2 · Learner. Takes loose pieces"));
}

#[test]
fn moving_both_sides_is_a_game_for_two_and_no_link_is_asked() {
    let mut player = Player::new("");
    player.play("e4 e5");
    assert!(!is_asked(&player) && player.request().is_none());
    for link in ["moves=e4", "opponent=human", "side=white", "clock=5"] {
        let mut player = Player::new(link);
        player.command("flip");
        player.crash_and_reload();
        assert!(!is_asked(&player), "{link}");
    }
}

#[test]
fn the_other_answers_take_one_press() {
    let mut player = Player::new("");
    player.env.device.relay = Some(Default::default());
    player.command("friends");
    assert_eq!(player.buttons_in("dialog-body"), "invite post");
    player.commands("close with-puzzles");
    assert!(player.new_tab("game=chess").panel().contains(" to play"));
    player.commands("leave-puzzles two-players");
    let later = player.new_tab("game=chess");
    assert!(!is_asked(&later) && later.view().hint.starts_with("Two players"));
}

#[test]
fn a_win_offers_the_next_level_and_two_losses_the_one_below() {
    let mut player = Player::new("opponent=3&side=black");
    for (reply, mv) in [("f2f3", "e5"), ("g2g4", "Qh4")] {
        player.answer(reply, 0);
        player.play(mv);
    }
    player.let_the_worker_think();
    let card = player.words_in("result");
    assert!(card.starts_with("You won! Accuracy 100% Black wins by checkmate"), "{card}");
    assert!(card.ends_with("Level 3: 1 won, 0 drawn, 0 lost Play level 4 Share"), "{card}");
    assert!(
        player
            .shared_result()
            .ends_with("🏆 Won in 2 moves · Accuracy 100%\n#game=chess&side=black&opponent=3&beat=2")
    );
    player.command("play-level:4");
    for (opening, next) in [("e2e4", "rematch"), ("d2d4", "play-level:3")] {
        player.env.wall_clock += 1000.0;
        player.answer(opening, 0);
        player.command("resign:black");
        assert_eq!(player.buttons_in("result"), format!("{next} share:result"));
        player.command("restart");
    }
}

#[test]
fn a_finished_game_can_be_stepped_through_in_any_frame() {
    let finished = |width, height, link| {
        let mut player = Player::in_frame(width, height, link);
        player.play("f3 e5 g4 Qh4#");
        player
    };
    assert_eq!(finished(1280.0, 720.0, "").buttons_in("toolbar"), "undo restart review new menu");
    assert_eq!(
        finished(328.0, 328.0, "embed=1&side=white").buttons_in("toolbar"),
        "undo restart review previous menu"
    );
    for (width, height) in [(360.0, 640.0), (640.0, 360.0), (328.0, 328.0)] {
        let mut player = finished(width, height, "");
        assert_eq!(player.buttons_in("toolbar"), "undo restart review previous menu");
        player.commands("previous evaluation");
        assert!(player.buttons_in("panel").contains("next") && player.words_in("result").is_empty());
        assert!(player.offers("line:0"));
        // Rematch would come under a finger that goes on pressing Forward.
        player.commands("next");
        assert_eq!(player.buttons_in("result"), "");
        assert!(player.words_in("message").contains("Black wins"));
        player.commands("previous last");
        assert_eq!(player.buttons_in("result"), "rematch share:result");
    }
    let mut player = finished(1280.0, 720.0, "");
    player.commands("previous next");
    assert_eq!(player.buttons_in("result"), "rematch share:result");
    let mut player = finished(328.0, 328.0, "embed=1&controls=undo");
    player.commands("previous");
    assert_eq!([player.buttons_in("toolbar"), player.buttons_in("panel")], ["undo", ""]);
}

#[test]
fn the_evaluation_of_an_earlier_position_comes_before_the_accuracy() {
    let mut player = Player::new("opponent=3&moves=f3+e5+g4&side=black");
    player.play("Qh4");
    player.commands("evaluation previous");
    assert!(matches!(player.request().unwrap().task, Task::Analyse));
    player.commands("next");
    assert!(matches!(player.request().unwrap().task, Task::Review));
}

#[test]
fn one_blunder_shows_in_the_accuracy() {
    let with_blunder = [[0; 19].as_slice(), &[600]].concat();
    assert_eq!(
        [&[][..], &[0; 20], &[50; 20], &with_blunder, &[1000]].map(accuracy),
        [None, Some(100), Some(80), Some(82), Some(10)]
    );
}
