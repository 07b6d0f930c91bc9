//! One search on a thread of its own, from `go` to `bestmove`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::command::Go;
use super::output::say;
use crate::chess::engine::{Engine, Game, Limits, Verdict, Watcher};

pub struct Thought {
    thread: JoinHandle<Engine>,
    interrupted: Arc<AtomicBool>,
    /// Whether only `stop` would end it in any reasonable time.
    is_endless: bool,
}

impl Thought {
    pub fn start(mut engine: Engine, game: Game, limits: Limits, go: &Go) -> Thought {
        let interrupted = Arc::new(AtomicBool::new(false));
        let mut reporter =
            Reporter { started: go.received, interrupted: Arc::clone(&interrupted), nodes: None };
        let awaits_stop = go.infinite;
        let is_endless = awaits_stop || limits.is_endless();
        let thread = thread::spawn(move || {
            let verdict = engine.search(&game, &limits, &mut reporter);
            if reporter.nodes != Some(verdict.nodes) {
                reporter.progress(&verdict);
            }
            while awaits_stop && !reporter.interrupts() {
                thread::park();
            }
            say(&verdict.line.first().map_or("bestmove 0000".into(), |mv| format!("bestmove {mv}")));
            engine
        });
        Thought { thread, interrupted, is_endless }
    }

    pub fn interrupt(&self) {
        self.interrupted.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
    }

    /// Waits for the move, cutting short only a search that would never end, and hands back the
    /// engine.
    pub fn finish(self) -> Option<Engine> {
        if self.is_endless {
            self.interrupt();
        }
        self.thread.join().ok()
    }
}

struct Reporter {
    started: Instant,
    interrupted: Arc<AtomicBool>,
    /// As of the last line printed.
    nodes: Option<u64>,
}

impl Watcher for Reporter {
    fn elapsed_ms(&self) -> u64 {
        self.started.elapsed().as_millis() as u64
    }

    fn interrupts(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    fn progress(&mut self, verdict: &Verdict) {
        let &Verdict { depth, nodes, score, .. } = verdict;
        let score = verdict.mate_in().map_or(format!("cp {score}"), |moves| format!("mate {moves}"));
        let speed = u128::from(nodes) * 1_000_000 / self.started.elapsed().as_micros().max(1);
        let mut line =
            format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {}", self.elapsed_ms());
        if !verdict.line.is_empty() {
            line = verdict.line.iter().fold(line + " pv", |line, mv| format!("{line} {mv}"));
        }
        say(&line);
        self.nodes = Some(nodes);
    }
}
