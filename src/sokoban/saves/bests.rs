//! The player's best solutions. They are keyed by the board's content, and replayed when read.

use std::fmt;

use crate::game::{Context, Store};
use crate::sokoban::rules::level::Level;
use crate::sokoban::rules::lurd;
use crate::sokoban::rules::step::{Move, count_pushes};

const PREFIX: &str = "sokoban/best/";

/// The length of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub moves: usize,
    pub pushes: usize,
}

impl Score {
    pub fn of(moves: &[Move]) -> Self {
        Self { moves: moves.len(), pushes: count_pushes(moves) }
    }

    /// Reads `MOVES/PUSHES`.
    pub fn read(text: &str) -> Option<Self> {
        let (moves, pushes) = text.split_once('/')?;
        Some(Self { moves: moves.parse().ok()?, pushes: pushes.parse().ok()? })
    }

    /// Three for the par's pushes and a tenth more moves at most, two within half again, else one.
    pub fn stars(self, par: Self) -> usize {
        let within =
            |count: usize, par: usize, share: usize| count <= par.saturating_add(par.div_ceil(share));
        if self.pushes <= par.pushes && within(self.moves, par.moves, 10) {
            3
        } else {
            1 + usize::from(within(self.pushes, par.pushes, 2) && within(self.moves, par.moves, 2))
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.moves, self.pushes)
    }
}

/// That a level was solved. One solved only with help has no solutions.
#[derive(Default)]
pub(crate) struct Bests {
    /// The one with the fewest moves and then, if that is another, the one with the fewest pushes.
    pub solutions: Vec<Vec<Move>>,
}

impl Bests {
    pub fn of(level: &Level, store: &Store) -> Option<Self> {
        Self::read(level, store.get(&key(level.key()))?)
    }

    pub fn exists(level_key: u64, store: &Store) -> bool {
        store.get(&key(level_key)).is_some()
    }

    /// How many levels of any set were solved.
    pub fn count(store: &Store) -> usize {
        store.under(PREFIX).count()
    }

    /// Notes a win, with its moves if they are the player's own. Returns whether they beat a record.
    pub fn note(level: &Level, own_moves: Option<&[Move]>, cx: &mut Context) -> bool {
        let key = key(level.key());
        let mut bests = cx.load(&key, |text| Self::read(level, text)).unwrap_or_default();
        let earlier = bests.solutions.clone();
        if let Some(moves) = own_moves {
            bests.add(moves);
        }
        cx.save(&key, &bests.write(level));
        !earlier.is_empty() && earlier != bests.solutions
    }

    /// Joins two saved records of one level. One that doesn't replay counts for nothing.
    pub fn merge(saved_key: &str, kept: &str, incoming: &str) -> Option<String> {
        let level =
            [kept, incoming].into_iter().filter(|_| saved_key.starts_with(PREFIX)).find_map(|text| {
                Level::parse(text.lines().next()?).ok().filter(|level| key(level.key()) == saved_key)
            })?;
        let mut records = [kept, incoming].into_iter().filter_map(|text| Self::read(&level, text));
        let mut merged = records.next()?;
        for moves in records.next().unwrap_or_default().solutions {
            merged.add(&moves);
        }
        Some(merged.write(&level))
    }

    pub fn stars(&self, par: Score) -> usize {
        self.solutions.iter().fold(0, |most, moves| most.max(Score::of(moves).stars(par)))
    }

    /// The fewest moves and the fewest pushes, which may be of two solutions.
    pub fn best(&self) -> Option<Score> {
        Some(Score { moves: self.solutions.first()?.len(), pushes: count_pushes(self.solutions.last()?) })
    }

    /// Ties go by the letters, so that two tabs agree whichever of them merges.
    fn add(&mut self, moves: &[Move]) {
        let best = |held: Option<&Vec<Move>>, pushes_first: bool| {
            let rank = |moves: &[Move]| {
                let pushes = count_pushes(moves);
                (if pushes_first { pushes } else { 0 }, moves.len(), pushes, lurd::write(moves))
            };
            held.filter(|held| rank(held) <= rank(moves)).map_or(moves, Vec::as_slice).to_vec()
        };
        let (by_moves, by_pushes) = (best(self.solutions.first(), false), best(self.solutions.last(), true));
        self.solutions = if by_moves == by_pushes { vec![by_moves] } else { vec![by_moves, by_pushes] };
    }

    fn read(level: &Level, text: &str) -> Option<Self> {
        let mut lines = text.lines();
        lines.next().filter(|board| *board == level.one_line())?;
        let mut bests = Self::default();
        for line in lines.take(2) {
            let replay = lurd::replay(level, line).ok().filter(|replay| level.is_solved(&replay.position))?;
            bests.add(&replay.moves);
        }
        Some(bests)
    }

    fn write(&self, level: &Level) -> String {
        self.solutions.iter().fold(level.one_line(), |text, moves| text + "\n" + &lurd::write(moves))
    }
}

fn key(level_key: u64) -> String {
    format!("{PREFIX}{level_key:016x}")
}
