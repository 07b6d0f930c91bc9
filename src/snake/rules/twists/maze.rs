//! One of five mazes is stretched over the board.

use super::rule::Rule;
use crate::snake::rules::board::Board;
use crate::snake::rules::settings::Settings;

const MAZES: &str = include_str!("../../../../levels/mazes.txt");
const MAZE_SIDE: usize = 9;

pub const MAZE: Rule = Rule { build, ..Rule::NONE };

fn build(board: &mut Board, settings: &Settings) {
    let mut squares = Vec::new();
    for line in MAZES.split('\n').filter(|line| !line.starts_with(';')) {
        squares.extend_from_slice(line.trim_end().as_bytes());
    }
    let is_wall = |x, y| squares.get((settings.maze * MAZE_SIDE + y) * MAZE_SIDE + x) == Some(&b'#');
    for cell in 0..board.size.cells() {
        let (x, y) = board.xy(cell);
        let ([left, right], [top, bottom]) =
            (pattern_lines(x, board.size.cols), pattern_lines(y, board.size.rows));
        if is_wall(left, top) && is_wall(right, top) && is_wall(left, bottom) && is_wall(right, bottom) {
            board.walls.push(cell);
        }
    }
}

/// The two lines of a maze's pattern that a line of the board lies between: the same one twice
/// where it lies on it. Both halves are measured from their own edge, which keeps symmetry.
fn pattern_lines(at: usize, side: usize) -> [usize; 2] {
    const MIDDLE: usize = MAZE_SIDE / 2;
    let from_edge = at.min(side - 1 - at);
    let place = |line: usize| (line * ((side - 1) / 2) + MIDDLE / 2) / MIDDLE;
    let after = (0..MIDDLE).find(|&line| place(line) >= from_edge).unwrap_or(MIDDLE);
    let lines = [after - usize::from(place(after) > from_edge), after];
    if at == from_edge { lines } else { lines.map(|line| MAZE_SIDE - 1 - line) }
}
