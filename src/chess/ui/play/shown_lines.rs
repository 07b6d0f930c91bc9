//! Which of the best lines a press was aimed at.

use crate::chess::rules::Move;
use crate::chess::worker::Analysis;
use crate::game::Millis;

/// A press is aimed at what its button showed this long before.
const REACTION_MS: Millis = 400.0;

/// The moves that the buttons have shown in one position, and since when. The lines change places as
/// the search deepens, and the second press of a double one meets those of the next position.
#[derive(Default)]
pub(super) struct ShownLines(Vec<(Millis, Vec<Move>)>);

impl ShownLines {
    pub fn note(&mut self, analysis: &Analysis, now: Millis) {
        self.0.push((now, analysis.ranking().filter_map(|(_, line)| line.first().copied()).collect()));
    }

    pub fn aimed_at(&self, rank: usize, now: Millis) -> Option<Move> {
        self.0.iter().rfind(|(since, _)| since + REACTION_MS <= now)?.1.get(rank).copied()
    }
}
