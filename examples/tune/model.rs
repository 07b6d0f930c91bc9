//! The evaluation in real numbers: its prediction, its gradient, and its rounding for the engine.

use std::array::from_fn;

use gridcade::chess::engine::evaluation::features::{FEATURES, Weights};
use gridcade::chess::engine::evaluation::network::{
    self, INPUTS, MAX_OUTPUT_WEIGHT, Network, SATURATION, STAGES, WIDTH,
};

use crate::sample::{SCALE, Sample, expectation};

pub type Row = [f32; WIDTH];

/// Where the parts of a model start among its rows. The inputs come first.
pub const BIASES: usize = INPUTS;
pub const OUTPUTS: usize = BIASES + 1;
pub const OUTPUT_BIASES: usize = OUTPUTS + 2 * STAGES;
/// The features' weights follow one another, in pairs, to the last row.
pub const FEATURE_WEIGHTS: usize = OUTPUT_BIASES + 1;
const ROWS: usize = FEATURE_WEIGHTS + (2 * FEATURES).div_ceil(WIDTH);

/// The largest weight of an input that a byte can hold.
pub const MAX_INPUT_WEIGHT: f32 = i8::MAX as f32 / SATURATION as f32;

/// Weights, or a gradient of them. A neuron is fully active at 1, and scores are in units of `SCALE`.
pub struct Model {
    pub rows: Vec<Row>,
}

/// A prediction, with what its gradient needs.
struct Pass {
    clipped: [Row; 2],
    winnable: f32,
    expected: f32,
}

impl Model {
    pub fn zero() -> Model {
        Model { rows: vec![[0.0; WIDTH]; ROWS] }
    }

    /// A model with these weights for the features, and no network.
    pub fn of_weights(weights: &Weights) -> Model {
        let mut model = Model::zero();
        for (real, pair) in model.pairs_mut().iter_mut().zip(weights) {
            *real = pair.map(|weight| f32::from(weight) / SCALE);
        }
        model
    }

    fn pairs(&self) -> &[[f32; 2]] {
        self.rows[FEATURE_WEIGHTS..].as_flattened().as_chunks().0
    }

    fn pairs_mut(&mut self) -> &mut [[f32; 2]] {
        self.rows[FEATURE_WEIGHTS..].as_flattened_mut().as_chunks_mut().0
    }

    /// The mean squared error of the expected results.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let squared = |sample: &Sample| f64::from(self.predict(sample).expected - sample.target).powi(2);
        samples.iter().map(squared).sum::<f64>() / samples.len() as f64
    }

    pub fn add_gradient(&self, sample: &Sample, gradient: &mut Model) {
        let Pass { clipped, winnable, expected } = self.predict(sample);
        let slope = (expected - sample.target) * expected * (1.0 - expected) * winnable;
        let stage = usize::from(sample.stage);
        let (pairs, slopes) = (gradient.pairs_mut(), sample.blend.map(|share| slope * share));
        for &(feature, count) in &sample.features {
            add(&mut pairs[usize::from(feature)], &slopes.map(|slope| slope * f32::from(count)));
        }
        gradient.rows[OUTPUT_BIASES][stage] += slope;
        for (side, clipped) in clipped.iter().enumerate() {
            let output = OUTPUTS + 2 * stage + side;
            add(&mut gradient.rows[output], &clipped.map(|sum| slope * sum * sum));
            let weights = &self.rows[output];
            let slopes = from_fn(|neuron| {
                let steepness = if clipped[neuron] < 1.0 { 2.0 * clipped[neuron] } else { 0.0 };
                slope * weights[neuron] * steepness
            });
            add(&mut gradient.rows[BIASES], &slopes);
            for input in sample.inputs(side) {
                add(&mut gradient.rows[input], &slopes);
            }
        }
    }

    fn predict(&self, sample: &Sample) -> Pass {
        let stage = usize::from(sample.stage);
        let mut clipped = [[0.0; WIDTH]; 2];
        // Summed in lanes, since the compiler may not reorder a sum of floats.
        let mut lanes = [0.0; 16];
        for (side, clipped) in clipped.iter_mut().enumerate() {
            let mut sums = self.rows[BIASES];
            for input in sample.inputs(side) {
                add(&mut sums, &self.rows[input]);
            }
            *clipped = sums.map(|sum| sum.clamp(0.0, 1.0));
            let weights = &self.rows[OUTPUTS + 2 * stage + side];
            let terms: Row = from_fn(|neuron| clipped[neuron] * clipped[neuron] * weights[neuron]);
            for chunk in terms.as_chunks().0 {
                add(&mut lanes, chunk);
            }
        }
        let (pairs, mut counted) = (self.pairs(), [0.0; 2]);
        for &(feature, count) in &sample.features {
            add(&mut counted, &pairs[usize::from(feature)].map(|weight| weight * f32::from(count)));
        }
        let opinion = lanes.iter().sum::<f32>() + self.rows[OUTPUT_BIASES][stage];
        let score = opinion + counted[0] * sample.blend[0] + counted[1] * sample.blend[1];
        let winnable = sample.winnable[usize::from(score < 0.0)];
        Pass { clipped, winnable, expected: expectation(score * winnable) }
    }

    pub fn to_weights(&self) -> Weights {
        from_fn(|feature| self.pairs()[feature].map(|weight| (weight * SCALE).round() as i16))
    }

    pub fn to_network(&self) -> Network {
        let as_sums = |row: usize| {
            network::Row(self.rows[row].map(|weight| (weight * f32::from(SATURATION)).round() as i16))
        };
        let as_score =
            |weight: f32| ((weight * SCALE).round() as i16).clamp(-MAX_OUTPUT_WEIGHT, MAX_OUTPUT_WEIGHT);
        Network {
            rows: (0..INPUTS).map(as_sums).collect(),
            biases: as_sums(BIASES),
            outputs: from_fn(|stage| from_fn(|side| self.rows[OUTPUTS + 2 * stage + side].map(as_score))),
            output_biases: from_fn(|stage| as_score(self.rows[OUTPUT_BIASES][stage])),
        }
    }
}

#[inline]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}
