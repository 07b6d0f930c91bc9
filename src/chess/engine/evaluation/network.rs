//! The evaluation's neural network: its shape, its file and its last layer.
//!
//! Each side views the board from its own end, mirrored so that its king is on the left. A view
//! sums one row of weights for each piece. The sums of both views are clipped, squared and weighed.

use std::array::from_fn;
use std::sync::{Arc, LazyLock};

use crate::chess::rules::{Color, Position, Role, Square};

/// The neurons in one side's view of the board.
pub const WIDTH: usize = 64;
/// Every [`kind`] on every square. Rows that stand for no piece are zero.
pub const INPUTS: usize = 16 * 64;
/// The last layer differs with the number of pieces left.
pub const STAGES: usize = 8;
/// The sum at which a neuron is fully active.
pub const SATURATION: i16 = 96;
/// The largest weight of the last layer, in hundredths of a pawn for a fully active neuron. With
/// it, no total overflows.
pub const MAX_OUTPUT_WEIGHT: i16 = (i32::MAX / (2 * WIDTH as i32) / FULL_ACTIVITY) as i16;

const FULL_ACTIVITY: i32 = (SATURATION as i32).pow(2);

/// One number for each neuron. Loops over it compile to vector instructions.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

pub struct Network {
    /// By [`input`]. Each weight fits a byte.
    pub rows: Vec<Row>,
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

    /// Reads what [`Network::to_bytes`] wrote. Missing bytes count as zero, so with none the
    /// network has no opinion.
    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut bytes = bytes.iter().copied();
        let mut next = || bytes.next().unwrap_or(0);
        let mut rows = vec![Row([0; WIDTH]); INPUTS];
        for input in stored_inputs() {
            rows[input] = Row(guess(&rows, input).map(|guess| i16::from(next().wrapping_add(guess) as i8)));
        }
        let mut wide = |_| i16::from_le_bytes([next(), next()]);
        Network {
            rows,
            outputs: from_fn(|_| from_fn(|_| from_fn(&mut wide))),
            biases: Row(from_fn(&mut wide)),
            output_biases: from_fn(wide),
        }
    }

    /// The first layer's weights in a byte each, less a guess; then all others in two bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let pairs = |input: usize| self.rows[input].0.into_iter().zip(guess(&self.rows, input));
        let narrow =
            stored_inputs().flat_map(pairs).map(|(weight, guess)| (weight as u8).wrapping_sub(guess));
        let outputs = self.outputs.into_iter().flatten().flatten();
        let wide = outputs.chain(self.biases.0).chain(self.output_biases);
        narrow.chain(wide.flat_map(i16::to_le_bytes)).collect()
    }

    /// What to add to the score of the side to move, given its sums and the other side's.
    #[inline(always)]
    pub(super) fn opinion(&self, sums: [&Row; 2], stage: usize) -> i32 {
        let total = weigh(sums[0], &self.outputs[stage][0]) + weigh(sums[1], &self.outputs[stage][1]);
        total / FULL_ACTIVITY + i32::from(self.output_biases[stage])
    }
}

/// An input's weights as its neighbours on the board suggest them. What is left compresses better.
#[inline(never)]
fn guess(rows: &[Row], input: usize) -> [u8; WIDTH] {
    let square = Square::from_index(input);
    let neighbour = |(files, ranks)| match square.offset(files, ranks) {
        Some(other) => rows[input - square.index() + other.index()].0,
        None => [0; WIDTH],
    };
    let [left, below, between] = [(-1, 0), (0, -1), (-1, -1)].map(neighbour);
    from_fn(|neuron| (left[neuron] + below[neuron] - between[neuron]) as u8)
}

#[inline(always)]
fn weigh(sums: &Row, weights: &[i16; WIDTH]) -> i32 {
    let mut total = 0;
    for (&sum, &weight) in sums.0.iter().zip(weights) {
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

/// The inputs that can occur: no pawn is on a back rank, and no side sees its king on the right.
pub fn stored_inputs() -> impl Iterator<Item = usize> {
    (0..INPUTS).filter(|input| {
        let (kind, square) = (input / 64, Square::from_index(*input));
        let is_stray_pawn = kind % 8 == Role::Pawn.index() && matches!(square.rank(), 0 | 7);
        let is_stray_king = kind == Role::King.index() && square.file() >= 4;
        kind % 8 < NO_PIECE && !is_stray_pawn && !is_stray_king
    })
}
