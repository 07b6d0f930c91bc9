//! The games of the day: their links, which of them the player has finished, and the streak.

use super::{Context, Env, Options, Store, date_text, read_date};

crate::texts! {
    BAD_DAY = "It must be 1 for today, or a date that has come, such as {0}."
        | "Deve ser 1, para hoje, ou uma data que já chegou, como {0}."
        | "Debe ser 1, para hoy, o una fecha que ya haya llegado, como {0}.";
}

pub(crate) const PARAMETER: &str = "daily";
const TODAY: &str = "1";
/// Monday 28 December 2026. The days before it keep the games that the first release gave them.
pub const FIRST_WEEK: u32 = 20_815;

/// A line for each finished game, in order of day: see [`Mark`].
const MARKS: &str = "frame/dailies";
/// Time zones span 26 hours, so a friend's date may be so many days ahead.
const MOST_DAYS_AHEAD: u32 = 2;
/// A game that was under way at midnight has so many minutes more to count for its day.
const GRACE: u32 = 180;
/// A journey eastwards by so many minutes of time zone can cost a whole date.
const DATE_LINE: i32 = 12 * 60;

/// The day that a link asks for.
pub(crate) fn day_of(link: &Options, env: &Env) -> Option<u32> {
    let day = link.read(PARAMETER, |value| match value.trim() {
        "0" => Ok(None),
        TODAY => Ok(Some(env.today())),
        date => match read_date(date).filter(|&day| day <= env.today() + MOST_DAYS_AHEAD) {
            None => Err(BAD_DAY.with(&[&date_text(env.today(), '-')])),
            day => Ok(day),
        },
    });
    day.flatten()
}

/// The link to whichever day it is.
pub(crate) fn todays_link() -> Options {
    Options::default().with(PARAMETER, TODAY)
}

pub(crate) fn is_todays(link: &Options) -> bool {
    link.get(PARAMETER).map(str::trim) == Some(TODAY)
}

/// The link that leads to this day's game for good.
pub fn link(day: u32) -> Options {
    Options::default().with(PARAMETER, &date_text(day, '-'))
}

/// That a day's game was finished.
struct Mark<'a> {
    day: u32,
    game: &'a str,
    /// The player's time zone, if they finished it on its day.
    utc_offset: Option<i32>,
}

impl<'a> Mark<'a> {
    fn read(line: &'a str) -> Option<Self> {
        let mut fields = line.split(' ');
        let (day, game) = (fields.next()?.parse().ok()?, fields.next()?);
        Some(Self { day, game, utc_offset: fields.next()?.parse::<i16>().ok().map(i32::from) })
    }
}

fn latest_first(store: &Store) -> impl Iterator<Item = Mark<'_>> {
    store.get(MARKS).unwrap_or_default().rsplit('\n').filter_map(Mark::read)
}

/// The games of this day that the player has finished, then or later.
pub fn finished(day: u32, store: &Store) -> Vec<&str> {
    let marks = latest_first(store).take_while(|mark| mark.day >= day);
    marks.filter(|mark| mark.day == day).map(|mark| mark.game).collect()
}

/// Notes that the player has just finished a day's game.
pub fn finish(game: &str, day: u32, cx: &mut Context) {
    if !finished(day, &cx.store).contains(&game) {
        let is_in_time = cx.local_minutes(cx.wall_clock).saturating_sub(GRACE) / 1440 <= day;
        let zone = if is_in_time { cx.device.utc_offset.to_string() } else { "late".into() };
        cx.save(MARKS, &join(cx.store.get(MARKS).unwrap_or_default(), &format!("{day} {game} {zone}")));
    }
}

/// The runs of days in a row with a game finished in time, the latest first, each with its last mark.
fn runs(store: &Store) -> Vec<(usize, (u32, i32))> {
    let (mut runs, mut later) = (Vec::<(usize, _)>::new(), None);
    for mark in latest_first(store).filter_map(|mark| Some((mark.day, mark.utc_offset?))) {
        match (runs.last_mut(), later.replace(mark)) {
            (Some(run), Some(later)) if follows(later, mark) => run.0 += usize::from(later.0 != mark.0),
            _ => runs.push((1, mark)),
        }
    }
    runs
}

/// Whether no day lies between the two, for a player who was in those time zones.
fn follows((day, zone): (u32, i32), (earlier_day, earlier_zone): (u32, i32)) -> bool {
    day.saturating_sub(earlier_day) <= 1 + u32::from(zone - earlier_zone >= DATE_LINE)
}

/// The days in a row up to today or, while today's games are still to play, up to yesterday.
pub fn streak(env: &Env) -> usize {
    let (today, runs) = (env.today(), runs(&env.store));
    // What was played by a clock that was set wrong hides no streak.
    let run = runs.iter().find(|(length, last)| last.0.saturating_sub(*length as u32) <= today + 1);
    run.filter(|run| follows((today, env.device.utc_offset), run.1)).map_or(0, |run| run.0)
}

pub fn longest_streak(store: &Store) -> usize {
    runs(store).iter().map(|run| run.0).max().unwrap_or(0)
}

/// How many of the days' games the player has finished.
pub fn count(store: &Store) -> usize {
    let mut marks: Vec<_> = latest_first(store).map(|mark| (mark.day, mark.game)).collect();
    marks.dedup();
    marks.len()
}

/// Two tabs' or devices' marks together.
pub fn merge(key: &str, kept: &str, incoming: &str) -> Option<String> {
    (key == MARKS).then(|| join(kept, incoming))
}

fn join(kept: &str, incoming: &str) -> String {
    super::join_lines(kept, incoming, &|line| Mark::read(line).map(|mark| mark.day.into()))
}
