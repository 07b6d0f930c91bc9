use gridcade::game::Rng;
use gridcade::snake::{Autopilot, Round, Settings};

use crate::common::{play_hungrily, settings};

/// Plays to the end, and holds the autopilot to its promise.
fn check_fills(mut round: Box<Round>, mut autopilot: Autopilot) -> Box<Round> {
    let cells = round.board().size.cells();
    while !round.is_over() {
        let Some(dir) = autopilot.steer(&round) else { break };
        round.step(&[dir]);
        assert!(round.ticks() < 3 * cells * cells, "circling on {:?}", round.settings());
    }
    let snake = &round.snakes()[0];
    assert!(snake.hit.is_none() && snake.body.len() >= cells - cells % 2, "{:?}", round.settings());
    round
}

fn check_fills_new(settings: Settings) -> Box<Round> {
    let round = Round::new(settings);
    let autopilot = Autopilot::take_over(&round).unwrap_or_else(|| panic!("no tour of {}", settings.size));
    check_fills(round, autopilot)
}

#[test]
fn it_fills_every_small_board_with_any_number_of_foods() {
    for (cols, rows) in (4..=11).flat_map(|cols| (2..=11).map(move |rows| (cols, rows))) {
        for seed in 0..9 {
            check_fills_new(Settings {
                foods: 1 + seed % 3 * 2,
                ..settings("classic", cols, rows, seed as u64)
            });
        }
    }
}

#[test]
fn it_takes_over_a_new_round_of_any_size() {
    for (cols, rows) in (4..=40).chain([255, 256]).flat_map(|cols| (2..=40).map(move |rows| (cols, rows))) {
        assert!(
            Autopilot::take_over(&Round::new(settings("classic", cols, rows, 1))).is_some(),
            "{cols}x{rows}"
        );
    }
}

#[test]
fn it_fills_the_large_boards_by_short_ways() {
    check_fills_new(settings("classic", 51, 30, 1));
    check_fills_new(settings("classic", 17, 15, 1));
    let steps: usize = (1..=4).map(|seed| check_fills_new(settings("classic", 30, 30, seed)).ticks()).sum();
    assert!(steps / 4 <= 45_000, "a mean of {} steps", steps / 4);
}

#[test]
fn a_round_that_it_agrees_to_take_over_is_filled() {
    let mut rng = Rng::new(4);
    let mut taken = 0;
    for mode in ["classic", "wrap", "speedup", "peaceful"].repeat(100) {
        let settings = settings(mode, 7 + rng.below(4), 7 + rng.below(4), rng.next_u64());
        let round = play_hungrily(settings, rng.below(60), &mut rng);
        if let Some(autopilot) = Autopilot::take_over(&round).filter(|_| !round.is_over()) {
            check_fills(round, autopilot);
            taken += 1;
        }
    }
    assert!(taken >= 300, "only {taken} of 400 were taken over");
}

#[test]
fn it_declines_mazes_portals_and_duels() {
    for mode in ["maze", "portals", "duel"] {
        assert!(Autopilot::take_over(&Round::new(settings(mode, 10, 10, 1))).is_none());
    }
}
