//! Quiescence search: past the depth, captures only, until the position is quiet enough to evaluate.

use super::exchange::{gain, nets_at_least};
use super::history::{Arrival, MoveContext};
use super::order::Picker;
use super::score::{MATE, MATE_FOUND, MAX_PLY};
use super::search::{Search, Window};
use super::threats::checking_squares;
use super::transposition::{Bound, Finding};
use crate::chess::rules::Position;

/// Delta pruning: a capture is taken to bring at most this, and half as much again as its victim's worth.
const CAPTURE_MARGIN: i32 = 100;

impl Search<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, mut window: Window, ply: usize) -> i32 {
        self.lines[ply].clear();
        if self.must_stop() || self.is_drawn(position, ply) {
            return 0;
        }
        let known = self.probe(position, 0, ply);
        if let Some(known) =
            known.filter(|known| !window.is_open() && known.settles(window.alpha, window.beta))
        {
            return known.score;
        }
        let evaluation = known.map_or_else(|| self.evaluate(position), |known| known.evaluation);
        let static_eval = self.corrected(position, evaluation, ply);
        if ply >= MAX_PLY || !self.limits.sight.follows_exchanges {
            return if position.is_checkmate() { ply as i32 - MATE } else { static_eval };
        }

        let hash_move = known.and_then(|known| known.best);
        let context = MoveContext { recent: self.recent(ply), ..MoveContext::default() };
        let mut picker = Picker::new(&self.waiting, hash_move, None, context);
        let mut found =
            Finding { best: None, score: ply as i32 - MATE, bound: Bound::AtMost, depth: 0, evaluation };
        if !position.in_check() {
            picker.keep_to_sound_captures();
            // Stand pat: the side to move need not capture.
            found.score = known.map_or(static_eval, |known| known.refine(static_eval));
            window.alpha = window.alpha.max(found.score);
        }
        while found.score < window.beta {
            let Some(mv) = picker.next(position, &mut self.waiting, &self.memory.history) else { break };
            if self.overlooks(position, mv, ply) {
                continue;
            }
            let checks =
                position.role_at(mv.from).is_some_and(|role| checking_squares(position, role).has(mv.to));
            let needed = window.alpha - static_eval - CAPTURE_MARGIN;
            if needed >= 0 && !position.in_check() && !checks {
                // Even exchanges don't help a side that is behind.
                let hope = gain(position, mv) * 3 / 2;
                if hope <= needed || !nets_at_least(position, mv, 1) {
                    found.score = found.score.max(static_eval + CAPTURE_MARGIN + hope.min(needed));
                    continue;
                }
            }
            self.descend(position, Arrival::of(position, mv), ply);
            let score = -self.quiesce(&position.play(mv), window.flipped(), ply + 1);
            self.keys.pop();
            if self.stopped {
                return 0;
            }
            found.score = found.score.max(score);
            if score > window.alpha {
                window.alpha = score;
                found.best = Some(mv);
            }
            if found.score > -MATE_FOUND {
                // One evasion is enough to know that it isn't mate.
                picker.skip_quiets();
            }
        }
        if found.score >= window.beta {
            found.bound = Bound::AtLeast;
        }
        self.store(position, ply, found);
        found.score
    }
}
