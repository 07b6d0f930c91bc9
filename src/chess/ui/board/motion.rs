//! How the pieces get from one position to another, whichever two they are.

use crate::chess::rules::{Piece, Position, Square};
use crate::game::{Env, Millis, glide};

const GLIDE_MS: Millis = 130.0;

#[derive(Default)]
pub struct Motion {
    pub started: Millis,
    /// Where a piece comes from, and where it is now.
    pub glides: Vec<(Square, Square)>,
    /// Pieces that are gone.
    pub fades: Vec<(Square, Piece)>,
}

impl Motion {
    /// Each piece that appears comes from the nearest of its kind that vanished.
    pub fn between(before: &Position, after: &Position, started: Millis) -> Motion {
        let mut motion = Motion { started, ..Motion::default() };
        let only_in = |one: &Position, other: &Position, square| {
            one.piece_at(square).filter(|&piece| other.piece_at(square) != Some(piece))
        };
        for square in Square::all() {
            if let Some(piece) = only_in(before, after, square) {
                motion.fades.push((square, piece));
            }
        }
        for to in Square::all() {
            let Some(piece) = only_in(after, before, to) else { continue };
            let mut nearest = None;
            for (index, &(from, old)) in motion.fades.iter().enumerate() {
                let could_be = old == piece || (old.color == piece.color && before.is_promotion(from, to));
                if could_be && nearest.is_none_or(|(_, distance)| from.distance(to) < distance) {
                    nearest = Some((index, from.distance(to)));
                }
            }
            if let Some((index, _)) = nearest {
                motion.glides.push((motion.fades.swap_remove(index).0, to));
            }
        }
        motion
    }

    /// From 0 to 1, slowing towards the end.
    pub fn progress(&self, env: &Env) -> f32 {
        if self.glides.is_empty() && self.fades.is_empty() {
            return 1.0;
        }
        let left = 1.0 - glide(env, self.started, GLIDE_MS);
        1.0 - left * left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glides(fen: &str, uci: &str) -> Vec<String> {
        let before = Position::from_fen(fen).unwrap();
        let motion = Motion::between(&before, &before.play(before.uci_move(uci).unwrap()), 0.0);
        motion.glides.iter().map(|(from, to)| format!("{from}{to}")).collect()
    }

    #[test]
    fn castling_moves_two_pieces_and_promotion_one() {
        assert_eq!(glides("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1", "e1g1"), ["h1f1", "e1g1"]);
        assert_eq!(glides("1r2k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a7b8q"), ["a7b8"]);
    }
}
