//! A small neural network from a puzzle's measures to its rating.
//!
//! One layer reads each of the solver's moves. A puzzle is as hard as its moves together and as the
//! hardest of them, so the second layer gets both the sum and the maximum of each neuron.

pub const FIRST: usize = 32;
pub const SECOND: usize = 16;
/// The rating that an output of 0 stands for, and the points to each unit.
pub const MIDDLE_RATING: f32 = 1600.0;
pub const RATING_UNIT: f32 = 700.0;

/// The weights, in the order of [`Network::layers`].
pub struct Network(pub Vec<f32>);

/// What the neurons make of one puzzle.
pub struct Pass {
    /// For each of the solver's moves.
    pub first: Vec<[f32; FIRST]>,
    /// The sums, the maxima, and 1 for the bias.
    pub pooled: Vec<f32>,
    pub second: [f32; SECOND],
    pub output: f32,
}

impl Network {
    /// How many weights there are after the first layer's.
    pub const LATER_WEIGHTS: usize = (2 * FIRST + 1) * SECOND + SECOND;

    /// The one that `examples/puzzles` fitted.
    pub(crate) fn fitted() -> Network {
        let (weights, _) = include_bytes!("network.bin").as_chunks();
        Network(weights.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect())
    }

    /// The weights into the first layer, the second and the output, each by input.
    pub fn layers(&self) -> [&[f32]; 3] {
        let (first, later) = self.0.split_at(self.0.len() - Network::LATER_WEIGHTS);
        let (second, output) = later.split_at(later.len() - SECOND);
        [first, second, output]
    }

    pub fn pass(&self, rows: &[Vec<f32>]) -> Pass {
        let [into_first, into_second, into_output] = self.layers();
        let first: Vec<[f32; FIRST]> =
            rows.iter().map(|row| weigh(row, into_first).map(|sum| sum.max(0.0))).collect();
        let column = |neuron: usize| first.iter().map(move |row| row[neuron]);
        let sums = (0..FIRST).map(|neuron| column(neuron).sum());
        let maxima = (0..FIRST).map(|neuron| column(neuron).fold(0.0, f32::max));
        let pooled: Vec<f32> = sums.chain(maxima).chain([1.0]).collect();
        let second = weigh(&pooled, into_second).map(f32::tanh);
        let [output] = weigh(&second, into_output);
        Pass { first, pooled, second, output }
    }
}

fn weigh<const NEURONS: usize>(inputs: &[f32], weights: &[f32]) -> [f32; NEURONS] {
    assert_eq!(inputs.len() * NEURONS, weights.len(), "the network was fitted to other inputs");
    let mut sums = [0.0; NEURONS];
    for (input, weights) in inputs.iter().zip(weights.chunks_exact(NEURONS)) {
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum += input * weight;
        }
    }
    sums
}
