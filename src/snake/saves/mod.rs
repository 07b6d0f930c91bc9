//! What Snake stores: the player's choices, kept rounds, and best rounds.

pub mod kept;

use super::format;
use super::rules::round::Round;
use super::rules::settings::Settings;
use crate::game::{Context, Options, Rect, Store, kept_records};

const CHOICES: &str = "snake/choices";
pub const LOOK: &str = "snake/look";
const BESTS: &str = "snake/best/";

fn joined(start: &str, end: &str) -> String {
    [start, end].concat()
}

pub fn load_choices(cx: &mut Context) -> Options {
    let read = |stored: &str| {
        let options = Options::parse(stored);
        (Settings::read(&options, Rect::default(), 0).choices().write() == stored).then_some(options)
    };
    cx.load(CHOICES, read).unwrap_or_default()
}

pub fn save_choices(cx: &mut Context, settings: &Settings) {
    cx.save(CHOICES, &settings.choices().write());
}

/// Whether the player has yet to choose or to score anything.
pub fn is_newcomer(store: &Store) -> bool {
    store.get(CHOICES).is_none() && store.at_hand(BESTS).next().is_none() && store.is_complete(BESTS)
}

fn best_key(settings: &Settings) -> String {
    let name = match (settings.first_releases_day(), settings.day()) {
        (Some(day), _) => format!("daily={day}"),
        (_, Some(day)) => format!("day={day}"),
        _ => settings.choices().write(),
    };
    joined(BESTS, &name)
}

/// Scores are never stored, only the moves that earn them, and those count only under their own key.
fn read_best(key: &str, stored: &str) -> Option<Box<Round>> {
    format::read(stored).filter(|round| best_key(round.settings()) == key)
}

/// The best round with these choices or, for a daily round, of that day.
pub fn load_best(cx: &mut Context, settings: &Settings) -> Option<Box<Round>> {
    let key = best_key(settings);
    cx.load(&key, |stored| read_best(&key, stored))
}

pub fn save_best(cx: &mut Context, round: &Round) {
    if load_best(cx, round.settings()).is_none_or(|kept| merit(&kept) < merit(round)) {
        cx.save(&best_key(round.settings()), &format::write(round));
    }
}

/// Years of daily rounds are not fetched and replayed for this: of them, the last week counts.
pub fn best_of_all(store: &Store) -> Option<usize> {
    // Their keys start with `daily` or `day`.
    let daily: Vec<_> = store.at_hand(&joined(BESTS, "da")).collect();
    let bests = store.under(&joined(BESTS, "mode=")).chain(daily.into_iter().rev().take(7));
    bests.filter_map(|(_, stored)| format::read(stored)).map(|round| round.score()).max()
}

/// The scores of the kept rounds that one player took to their end alone, the earliest first.
pub fn scores(store: &Store) -> Vec<usize> {
    let rounds = kept_records("snake", store)
        .filter_map(|record| kept::read(record).filter(|kept| !kept.aided)?.round);
    let mut scores: Vec<_> = rounds
        .filter(|round| round.is_over() && round.snakes().len() == 1)
        .map(|round| round.score())
        .collect();
    scores.reverse();
    scores
}

/// Of two values for a best round, the better.
pub fn merge(key: &str, kept: &str, incoming: &str) -> Option<String> {
    let kept_merit = read_best(key, kept).map(|round| merit(&round))?;
    let is_better = read_best(key, incoming).is_some_and(|round| merit(&round) > kept_merit);
    Some(if is_better { incoming } else { kept }.into())
}

/// At equal scores the longer round wins, as it may be the same one played on to its end.
fn merit(round: &Round) -> (usize, usize) {
    (round.score(), round.ticks())
}
