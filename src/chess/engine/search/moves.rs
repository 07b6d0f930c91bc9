//! The loop over a position's moves: pruning, late move reductions and extensions.

use std::ops::ControlFlow;

use super::shortcuts::has_pieces;
use super::{Node, Search, Window};
use crate::chess::engine::exchange::nets_at_least;
use crate::chess::engine::history::{Arrival, MoveContext, bonus, is_noisy};
use crate::chess::engine::order::Picker;
use crate::chess::engine::score::{MATE, MATE_FOUND};
use crate::chess::engine::threats::{Threats, checking_squares};
use crate::chess::engine::transposition::Bound;
use crate::chess::rules::{Move, Position, Role};

/// How many of the moves that failed before a cut-off lose history score for it.
const MAX_BLAMED: usize = 32;

/// One move of a node.
struct Candidate {
    mv: Move,
    /// Its place in the order, from 1.
    place: i32,
    is_quiet: bool,
    /// Whether the piece itself gives check.
    checks: bool,
    merit: i32,
}

impl Search<'_> {
    /// The best score, and the move that reached it if it is above the window's `alpha`.
    pub(super) fn search_moves(&mut self, node: &Node) -> (i32, Option<Move>) {
        let &Node { position, ply, mut window, .. } = node;
        let frame = self.frames[ply];
        let context = MoveContext { recent: self.recent(ply), threats: Threats::in_position(position) };
        let hash_move = match ply {
            0 if self.root_depth > 1 => self.verdict.line.first().copied(),
            _ => node.known.and_then(|known| known.best),
        };
        let mut picker = Picker::new(&self.waiting, hash_move, frame.killer, context);
        let (mut best_score, mut best_move) = (-MATE, None);
        let (mut failed, mut failures) = ([None; MAX_BLAMED], 0);
        let mut place = 0;

        while let Some(mv) = picker.next(position, &mut self.waiting, &self.memory.history) {
            if Some(mv) == frame.excluded || (ply == 0 && !self.root_moves.contains(&mv)) {
                continue;
            }
            if self.overlooks(position, mv, ply) {
                continue;
            }
            place += 1;
            let (is_quiet, role) = (!is_noisy(position, mv), position.role_at(mv.from).unwrap_or(Role::Pawn));
            let history = &self.memory.history;
            let merit = if is_quiet {
                history.quiet_merit(position.turn(), role, mv, &context)
            } else {
                history.noisy_merit(position, mv)
            };
            let checks = checking_squares(position, role).has(mv.to);
            let candidate = Candidate { mv, place, is_quiet, checks, merit };
            if ply > 0 && best_score > -MATE_FOUND && has_pieces(position) && !picker.gave_sound_capture() {
                if place > (3 + node.depth * node.depth) * (1 + i32::from(node.improving)) / 2 {
                    picker.skip_quiets();
                }
                if is_futile(node, &candidate, window.alpha, &context.threats) {
                    continue;
                }
            }
            let extension = match self.extension(node, &candidate) {
                ControlFlow::Continue(plies) => plies,
                ControlFlow::Break(score) => return (score, None),
            };

            self.descend(position, Arrival::of(position, mv), ply);
            self.frames[ply + 1].quiet_arrival =
                is_quiet.then(|| self.memory.history.entries(position, mv, &context));
            let score = self.search_move(node, &candidate, window, node.depth - 1 + extension);
            self.keys.pop();
            if self.stopped {
                return (0, None);
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                best_move = Some(mv);
                if node.window.is_open() {
                    self.extend_line(ply, mv, score);
                }
                if score >= window.beta {
                    self.learn_from_cutoff(node, &context, &candidate, &failed[..failures]);
                    break;
                }
                window.alpha = score;
            }
            if failures < MAX_BLAMED {
                failed[failures] = Some(mv);
                failures += 1;
            }
        }
        match place {
            0 if frame.excluded.is_some() => (window.alpha, None),
            0 if position.in_check() => (ply as i32 - MATE, None),
            // With every move overlooked, it is no stalemate.
            0 if position.has_moves() => (node.static_eval, None),
            0 => (0, None),
            _ => (best_score, best_move),
        }
    }

    /// Searches the first move in full. A later one must first beat alpha in a reduced null-window
    /// search.
    fn search_move(&mut self, node: &Node, candidate: &Candidate, window: Window, depth: i32) -> i32 {
        let (next, ply) = (&node.position.play(candidate.mv), node.ply + 1);
        if candidate.place > 1 {
            let test = Window::null(window.alpha + 1).flipped();
            let reduced = (depth - reduction(node, candidate, next)).max(1).min(depth);
            self.frames[ply].reduction = depth - reduced;
            let mut score = -self.search(next, test, reduced, ply, reduced < depth || !node.expects_cutoff);
            self.frames[ply].reduction = 0;
            if score > window.alpha && reduced < depth {
                score = -self.search(next, test, depth, ply, !node.expects_cutoff);
            }
            if score <= window.alpha || !node.window.is_open() {
                return score;
            }
        }
        -self.search(next, window.flipped(), depth, ply, !window.is_open() && !node.expects_cutoff)
    }

    /// The plies of a check extension or a singular extension. Breaks with a score for a multi-cut,
    /// where the singular search shows several moves to reach `beta`.
    fn extension(&mut self, node: &Node, candidate: &Candidate) -> ControlFlow<i32, i32> {
        let &Node { position, window, depth, ply, .. } = node;
        if ply as i32 >= 2 * self.root_depth || self.root_depth == 1 {
            return ControlFlow::Continue(0);
        }
        let for_check = i32::from(candidate.checks);
        let trusted = node.known.filter(|known| {
            known.best == Some(candidate.mv)
                && known.depth >= depth - 3
                && known.bound != Bound::AtMost
                && known.score.abs() < MATE_FOUND
        });
        let Some(known) = trusted.filter(|_| depth >= 6 && ply > 0) else {
            return ControlFlow::Continue(for_check);
        };

        let goal = known.score - depth;
        self.frames[ply].excluded = Some(candidate.mv);
        let others = self.search(position, Window::null(goal), (depth - 1) / 2, ply, node.expects_cutoff);
        self.frames[ply].excluded = None;
        if others < goal {
            ControlFlow::Continue(1 + i32::from(!window.is_open() && others < goal - 15))
        } else if goal >= window.beta {
            ControlFlow::Break(goal)
        } else {
            ControlFlow::Continue(
                for_check - 2 * i32::from(known.score >= window.beta || node.expects_cutoff),
            )
        }
    }

    fn extend_line(&mut self, ply: usize, mv: Move, score: i32) {
        let (lines, deeper) = self.lines.split_at_mut(ply + 1);
        lines[ply].clear();
        lines[ply].push(mv);
        lines[ply].extend_from_slice(&deeper[0]);
        if ply == 0 {
            self.verdict.line.clone_from(&lines[0]);
            self.verdict.score = score;
        }
    }

    fn learn_from_cutoff(
        &mut self,
        node: &Node,
        context: &MoveContext,
        winner: &Candidate,
        failed: &[Option<Move>],
    ) {
        let (position, bonus) = (node.position, bonus(node.depth));
        if winner.is_quiet {
            self.frames[node.ply].killer = Some(winner.mv);
        }
        self.memory.history.reward(position, winner.mv, context, bonus);
        for &mv in failed.iter().flatten() {
            if winner.is_quiet || is_noisy(position, mv) {
                self.memory.history.reward(position, mv, context, -bonus);
            }
        }
    }
}

/// Futility, history and exchange pruning: whether a move is too unlikely to raise `alpha`.
fn is_futile(node: &Node, candidate: &Candidate, alpha: i32, threats: &Threats) -> bool {
    let &Node { position, depth, .. } = node;
    if !candidate.is_quiet || candidate.checks {
        return depth <= 7 && !nets_at_least(position, candidate.mv, -130 * depth);
    }
    let reduced = (depth - (late_move_reduction(depth, candidate.place) - candidate.merit / 8) / 1024).max(0);
    let too_far_behind = !position.in_check() && node.static_eval + 80 + 70 * reduced <= alpha;
    let may_be_taken = threats.along(candidate.mv) != 0;
    (reduced <= 7 && too_far_behind)
        || (depth <= 4 && candidate.merit < -2_500 * depth)
        || (may_be_taken && !nets_at_least(position, candidate.mv, -20 * reduced * reduced - 20))
}

/// The plies to take off a move's first search.
fn reduction(node: &Node, candidate: &Candidate, next: &Position) -> i32 {
    if node.depth < 3 || candidate.place <= 1 + i32::from(node.ply == 0) {
        return 0;
    }
    let base = late_move_reduction(node.depth, candidate.place);
    let mut amount = if candidate.is_quiet { base } else { base / 2 } - candidate.merit / 9;
    let hash_move = node.known.and_then(|known| known.best);
    let rivals_a_capture = candidate.is_quiet && hash_move.is_some_and(|mv| is_noisy(node.position, mv));
    amount += 1280 * i32::from(node.expects_cutoff) + 640 * i32::from(!node.improving);
    amount += 768 * i32::from(rivals_a_capture);
    amount -= 1024 * (i32::from(node.window.is_open()) + i32::from(next.in_check()));
    (amount / 1024).max(0)
}

/// In 1024ths of a ply: 0.7 + ln(depth) ln(place) / 2.4, in whole numbers so that all devices agree.
fn late_move_reduction(depth: i32, place: i32) -> i32 {
    700 + log2_in_32nds(depth) * log2_in_32nds(place) / 5
}

/// Exact at powers of two, and straight between them.
fn log2_in_32nds(value: i32) -> i32 {
    let whole = value.max(1).ilog2();
    32 * whole as i32 + ((32 * value) >> whole) - 32
}
