//! The autopilot: the time that a decision takes, and the steps that it needs to fill a board.

use std::time::{Duration, Instant};

use gridcade::snake::{Autopilot, Round, Settings, Size};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Plays a round out, and reports how long each decision took.
fn play(size: Size, seed: u64, mut on_decision: impl FnMut(Duration)) -> Box<Round> {
    let mut round = Round::new(Settings::classic(size, seed));
    let mut autopilot = Autopilot::take_over(&round).expect("a new classic round has a tour");
    while !round.is_over() {
        let start = Instant::now();
        let Some(dir) = autopilot.steer(&round) else { break };
        on_decision(start.elapsed());
        round.step(&[dir]);
    }
    round
}

fn main() {
    let mut times = Vec::new();
    for seed in 1..=5 {
        play(Size::new(51, 30), seed, |time| times.push(time));
    }
    times.sort();
    println!("| one decision on 51x30, of {} | microseconds | share of a 60 Hz frame |", times.len());
    println!("| --- | --- | --- |");
    for (name, rank) in
        [("median", 0.5), ("99th percentile", 0.99), ("99.9th percentile", 0.999), ("longest", 1.0)]
    {
        let time = times[((times.len() - 1) as f64 * rank) as usize];
        println!(
            "| {name} | {:.1} | {:.2}% |",
            time.as_secs_f64() * 1e6,
            100.0 * time.div_duration_f64(FRAME)
        );
    }

    println!("\n| board | games | microseconds a step | times 32x32 |\n| --- | --- | --- | --- |");
    let mut first = None;
    for (side, games) in [(32, 20), (64, 3), (80, 1)] {
        let (size, mut total) = (Size::new(side, side), Duration::ZERO);
        let steps: usize = (1..=games).map(|seed| play(size, seed, |time| total += time).ticks()).sum();
        let mean = total.as_secs_f64() * 1e6 / steps as f64;
        println!("| {size} | {games} | {mean:.2} | {:.2} |", mean / *first.get_or_insert(mean));
    }

    println!("\n| board | games | won | shortest snake | mean steps |\n| --- | --- | --- | --- | --- |");
    for (cols, rows, games) in
        [(30, 30, 100), (6, 6, 200), (10, 9, 200), (17, 16, 200), (51, 30, 10), (17, 15, 200)]
    {
        let size = Size::new(cols, rows);
        let rounds: Vec<_> = (1..=games).map(|seed| play(size, seed, |_| {})).collect();
        let won = rounds.iter().filter(|round| round.is_full()).count();
        let shortest = rounds.iter().map(|round| round.snakes()[0].body.len()).min().unwrap_or(0);
        let mean = rounds.iter().map(|round| round.ticks() as f64).sum::<f64>() / games as f64;
        println!("| {size} | {games} | {won} | {shortest} | {mean:.0} |");
    }
}
