//! Where the keeper can walk while all boxes stay within a fence.
//!
//! The floor outside never changes, so each part of it is one node of a small graph, and each square
//! of the fence another. A flood of that graph is a few operations on bits.

use super::board::{Board, Square, State, WALL};
use super::corral::Fence;

type Nodes = u128;
/// In place of a node. It is never reached.
const NOWHERE: u8 = Nodes::BITS as u8 - 1;

pub(super) struct Enclosure {
    /// By square.
    nodes: Vec<u8>,
    /// By node: one of its squares, and its neighbours.
    squares: Vec<Square>,
    neighbours: Vec<Nodes>,
    queue: Vec<u16>,
    reached: Nodes,
}

impl Enclosure {
    pub fn new(board: &Board) -> Self {
        let (nodes, queue) = (vec![NOWHERE; board.size()], vec![0; board.size() + 1]);
        Self { nodes, squares: Vec::new(), neighbours: Vec::new(), queue, reached: 0 }
    }

    /// Says whether the graph is small enough.
    pub fn build(&mut self, board: &Board, fence: &Fence) -> bool {
        self.squares.clear();
        self.squares.extend(fence.boxes.iter().chain(&fence.inside));
        let members = self.squares.len();
        if members >= usize::from(NOWHERE) {
            return false;
        }
        self.nodes.fill(NOWHERE);
        self.squares.iter().zip(0..).for_each(|(&square, node)| self.nodes[square] = node);
        self.neighbours.clear();
        self.neighbours.resize(members, 0);
        for member in 0..members {
            for next in board.around(self.squares[member]).into_iter().filter(|&next| next != WALL) {
                if self.nodes[next] == NOWHERE {
                    if self.squares.len() == usize::from(NOWHERE) {
                        return false;
                    }
                    self.add_outside(board, next);
                }
                self.neighbours[member] |= 1 << self.nodes[next];
                self.neighbours[usize::from(self.nodes[next])] |= 1 << member;
            }
        }
        true
    }

    fn add_outside(&mut self, board: &Board, from: Square) {
        let (node, nodes, queue) = (self.squares.len() as u8, &mut self.nodes[..], &mut self.queue[..]);
        self.squares.push(from);
        self.neighbours.push(0);
        (nodes[WALL], nodes[from], queue[0]) = (node, node, from as u16);
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            for next in board.around(queue[head].into()) {
                let is_new = nodes[next] == NOWHERE;
                queue[tail] = next as u16;
                tail += usize::from(is_new);
                nodes[next] = if is_new { node } else { nodes[next] };
            }
            head += 1;
        }
        nodes[WALL] = NOWHERE;
    }

    /// Finds the keeper's region. Returns a square that stands for all of it.
    pub fn find_keepers(&mut self, state: &State) -> Square {
        let bit = |square: Square| -> Nodes { 1 << self.nodes[square] };
        let blocked = state.boxes().iter().fold(0, |bits, &square| bits | bit(square));
        let (mut reached, mut done) = (bit(state.keeper), 0);
        while reached != done {
            let node = (reached ^ done).trailing_zeros();
            done |= 1 << node;
            reached |= self.neighbours[node as usize] & !blocked;
        }
        self.reached = reached;
        self.squares[reached.trailing_zeros() as usize]
    }

    pub fn reaches(&self, square: Square) -> bool {
        self.reached >> self.nodes[square] & 1 != 0
    }
}
