//! Lichess's puzzles, which the estimates are fitted on and measured against.

use std::fs;
use std::path::Path;

use anyhow::Context;
use gridcade::chess::puzzle::{Solution, Theme, Themes};
use gridcade::chess::rules::{Move, Position};
use gridcade::game::fingerprint;

const GOALS: [&str; 4] = ["mate", "crushing", "advantage", "equality"];

/// What a puzzle is used for. Its id alone decides.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Training,
    /// For choosing the inputs and the network.
    Validation,
    /// For the published figure, and nothing else.
    Test,
}

pub struct Sample {
    pub part: Part,
    pub solution: Solution,
    pub rating: f32,
    /// None if lichess has not tagged it: every tagged puzzle has a goal.
    pub themes: Option<Themes>,
}

/// Reads a CSV whose columns are in the order of lichess's database, and end anywhere after the rating.
pub fn read(path: &Path) -> anyhow::Result<Vec<Sample>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    text.lines().skip(1).map(|row| sample(row).with_context(|| format!("not a puzzle: {row}"))).collect()
}

fn sample(row: &str) -> Option<Sample> {
    let cells: Vec<_> = row.split(',').collect();
    let [id, fen, moves, rating] = *cells.first_chunk()?;
    let moves: Vec<_> = moves.split(' ').map(Move::parse_uci).collect::<Option<_>>()?;
    let tags: Vec<_> = cells.get(7).unwrap_or(&"").split(' ').collect();
    Some(Sample {
        part: match fingerprint(id.as_bytes()) % 10 {
            0 | 1 => Part::Test,
            2 => Part::Validation,
            _ => Part::Training,
        },
        solution: Solution::after_mistake(Position::from_fen(fen).ok()?, &moves)?,
        rating: rating.parse().ok()?,
        themes: tags
            .iter()
            .any(|tag| GOALS.contains(tag))
            .then(|| tags.into_iter().filter_map(Theme::from_name).collect()),
    })
}
