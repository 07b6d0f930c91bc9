//! Each of Snake's rivals against the one below it.

use gridcade::snake::{Mode, Rival, Round, Settings, Size};

const ROUNDS: u64 = 200;
/// The tests play other seeds.
const FIRST_SEED: u64 = 10_000;

fn main() {
    println!("| board | rivals | won, drawn, lost of {ROUNDS} | mean steps |\n| --- | --- | --- | ---: |");
    for size in [Size::new(11, 16), Size::new(18, 11), Size::new(24, 21)] {
        for strength in 2..=Settings::RIVALS {
            let (mut results, mut steps) = ([0; 3], 0);
            for seed in FIRST_SEED..FIRST_SEED + ROUNDS {
                let mut round = Round::new(Settings { mode: Mode::Duel, ..Settings::classic(size, seed) });
                let side = seed as usize % 2;
                while !round.is_over() {
                    let rival = |player| Rival::of_strength(strength - usize::from(player != side));
                    round.step(&[0, 1].map(|player| rival(player).steer(&round, player)));
                }
                results[round.winner().map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
                steps += round.ticks() as u64;
            }
            let [won, drawn, lost] = results;
            println!(
                "| {size} | {strength} against {} | {won}, {drawn}, {lost} | {} |",
                strength - 1,
                steps / ROUNDS
            );
        }
    }
}
