//! The evaluation in real numbers: its prediction, its gradient, and its rounding for the engine.

use std::array::from_fn;

use gridcade::chess::engine::evaluation::features::FEATURES;
use gridcade::chess::engine::evaluation::network::{
    self, INFORMED, INPUTS, MAX_OUTPUT_WEIGHT, Network, PLAIN, SATURATION, STAGES, WIDTH,
};

use crate::sample::{SCALE, Sample, expectation};

type Row = [f32; WIDTH];
type FeatureRow = [f32; 2 * INFORMED];

/// Where the rows start among a model's weights. Those of the inputs come first.
pub const BIASES: usize = INPUTS * WIDTH;
pub const OUTPUTS: usize = BIASES + WIDTH;
pub const OUTPUT_BIASES: usize = OUTPUTS + 2 * STAGES * WIDTH;
pub const FEATURE_ROWS: usize = OUTPUT_BIASES + WIDTH;
const WEIGHTS: usize = FEATURE_ROWS + FEATURES * 2 * INFORMED;

/// Weights, or a gradient of them. A neuron is fully active at 1, and scores are in units of `SCALE`.
pub struct Model {
    weights: Box<Aligned>,
}

/// No row straddles more cache lines than it must.
#[repr(align(64))]
struct Aligned([f32; WEIGHTS]);

/// A prediction, with what its gradient needs.
struct Pass {
    clipped: [Row; 2],
    winnable: f32,
    expected: f32,
}

impl Model {
    pub fn zero() -> Model {
        Model { weights: Box::new(Aligned([0.0; WEIGHTS])) }
    }

    pub fn clear(&mut self) {
        self.weights.0.fill(0.0);
    }

    pub fn row<const LEN: usize>(&self, start: usize) -> &[f32; LEN] {
        self.weights.0[start..].first_chunk().expect("a row of the model")
    }

    pub fn add_to_row<const LEN: usize>(&mut self, start: usize, terms: &[f32; LEN]) {
        add(self.weights.0[start..].first_chunk_mut().expect("a row of the model"), terms);
    }

    /// The mean squared error of the expected results.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let error = |sample: &Sample| f64::from(self.predict(sample).expected - sample.target).powi(2);
        samples.iter().map(error).sum::<f64>() / samples.len() as f64
    }

    pub fn add_gradient(&self, sample: &Sample, gradient: &mut Model) {
        let Pass { clipped, winnable, expected } = self.predict(sample);
        let slope = (expected - sample.target) * expected * (1.0 - expected) * winnable;
        let stage = usize::from(sample.stage);
        gradient.weights.0[OUTPUT_BIASES + stage] += slope;
        let mut informed = [[0.0; INFORMED]; 2];
        for (side, clipped) in clipped.iter().enumerate() {
            let output = OUTPUTS + (2 * stage + side) * WIDTH;
            gradient.add_to_row(output, &clipped.map(|sum| slope * sum * sum));
            let weights: &Row = self.row(output);
            let slopes: Row = from_fn(|neuron| {
                let steepness = if clipped[neuron] < 1.0 { 2.0 * clipped[neuron] } else { 0.0 };
                slope * (weights[neuron] * steepness + plain_share(sample, side, neuron))
            });
            gradient.add_to_row(BIASES, &slopes);
            for input in sample.inputs(side) {
                gradient.add_to_row(input * WIDTH, &slopes);
            }
            informed[side] = from_fn(|neuron| slopes[neuron]);
        }
        for side in 0..2 {
            let views = [informed[side], informed[1 - side]];
            let slopes: FeatureRow = from_fn(|index| views.as_flattened()[index]);
            for feature in sample.features(side) {
                gradient.add_to_row(feature_row(feature), &slopes);
            }
        }
    }

    fn predict(&self, sample: &Sample) -> Pass {
        let stage = usize::from(sample.stage);
        let features = [0, 1].map(|side| {
            let mut sums: FeatureRow = [0.0; _];
            sample.features(side).for_each(|feature| add(&mut sums, self.row(feature_row(feature))));
            sums
        });
        let mut clipped = [[0.0; WIDTH]; 2];
        // Summed in lanes, since the compiler may not reorder a sum of floats.
        let mut lanes = [0.0; 16];
        for (side, clipped) in clipped.iter_mut().enumerate() {
            let mut sums: Row = *self.row(BIASES);
            for input in sample.inputs(side) {
                add(&mut sums, self.row(input * WIDTH));
            }
            for (neuron, sum) in sums[..INFORMED].iter_mut().enumerate() {
                *sum += features[side][neuron] + features[1 - side][INFORMED + neuron];
            }
            *clipped = from_fn(|neuron| if neuron < PLAIN { 0.0 } else { sums[neuron].clamp(0.0, 1.0) });
            let weights: &Row = self.row(OUTPUTS + (2 * stage + side) * WIDTH);
            let terms: Row = from_fn(|neuron| {
                clipped[neuron].powi(2) * weights[neuron] + sums[neuron] * plain_share(sample, side, neuron)
            });
            for chunk in terms.as_chunks().0 {
                add(&mut lanes, chunk);
            }
        }
        let score = lanes.iter().sum::<f32>() + self.weights.0[OUTPUT_BIASES + stage];
        let winnable = sample.winnable[usize::from(score < 0.0)];
        Pass { clipped, winnable, expected: expectation(score * winnable) }
    }

    pub fn to_network(&self) -> Network {
        let as_sum = |weight: f32| (weight * f32::from(SATURATION)).round() as i16;
        let as_score =
            |weight: f32| ((weight * SCALE).round() as i16).clamp(-MAX_OUTPUT_WEIGHT, MAX_OUTPUT_WEIGHT);
        let outputs = |row: usize| {
            let weights: &Row = self.row(OUTPUTS + row * WIDTH);
            from_fn(|neuron| if neuron < PLAIN { 0 } else { as_score(weights[neuron]) })
        };
        Network {
            rows: (0..INPUTS).map(|input| network::Row(self.row(input * WIDTH).map(as_sum))).collect(),
            feature_rows: Box::new(from_fn(|feature| {
                network::FeatureRow(self.row(feature_row(feature)).map(as_sum))
            })),
            biases: network::Row(self.row(BIASES).map(as_sum)),
            outputs: from_fn(|stage| from_fn(|side| outputs(2 * stage + side))),
            output_biases: self.row(OUTPUT_BIASES).map(as_score),
        }
    }
}

pub fn feature_row(feature: usize) -> usize {
    FEATURE_ROWS + feature * 2 * INFORMED
}

/// How much of a neuron's sum goes straight into the score.
fn plain_share(sample: &Sample, side: usize, neuron: usize) -> f32 {
    let share = if neuron < PLAIN { sample.blend[neuron] } else { 0.0 };
    share * [1.0, -1.0][side] * (f32::from(SATURATION) / SCALE)
}

#[inline]
pub fn add<const N: usize>(sums: &mut [f32; N], terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}
