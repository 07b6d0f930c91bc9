//! Prints the figures of docs/puzzle-mining.md that need no other engine.

use std::path::Path;

use gridcade::chess::puzzle::{self, Puzzle, Solution, Theme};

use crate::choose::BAND;
use crate::lichess::{self, Part};

/// The estimated ratings against lichess's, on the puzzles that the fit never saw.
pub fn ratings(csv: &Path) -> anyhow::Result<()> {
    let mut samples = lichess::read(csv)?;
    samples.retain(|sample| sample.part == Part::Test);
    println!(
        "{} puzzles\n\n| estimate | rank correlation | mean error |\n| --- | ---: | ---: |",
        samples.len()
    );
    let pairs = |estimate: fn(&Solution) -> f32| -> Vec<_> {
        samples.iter().map(|sample| [estimate(&sample.solution), sample.rating]).collect()
    };
    let row = |name, pairs: Vec<[f32; 2]>| {
        let error =
            pairs.iter().map(|[ours, theirs]| (ours - theirs).abs()).sum::<f32>() / pairs.len() as f32;
        println!("| {name} | {:.3} | {error:.0} |", spearman(&pairs));
    };
    row("ours", pairs(|solution| puzzle::rating(solution).into()));
    row(
        "ours, without the opponent's first move",
        pairs(|solution| {
            let moves: Vec<_> = solution.moves().collect();
            Solution::new(*solution.start(), &moves).map_or(0.0, |bare| puzzle::rating(&bare).into())
        }),
    );
    println!(
        "| the solution's length | {:.3} | |",
        spearman(&pairs(|solution| solution.moves().count() as f32))
    );
    Ok(())
}

/// The detected themes against lichess's tags.
pub fn themes(csv: &Path) -> anyhow::Result<()> {
    let samples = lichess::read(csv)?;
    let pairs: Vec<_> = samples
        .iter()
        .filter_map(|sample| Some((sample.themes?, puzzle::themes(&sample.solution))))
        .collect();
    println!("{} puzzles, of which {} are tagged\n", samples.len(), pairs.len());
    println!("| theme | tagged | found | precision | recall |\n| --- | ---: | ---: | ---: | ---: |");
    for theme in Theme::ALL {
        let tagged = pairs.iter().filter(|(theirs, _)| theirs.contains(theme)).count();
        let found = pairs.iter().filter(|(_, ours)| ours.contains(theme)).count();
        let both =
            pairs.iter().filter(|(theirs, ours)| theirs.contains(theme) && ours.contains(theme)).count();
        let share =
            |all| if all == 0 { "-".into() } else { format!("{:.0}%", 100.0 * both as f32 / all as f32) };
        println!("| `{}` | {tagged} | {found} | {} | {} |", theme.name(), share(found), share(tagged));
    }
    Ok(())
}

/// How many puzzles a bank has in each band of ratings, and of each theme.
pub fn counts(puzzles: &[Puzzle]) {
    let mut bands: Vec<_> = puzzles.iter().map(|puzzle| puzzle.rating / BAND * BAND).collect();
    bands.sort_unstable();
    println!("{} puzzles\n\n| rating from | puzzles |\n| ---: | ---: |", puzzles.len());
    for band in bands.chunk_by(u16::eq) {
        println!("| {} | {} |", band[0], band.len());
    }
    println!("\n| theme | puzzles |\n| --- | ---: |");
    for theme in Theme::ALL {
        let count = puzzles.iter().filter(|puzzle| puzzle.themes.contains(theme)).count();
        println!("| `{}` | {count} |", theme.name());
    }
}

/// Spearman's rank correlation. Equal values share the mean of their ranks.
pub fn spearman(pairs: &[[f32; 2]]) -> f64 {
    let [left, right] = [0, 1].map(|side| {
        let mut sorted: Vec<_> = pairs.iter().map(|pair| pair[side]).collect();
        sorted.sort_by(f32::total_cmp);
        let from_middle = |pair: &[f32; 2]| {
            let below = sorted.partition_point(|&value| value < pair[side]);
            let above = sorted.len() - sorted.partition_point(|&value| value <= pair[side]);
            below as f64 - above as f64
        };
        pairs.iter().map(from_middle).collect::<Vec<_>>()
    });
    let product =
        |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(one, other)| one * other).sum::<f64>();
    product(&left, &right) / (product(&left, &left) * product(&right, &right)).sqrt()
}
