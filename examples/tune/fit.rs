//! Fits a model to the samples, by Adam with weight decay.
//!
//! Each row of the model is learnt as a sum of parts, most of them shared with like rows. So a rare
//! input, such as a king far up the board, borrows from its rank and its file.

use std::array::from_fn;
use std::collections::BTreeMap;

use gridcade::chess::engine::evaluation::features::{TERMS, Term};
use gridcade::chess::engine::evaluation::network::{
    INFORMED, INPUTS, PLAIN, SATURATION, STAGES, WIDTH, stored_inputs,
};
use gridcade::chess::rules::Role;
use gridcade::game::Rng;

use crate::model::{BIASES, Model, OUTPUT_BIASES, OUTPUTS, add, feature_row};
use crate::sample::Sample;

const BATCH: usize = 8_192;
const RATE: f32 = 0.01;
/// The pull of a part towards zero, summed over all steps, so that few games get a smooth network.
/// It is stronger on a row's own part, which draws the row towards what it shares.
const OWN_DECAY: f32 = 20_000.0;
const SHARED_DECAY: f32 = 2_000.0;
/// A small set of games still needs this many steps.
const MIN_STEPS: usize = 1_000;

/// One summand of some rows.
struct Part<const LEN: usize> {
    /// Where those rows start.
    rows: Vec<usize>,
    decay: f32,
    weights: [f32; LEN],
    /// Running means of the gradient and of its square.
    mean: [f32; LEN],
    square: [f32; LEN],
}

/// A model that knows only the usual values of the pieces.
pub fn untrained() -> Model {
    let mut model = Model::zero();
    material().for_each(|part| part.add_to(&mut model));
    model
}

pub fn fit(samples: &mut [Sample], epochs: usize, rng: &mut Rng) -> Model {
    rng.shuffle(samples);
    let mut board = board_parts(rng);
    let mut features: Vec<_> = TERMS.iter().flat_map(|&term| feature_parts(term, rng)).collect();
    let (mut model, mut gradient) = (Model::zero(), Model::zero());
    let steps = (epochs * samples.len() / BATCH).max(MIN_STEPS);
    for (step, batch) in samples.chunks(BATCH).cycle().take(steps).enumerate() {
        model.clear();
        board.iter().for_each(|part| part.add_to(&mut model));
        features.iter().for_each(|part| part.add_to(&mut model));
        gradient.clear();
        for sample in batch {
            model.add_gradient(sample, &mut gradient);
        }
        let warmth = (step as f32 / 100.0).min(1.0);
        let rate = RATE * warmth * (1.0 - step as f32 / steps as f32);
        board.iter_mut().for_each(|part| part.descend(&gradient, rate, steps));
        features.iter_mut().for_each(|part| part.descend(&gradient, rate / 2.0, steps));
    }
    model
}

/// The plain scores of a side's own pieces.
fn material() -> impl Iterator<Item = Part<WIDTH>> {
    Role::ALL.into_iter().map(|role| {
        let rows = stored_inputs().filter(|input| input / 64 == role.index()).map(|input| input * WIDTH);
        let worth =
            if role == Role::King { 0.0 } else { 100.0 * role.points() as f32 / f32::from(SATURATION) };
        Part::new(rows.collect(), 0.0, from_fn(|neuron| if neuron < PLAIN { worth } else { 0.0 }))
    })
}

fn board_parts(rng: &mut Rng) -> Vec<Part<WIDTH>> {
    let mut parts: Vec<_> = material().collect();
    for input in stored_inputs() {
        parts.push(Part::new(vec![input * WIDTH], OWN_DECAY, noise(0.02, rng)));
    }
    for kind in 0..INPUTS / 64 {
        for line in 0..16 {
            let is_on_line =
                |input: &usize| input / 64 == kind && [input % 8, 8 + input / 8 % 8].contains(&line);
            let rows = stored_inputs().filter(is_on_line).map(|input| input * WIDTH);
            parts.push(Part::new(rows.collect(), SHARED_DECAY, noise(0.03, rng)));
        }
    }
    parts.push(Part::new(vec![BIASES], 0.0, [0.3; WIDTH]));
    for side in 0..2 {
        let outputs = (0..STAGES).map(|stage| OUTPUTS + (2 * stage + side) * WIDTH);
        parts.push(Part::new(outputs.clone().collect(), SHARED_DECAY, noise(0.3, rng)));
        parts.extend(outputs.map(|output| Part::new(vec![output], OWN_DECAY, [0.0; WIDTH])));
    }
    parts.push(Part::new(vec![OUTPUT_BIASES], 0.0, [0.0; WIDTH]));
    parts.retain(|part| !part.rows.is_empty());
    parts
}

/// A part for each feature, and one for each line through the term's table.
fn feature_parts(term: Term, rng: &mut Rng) -> Vec<Part<{ 2 * INFORMED }>> {
    let features = term.start..term.end();
    let own = |feature| Part::new(vec![feature_row(feature)], OWN_DECAY, [0.0; _]);
    let mut parts: Vec<_> = features.clone().filter(|_| term.shape.len() > 1).map(own).collect();
    let mut stride = features.len();
    for &len in term.shape {
        stride /= len;
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        for feature in features.clone() {
            let place = (feature - term.start) / stride % len;
            // With one axis, each feature is a line of its own.
            let line = if term.shape.len() > 1 { feature - place * stride } else { feature };
            lines.entry(line).or_default().push(feature_row(feature));
        }
        parts.extend(lines.into_values().map(|rows| Part::new(rows, SHARED_DECAY, noise(0.01, rng))));
    }
    parts
}

fn noise<const LEN: usize>(spread: f32, rng: &mut Rng) -> [f32; LEN] {
    from_fn(|_| spread * (rng.below(2_001) as f32 / 1_000.0 - 1.0))
}

impl<const LEN: usize> Part<LEN> {
    fn new(rows: Vec<usize>, decay: f32, weights: [f32; LEN]) -> Self {
        Part { rows, decay, weights, mean: [0.0; LEN], square: [0.0; LEN] }
    }

    fn add_to(&self, model: &mut Model) {
        for &row in &self.rows {
            model.add_to_row(row, &self.weights);
        }
    }

    fn descend(&mut self, gradient: &Model, rate: f32, steps: usize) {
        let (mut slopes, decay) = ([0.0; LEN], self.decay / steps as f32);
        for &row in &self.rows {
            add(&mut slopes, gradient.row(row));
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
