//! The player's tries at the built-in puzzles, a line each under the key of their day, and their best run.

use crate::chess::puzzle::{Training, Try};
use crate::game::{Context, Store, join_lines};

const TRIES: &str = "chess/tries/";
const BEST_RUN: &str = "chess/best-run";
/// The `kind` of the kept game that has the puzzle on the board.
pub const KIND: &str = "puzzle";
const DAY: u64 = 86_400;

fn read_try(line: &str) -> Option<Try> {
    let mut fields = line.split(' ');
    Some(Try {
        time: fields.next()?.parse().ok().filter(|&time| time < u64::MAX / 2)?,
        index: fields.next()?.parse::<usize>().ok()?.checked_sub(1)?,
        rating: fields.next()?.parse().ok()?,
        is_solved: fields.next()? == "solved",
    })
}

fn join(kept: &str, incoming: &str) -> String {
    join_lines(kept, incoming, &|line| Some(read_try(line)?.time))
}

/// None until all have come from the archive.
pub fn load(store: &Store) -> Option<Training> {
    let tries = store.under(TRIES).flat_map(|(_, day)| day.lines()).filter_map(read_try).collect();
    store.is_complete(TRIES).then_some(Training(tries))
}

/// It is put after all others, even where the clock says otherwise, since their order makes the rating.
pub fn add(attempt: Try, cx: &mut Context) {
    let last = load(&cx.store).and_then(|training| Some(training.0.last()?.time));
    let time = attempt.time.max(last.map_or(0, |last| last + 1));
    let result = if attempt.is_solved { "solved" } else { "missed" };
    let (key, line) = (
        format!("{TRIES}{:06}", time / DAY),
        format!("{time} {} {} {result}", attempt.index + 1, attempt.rating),
    );
    cx.save(&key, &join(cx.store.get(&key).unwrap_or_default(), &line));
}

pub fn best_run(store: &Store) -> u16 {
    store.get(BEST_RUN).and_then(|best| best.parse().ok()).unwrap_or(0)
}

pub fn add_run(solved: u16, cx: &mut Context) {
    if solved > best_run(&cx.store) {
        cx.save(BEST_RUN, &solved.to_string());
    }
}

pub fn merge(key: &str, kept: &str, incoming: &str) -> Option<String> {
    match key {
        BEST_RUN => Some(kept.parse::<u16>().ok().max(incoming.parse().ok())?.to_string()),
        _ => key.starts_with(TRIES).then(|| join(kept, incoming)),
    }
}
