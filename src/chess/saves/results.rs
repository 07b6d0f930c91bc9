//! How the player's kept games against the computer have ended.

use super::side;
use crate::chess::rules::Color;
use crate::chess::rules::record::GameResult;
use crate::chess::worker::Level;
use crate::game::{Options, Store, kept_records};

/// For the player, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
}

impl Verdict {
    pub fn of(result: GameResult, side: Color) -> Option<Self> {
        match result {
            GameResult::Open => None,
            GameResult::Draw => Some(Self::Drawn),
            GameResult::Win(winner) => Some(if winner == side { Self::Won } else { Self::Lost }),
        }
    }
}

/// The latest first. Their moves are not read, as there may be hundreds.
pub fn all(store: &Store) -> Vec<(Level, Verdict)> {
    let result = |record: &str| {
        let (header, pgn) = record.split_once('\n')?;
        let header = Some(Options::parse(header)).filter(|header| header.get("own").is_some())?;
        let level = Level::parse(header.get("opponent")?)?;
        let side = side::read(&header, "side")?;
        let results = [GameResult::Win(Color::White), GameResult::Win(Color::Black), GameResult::Draw];
        let result = results.into_iter().find(|result| pgn.trim_end().ends_with(result.as_str()))?;
        Some((level, Verdict::of(result, side)?))
    };
    kept_records("chess", store).filter_map(result).collect()
}

/// The wins, draws and losses against one level and the tenths above it, or against all.
pub fn tally(results: &[(Level, Verdict)], level: Option<Level>) -> [usize; 3] {
    let mut tally = [0; 3];
    for (_, verdict) in
        results.iter().filter(|result| level.is_none_or(|level| result.0.number() == level.number()))
    {
        tally[*verdict as usize] += 1;
    }
    tally
}
