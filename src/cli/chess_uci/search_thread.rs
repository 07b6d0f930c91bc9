//! One search on a thread of its own, from `go` to `bestmove`.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::go::Go;
use super::output::{Say, best_move, infos};
use super::settings::Settings;
use crate::chess::engine::{Game, Limits, Team, Verdict, Watcher};
use crate::chess::rules::Position;

pub struct SearchThread {
    thread: JoinHandle<Team>,
    signals: Arc<Signals>,
    /// Whether only `stop` would end it in any reasonable time.
    is_endless: bool,
}

struct Signals {
    is_interrupted: AtomicBool,
    is_pondering: AtomicBool,
}

impl SearchThread {
    pub fn start(
        mut team: Team,
        game: Game,
        limits: Limits,
        go: &Go,
        settings: Settings,
        say: Say,
    ) -> SearchThread {
        let signals = Arc::new(Signals { is_interrupted: false.into(), is_pondering: go.ponder.into() });
        let (root, shared, awaits_stop) = (*game.position(), Arc::clone(&signals), go.infinite);
        let mut reporter = Reporter {
            started: go.received,
            signals: Arc::clone(&signals),
            root,
            settings,
            say,
            nodes: None,
        };
        let is_endless = awaits_stop || limits.is_endless();
        let thread = thread::spawn(move || {
            let verdict = team.search(&game, &limits, &mut reporter);
            if reporter.nodes != Some(verdict.nodes) {
                reporter.progress(&verdict);
            }
            while (awaits_stop || shared.is_pondering.load(Relaxed)) && !shared.is_interrupted.load(Relaxed) {
                thread::park();
            }
            say(&best_move(&verdict, &root, &settings));
            team
        });
        SearchThread { thread, signals, is_endless }
    }

    pub fn interrupt(&self) {
        self.signals.is_interrupted.store(true, Relaxed);
        self.thread.thread().unpark();
    }

    /// The opponent has played the expected move. The search goes on, now within its limits.
    pub fn stop_pondering(&self) {
        self.signals.is_pondering.store(false, Relaxed);
        self.thread.thread().unpark();
    }

    /// Waits for the move, cutting short only a search that would never end, and hands back the team.
    pub fn finish(self) -> Option<Team> {
        if self.is_endless || self.signals.is_pondering.load(Relaxed) {
            self.interrupt();
        }
        self.thread.join().ok()
    }
}

struct Reporter {
    started: Instant,
    signals: Arc<Signals>,
    root: Position,
    settings: Settings,
    say: Say,
    /// As of the last line printed.
    nodes: Option<u64>,
}

impl Watcher for Reporter {
    /// No limit of time holds while pondering. Afterwards that time counts, so a move that has had
    /// its share comes at once.
    fn elapsed_ms(&self) -> u64 {
        if self.signals.is_pondering.load(Relaxed) { 0 } else { self.started.elapsed().as_millis() as u64 }
    }

    fn interrupts(&self, _nodes: u64) -> bool {
        self.signals.is_interrupted.load(Relaxed)
    }

    fn progress(&mut self, verdict: &Verdict) {
        for info in infos(verdict, &self.root, self.started.elapsed(), &self.settings) {
            (self.say)(&info);
        }
        self.nodes = Some(verdict.nodes);
    }
}
