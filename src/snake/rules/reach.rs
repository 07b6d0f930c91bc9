//! Where a snake can get to and away from again. Snakes are no obstacle here, since they move on.

use super::board::{Board, Cell};
use crate::game::Dir;

/// For each cell, whether a way leads there from one of the heads, and it is in no dead end.
pub fn open_cells(board: &Board, is_blocked: &[bool], heads: &[Cell]) -> Vec<bool> {
    let (mut is_open, mut reached) = (vec![false; is_blocked.len()], heads.to_vec());
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        next += 1;
        for side in board.around(cell).filter(|&side| !is_blocked[side]) {
            reached.extend((!std::mem::replace(&mut is_open[side], true)).then_some(side));
        }
    }
    while let Some(cell) = reached.pop() {
        if is_open[cell] && board.around(cell).filter(|&side| is_open[side]).count() < 2 {
            is_open[cell] = false;
            reached.extend(board.around(cell));
        }
    }
    is_open
}

/// The eight cells around one, clockwise from above. `None` is off the board.
pub fn ring(board: &Board, cell: Cell) -> [Option<Cell>; 8] {
    std::array::from_fn(|index| {
        let side = board.neighbour(cell, Dir::ALL[index / 2]);
        if index % 2 == 0 { side } else { board.neighbour(side?, Dir::ALL[(index / 2 + 1) % 4]) }
    })
}

/// Whether a block in this cell would leave the open cells around it joined, and none of them a dead end.
pub fn stays_open(board: &Board, is_open: &[bool], cell: Cell) -> bool {
    let (open, ring) = (|cell: Option<Cell>| cell.is_some_and(|cell| is_open[cell]), ring(board, cell));
    let exits = |side| board.around(side).filter(|&next| is_open[next]).count();
    let is_spoilt = |side: &Cell| board.portals.contains(side) || is_open[*side] && exits(*side) < 3;
    let gaps = (0..ring.len()).filter(|&at| open(ring[at]) && !open(ring[(at + 1) % ring.len()]));
    !ring.iter().step_by(2).flatten().any(is_spoilt) && gaps.count() <= 1
}
