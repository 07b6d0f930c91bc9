//! The searches that answer one request, each within its budget.

use std::cell::RefCell;

use super::{Analysis, BEST_LINES, Score};
use crate::chess::engine::{
    Clock, DEFAULT_MEGABYTES, Engine, Game, Level, Limits, Verdict, Watcher, book_move,
};
use crate::chess::rules::{Color, Move};
use crate::game::Thinking;

const PLAY: Budget = Budget { nodes: 1_500_000, millis: 1_800 };
const HINT: Budget = Budget { nodes: 600_000, millis: 1_000 };
const ANALYSIS: Budget = Budget { nodes: 8_000_000, millis: 6_000 };
/// For each position.
const REVIEW: Budget = Budget { nodes: 150_000, millis: 400 };

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::new(Engine::new(DEFAULT_MEGABYTES));
}

/// Effort as positions searched, and as the time that a slow device gets for them.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub nodes: u64,
    pub millis: u64,
}

impl Budget {
    fn limits(self) -> Limits {
        Limits { nodes: self.nodes, deadline_ms: self.millis, ..Limits::NONE }
    }
}

/// One request being answered.
pub(super) struct Job<'a> {
    host: &'a mut dyn Thinking,
    started: f64,
    /// Of the position in hand.
    ply: usize,
    turn: Color,
    reports_depths: bool,
}

impl<'a> Job<'a> {
    pub fn new(host: &'a mut dyn Thinking) -> Self {
        Job { started: host.now(), host, ply: 0, turn: Color::White, reports_depths: false }
    }

    pub fn hint(&mut self, game: &Game, ply: usize) -> Analysis {
        self.search(game, ply, &HINT.limits())
    }

    pub fn analyse(&mut self, game: &Game, ply: usize) -> Analysis {
        self.reports_depths = true;
        self.search(game, ply, &Limits { lines: BEST_LINES, ..ANALYSIS.limits() })
    }

    pub fn play(
        &mut self,
        game: &Game,
        ply: usize,
        level: Level,
        seed: u64,
        clock: Option<Clock>,
    ) -> Analysis {
        if let Some(mv) = book_move(game.position(), seed).filter(|_| level.knows_openings()) {
            return Analysis::without_search(ply, Score::Centipawns(0), vec![mv]);
        }
        // Having a target lets a forced move be played at once.
        let mut limits = Limits { target_ms: Some(PLAY.millis), ..PLAY.limits() };
        if let Some(clock) = clock {
            limits = limits.on_clock(clock, None, 0);
        }
        self.search(game, ply, &level.restrict(limits, game.position(), seed))
    }

    /// Goes from the last position to the first, so that each search knows what came of it.
    pub fn review(&mut self, mut game: Game, moves: &[Move]) -> Analysis {
        let mut earlier = Vec::new();
        for &mv in moves {
            earlier.push(game.clone());
            game.play(mv);
        }
        loop {
            let reply = self.search_afresh(&game, earlier.len(), REVIEW);
            let Some(previous) = earlier.pop() else { return reply };
            self.report(reply);
            game = previous;
        }
    }

    /// Sends a reply ahead of the last.
    pub fn report(&mut self, reply: Analysis) {
        self.host.report(&Analysis { last: false, ..reply }.encode());
    }

    /// One of several searches, each with a time of its own.
    pub fn search_afresh(&mut self, game: &Game, ply: usize, budget: Budget) -> Analysis {
        self.started = self.host.now();
        self.search(game, ply, &budget.limits())
    }

    fn search(&mut self, game: &Game, ply: usize, limits: &Limits) -> Analysis {
        (self.ply, self.turn) = (ply, game.position().turn());
        if let Some(outcome) = game.outcome() {
            let score =
                outcome.winner().map_or(Score::Centipawns(0), |winner| Score::Mate { winner, moves: 0 });
            return Analysis::without_search(ply, score, Vec::new());
        }
        let verdict = ENGINE.with_borrow_mut(|engine| engine.search(game, limits, self));
        self.reply(&verdict)
    }

    fn reply(&self, verdict: &Verdict) -> Analysis {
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
            last: true,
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
            self.report(self.reply(verdict));
        }
    }
}
