//! The cheapest solution, by A* over pushes with the keeper's exact square.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::budget::{Budget, Spent};
use super::deadlock::Deadlocks;
use super::direction::{SearchDirection, Shove};
use super::key_table::KeyTable;
use super::walk::Walker;

/// What a push costs beyond the step that makes it, and what a step costs.
#[derive(Clone, Copy)]
pub(super) struct Prices {
    push: u64,
    step: u64,
}

impl Prices {
    pub const PUSHES_FIRST: Self = Self { push: 1 << 28, step: 1 };
    pub const STEPS_FIRST: Self = Self { push: 1, step: 1 << 28 };
}

struct Node {
    cost: u64,
    parent: u32,
    /// Of the push that led here.
    heading: u8,
}

/// `None` if there is no solution. With `within`, only its arrangements of boxes may be used.
pub(super) fn search(
    direction: &SearchDirection,
    prices: Prices,
    within: Option<&KeyTable>,
    budget: &mut Budget,
) -> Result<Option<Vec<Shove>>, Spent> {
    let board = direction.board;
    let (mut state, mut walker, mut deadlocks) =
        (board.start.clone(), Walker::new(board), Deadlocks::new(direction));
    let (mut seen, mut nodes) = (KeyTable::default(), vec![Node { cost: 0, parent: 0, heading: 0 }]);
    seen.insert(state.key(board.start.keeper));
    let estimate = |distance: u64| distance * (prices.push + prices.step);
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    while let Some((Reverse(bound), node)) = open.pop() {
        state.load(seen.key(node as usize));
        let distance: u64 = state.boxes().iter().map(|&square| u64::from(direction.distance[square])).sum();
        let cost = nodes[node as usize].cost;
        if distance == 0 {
            return Ok(Some(path(direction, &seen, &nodes, node as usize)));
        }
        let is_stale = bound > cost + estimate(distance);
        if is_stale || (within.is_none() && deadlocks.is_stuck(direction, &state)) {
            continue;
        }
        budget.count_position();
        budget.spend(
            walker.measure(board, &state, state.keeper) + deadlocks.take_work() + 25 * state.boxes().len(),
        )?;
        let bytes = seen.bytes() + nodes.capacity() * size_of::<Node>() + open.capacity() * 16;
        if bytes + within.map_or(0, KeyTable::bytes) > budget.table_bytes() {
            return Err(Spent);
        }
        for index in 0..state.boxes().len() * 4 {
            let push = Shove { from: state.boxes()[index / 4], heading: index % 4 };
            let Some(steps) =
                walker.steps_to(direction.stand(push)).filter(|_| direction.has_room(&state, push))
            else {
                continue;
            };
            let to = direction.apply(&mut state, push);
            if within.is_none_or(|within| within.find(state.key(0)).is_some()) {
                let cost = cost + prices.push + prices.step * (u64::from(steps) + 1);
                let (child, is_new) = seen.insert(state.key(push.from));
                if is_new {
                    nodes.push(Node { cost: u64::MAX, parent: 0, heading: 0 });
                }
                if cost < nodes[child].cost {
                    nodes[child] = Node { cost, parent: node, heading: push.heading as u8 };
                    let distance = distance + u64::from(direction.distance[to])
                        - u64::from(direction.distance[push.from]);
                    open.push((Reverse(cost + estimate(distance)), child as u32));
                }
            }
            state.shift(to, push.from);
        }
    }
    Ok(None)
}

fn path(direction: &SearchDirection, seen: &KeyTable, nodes: &[Node], mut node: usize) -> Vec<Shove> {
    let (mut state, mut pushes) = (direction.board.start.clone(), Vec::new());
    while node != 0 {
        state.load(seen.key(node));
        pushes.push(Shove { from: state.keeper, heading: nodes[node].heading.into() });
        node = nodes[node].parent as usize;
    }
    pushes.reverse();
    pushes
}
