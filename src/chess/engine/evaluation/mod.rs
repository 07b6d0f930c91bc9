//! Judges a position without searching.
//!
//! The score has two parts. Counted [`features`] hold what few games can teach, and a small neural
//! [`network`] adds what they miss. The tuner (`examples/tune`) fits both to the engine's games
//! against itself.

mod accumulator;
mod endings;
pub mod features;
pub mod network;

pub use endings::{FULLY_WINNABLE, is_mating_drill, winnable};

use std::sync::Arc;

use crate::chess::rules::Position;
use accumulator::Accumulator;
use features::{Paired, Weights};
use network::Network;

/// No evaluation goes past this, so none is mistaken for a mate.
pub(super) const MAX_EVALUATION: i32 = 20_000;
/// The network changes a score by this at most, which bounds its error in positions unlike any game.
const MAX_OPINION: i32 = 600;

/// Evaluates positions, the faster the more that each is like the last.
#[derive(Clone)]
pub struct Evaluator {
    weights: Paired,
    network: Arc<Network>,
    /// One for each pair of wings that the kings can be on, as a change of wing changes every input.
    accumulators: [Accumulator; 4],
}

impl Evaluator {
    /// The evaluation that the engine plays with.
    pub fn tuned() -> Evaluator {
        Evaluator::new(features::TUNED, Network::trained())
    }

    pub fn new(weights: Weights, network: Arc<Network>) -> Evaluator {
        Evaluator {
            weights: features::pair(&weights),
            accumulators: [Accumulator::of_empty_board(&network); 4],
            network,
        }
    }

    /// The worth of a position to the side to move, in hundredths of a pawn.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        evaluate(self, position)
    }

    #[inline(always)]
    fn opinion(&mut self, position: &Position) -> i32 {
        let (turn, views) = (position.turn(), network::views(position));
        let accumulator = &mut self.accumulators[views[0] % 2 * 2 + views[1] % 2];
        accumulator.follow(position, views, &self.network);
        let sums = [accumulator.sums(turn), accumulator.sums(!turn)];
        self.network.opinion(sums, network::stage(position)).clamp(-MAX_OPINION, MAX_OPINION)
    }
}

/// It is compiled for vector instructions, which reach only what is inlined into it. On x86-64 there
/// is a second copy for processors without AVX2, and the first call picks one.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt")))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn evaluate(evaluator: &mut Evaluator, position: &Position) -> i32 {
    if let Some(score) = endings::mating_drill(position) {
        return score.clamp(-MAX_EVALUATION, MAX_EVALUATION);
    }
    let score = evaluator.opinion(position) + features::weigh(position, &evaluator.weights);
    let leader = if score >= 0 { position.turn() } else { !position.turn() };
    (score * winnable(position, leader) / FULLY_WINNABLE).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}
