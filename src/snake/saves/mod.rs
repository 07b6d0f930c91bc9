//! What Snake stores: the player's choices, kept rounds, and best rounds.

pub mod kept;
pub mod taste;

use self::taste::Taste;
use super::format;
use super::rules::round::Round;
use super::rules::settings::{Fit, Settings};
use super::rules::twist::Twist;
use crate::game::{Context, Options, Store, kept_records};

const CHOICES: &str = "snake/choices";
const GARDEN: &str = "snake/garden";
pub const LOOK: &str = "snake/look";
const BESTS: &str = "snake/best/";

fn joined(start: &str, end: &str) -> String {
    [start, end].concat()
}

/// The garden has choices of its own, which the journey takes its speed from.
fn choices_key(settings: &Settings) -> &'static str {
    if settings.fit == Fit::Large { GARDEN } else { CHOICES }
}

/// The player's choices for rounds that are `usual` at first.
pub fn load_choices(cx: &mut Context, usual: Settings) -> Settings {
    let area = cx.area;
    let read = |stored: &str| {
        Some(Settings::read(&Options::parse(stored), usual, area)).filter(|own| {
            own.stage.is_none() && choices_key(own) == choices_key(&usual) && own.choices().write() == stored
        })
    };
    cx.load(choices_key(&usual), read).unwrap_or(usual.fitted_to(area))
}

pub fn save_choices(cx: &mut Context, settings: &Settings) {
    cx.save(choices_key(settings), &settings.choices().write());
}

/// Whether the player has yet to choose or to score anything.
pub fn is_newcomer(store: &Store) -> bool {
    store.get(CHOICES).is_none()
        && !Taste::is_stored(store)
        && store.at_hand(BESTS).next().is_none()
        && store.is_complete(BESTS)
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

/// The same, for a list that only shows them.
pub fn peek_best(store: &Store, settings: &Settings) -> Option<Box<Round>> {
    let key = best_key(settings);
    read_best(&key, store.get(&key)?)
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

/// The scores of the kept rounds that one player took to their end, but for stages, the earliest first.
pub fn scores(store: &Store) -> Vec<usize> {
    let rounds = kept_records("snake", store)
        .filter_map(|record| kept::read(record).filter(|kept| !kept.aided)?.round);
    let mut scores: Vec<_> = rounds
        .filter(|round| round.is_over() && round.settings().people() == 1 && round.goal().is_none())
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
    (standing(round), round.ticks())
}

/// What a round is worth as a record: its score, once that can't fall. A stage counts when it is won, and more
/// for fewer steps.
pub fn standing(round: &Round) -> usize {
    match round.goal() {
        Some(_) if round.is_won() => steps_or_standing(round.ticks()),
        None if round.is_over() || !round.settings().twists.contains(Twist::Poison) => round.score(),
        _ => 0,
    }
}

/// The standing of a stage that was won in so many steps. It is its own inverse.
pub fn steps_or_standing(other: usize) -> usize {
    (format::MAX_STEPS + 1).saturating_sub(other)
}
