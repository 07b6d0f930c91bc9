//! The evaluation's neural network: its shape, its file and its last layer.
//!
//! Each side views the board from its own end, mirrored so that its king is on the left. A view
//! sums one row of weights for each piece, and a shorter one for each feature. Its first two sums
//! are plain scores, for the middlegame and for the ending. The rest are clipped, squared and weighed.

use std::array::from_fn;
use std::sync::{Arc, LazyLock};

use super::features::{FEATURES, Tally};
use crate::chess::rules::{Color, Position, Role, Square};

/// The neurons in one side's view of the board.
pub const WIDTH: usize = 64;
/// How many of them, from the first, the features reach.
pub const INFORMED: usize = 16;
/// How many of those are plain scores, in hundredths of a pawn.
pub const PLAIN: usize = 2;
/// Every [`kind`] on every square. Rows that stand for no piece are zero.
pub const INPUTS: usize = 16 * 64;
/// The last layer differs with the number of pieces left.
pub const STAGES: usize = 8;
/// The sum at which a neuron is fully active.
pub const SATURATION: i16 = 96;
/// The largest weight of the last layer, in hundredths of a pawn for a fully active neuron. With
/// it, no total overflows.
pub const MAX_OUTPUT_WEIGHT: i16 = (i32::MAX / (2 * WIDTH as i32) / FULL_ACTIVITY) as i16;
/// The [`phase`] with all pieces on the board.
pub const OPENING_PHASE: i32 = 24;

const FULL_ACTIVITY: i32 = (SATURATION as i32).pow(2);

/// One number for each neuron. Loops over it compile to vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

/// One number for each informed neuron of a side's own view, and then of the other view.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct FeatureRow(pub [i16; 2 * INFORMED]);

#[derive(Clone)]
pub struct Network {
    /// By [`input`].
    pub rows: Vec<Row>,
    /// By feature.
    pub feature_rows: Box<[FeatureRow; FEATURES]>,
    pub biases: Row,
    /// By [`stage`]: for the view of the side to move, and for the other.
    pub outputs: [[[i16; WIDTH]; 2]; STAGES],
    pub output_biases: [i16; STAGES],
}

impl Network {
    /// The network that the engine plays with.
    pub fn trained() -> Arc<Network> {
        static TRAINED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("network.bin"))));
        Arc::clone(&TRAINED)
    }

    /// Reads what [`Network::to_bytes`] wrote. Missing bytes count as zero.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut bytes = bytes.iter();
        let mut rows = vec![Row([0; WIDTH]); INPUTS];
        for input in stored_inputs() {
            rows[input].0 = guess(&rows, input);
            read(&mut bytes, &mut rows[input].0);
        }
        let mut network = Network {
            rows,
            feature_rows: Box::new([FeatureRow([0; 2 * INFORMED]); FEATURES]),
            biases: Row([0; WIDTH]),
            outputs: [[[0; WIDTH]; 2]; STAGES],
            output_biases: [0; STAGES],
        };
        for row in network.feature_rows.iter_mut() {
            read(&mut bytes, &mut row.0);
        }
        read(&mut bytes, &mut network.biases.0);
        read(&mut bytes, network.outputs.as_flattened_mut().as_flattened_mut());
        read(&mut bytes, &mut network.output_biases);
        network
    }

    /// All weights in the order of the fields, those of the inputs less a guess. Each is a byte, or
    /// [`WIDE`] and two bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let pairs = |input: usize| self.rows[input].0.into_iter().zip(guess(&self.rows, input));
        let inputs = stored_inputs().flat_map(pairs).map(|(weight, guess)| weight.wrapping_sub(guess));
        let features = self.feature_rows.iter().flat_map(|row| row.0);
        let outputs = self.outputs.into_iter().flatten().flatten().chain(self.output_biases);
        let mut bytes = Vec::new();
        for weight in inputs.chain(features).chain(self.biases.0).chain(outputs) {
            match i8::try_from(weight) {
                Ok(narrow) if narrow != WIDE => bytes.push(narrow as u8),
                _ => bytes.extend([WIDE as u8].into_iter().chain(weight.to_le_bytes())),
            }
        }
        bytes
    }

    /// The score of the side to move, from the sums over the board and over the features: its own,
    /// and the other side's.
    #[inline(always)]
    pub(super) fn judge(&self, position: &Position, boards: [&Row; 2], features: [&FeatureRow; 2]) -> i32 {
        let (stage, phase) = (stage(position), phase(position));
        let (mut opinion, mut plain) = (0, [0; 2]);
        for side in 0..2 {
            let (board, own, other) = (&boards[side].0, &features[side].0, &features[1 - side].0);
            let informed: [i16; INFORMED] = from_fn(|neuron| {
                board[neuron].wrapping_add(own[neuron]).wrapping_add(other[INFORMED + neuron])
            });
            let weights = &self.outputs[stage][side];
            opinion += weigh(&informed, weights) + weigh(&board[INFORMED..], &weights[INFORMED..]);
            plain[side] = i32::from(informed[0]) * phase + i32::from(informed[1]) * (OPENING_PHASE - phase);
        }
        (plain[0] - plain[1]) / OPENING_PHASE + opinion / FULL_ACTIVITY + i32::from(self.output_biases[stage])
    }
}

/// Adds up the rows of one side's features.
pub(super) struct FeatureSums<'a> {
    pub rows: &'a [FeatureRow; FEATURES],
    pub sums: FeatureRow,
}

impl Tally for FeatureSums<'_> {
    #[inline(always)]
    fn count(&mut self, feature: usize) {
        let row = &self.rows[feature].0;
        self.sums.0 = from_fn(|neuron| self.sums.0[neuron].wrapping_add(row[neuron]));
    }
}

/// In the file, marks a weight that needs two bytes.
const WIDE: i8 = i8::MIN;

/// Adds the file's next weights to these.
#[inline(never)]
fn read(bytes: &mut std::slice::Iter<u8>, weights: &mut [i16]) {
    let mut next = || bytes.next().copied().unwrap_or(0);
    for weight in weights {
        *weight = weight.wrapping_add(match next() as i8 {
            WIDE => i16::from_le_bytes([next(), next()]),
            narrow => i16::from(narrow),
        });
    }
}

/// An input's weights as its neighbours on the board suggest them. What is left compresses better.
#[inline(never)]
fn guess(rows: &[Row], input: usize) -> [i16; WIDTH] {
    let square = Square::from_index(input);
    let neighbour = |(files, ranks)| match square.offset(files, ranks) {
        Some(other) => rows[input - square.index() + other.index()].0,
        None => [0; WIDTH],
    };
    let [left, below, between] = [(-1, 0), (0, -1), (-1, -1)].map(neighbour);
    from_fn(|neuron| left[neuron].wrapping_add(below[neuron]).wrapping_sub(between[neuron]))
}

#[inline(always)]
fn weigh(sums: &[i16], weights: &[i16]) -> i32 {
    let mut total = 0;
    for (&sum, &weight) in sums.iter().zip(weights) {
        let clipped = sum.clamp(0, SATURATION);
        total += i32::from(clipped * clipped) * i32::from(weight);
    }
    total
}

/// The [`kind`] of an empty square.
pub(super) const NO_PIECE: usize = Role::ALL.len();

/// What stands on a square: its role's index, plus 8 if it is black.
#[inline]
pub fn kind(position: &Position, square: Square) -> usize {
    let is_black = position.by_color(Color::Black).has(square);
    8 * usize::from(is_black) + position.role_at(square).map_or(NO_PIECE, Role::index)
}

/// The row for a kind on a square, in one of the [`views`].
#[inline]
pub fn input(kind: usize, square: Square, view: usize) -> usize {
    ((kind * 64 + square.index()) ^ view) % INPUTS
}

/// For White and for Black, the bits of an input that change colours, ranks and files to its view.
#[inline]
pub fn views(position: &Position) -> [usize; 2] {
    Color::ALL.map(|color| color.pick(0, 8 * 64 + 56) + 7 * usize::from(position.king(color).file() >= 4))
}

#[inline]
pub fn stage(position: &Position) -> usize {
    ((position.occupied().count() as usize - 1) / 4).min(STAGES - 1)
}

/// From 0 with only kings and pawns, to [`OPENING_PHASE`].
#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    let minors = (position.by_role(Role::Knight) | position.by_role(Role::Bishop)).count();
    let majors = 2 * position.by_role(Role::Rook).count() + 4 * position.by_role(Role::Queen).count();
    ((minors + majors) as i32).min(OPENING_PHASE)
}

/// The inputs that can occur: no pawn is on a back rank, and no side sees its king on the right.
pub fn stored_inputs() -> impl Iterator<Item = usize> {
    (0..INPUTS).filter(|input| {
        let (kind, square) = (input / 64, Square::from_index(*input));
        let is_stray_pawn = kind % 8 == Role::Pawn.index() && matches!(square.rank(), 0 | 7);
        let is_stray_king = kind == Role::King.index() && square.file() >= 4;
        kind % 8 < NO_PIECE && !is_stray_pawn && !is_stray_king
    })
}
