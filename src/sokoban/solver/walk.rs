//! The keeper's walks between pushes.

use super::board::{Board, Square, State};
use super::direction::{SearchDirection, Shove};
use crate::game::Dir;
use crate::sokoban::rules::step::Move;

const UNREACHED: u16 = u16::MAX;

/// Walking distances from one square.
pub(super) struct Walker {
    steps: Vec<u16>,
    queue: Vec<Square>,
}

impl Walker {
    pub fn new(board: &Board) -> Self {
        Self { steps: vec![UNREACHED; board.size()], queue: Vec::new() }
    }

    /// Returns the work done.
    pub fn measure(&mut self, board: &Board, state: &State, from: Square) -> usize {
        self.steps.fill(UNREACHED);
        self.steps[from] = 0;
        self.queue.clear();
        self.queue.push(from);
        let mut head = 0;
        while let Some(&square) = self.queue.get(head) {
            head += 1;
            for next in board.around(square) {
                if state.is_free(next) & (self.steps[next] == UNREACHED) {
                    self.steps[next] = self.steps[square] + 1;
                    self.queue.push(next);
                }
            }
        }
        2 * head
    }

    pub fn steps_to(&self, square: Square) -> Option<u16> {
        Some(self.steps[square]).filter(|&steps| steps != UNREACHED)
    }
}

/// The pushes with the shortest walks between them, turning as seldom as comes easily.
pub(super) fn moves(direction: &SearchDirection, pushes: &[Shove]) -> Vec<Move> {
    let board = direction.board;
    let (mut state, mut walker, mut moves) = (board.start.clone(), Walker::new(board), Vec::new());
    let mut heading = 0;
    for &push in pushes {
        if state.keeper != direction.stand(push) {
            walker.measure(board, &state, direction.stand(push));
            let is_nearer = |at, side| walker.steps[board.next(at, side)] < walker.steps[at];
            while let Some(side) =
                (0..4).map(|turn| heading ^ turn).find(|&side| is_nearer(state.keeper, side))
            {
                (heading, state.keeper) = (side, board.next(state.keeper, side));
                moves.push(Move { dir: Dir::ALL[side], push: false });
            }
        }
        heading = push.heading;
        direction.apply(&mut state, push);
        moves.push(Move { dir: Dir::ALL[heading], push: true });
    }
    moves
}

/// The pushes among legal moves from the start.
pub(super) fn pushes(board: &Board, moves: &[Move]) -> Vec<Shove> {
    let mut keeper = board.start.keeper;
    let push = |step: &Move| {
        keeper = board.next(keeper, step.dir as usize);
        step.push.then_some(Shove { from: keeper, heading: step.dir as usize })
    };
    moves.iter().filter_map(push).collect()
}
