//! A position as the trainer sees it: its features and inputs, and the result that they should predict.

use gridcade::chess::engine::evaluation::features::{note_activity, note_structure};
use gridcade::chess::engine::evaluation::network::{OPENING_PHASE, input, kind, phase, stage, views};
use gridcade::chess::engine::evaluation::{FULLY_WINNABLE, is_mating_drill, winnable};
use gridcade::chess::rules::{Color, Position};

use crate::self_play::Record;

/// The score, in hundredths of a pawn, that makes a win e times as likely as a loss.
pub const SCALE: f32 = 190.0;
/// How much a position's target owes to the next one's, against its own search (TD-lambda).
/// The result alone is noisy; the search alone would teach little that is new.
const HINDSIGHT: f32 = 0.8;
/// Scores from here up say that the game is over, and nothing about the pieces' places.
const SETTLED: i16 = 2_000;
const CAPACITY: usize = 224;

/// All values are for the side to move, and pairs begin with it.
#[derive(Clone, Copy)]
pub struct Sample {
    /// The inputs in that side's view, its features, and the other side's, one after the other.
    indices: [u16; CAPACITY],
    ends: [u8; 3],
    /// The bits that turn an input into the other side's view of it.
    other_view: u16,
    pub stage: u8,
    /// The shares of the middlegame score and of the ending score.
    pub blend: [f32; 2],
    /// The share of a lead that counts.
    pub winnable: [f32; 2],
    /// The expected result, from 0 to 1.
    pub target: f32,
}

impl Sample {
    /// None for the rare position with more features than there is room for.
    fn new(position: &Position, target: f32) -> Option<Sample> {
        let sides = [position.turn(), !position.turn()];
        let [own, other] = sides.map(|color| views(position)[color.index()]);
        let mut tallies: [Vec<u16>; 2] = [Vec::with_capacity(128), Vec::with_capacity(128)];
        for color in Color::ALL {
            note_structure(position, color, &mut tallies[color.index()]);
        }
        note_activity(position, tallies.each_mut());
        let inputs: Vec<_> = position
            .occupied()
            .into_iter()
            .map(|square| input(kind(position, square), square, own) as u16)
            .collect();
        let lists = [&inputs, &tallies[sides[0].index()], &tallies[sides[1].index()]];
        let (mut indices, mut ends, mut end) = ([0; CAPACITY], [0; 3], 0);
        for (list, its_end) in lists.into_iter().zip(&mut ends) {
            indices.get_mut(end..end + list.len())?.copy_from_slice(list);
            end += list.len();
            *its_end = end as u8;
        }
        let middlegame = phase(position) as f32 / OPENING_PHASE as f32;
        Some(Sample {
            indices,
            ends,
            other_view: (own ^ other) as u16,
            stage: stage(position) as u8,
            blend: [middlegame, 1.0 - middlegame],
            winnable: sides.map(|color| winnable(position, color) as f32 / FULLY_WINNABLE as f32),
            target: sides[0].pick(target, 1.0 - target),
        })
    }

    /// The inputs in the view of the side to move (0) or of the other (1).
    pub fn inputs(&self, side: usize) -> impl Iterator<Item = usize> {
        let view = [0, self.other_view][side];
        self.indices[..usize::from(self.ends[0])].iter().map(move |input| usize::from(input ^ view))
    }

    pub fn features(&self, side: usize) -> impl Iterator<Item = usize> {
        self.indices[usize::from(self.ends[side])..usize::from(self.ends[side + 1])]
            .iter()
            .copied()
            .map(usize::from)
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
            samples.extend(Sample::new(&position, target));
        }
        position = position.play(mv);
    }
}

/// The result to expect from a score in units of `SCALE`.
pub fn expectation(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}
