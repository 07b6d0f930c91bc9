//! A round as text: its settings, its seed and its timed turns.
//!
//! Moves are one letter of `udlr` a step, and a count before a letter repeats it: `5r3ul`.
//! A second player's moves follow a `-`.

mod text;

use super::rules::round::Round;
use super::rules::settings::Settings;
use crate::game::{Dir, Options, Rect, fingerprint};

/// Bounds the time that replaying a stranger's link can take. It is nearly four days at the fast speed.
pub(crate) const MAX_STEPS: usize = 5_000_000;

/// The round's moves, in the notation above.
pub fn moves(round: &Round) -> String {
    let mut written = String::new();
    for snake in round.snakes() {
        if !written.is_empty() {
            written.push('-');
        }
        for run in snake.moves.chunk_by(Dir::eq) {
            if run.len() > 1 {
                written += &run.len().to_string();
            }
            written.push(run[0].letter());
        }
    }
    written
}

/// Plays written moves through the rules.
pub fn replay(settings: Settings, moves: &str) -> Result<Box<Round>, String> {
    let mut round = Round::new(settings);
    let lists = read_moves(moves, round.snakes().len())?;
    let (first, last) = (&lists[0], &lists[round.snakes().len() - 1]);
    if first.len() != last.len() {
        return Err(text::MOVES_UNEQUAL.into());
    }
    for (ticks, (&first, &last)) in first.iter().zip(last).enumerate() {
        let was_over = round.is_over();
        round.step(&[first, last]);
        if round.moves_after(ticks) != Some([first, last]) {
            return Err(
                if was_over { text::MOVES_AFTER_END } else { text::MOVES_REVERSE }.with(&[&round.ticks()])
            );
        }
    }
    Ok(round)
}

/// Each player's moves, a step at a time.
pub fn read_moves(moves: &str, players: usize) -> Result<[Vec<Dir>; 2], String> {
    let mut lists = [Vec::new(), Vec::new()];
    let (mut player, mut count) = (0, None);
    for (index, letter) in moves.chars().enumerate() {
        if let Some(digit) = letter.to_digit(10) {
            count = Some(MAX_STEPS.min(count.unwrap_or(0)) * 10 + digit as usize);
        } else if let Some(dir) = Dir::from_letter(letter).filter(|_| count != Some(0)) {
            let total = lists[player].len() + count.take().unwrap_or(1);
            if total > MAX_STEPS {
                return Err(text::MOVES_TOO_MANY.with(&[&MAX_STEPS]));
            }
            lists[player].resize(total, dir);
        } else if letter == '-' && count.is_none() && player + 1 < players {
            player += 1;
        } else if !letter.is_whitespace() {
            return Err(text::MOVES_LETTER.with(&[&letter, &(index + 1)]));
        }
    }
    if count.is_some() { Err(text::MOVES_CUT.into()) } else { Ok(lists) }
}

/// The parameters of a link to the round. A changed digit or a lost end could still be legal play,
/// so they hold a `check`, before the moves, where a cut doesn't reach it.
pub fn link(round: &Round) -> Options {
    let options = round.settings().options();
    if round.ticks() == 0 {
        options
    } else {
        options.with("check", &check(round)).with("moves", &moves(round))
    }
}

/// The round that a link's moves lead to, if it has any and is sound.
pub(crate) fn follow_link(options: &Options, settings: Settings) -> Option<Box<Round>> {
    let round = options.read("moves", |moves| replay(settings, moves));
    let was_refused = round.is_none() && options.get("moves").is_some();
    if !was_refused
        && options.get("check").is_some_and(|given| round.as_ref().is_none_or(|round| check(round) != given))
    {
        options.refuse("check", text::LINK_DAMAGED.get());
        return None;
    }
    round
}

fn check(round: &Round) -> String {
    (fingerprint(write(round).as_bytes()) % 999_983).to_string()
}

/// The round as it is stored.
pub fn write(round: &Round) -> String {
    round.settings().options().write() + "&moves=" + &moves(round)
}

/// Reads what [`write`] wrote, and nothing else.
pub fn read(stored: &str) -> Option<Box<Round>> {
    let options = Options::parse(stored);
    let settings = Settings::read(&options, Settings::USUAL, Rect::default());
    replay(settings, options.get("moves")?).ok().filter(|round| write(round) == stored)
}
