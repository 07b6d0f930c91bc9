//! What a player's tries at the built-in puzzles say: their rating, what they have missed, and what fits them next.

use super::{Bank, Theme};
use crate::chess::engine::interpolate;
use crate::game::Rng;

const FIRST_RATING: i32 = 1000;
/// The chance, in thousandths, of solving a puzzle that is rated 0, 100, 200 and more points lower: Elo's curve.
const CHANCES: [u16; 9] = [500, 640, 760, 849, 909, 947, 969, 983, 990];
/// A puzzle is picked within so many points of the player.
const SPREAD: usize = 150;
/// A missed puzzle comes again after so many others, or else after so many seconds.
const REST: (usize, u64) = (8, 12 * 3600);
const RUN_START: u16 = 600;
const RUN_STEP: u16 = 70;

/// One try at a puzzle. It fails at the first mistake or hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Try {
    /// In seconds since 1970.
    pub time: u64,
    pub index: usize,
    /// The puzzle's; 0 in a run and for the day's, which leave the player's rating alone.
    pub rating: u16,
    pub is_solved: bool,
}

/// All of a player's tries, the earliest first.
#[derive(Clone, Debug, Default)]
pub struct Training(pub Vec<Try>);

impl Training {
    pub fn rating(&self) -> i32 {
        self.ratings().pop().unwrap_or(FIRST_RATING)
    }

    /// The rating at the start and after each change. Each puzzle's first try moves it, and the first few move it most.
    pub fn ratings(&self) -> Vec<i32> {
        let (mut rating, mut seen, mut ratings) = (FIRST_RATING, Vec::new(), vec![FIRST_RATING]);
        for attempt in &self.0 {
            let Err(place) = seen.binary_search(&attempt.index) else { continue };
            seen.insert(place, attempt.index);
            if attempt.rating > 0 {
                let surprise =
                    1000 * i32::from(attempt.is_solved) - chance(rating - i32::from(attempt.rating));
                rating = (rating + (800 / (ratings.len() as i32 + 4)).max(24) * surprise / 1000).max(100);
                ratings.push(rating);
            }
        }
        ratings
    }

    pub fn solved(&self) -> usize {
        self.0.iter().filter(|attempt| attempt.is_solved).count()
    }

    /// For each puzzle of the bank, the place of its last try.
    fn last_tries(&self, bank: &Bank) -> Vec<Option<usize>> {
        let mut last = vec![None; bank.len()];
        for (place, attempt) in self.0.iter().enumerate().filter(|(_, attempt)| attempt.index < bank.len()) {
            last[attempt.index] = Some(place);
        }
        last
    }

    /// The places of the tries that failed and are their puzzle's last.
    fn misses(&self, bank: &Bank) -> impl Iterator<Item = usize> {
        let last = self.last_tries(bank);
        (0..self.0.len()).filter(move |&place| {
            !self.0[place].is_solved && last.get(self.0[place].index) == Some(&Some(place))
        })
    }

    /// The puzzles that were missed and not solved since, the oldest first.
    pub fn missed(&self, bank: &Bank) -> Vec<usize> {
        self.misses(bank).map(|place| self.0[place].index).collect()
    }

    /// A puzzle near the player's rating, or now and then one that they missed a while ago.
    pub fn pick(&self, bank: &Bank, wish: Wish, now: u64, rng: &mut Rng) -> Option<usize> {
        let has_rested = |place: usize| self.0.len() - place > REST.0 || self.0[place].time + REST.1 < now;
        let mut due = self.misses(bank).filter(|&place| has_rested(place)).map(|place| self.0[place].index);
        let again = due.find(|&index| wish.allows(bank, index)).filter(|_| rng.below(3) == 0);
        let rating = self.rating() + rng.below(2 * SPREAD) as i32 - SPREAD as i32;
        again.or_else(|| self.nearest(bank, wish, rating, rng))
    }

    /// The puzzle of a run that has so many behind it.
    pub fn pick_for_run(&self, bank: &Bank, wish: Wish, solved: u16, rng: &mut Rng) -> Option<usize> {
        self.nearest(bank, wish, RUN_START.saturating_add(solved.saturating_mul(RUN_STEP)).into(), rng)
    }

    /// A new puzzle if one is anywhere near, or else one that was not tried lately.
    fn nearest(&self, bank: &Bank, wish: Wish, rating: i32, rng: &mut Rng) -> Option<usize> {
        let last = self.last_tries(bank);
        (0..bank.len()).filter(|&index| wish.allows(bank, index)).min_by_key(|&index| {
            let freshness = last[index].map_or(0, |place| 600 + 6000 / (self.0.len() - place));
            (i32::from(bank.rating(index)) - rating).unsigned_abs() as usize + freshness + rng.below(30)
        })
    }
}

/// Which puzzles may be picked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wish {
    pub theme: Option<Theme>,
    /// The one on the board.
    pub other_than: Option<usize>,
}

impl Wish {
    fn allows(self, bank: &Bank, index: usize) -> bool {
        self.other_than != Some(index)
            && bank.rating(index) > 0
            && self.theme.is_none_or(|theme| bank.themes(index).contains(theme))
    }
}

fn chance(lead: i32) -> i32 {
    let chance = interpolate(&CHANCES, 100, lead.unsigned_abs().min(799)) as i32;
    if lead >= 0 { chance } else { 1000 - chance }
}
