//! The exercises or the puzzle that a link asks for.

use super::plan::Plan;
use super::series::Series;
use super::text;
use crate::chess::format::write_short_pgn;
use crate::chess::puzzle::{Exercise, GOAL};
use crate::chess::rules::record::Record;
use crate::chess::saves::series::{self, MOST_BYTES};
use crate::chess::ui::play::{self, Library};
use crate::game::{Env, Options, TO_BEAT, daily};

pub const PARAMETERS: [&str; 4] = ["puzzle", "goal", daily::PARAMETER, TO_BEAT];
const GOALS: [&str; 2] = ["win", "draw"];

pub(super) enum Request {
    Series { series: Box<Series>, is_shortened: bool },
    Builtin(Plan),
}

/// None where the link asks for neither, or is refused.
pub(super) fn read(link: &Options, env: &Env) -> Option<Request> {
    let number = link.read("puzzle", |value| match value.trim() {
        word if word.eq_ignore_ascii_case("next") => Ok(Plan::Fitting(None)),
        number => number
            .parse::<u32>()
            .ok()
            .and_then(|number| Some(Plan::Numbered(number.checked_sub(1)? as usize)))
            .ok_or(text::BAD_NUMBER.into()),
    });
    if let Some(plan) = daily::day_of(link, env).map(Plan::Daily).or(number) {
        return Some(Request::Builtin(plan));
    }
    let library = match link.one_of("goal", &GOALS) {
        Some(goal) => ending(link, GOALS[goal])?,
        None if !play::asks_for_exercises(link) => return None,
        None if link.only(&play::GAME_PARAMETERS).is_empty() => {
            return Some(Request::Builtin(Plan::Fitting(None)));
        }
        None => play::library_of_link(link).or_else(|| library_of(&play::record_of_link(link)?))?,
    };
    let is_shortened = library.pgn.len() > MOST_BYTES;
    let library = if is_shortened { Library::read(series::shortened(&library.pgn)).ok()? } else { library };
    let first = Exercise::of(&library.record(0)?);
    if library.len() == 1 && !first.is_ending && first.solution().is_empty() {
        link.refuse("view", &library.complaint().unwrap_or(text::NO_SOLUTION.into()));
        return None;
    }
    Some(Request::Series { series: Box::new(Series::new(library, link)), is_shortened })
}

fn library_of(record: &Record) -> Option<Library> {
    Library::read(&write_short_pgn(record)).ok()
}

/// The position that the link leads to, with its goal.
fn ending(link: &Options, goal: &str) -> Option<Library> {
    let game = play::library_of_link(link)
        .and_then(|library| library.record(0))
        .or_else(|| play::record_of_link(link));
    let Some(start) = game.map(|game| game.position(game.end())).filter(|start| start.outcome(&[]).is_none())
    else {
        link.refuse("goal", text::NO_POSITION.get());
        return None;
    };
    let mut record = Record::new(start);
    record.set_tag(GOAL, goal);
    library_of(&record)
}
