use gridcade::game::{Status, Value};
use gridcade::snake::{Rival, Round};

use crate::common::settings;
use crate::desk::Desk;

#[test]
fn each_rival_beats_the_one_below_in_seven_rounds_of_ten() {
    for strength in [2, 3] {
        let wins = (0..200).filter(|&seed| {
            let (cols, rows) = if seed % 4 < 2 { (11, 17) } else { (17, 15) };
            let (mut round, side) = (Round::new(settings("duel", cols, rows, seed)), seed as usize % 2);
            while !round.is_over() {
                let rival = |player| Rival::of_strength(strength - usize::from(player != side));
                round.step(&[0, 1].map(|player| rival(player).steer(&round, player)));
            }
            round.winner() == Some(side)
        });
        let wins = wins.count();
        println!("rival {strength} won {wins} of 200");
        assert!(wins >= 140, "rival {strength} won {wins} of 200");
    }
}

#[test]
fn it_cannot_answer_a_turn_that_is_only_queued() {
    for seed in 0..20 {
        let second_after = |key| {
            let mut desk = Desk::open(&format!("rival=3&size=9x9&seed={seed}"));
            desk.keys("ArrowRight");
            desk.steps(1);
            desk.keys(key);
            desk.steps(1);
            desk.link().split_once('-').unwrap().1.to_string()
        };
        assert_eq!(second_after("ArrowUp"), second_after("ArrowDown"));
    }
}

#[test]
fn all_keys_steer_the_player_and_a_reload_changes_nothing() {
    let mut desk = Desk::open("rival=2&size=21x21&seed=1");
    assert_eq!(
        (desk.field("mode"), desk.field("rival"), desk.view().pad),
        ("duel".into(), Value::Number(2.0), true)
    );
    desk.keys("ArrowDown KeyD");
    desk.steps(5);
    assert_eq!(desk.head(), (7, 8));
    desk.command("pause");
    let mut again = desk.visit("rival=2&size=21x21&seed=1");
    for desk in [&mut desk, &mut again] {
        desk.command("pause");
        desk.run_to_the_end();
    }
    assert_eq!((again.status(), again.link()), (Status::Over, desk.link()));
    assert!(desk.words_in("result").contains("Your rival wins"));
    assert_eq!(desk.screen().unwrap().outcome().won, Some(false));
}
