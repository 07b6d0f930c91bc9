//! Forward pruning: ways to settle a node without searching its moves one by one.

use super::{Node, Search, Window};
use crate::chess::engine::history::Arrival;
use crate::chess::engine::score::MATE_FOUND;
use crate::chess::rules::{Position, Role};

impl Search<'_> {
    /// A bound on the score, where the position is clearly too good or too bad to matter.
    pub(super) fn shortcut(&mut self, node: &Node) -> Option<i32> {
        let &Node { position, window, depth, ply, .. } = node;
        if window.is_open() || position.in_check() || window.beta.abs() >= MATE_FOUND {
            return None;
        }
        let estimate = node.known.map_or(node.static_eval, |known| known.refine(node.static_eval));

        // Reverse futility: so far ahead that the few plies left won't change it.
        let margin = 75 * depth - 55 * i32::from(node.improving);
        if depth <= 8 && estimate - margin >= window.beta && estimate < MATE_FOUND {
            return Some((estimate + window.beta) / 2);
        }
        // Razoring: so far behind that only a capture could help.
        if depth <= 2 && estimate + 150 + 250 * depth <= window.alpha {
            let score = self.quiesce(position, window, ply);
            if score <= window.alpha {
                return Some(score);
            }
        }
        let may_pass = !self.frames[ply].arrival.is_none() && has_pieces(position);
        if depth >= 3
            && estimate >= window.beta
            && node.static_eval >= window.beta + 60 - 12 * depth
            && may_pass
        {
            return self.null_move(node, estimate - window.beta);
        }
        None
    }

    /// Null move pruning: a side that could pass and still be too well off needs no real move.
    fn null_move(&mut self, node: &Node, surplus: i32) -> Option<i32> {
        let &Node { position, window, depth, ply, .. } = node;
        let passed = position.pass()?;
        let reduction = 4 + depth / 3 + (surplus / 150).min(3);
        self.descend(position, Arrival::NONE, ply);
        let flipped = Window::null(window.beta).flipped();
        let score = -self.search(&passed, flipped, depth - reduction, ply + 1, !node.expects_cutoff);
        self.keys.pop();
        // A mate found after a null move is no real one.
        (score >= window.beta).then_some(if score >= MATE_FOUND { window.beta } else { score })
    }
}

/// With only pawns zugzwang is common, and a null move would hide it.
pub(super) fn has_pieces(position: &Position) -> bool {
    (position.by_color(position.turn()) & !position.by_role(Role::Pawn)).several()
}
