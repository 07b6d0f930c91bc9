//! Measures the stages of Snake's journey: `cargo run --release --example journey`.
//!
//! A flawless computer snake plays each many times. Its par leaves a fifth more steps than the
//! median win took, and that win is the stage's line in `tests/snake/journey.txt`.

use gridcade::game::Rng;
use gridcade::snake::{Rival, Round, Speed, Stage, format};

const TRIES: u64 = 100;
const MOST_STEPS: usize = 2000;

fn play(stage: Stage, luck: &mut Rng) -> Box<Round> {
    let (mut round, rival) = (Round::of_stage(stage), stage.settings().rival.map(Rival::of_strength));
    while !round.is_over() && round.ticks() < MOST_STEPS {
        let own = Rival::FLAWLESS.steer_with(&round, 0, luck);
        round.step(&[own, rival.map_or(own, |rival| rival.steer(&round, 1))]);
    }
    round
}

fn main() {
    println!("stage\twins of {TRIES}\tpar\tseconds\tmoves");
    for index in 0..Stage::COUNT {
        let stage = Stage::of_journey(index);
        // A rival's crash says nothing of how long the goal takes.
        let has_met_goal = |round: &Round| round.is_won() && Some(round.score()) == stage.goal();
        let mut wins: Vec<_> = (0..TRIES)
            .map(|luck| play(stage, &mut Rng::new(luck)))
            .filter(|round| has_met_goal(round))
            .collect();
        wins.sort_by_key(|round| round.ticks());
        let Some(median) = wins.get(wins.len() / 2) else {
            println!("{}\t0", index + 1);
            continue;
        };
        let par = (median.ticks() * 6 / 5).next_multiple_of(5);
        let seconds = par as f64 * Speed::Gentle.millis() / 1000.0;
        println!("{}\t{}\t{par}\t{seconds:.0}\t{}", index + 1, wins.len(), format::moves(median));
    }
}
