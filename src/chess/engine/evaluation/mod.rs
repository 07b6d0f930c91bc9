//! Judges a position without searching.
//!
//! A small neural [`network`] sees the board, and the [`features`] that a chess book would note on
//! it. The tuner (`examples/tune`) fits it to the engine's games against itself.

mod accumulator;
mod endings;
pub mod features;
pub mod network;
mod structures;

pub use endings::{FULLY_WINNABLE, is_mating_drill, winnable};

use std::sync::Arc;

use crate::chess::rules::{Color, Position, Role};
use accumulator::Accumulator;
use network::{FeatureSums, Network};
use structures::Structures;

/// No evaluation goes past this, so none is mistaken for a mate.
pub(super) const MAX_EVALUATION: i32 = 20_000;

/// Evaluates positions, the faster the more that each is like the last.
#[derive(Clone)]
pub struct Evaluator {
    network: Arc<Network>,
    /// One for each pair of wings that the kings can be on, as a change of wing changes every input.
    accumulators: [Accumulator; 4],
    structures: Structures,
}

impl Evaluator {
    /// The evaluation that the engine plays with.
    pub fn tuned() -> Evaluator {
        Evaluator::new(Network::trained())
    }

    pub fn new(network: Arc<Network>) -> Evaluator {
        Evaluator {
            accumulators: [Accumulator::of_empty_board(&network); 4],
            structures: Structures::new(),
            network,
        }
    }

    /// The worth of a position to the side to move, in hundredths of a pawn.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        evaluate(self, position)
    }

    #[inline(always)]
    fn judge(&mut self, position: &Position) -> i32 {
        let (network, turn, views) = (&*self.network, position.turn(), network::views(position));
        let accumulator = &mut self.accumulators[views[0] % 2 * 2 + views[1] % 2];
        accumulator.follow(position, views, network);
        let (rows, structure) = (&*network.feature_rows, self.structures.sums(position, network));
        let (mut white, mut black) =
            (FeatureSums { rows, sums: structure[0] }, FeatureSums { rows, sums: structure[1] });
        features::note_activity(position, [&mut white, &mut black]);
        let sums = [white.sums, black.sums];
        let features = [&sums[turn.index()], &sums[(!turn).index()]];
        network.judge(position, [accumulator.sums(turn), accumulator.sums(!turn)], features)
    }
}

/// It is compiled for vector instructions, which reach only what is inlined into it. On x86-64 there
/// is a second copy for processors without AVX2, and the first call picks one.
#[cfg_attr(target_arch = "x86_64", multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt")))]
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn evaluate(evaluator: &mut Evaluator, position: &Position) -> i32 {
    if let Some(score) = endings::mating_drill(position).or_else(|| horde(position)) {
        return score.clamp(-MAX_EVALUATION, MAX_EVALUATION);
    }
    let score = evaluator.judge(position);
    let leader = if score >= 0 { position.turn() } else { !position.turn() };
    (score * winnable(position, leader) / FULLY_WINNABLE).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

/// The material lead, where a side has more pieces than a game can give it. They could overflow the
/// network's sums.
#[inline(always)]
fn horde(position: &Position) -> Option<i32> {
    let pieces = |color| (position.by_color(color) & !position.by_role(Role::Pawn)).count();
    (pieces(Color::White).max(pieces(Color::Black)) > 16)
        .then(|| position.turn().pick(100, -100) * position.material_lead())
}
