//! Several threads on one search, by lazy SMP: each searches the whole tree, and finds in the shared
//! transposition table what the others have done. The page, which has one thread, doesn't link it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use super::history::History;
use super::memory::Memory;
use super::{Engine, Game, Limits, Verdict, Watcher};

/// An engine for each thread. Only the leader minds the limits and reports.
pub struct Team {
    leader: Engine,
    helpers: Vec<Engine>,
}

impl Team {
    pub fn new(megabytes: usize, threads: usize) -> Team {
        let leader = Engine::new(megabytes);
        let Memory { table, evaluator, .. } = &leader.memory;
        let helper = |_| Engine {
            memory: Memory { table: table.share(), history: History::new(), evaluator: evaluator.clone() },
        };
        Team { helpers: (1..threads).map(helper).collect(), leader }
    }

    /// As [`Engine::search`]. The nodes of all threads count, in the limit and in the verdict.
    pub fn search(&mut self, game: &Game, limits: &Limits, watcher: &mut dyn Watcher) -> Verdict {
        let (is_over, counts) =
            (&AtomicBool::new(false), Vec::from_iter(self.helpers.iter().map(|_| AtomicU64::new(0))));
        let untimed = &Limits { deadline_ms: u64::MAX, target_ms: None, ..limits.clone() };
        thread::scope(|scope| {
            // Where the system refuses a thread, the others do without it.
            let start = |(engine, nodes): (_, _)| {
                let help = move || Engine::search(engine, game, untimed, &mut Helper { is_over, nodes });
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let threads: Vec<_> = self.helpers.iter_mut().zip(&counts).filter_map(start).collect();
            let mut best = self.leader.search(
                game,
                limits,
                &mut Leader { watcher, counts: &counts, most_nodes: limits.nodes },
            );
            is_over.store(true, Relaxed);
            for verdict in threads.into_iter().filter_map(|thread| thread.join().ok()) {
                let nodes = best.nodes + verdict.nodes;
                if verdict.depth > best.depth && verdict.score >= best.score {
                    best = verdict;
                }
                best.nodes = nodes;
            }
            best
        })
    }
}

struct Helper<'a> {
    is_over: &'a AtomicBool,
    nodes: &'a AtomicU64,
}

impl Watcher for Helper<'_> {
    fn elapsed_ms(&self) -> u64 {
        0
    }

    fn interrupts(&self, nodes: u64) -> bool {
        self.nodes.store(nodes, Relaxed);
        self.is_over.load(Relaxed)
    }
}

struct Leader<'a> {
    watcher: &'a mut dyn Watcher,
    /// Each helper's nodes.
    counts: &'a [AtomicU64],
    most_nodes: u64,
}

impl Leader<'_> {
    fn with_helpers(&self, nodes: u64) -> u64 {
        self.counts.iter().fold(nodes, |sum, count| sum + count.load(Relaxed))
    }
}

impl Watcher for Leader<'_> {
    fn elapsed_ms(&self) -> u64 {
        self.watcher.elapsed_ms()
    }

    fn interrupts(&self, nodes: u64) -> bool {
        let nodes = self.with_helpers(nodes);
        nodes >= self.most_nodes || self.watcher.interrupts(nodes)
    }

    fn progress(&mut self, verdict: &Verdict) {
        self.watcher.progress(&Verdict { nodes: self.with_helpers(verdict.nodes), ..verdict.clone() });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::engine::Unwatched;
    use crate::chess::rules::Position;

    #[test]
    fn what_a_helper_has_searched_spares_the_leader() {
        let (limits, mut first, mut second) = (Limits { depth: 10, ..Limits::NONE }, 0, 0);
        // In any one position, the second search may stray into a costlier line.
        for game in (0..8).map(Position::chess960).map(Game::new) {
            let mut team = Team::new(4, 2);
            first += team.helpers[0].search(&game, &limits, &mut Unwatched).nodes;
            second += team.leader.search(&game, &limits, &mut Unwatched).nodes;
        }
        // With tables of their own, the two searches would be the same.
        assert!(second < first, "{second} nodes after {first}");
    }
}
