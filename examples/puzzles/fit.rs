//! Fits the rating network to lichess's ratings, by AdamW on the Huber loss.

use std::fs;
use std::path::Path;

use gridcade::chess::puzzle::difficulty::network::{FIRST, MIDDLE_RATING, Network, RATING_UNIT, SECOND};
use gridcade::chess::puzzle::difficulty::{MISTAKE_INPUTS, inputs};
use gridcade::game::Rng;

use crate::lichess::{self, Part};
use crate::measure::spearman;

const EPOCHS: usize = 30;
const BATCH: usize = 32;
const LEARNING_RATE: f32 = 0.004;
const WEIGHT_DECAY: f32 = 0.3;
/// Errors count in full up to this many of the output's units.
const HUBER: f32 = 0.6;
const DROPOUT: f32 = 0.1;
/// The share of puzzles that are shown without the opponent's mistake, which many files lack.
const WITHOUT_MISTAKE: f32 = 0.15;

struct Example {
    rows: Vec<Vec<f32>>,
    target: f32,
}

pub fn run(csv: &Path, output: &Path) -> anyhow::Result<()> {
    let samples = lichess::read(csv)?;
    let [training, validation] = [Part::Training, Part::Validation].map(|part| {
        let samples = samples.iter().filter(|sample| sample.part == part);
        let example = |sample: &lichess::Sample| Example {
            rows: inputs(&sample.solution),
            target: (sample.rating - MIDDLE_RATING) / RATING_UNIT,
        };
        samples.map(example).collect::<Vec<_>>()
    });
    anyhow::ensure!(!training.is_empty(), "{} has no puzzles to fit on", csv.display());
    let scales = scales(&training);
    let mut network = train(&training, &scales);
    absorb(&mut network, &scales);
    for (name, examples) in [("training", training), ("validation", validation)] {
        let pairs: Vec<_> =
            examples.iter().map(|example| [network.pass(&example.rows).output, example.target]).collect();
        println!("{name}: {} puzzles, rank correlation {:.3}", pairs.len(), spearman(&pairs));
    }
    Ok(fs::write(output, network.0.iter().flat_map(|weight| weight.to_le_bytes()).collect::<Vec<_>>())?)
}

/// What brings an input to a mean of 0 and a deviation of 1.
struct Scale {
    mean: f32,
    deviation: f32,
}

/// One for each input but the bias.
fn scales(examples: &[Example]) -> Vec<Scale> {
    let rows: Vec<_> = examples.iter().flat_map(|example| &example.rows).collect();
    let average =
        |of: &dyn Fn(&[f32]) -> f32| rows.iter().map(|row| of(row)).sum::<f32>() / rows.len() as f32;
    let scale = |input: usize| {
        let mean = average(&|row| row[input]);
        // The floor keeps a rare flag from outweighing the rest.
        Scale { mean, deviation: average(&|row| (row[input] - mean).powi(2)).sqrt().max(0.25) }
    };
    (0..rows[0].len() - 1).map(scale).collect()
}

/// Makes a network for scaled inputs into one for plain ones.
fn absorb(network: &mut Network, scales: &[Scale]) {
    let (weights, biases) = network.0.split_at_mut(scales.len() * FIRST);
    for (weights, scale) in weights.chunks_exact_mut(FIRST).zip(scales) {
        for (weight, bias) in weights.iter_mut().zip(&mut *biases) {
            *weight /= scale.deviation;
            *bias -= *weight * scale.mean;
        }
    }
}

fn chance(rng: &mut Rng) -> f32 {
    rng.next_u32() as f32 / u32::MAX as f32
}

fn train(examples: &[Example], scales: &[Scale]) -> Network {
    let mut rng = Rng::new(1);
    let count = (scales.len() + 1) * FIRST + Network::LATER_WEIGHTS;
    let mut network = Network((0..count).map(|_| (chance(&mut rng) - 0.5) * 0.16).collect());
    let mut moments = vec![(0.0, 0.0); count];
    let steps = EPOCHS * examples.len() / BATCH;
    for step in 0..steps {
        let mut gradient = vec![0.0; count];
        for _ in 0..BATCH {
            let example = &examples[rng.below(examples.len())];
            add_gradient(&network, &scaled_with_gaps(example, scales, &mut rng), &mut gradient);
        }
        let rate = LEARNING_RATE * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0);
        for ((weight, slope), (mean, square)) in network.0.iter_mut().zip(gradient).zip(&mut moments) {
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.99 * *square + 0.01 * slope * slope + 1e-12;
            *weight -= rate * (*mean / (f32::sqrt(*square) + 1e-6) + WEIGHT_DECAY * *weight);
        }
    }
    network
}

fn scaled_with_gaps(example: &Example, scales: &[Scale], rng: &mut Rng) -> Example {
    let mut rows = example.rows.clone();
    if chance(rng) < WITHOUT_MISTAKE {
        rows[0][..MISTAKE_INPUTS].fill(0.0);
    }
    for (input, scale) in rows.iter_mut().flat_map(|row| row.iter_mut().zip(scales)) {
        let share = if chance(rng) < DROPOUT { 0.0 } else { 1.0 / (1.0 - DROPOUT) };
        *input = share * (*input - scale.mean) / scale.deviation;
    }
    Example { rows, target: example.target }
}

/// Backpropagation.
fn add_gradient(network: &Network, example: &Example, gradient: &mut [f32]) {
    let (pass, [into_first, into_second, into_output]) = (network.pass(&example.rows), network.layers());
    let (for_first, later) = gradient.split_at_mut(into_first.len());
    let (for_second, for_output) = later.split_at_mut(into_second.len());
    let error = (pass.output - example.target).clamp(-HUBER, HUBER);
    add_products(for_output, &pass.second, [error]);
    let second: [f32; SECOND] =
        std::array::from_fn(|at| error * into_output[at] * (1.0 - pass.second[at].powi(2)));
    add_products(for_second, &pass.pooled, second);
    let blame = |weights: &[f32]| weights.iter().zip(second).map(|(weight, error)| weight * error).sum();
    let pooled: Vec<f32> = into_second.chunks_exact(SECOND).map(blame).collect();
    for (row, neurons) in example.rows.iter().zip(&pass.first) {
        let first: [f32; FIRST] = std::array::from_fn(|at| match neurons[at] {
            0.0 => 0.0,
            value if value == pass.pooled[FIRST + at] => pooled[at] + pooled[FIRST + at],
            _ => pooled[at],
        });
        add_products(for_first, row, first);
    }
}

fn add_products<const NEURONS: usize>(gradient: &mut [f32], inputs: &[f32], errors: [f32; NEURONS]) {
    for (slopes, input) in gradient.chunks_exact_mut(NEURONS).zip(inputs) {
        for (slope, error) in slopes.iter_mut().zip(errors) {
            *slope += input * error;
        }
    }
}
