//! The worker's side: it gives a request to the solver or the generator.

use super::{Answer, Request, Rescue};
use crate::game::Thinking;
use crate::sokoban::generator;
use crate::sokoban::rules::level::Level;
use crate::sokoban::rules::lurd;
use crate::sokoban::solver::{self, Budget, Progress, Verdict};

const MILLIS_BETWEEN_REPORTS: f64 = 200.0;

/// The worker's entry: answers an encoded [`Request`] with an encoded [`Answer`].
pub fn think(request: &str, host: &mut dyn Thinking) -> String {
    let reply = match Request::decode(request) {
        Some(Request::Solve { level, moves, seconds }) => {
            within(seconds, host, |budget| solve(&level, &moves, budget))
        }
        Some(Request::Improve { level, moves, seconds }) => {
            within(seconds, host, |budget| improve(&level, &moves, budget))
        }
        Some(Request::Daily { day }) => {
            let generator::Puzzle { level, par, .. } = generator::daily(day);
            Some(Answer::Daily {
                board: level.one_line(),
                steps: par.moves.len() as u32,
                pushes: par.pushes() as u32,
            })
        }
        None => None,
    };
    reply.unwrap_or(Answer::NotFound).encode()
}

/// Runs a task with a time limit, and reports its progress.
fn within<T>(seconds: u32, host: &mut dyn Thinking, task: impl FnOnce(&mut Budget) -> T) -> T {
    let (began, limit) = (host.now(), f64::from(seconds) * 1000.0);
    let mut reported = 0.0;
    let mut go_on = |Progress { positions }| {
        let spent = host.now() - began;
        if spent < limit && spent >= reported + MILLIS_BETWEEN_REPORTS {
            reported = spent;
            let positions = positions.try_into().unwrap_or(u32::MAX);
            host.report(&Answer::Progress { positions, percent: (100.0 * spent / limit) as u32 }.encode());
        }
        spent < limit
    };
    task(&mut Budget::new(Budget::MEGABYTES, &mut go_on))
}

fn solve(level: &Level, moves: &str, budget: &mut Budget) -> Option<Answer> {
    let played = lurd::replay(level, moves).ok()?;
    match solver::solve(&level.starting_at(&played.position), budget) {
        Verdict::Solved(rest) => {
            Some(Answer::Solved { moves: lurd::write(&rest.moves), fewest_pushes: rest.has_fewest_pushes })
        }
        Verdict::Unsolvable => {
            let back = solver::rescue(level, &played.moves, budget);
            Some(Answer::Lost {
                back: back.map(|(keep, rest)| Rescue { keep, moves: lurd::write(&rest.moves) }),
            })
        }
        Verdict::NotFound => None,
    }
}

fn improve(level: &Level, moves: &str, budget: &mut Budget) -> Option<Answer> {
    let best = solver::improve(level, &lurd::replay(level, moves).ok()?.moves, budget)?;
    Some(Answer::Improved { moves: lurd::write(&best.moves), fewest_pushes: best.has_fewest_pushes })
}
