//! The engine as the page meets it: requests, replies, and the worker's entry.
//!
//! The page uses only the types, so none of the search is linked into it.

mod analysis;
mod judging;
mod mate;
mod merit;
mod pawn_ending;
mod request;
mod score;

use std::cell::RefCell;

pub use super::engine::{Clock, Level};
pub use analysis::Analysis;
pub use merit::{Chances, Merit};
pub use request::{Request, Task};
pub use score::{Fault, Score, accuracy};

use super::engine::{DEFAULT_MEGABYTES, Engine, Game, Limits, Verdict, Watcher, book_move};
use super::rules::{Color, Move};
use crate::game::Thinking;

/// Effort as positions searched, and as the milliseconds that a slow device gets for them.
type Budget = (u64, u64);

const PLAY: Budget = (1_500_000, 1_800);
const HINT: Budget = (600_000, 1_000);
const ANALYSIS: Budget = (8_000_000, 6_000);
/// For each position.
const REVIEW: Budget = (150_000, 400);

/// How many lines [`Task::Analyse`] gives.
pub const BEST_LINES: usize = 3;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(DEFAULT_MEGABYTES));
}

/// Answers an encoded [`Request`] with an encoded [`Analysis`]; earlier replies go to `host`.
/// A request that can't be read gets an empty answer.
pub fn think(request: &str, host: &mut dyn Thinking) -> String {
    let started = host.now();
    let Some(request) = Request::decode(request) else { return String::new() };
    let mut job = Job { host, started, ply: 0, turn: Color::White, reports_depths: false };
    let mut game = Game::new(request.start);
    if request.task == Task::Review {
        return job.review(game, &request.moves).encode();
    }
    let unplayed = if let Task::Judge { solution, .. } = request.task { solution } else { 0 };
    let ply = request.moves.len().saturating_sub(unplayed);
    request.moves[..ply].iter().for_each(|&mv| game.play(mv));
    let reply = match request.task {
        Task::Play { level, seed, clock } => job.play(&game, ply, level, seed.into(), clock),
        Task::Judge { tried, .. } if !game.position().is_legal(tried) => return String::new(),
        Task::Judge { tried, mate_within, .. } => {
            job.compare(&game, &request.moves[ply..], tried, mate_within)
        }
        Task::Hint => job.judge(&game, ply, &within(HINT)),
        Task::Analyse | Task::Review => {
            job.reports_depths = true;
            job.judge(&game, ply, &Limits { lines: BEST_LINES, ..within(ANALYSIS) })
        }
    };
    reply.encode()
}

fn within((nodes, deadline_ms): Budget) -> Limits {
    Limits { nodes, deadline_ms, ..Limits::NONE }
}

/// One request being answered.
struct Job<'a> {
    host: &'a mut dyn Thinking,
    started: f64,
    /// Of the position in hand.
    ply: usize,
    turn: Color,
    reports_depths: bool,
}

impl Job<'_> {
    fn play(&mut self, game: &Game, ply: usize, level: Level, seed: u64, clock: Option<Clock>) -> Analysis {
        if let Some(mv) = book_move(game.position(), seed).filter(|_| level.knows_openings()) {
            return Analysis::without_search(ply, Score::Centipawns(0), vec![mv]);
        }
        // Having a target lets a forced move be played at once.
        let mut limits = Limits { target_ms: Some(PLAY.1), ..within(PLAY) };
        if let Some(clock) = clock {
            limits = limits.on_clock(clock, None, 0);
        }
        self.judge(game, ply, &level.restrict(limits, game.position(), seed))
    }

    /// Goes from the last position to the first, so that each search knows what came of it.
    fn review(&mut self, mut game: Game, moves: &[Move]) -> Analysis {
        let mut earlier = Vec::new();
        for &mv in moves {
            earlier.push(game.clone());
            game.play(mv);
        }
        loop {
            self.started = self.host.now();
            let reply = self.judge(&game, earlier.len(), &within(REVIEW));
            let Some(previous) = earlier.pop() else { return reply };
            self.host.report(&Analysis { last: false, ..reply }.encode());
            game = previous;
        }
    }

    fn judge(&mut self, game: &Game, ply: usize, limits: &Limits) -> Analysis {
        (self.ply, self.turn) = (ply, game.position().turn());
        if let Some(outcome) = game.outcome() {
            let score =
                outcome.winner().map_or(Score::Centipawns(0), |winner| Score::Mate { winner, moves: 0 });
            return Analysis::without_search(ply, score, Vec::new());
        }
        let verdict = ENGINE.with_borrow_mut(|engine| engine.search(game, limits, self));
        self.reply(&verdict, true)
    }

    fn reply(&self, verdict: &Verdict, last: bool) -> Analysis {
        let Verdict { depth, nodes, .. } = *verdict;
        let runners_up =
            verdict.runners_up.iter().map(|other| (self.score(other), other.line.clone())).collect();
        Analysis {
            ply: self.ply,
            score: self.score(verdict),
            depth,
            nodes,
            line: verdict.line.clone(),
            runners_up,
            last,
        }
    }

    fn score(&self, verdict: &Verdict) -> Score {
        match verdict.mate_in() {
            Some(moves) => Score::Mate {
                winner: if moves > 0 { self.turn } else { !self.turn },
                moves: moves.unsigned_abs(),
            },
            None => Score::Centipawns(self.turn.pick(verdict.score, -verdict.score)),
        }
    }
}

impl Watcher for Job<'_> {
    fn elapsed_ms(&self) -> u64 {
        (self.host.now() - self.started) as u64
    }

    fn progress(&mut self, verdict: &Verdict) {
        if self.reports_depths {
            self.host.report(&self.reply(verdict, false).encode());
        }
    }
}
