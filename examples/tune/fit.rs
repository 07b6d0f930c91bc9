//! Fits a model to the samples, by Adam with weight decay.
//!
//! Each row of the model is learnt as a sum of parts, most of them shared with like rows. So a rare
//! input, such as a king far up the board, borrows from its rank and its file.

use gridcade::chess::engine::evaluation::features::Weights;
use gridcade::chess::engine::evaluation::network::{INPUTS, STAGES, WIDTH, stored_inputs};
use gridcade::game::Rng;

use crate::model::{BIASES, FEATURE_WEIGHTS, MAX_INPUT_WEIGHT, Model, OUTPUT_BIASES, OUTPUTS, Row, add};
use crate::sample::Sample;

const BATCH: usize = 4_096;
const RATE: f32 = 0.01;
/// The pull of a part towards zero, summed over all steps, so that few games get a smooth network.
/// It is stronger on a row's own part, which draws the row towards what it shares.
const OWN_DECAY: f32 = 20_000.0;
const SHARED_DECAY: f32 = 2_000.0;
/// A small set of games still needs this many steps.
const MIN_STEPS: usize = 1_000;

/// One summand of some rows.
struct Part {
    rows: Vec<usize>,
    decay: f32,
    weights: Row,
    /// Running means of the gradient and of its square.
    mean: Row,
    square: Row,
}

/// The features' weights go on from `start`. The network starts anew.
pub fn fit(start: &Weights, mut samples: Vec<Sample>, epochs: usize, rng: &mut Rng) -> Model {
    for last in (1..samples.len()).rev() {
        samples.swap(last, rng.below(last + 1));
    }
    // Copies lie in memory in their new order, and are read several times as fast.
    let samples = samples.to_vec();
    let mut parts = network_parts(rng);
    let features = Model::of_weights(start).rows.into_iter().enumerate().skip(FEATURE_WEIGHTS);
    parts.extend(features.map(|(row, weights)| Part::new(vec![row], 0.0, weights)));
    let steps = (epochs * samples.len() / BATCH).max(MIN_STEPS);
    for (step, batch) in samples.chunks(BATCH).cycle().take(steps).enumerate() {
        let (model, mut gradient) = (assemble(&parts), Model::zero());
        for sample in batch {
            model.add_gradient(sample, &mut gradient);
        }
        let warmth = (step as f32 / 100.0).min(1.0);
        let rate = RATE * warmth * (1.0 - step as f32 / steps as f32);
        for part in &mut parts {
            part.descend(&gradient, rate, part.decay / steps as f32);
        }
    }
    assemble(&parts)
}

fn network_parts(rng: &mut Rng) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut add_part = |rows: Vec<usize>, decay: f32, centre: f32, spread: f32| {
        let weights = [(); WIDTH].map(|()| centre + spread * (rng.below(2_001) as f32 / 1_000.0 - 1.0));
        parts.push(Part::new(rows, decay, weights));
    };
    for input in stored_inputs() {
        add_part(vec![input], OWN_DECAY, 0.0, 0.02);
    }
    for kind in 0..INPUTS / 64 {
        let of_kind = || stored_inputs().filter(|input| input / 64 == kind);
        for line in 0..8 {
            add_part(of_kind().filter(|input| input % 8 == line).collect(), SHARED_DECAY, 0.0, 0.03);
            add_part(of_kind().filter(|input| input / 8 % 8 == line).collect(), SHARED_DECAY, 0.0, 0.03);
        }
    }
    add_part(vec![BIASES], 0.0, 0.3, 0.0);
    for side in 0..2 {
        let outputs = (0..STAGES).map(|stage| OUTPUTS + 2 * stage + side);
        add_part(outputs.clone().collect(), SHARED_DECAY, 0.0, 0.3);
        outputs.for_each(|output| add_part(vec![output], OWN_DECAY, 0.0, 0.0));
    }
    add_part(vec![OUTPUT_BIASES], 0.0, 0.0, 0.0);
    parts.retain(|part| !part.rows.is_empty());
    parts
}

fn assemble(parts: &[Part]) -> Model {
    let mut model = Model::zero();
    for part in parts {
        for &row in &part.rows {
            add(&mut model.rows[row], &part.weights);
        }
    }
    for weight in model.rows[..INPUTS].as_flattened_mut() {
        *weight = weight.clamp(-MAX_INPUT_WEIGHT, MAX_INPUT_WEIGHT);
    }
    model
}

impl Part {
    fn new(rows: Vec<usize>, decay: f32, weights: Row) -> Part {
        Part { rows, decay, weights, mean: [0.0; WIDTH], square: [0.0; WIDTH] }
    }

    fn descend(&mut self, gradient: &Model, rate: f32, decay: f32) {
        let mut slopes = [0.0; WIDTH];
        for &row in &self.rows {
            add(&mut slopes, &gradient.rows[row]);
        }
        for (neuron, slope) in slopes.into_iter().enumerate() {
            // The small constants keep an idle weight's means out of the slow subnormal floats.
            self.mean[neuron] += 0.1 * (slope + 1e-12 - self.mean[neuron]);
            self.square[neuron] += 0.005 * (slope * slope + 1e-8 - self.square[neuron]);
            let step = self.mean[neuron] / self.square[neuron].sqrt();
            self.weights[neuron] -= rate * (step + decay * self.weights[neuron]);
        }
    }
}
