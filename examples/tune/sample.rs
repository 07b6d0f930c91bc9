//! A position as the trainer sees it: its features and inputs, and the result that they should predict.

use gridcade::chess::engine::evaluation::features::{
    FEATURES, OPENING_PHASE, Tally, Term, count_features, phase,
};
use gridcade::chess::engine::evaluation::network::{input, kind, stage, views};
use gridcade::chess::engine::evaluation::{FULLY_WINNABLE, is_mating_drill, winnable};
use gridcade::chess::rules::Position;

use crate::self_play::Record;

/// The score, in hundredths of a pawn, that makes a win e times as likely as a loss.
pub const SCALE: f32 = 190.0;
/// How much a position's target owes to the next one's, against its own search (TD-lambda).
/// The result alone is noisy; the search alone would teach little that is new.
const HINDSIGHT: f32 = 0.85;
/// Scores from here up say that the game is over, and nothing about the pieces' places.
const SETTLED: i16 = 2_000;
const MAX_PIECES: usize = 32;

/// All values are for the side to move.
#[derive(Clone)]
pub struct Sample {
    inputs: [u16; MAX_PIECES],
    pieces: u8,
    /// The bits that turn an input into the other side's view of it.
    other_view: u16,
    pub stage: u8,
    /// The features that don't cancel out, with their counts.
    pub features: Box<[(u16, i16)]>,
    /// The shares of the middlegame weights and of the ending weights.
    pub blend: [f32; 2],
    /// The share of a lead that counts, for the side to move and for the other.
    pub winnable: [f32; 2],
    /// The expected result, from 0 to 1.
    pub target: f32,
}

struct Counts([i16; FEATURES]);

impl Tally for Counts {
    fn add(&mut self, term: Term, slot: usize, count: i32) {
        self.0[term.feature(slot)] += count as i16;
    }

    fn change_sides(&mut self) {
        self.0 = self.0.map(|count| -count);
    }
}

impl Sample {
    fn new(position: &Position, target: f32) -> Sample {
        let sides = [position.turn(), !position.turn()];
        let [own, other] = sides.map(|color| views(position)[color.index()]);
        let mut inputs = [0; MAX_PIECES];
        for (slot, square) in inputs.iter_mut().zip(position.occupied()) {
            *slot = input(kind(position, square), square, own) as u16;
        }
        let mut counts = Counts([0; FEATURES]);
        count_features(position, &mut counts);
        let middlegame = phase(position) as f32 / OPENING_PHASE as f32;
        Sample {
            inputs,
            pieces: position.occupied().count().min(MAX_PIECES as u32) as u8,
            other_view: (own ^ other) as u16,
            stage: stage(position) as u8,
            features: (0..).zip(counts.0).filter(|&(_, count)| count != 0).collect(),
            blend: [middlegame, 1.0 - middlegame],
            winnable: sides.map(|color| winnable(position, color) as f32 / FULLY_WINNABLE as f32),
            target: sides[0].pick(target, 1.0 - target),
        }
    }

    /// The inputs in the view of the side to move (0) or of the other (1).
    pub fn inputs(&self, side: usize) -> impl Iterator<Item = usize> {
        let view = [0, self.other_view][side];
        self.inputs[..usize::from(self.pieces)].iter().map(move |input| usize::from(input ^ view))
    }
}

/// Adds a game's calm positions: those that the search would leave to the evaluation.
pub fn add_samples(game: &Record, samples: &mut Vec<Sample>) {
    let mut targets = vec![0.0; game.moves.len()];
    let mut later = game.result;
    for (target, &(_, score)) in targets.iter_mut().zip(&game.moves).rev() {
        later = HINDSIGHT * later + (1.0 - HINDSIGHT) * expectation(f32::from(score) / SCALE);
        *target = later;
    }
    let mut position = game.start;
    for (&(mv, score), target) in game.moves.iter().zip(targets) {
        let is_calm = !position.in_check() && position.captured(mv).is_none() && mv.promotion.is_none();
        if is_calm && score.unsigned_abs() < SETTLED as u16 && !is_mating_drill(&position) {
            samples.push(Sample::new(&position, target));
        }
        position = position.play(mv);
    }
}

/// The result to expect from a score in units of `SCALE`.
pub fn expectation(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}
