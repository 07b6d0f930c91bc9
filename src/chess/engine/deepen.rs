//! Iterative deepening: ever deeper searches from the root, until a limit says to stop.

use std::mem::take;

use super::Verdict;
use super::score::{MATE, MATE_FOUND, MAX_PLY};
use super::search::{Search, Window};
use crate::chess::rules::{Move, Position};

/// From this depth on, a search starts with an aspiration window around the last score.
const ASPIRATION_DEPTH: u32 = 5;
const ASPIRATION_MARGIN: i32 = 16;

impl Search<'_> {
    pub(super) fn deepen(mut self, root: &Position) -> Verdict {
        let Some(&any_move) = self.root_moves.first() else {
            return Verdict { score: if root.in_check() { -MATE } else { 0 }, ..Verdict::default() };
        };
        self.verdict.line.push(any_move);
        let mut steady_depths = 0;
        for depth in 1..=self.limits.depth.clamp(1, MAX_PLY as u32 - 1) {
            let (earlier_move, earlier_score) = (self.verdict.line[0], self.verdict.score);
            match self.limits.lines.min(self.root_moves.len()) {
                0 | 1 => self.search_root(root, depth),
                count => self.search_lines(root, depth, count),
            }
            self.verdict.nodes = self.nodes;
            if self.stopped {
                break;
            }
            self.verdict.depth = depth;
            self.watcher.progress(&self.verdict);
            steady_depths = if self.verdict.line[0] == earlier_move { steady_depths + 1 } else { 0 };
            if self.has_seen_enough(steady_depths, earlier_score - self.verdict.score) {
                break;
            }
        }
        self.verdict
    }

    /// Deepens within the narrowest window that still keeps a principal variation.
    pub(super) fn reach(mut self, root: &Position, goal: i32) -> Option<Move> {
        let mut found = None;
        for depth in 1..=self.limits.depth.min(MAX_PLY as u32 - 1) as i32 {
            self.root_depth = depth;
            let score = self.search(root, Window { alpha: goal - 1, beta: goal + 1 }, depth, 0, false);
            if self.stopped {
                break;
            }
            found = self.verdict.line.first().copied().filter(|_| score >= goal);
        }
        found
    }

    /// Finds the best move, then the best of the rest, and so on. Scores of unlike depths can't be
    /// ranked, so a depth that is cut short counts for nothing.
    fn search_lines(&mut self, root: &Position, depth: u32, count: usize) {
        let (all_moves, earlier) = (self.root_moves.clone(), take(&mut self.verdict));
        let mut found: Vec<Verdict> = Vec::new();
        while found.len() < count && !self.stopped {
            let favourite = earlier.ranking().find(|verdict| self.root_moves.contains(&verdict.line[0]));
            let (mv, score) =
                favourite.map_or((self.root_moves[0], 0), |verdict| (verdict.line[0], verdict.score));
            self.verdict = Verdict { line: vec![mv], score, depth, ..Verdict::default() };
            self.search_root(root, depth);
            let verdict = take(&mut self.verdict);
            self.root_moves.retain(|&mv| mv != verdict.line[0]);
            self.exclude_at_root(Some(verdict.line[0]));
            found.insert(found.partition_point(|other| other.score >= verdict.score), verdict);
        }
        self.root_moves = all_moves;
        self.exclude_at_root(None);
        self.verdict = if self.stopped {
            earlier
        } else {
            Verdict { runners_up: found.split_off(1), ..found.remove(0) }
        };
    }

    fn search_root(&mut self, root: &Position, depth: u32) {
        self.root_depth = depth as i32;
        let mut margin = if depth < ASPIRATION_DEPTH { 2 * MATE } else { ASPIRATION_MARGIN };
        let (mut alpha, mut beta) = (self.verdict.score - margin, self.verdict.score + margin);
        // A move that has just failed high needs less depth to confirm it.
        let mut relief = 0;
        loop {
            let window = Window { alpha: alpha.max(-MATE), beta: beta.min(MATE) };
            let score = self.search(root, window, self.root_depth - relief, 0, false);
            margin *= 2;
            if self.stopped {
                return;
            } else if score <= alpha {
                (alpha, relief) = (score - margin, 0);
            } else if score >= beta {
                beta = score + margin;
                relief = if score < MATE_FOUND { (relief + 1).min(2) } else { 0 };
            } else {
                return;
            }
        }
    }

    /// Whether another depth isn't worth its time, given for how many depths the best move has
    /// stood and how far the score just fell.
    fn has_seen_enough(&self, steady_depths: u64, fall: i32) -> bool {
        // Reductions can hide a shorter mate, so look well past the one found.
        let is_settled = |verdict: &Verdict| {
            verdict.mate_in().is_some() && self.root_depth >= 2 * (MATE - verdict.score.abs()) + 6
        };
        if self.verdict.ranking().all(is_settled) || self.nodes >= self.limits.target_nodes {
            return true;
        }
        let Some(target_ms) = self.limits.target_ms else { return false };
        let percent = 150 - 10 * steady_depths.min(8) + fall.clamp(0, 60) as u64;
        self.root_moves.len() == 1 || self.watcher.elapsed_ms() * 100 >= target_ms * percent
    }
}
