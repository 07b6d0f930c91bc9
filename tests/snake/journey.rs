//! The stages. `journey.txt` has a three-star run of each, which also holds their maps and rules still.

use gridcade::game::{Dir, Event, Lang, Reply, Status};
use gridcade::snake::{Rival, Round, Speed, Stage, Twist, format};

use crate::desk::Desk;

fn run(index: usize) -> Box<Round> {
    let moves = include_str!("journey.txt").lines().nth(index).unwrap();
    format::replay(Stage::of_journey(index).settings(), moves).unwrap()
}

fn play(desk: &mut Desk, round: &Round) {
    for dir in &round.snakes()[0].moves {
        desk.send(Event::Play(&dir.letter().to_string()));
        desk.steps(1);
    }
}

#[test]
fn each_stage_has_a_three_star_run_and_a_par_of_about_a_minute() {
    assert_eq!(include_str!("../../levels/journey.txt").matches("\n=").count(), Stage::COUNT);
    for index in 0..Stage::COUNT {
        let (stage, round) = (Stage::of_journey(index), run(index));
        assert_eq!((round.stars(), Some(round.score())), (3, stage.goal()), "stage {}", index + 1);
        let seconds = stage.limits()[0] as f64 * Speed::Gentle.millis() / 1000.0;
        // The first is a short lesson.
        assert!((35.0..75.0).contains(&seconds) || index == 0, "stage {}: {seconds} s", index + 1);
        if let Some(strength) = round.settings().rival {
            let mut again = Round::new(*round.settings());
            for &dir in &round.snakes()[0].moves {
                again.step(&[dir, Rival::of_strength(strength).steer(&again, 1)]);
            }
            assert_eq!(again, round, "the rival of stage {} plays otherwise", index + 1);
        }
    }
}

#[test]
fn each_stage_has_its_own_words_in_every_language_and_each_twist_its_stage() {
    let stages = || (0..Stage::COUNT).map(Stage::of_journey);
    for name in
        ["Title", "Tip"].into_iter().flat_map(|name| ["", "-pt", "-es"].map(|code| [name, code].concat()))
    {
        let all: std::collections::BTreeSet<_> = stages().filter_map(|stage| stage.property(&name)).collect();
        assert_eq!(all.len(), Stage::COUNT, "{name}");
    }
    Lang::Spanish.make_current();
    assert_eq!(Stage::of_journey(3).words("Title"), "El patio");
    for twist in Twist::ALL.into_iter().filter(|twist| ![Twist::Maze, Twist::Portals].contains(twist)) {
        assert!(stages().any(|stage| stage.settings().twists.contains(twist)), "{twist:?}");
    }
}

#[test]
fn each_tile_plays_its_whole_run_without_a_crash() {
    for index in 0..Twist::ALL.len() + 4 {
        let (stage, mut desk) = (Stage::sample(index), Desk::open(""));
        let mut round = Round::of_stage(stage);
        let lists = format::read_moves(stage.property("Run").unwrap(), round.snakes().len()).unwrap();
        for (step, &dir) in lists[0].iter().enumerate() {
            round.step(&[dir, *lists[1].get(step).unwrap_or(&dir)]);
        }
        assert!(!round.is_over() && round.snakes()[0].moves == lists[0], "tile {index}");
        desk.command("modes");
        assert!(desk.buttons_in("dialog-body").contains(&format!("tile:{index} ")));
    }
}

#[test]
fn a_won_stage_gives_stars_and_leads_on_after_a_reload_too() {
    let mut desk = Desk::open("");
    desk.command("way:journey");
    assert_eq!((desk.number("stage"), desk.view().score), (1, "Score: 0 of 12".into()));
    play(&mut desk, &run(0));
    assert_eq!((desk.status(), desk.number("stars"), desk.number("best")), (Status::Over, 3, run(0).ticks()));
    assert_eq!(desk.buttons_in("result"), "next share:result");
    assert!(desk.shared_result().contains("⭐⭐⭐"));
    assert_eq!(desk.visit("").number("stage"), 2);
    desk.frame(700.0);
    desk.keys("Enter");
    assert_eq!((desk.status(), desk.number("stage")), (Status::Ready, 2));
    desk.command("modes");
    assert!(desk.dialog().contains("3 of 90 stars"));
    desk.command("stage:30");
    assert_eq!((desk.number("stage"), desk.page().dialog), (30, None));
}

#[test]
fn a_slower_win_or_a_crash_leaves_the_best_run_alone() {
    let mut slow = Round::new(*run(0).settings());
    let circles = "uldr".repeat(Stage::of_journey(0).limits()[1] / 4);
    circles.chars().for_each(|letter| slow.step(&[Dir::from_letter(letter).unwrap()]));
    run(0).snakes()[0].moves.iter().for_each(|&dir| slow.step(&[dir]));
    assert_eq!(slow.stars(), 1);
    let mut desk = Desk::open("stage=1");
    for (round, best) in [(&slow, slow.ticks()), (&run(0), run(0).ticks()), (&slow, run(0).ticks())] {
        play(&mut desk, round);
        desk.command("restart");
        assert_eq!(desk.number("best"), best);
    }
    desk.keys("ArrowDown");
    desk.run_to_the_end();
    assert_eq!(
        (desk.command("next"), desk.visit("stage=1").number("best")),
        (Reply::Ignored, run(0).ticks())
    );
}

#[test]
fn a_friends_run_earns_nothing_and_can_be_raced() {
    let mut desk = Desk::open(&format::link(&run(9)).write());
    assert_eq!((desk.number("stars"), desk.number("best")), (3, 0));
    desk.command("race");
    assert!(desk.view().best.ends_with(&format!("To beat: {}", run(9).ticks())));
}
