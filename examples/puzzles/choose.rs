//! Picks candidates of every difficulty and theme, and keeps those that long searches confirm.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::path::Path;

use gridcade::chess::engine::Engine;
use gridcade::chess::puzzle::{Puzzle, Theme};
use gridcade::chess::rules::Square;
use gridcade::game::Rng;

use crate::store::{Finding, Origin, Store};
use crate::{appeal, confirm, solve};

/// The width of a band of ratings.
pub const BAND: u16 = 200;
/// For the rivals of each move.
const NODES: u64 = 40_000;
/// A theme with fewer puzzles has the first claim on a band's places.
const SCARCE: usize = 260;
/// Puzzles with the same first move are twins if their boards differ on no more squares.
const TWIN_SQUARES: usize = 12;
/// So are those of one game that are no more half-moves apart.
const TWIN_PLIES: usize = 6;

/// The puzzles so far. Those of an earlier run have no origin.
struct Chosen {
    puzzles: Vec<(Option<Origin>, Puzzle)>,
    /// The keys of the positions that they lead through.
    keys: HashSet<u64>,
    per_band: usize,
}

impl Chosen {
    fn add(&mut self, origin: Option<Origin>, puzzle: Puzzle) {
        self.keys.extend(keys(&puzzle));
        self.puzzles.push((origin, puzzle));
    }

    fn count(&self, is_counted: impl Fn(&Puzzle) -> bool) -> usize {
        self.puzzles.iter().filter(|(_, puzzle)| is_counted(puzzle)).count()
    }

    fn lacks(&self, theme: Theme) -> bool {
        self.count(|puzzle| puzzle.themes.contains(theme)) < SCARCE
    }

    fn wants(&self, origin: Origin, puzzle: &Puzzle) -> bool {
        let is_twin = |(other_origin, other): &(Option<Origin>, Puzzle)| {
            let is_near = |squares| {
                Square::all()
                    .filter(|&square| other.start.piece_at(square) != puzzle.start.piece_at(square))
                    .count()
                    <= squares
            };
            let starts_alike = other.moves[1] == puzzle.moves[1];
            match other_origin.filter(|other| other.game == origin.game) {
                Some(other) => starts_alike || other.ply.abs_diff(origin.ply) <= TWIN_PLIES,
                None => starts_alike && is_near(TWIN_SQUARES),
            }
        };
        self.count(|other| other.rating / BAND == puzzle.rating / BAND) < self.per_band
            && !appeal::is_dull(puzzle)
            && !keys(puzzle).any(|key| self.keys.contains(&key))
            && !self.puzzles.iter().any(is_twin)
    }
}

fn keys(puzzle: &Puzzle) -> impl Iterator<Item = u64> {
    puzzle.moves.iter().scan(puzzle.start, |position, &mv| {
        *position = position.play(mv);
        Some(position.key())
    })
}

/// The puzzles to add to those `known`, shuffled. `verified` keeps the long searches' results.
pub fn run(
    candidates: &Path,
    verified: &Path,
    known: Vec<Puzzle>,
    per_band: usize,
) -> anyhow::Result<Vec<Puzzle>> {
    let findings = Store::open(candidates)?.1.into_iter();
    let mut candidates: Vec<_> =
        findings.filter_map(|finding| Some((finding.origin, finding.puzzle?))).collect();
    // Hard puzzles are rare, so they go before their twins.
    candidates.sort_by_key(|(_, puzzle)| std::cmp::Reverse(puzzle.rating / BAND));
    let (mut store, findings) = Store::open(verified)?;
    let mut verified: HashMap<_, _> =
        findings.into_iter().map(|finding| (finding.origin, finding.puzzle)).collect();
    let old = known.len();
    let mut chosen = Chosen { puzzles: Vec::new(), keys: HashSet::new(), per_band };
    known.into_iter().for_each(|puzzle| chosen.add(None, puzzle));
    for takes_any in [false, true] {
        for &(origin, ref candidate) in &candidates {
            if !(takes_any || candidate.themes.iter().any(|theme| chosen.lacks(theme)))
                || !chosen.wants(origin, candidate)
            {
                continue;
            }
            if let Entry::Vacant(entry) = verified.entry(origin) {
                let puzzle = solve::puzzle(&mut Engine::new(2), candidate.start, candidate.moves[0], NODES);
                let puzzle = puzzle.filter(confirm::is_confirmed);
                store.append(&[Finding { origin, puzzle: puzzle.clone() }])?;
                entry.insert(puzzle);
            }
            if let Some(puzzle) = verified[&origin].as_ref().filter(|puzzle| chosen.wants(origin, puzzle)) {
                chosen.add(Some(origin), puzzle.clone());
            }
        }
    }
    let new = chosen.puzzles.into_iter().skip(old).map(|(_, puzzle)| puzzle);
    Ok(shuffled(new.collect(), 1))
}

pub fn shuffled<T>(mut items: Vec<T>, seed: u64) -> Vec<T> {
    Rng::new(seed).shuffle(&mut items);
    items
}
