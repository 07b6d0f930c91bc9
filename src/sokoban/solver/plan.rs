//! A packing order: the sets of squares that boxes should cover, one stage after another.

use super::board::{Square, State, WALL};
use super::budget::{Budget, Spent};
use super::direction::SearchDirection;
use super::macro_move::MacroMove;

/// From one stage to the next a box arrives on `to`: a parked one, or a new one if `from` is [`WALL`].
#[derive(Clone, Copy)]
struct Step {
    from: Square,
    to: Square,
}

#[derive(Clone)]
pub(super) struct Plan {
    steps: Vec<Step>,
    /// By square: one more than the last step that a new box from there could serve.
    deadlines: Vec<u16>,
    /// By square: a bit for each stage that covers it, in `words` words.
    covered: Vec<u64>,
    words: usize,
}

impl Plan {
    /// `unpacking` takes the boxes off their targets and off the board. The plan is its reverse.
    pub fn new(
        direction: &SearchDirection,
        unpacking: &[MacroMove],
        budget: &mut Budget,
    ) -> Result<Self, Spent> {
        let size = direction.board.size();
        let steps: Vec<_> = unpacking
            .iter()
            .rev()
            .map(|macro_move| Step { from: macro_move.to(), to: macro_move.from() })
            .collect();
        let words = steps.len() / 64 + 1;
        let (mut deadlines, mut covered) = (vec![0; size], vec![0; size * words]);
        let mut placed = direction.board.state_with(&[]);
        for (step, stage) in steps.iter().zip(1..) {
            budget.spend(10 * size)?;
            if step.from == WALL {
                let reach = direction.targets_within_reach(placed.blocked(), &[step.to]);
                direction
                    .board
                    .squares()
                    .filter(|&square| reach[square] != 0)
                    .for_each(|square| deadlines[square] = stage as u16);
                placed.add(step.to);
            } else {
                placed.shift(step.from, step.to);
            }
            placed
                .boxes()
                .iter()
                .for_each(|square| covered[square * words + stage / 64] |= 1 << (stage % 64));
        }
        Ok(Self { steps, deadlines, covered, words })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..]) + size_of_val(&self.deadlines[..]) + size_of_val(&self.covered[..])
    }

    pub fn stages(&self) -> usize {
        self.steps.len()
    }

    pub fn deadline(&self, square: Square) -> usize {
        self.deadlines[square].into()
    }

    pub fn covers(&self, stage: usize, square: Square) -> bool {
        self.covered[square * self.words + stage / 64] >> (stage % 64) & 1 != 0
    }

    /// The last stage that the boxes cover, without the one on `lifted`. Notes in `gains`, by
    /// square, any later stage that one more box there would complete.
    pub fn stage(&self, state: &State, lifted: Square, gains: &mut [u16]) -> usize {
        gains.fill(0);
        let is_missing = |square| square != WALL && (square == lifted || state.is_free(square));
        // While just one square is missing, the sum of the missing squares names it.
        let (mut reached, mut missing, mut sum) = (0, 0, 0);
        for (step, stage) in self.steps.iter().zip(1..) {
            if is_missing(step.to) {
                (missing, sum) = (missing + 1, sum + step.to);
            }
            if is_missing(step.from) {
                (missing, sum) = (missing - 1, sum - step.from);
            }
            match missing {
                0 => reached = stage,
                1 => gains[sum] = stage as u16,
                _ => {}
            }
        }
        reached
    }

    /// How many boxes would be shut out if the plan went on from `stage`. `due` is scratch space.
    pub fn strays(&self, boxes: impl Iterator<Item = Square>, stage: usize, due: &mut Vec<u16>) -> usize {
        due.clear();
        due.resize(self.stages() + 1, 0);
        boxes
            .filter(|&square| !self.covers(stage, square))
            .for_each(|square| due[self.deadline(square).max(stage)] += 1);
        let mut waiting = i32::from(due[stage]);
        let mut worst = waiting;
        for (step, &boxes) in self.steps[stage..].iter().zip(&due[stage + 1..]) {
            waiting += i32::from(boxes) - i32::from(step.from == WALL);
            worst = worst.max(waiting);
        }
        worst as usize
    }
}
