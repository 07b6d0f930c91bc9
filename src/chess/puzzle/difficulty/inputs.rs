//! All that is measured of a puzzle.

use super::scale::{count, flag};
use super::{looks, searches};
use crate::chess::puzzle::solution::Solution;

/// Later moves of a long line add to its length, and are not examined.
const MOST_STEPS: usize = 6;
/// The first row starts with so many measures of the opponent's mistake, all 0 where it is unknown.
pub const MISTAKE_INPUTS: usize = looks::NEIGHBOUR_INPUTS;

/// A row of measures for each of the solver's moves. It ends in 1, for the bias.
pub fn inputs(solution: &Solution) -> Vec<Vec<f32>> {
    let (whole, plies) = (looks::of_puzzle(solution), &solution.plies);
    let row = |at: usize| {
        let (ply, reply) = (&plies[at], plies.get(at + 1));
        let previous = at.checked_sub(1).map(|at| &plies[at]).or(solution.mistake.as_ref());
        let mut row = looks::of_neighbour(ply, previous).to_vec();
        row.extend([flag(at == 0), count(at / 2), flag(at >= 2 && plies[at - 2].mv.to == ply.mv.from)]);
        row.extend(looks::of_neighbour(ply, reply));
        row.extend(looks::of_move(ply));
        row.extend(looks::of_choices(ply));
        row.extend(searches::of_move(ply, reply.map(|reply| reply.mv)));
        row.extend(&whole);
        row.push(1.0);
        row
    };
    (0..plies.len()).step_by(2).take(MOST_STEPS).map(row).collect()
}
