//! The ground that a round is played on: edges, walls and portals.

use super::settings::{Mode, Settings, Size};
use crate::game::Dir;

/// A cell's number, counted row by row from the top left.
pub type Cell = usize;

const MAZES: &str = include_str!("../../../levels/mazes.txt");
const MAZE_SIDE: usize = 9;

#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    pub size: Size,
    pub wraps: bool,
    pub walls: Vec<Cell>,
    /// Portals `2n` and `2n + 1` lead to each other. Nothing ever rests on one.
    pub portals: Vec<Cell>,
}

impl Board {
    pub(crate) fn new(settings: &Settings) -> Self {
        let Settings { mode, size, maze, .. } = *settings;
        let wraps = matches!(mode, Mode::Wrap | Mode::Peaceful);
        let mut board = Self { size, wraps, walls: Vec::new(), portals: Vec::new() };
        if mode == Mode::Maze {
            board.build_maze(maze);
        } else if mode == Mode::Portals {
            let (x, y) = (size.cols / 4, size.rows / 4);
            let (left, right) = (board.cell(x, y), board.cell(size.cols - 1 - x, y));
            board.portals = vec![left, board.opposite(left), right, board.opposite(right)];
        }
        board
    }

    fn build_maze(&mut self, maze: usize) {
        let mut squares = Vec::new();
        for line in MAZES.split('\n').filter(|line| !line.starts_with(';')) {
            squares.extend_from_slice(line.trim_end().as_bytes());
        }
        let is_wall = |x, y| squares.get((maze * MAZE_SIDE + y) * MAZE_SIDE + x) == Some(&b'#');
        for cell in 0..self.size.cells() {
            let (x, y) = self.xy(cell);
            let ([left, right], [top, bottom]) =
                (pattern_lines(x, self.size.cols), pattern_lines(y, self.size.rows));
            if is_wall(left, top) && is_wall(right, top) && is_wall(left, bottom) && is_wall(right, bottom) {
                self.walls.push(cell);
            }
        }
    }

    pub fn cell(&self, x: usize, y: usize) -> Cell {
        y * self.size.cols + x
    }

    pub fn xy(&self, cell: Cell) -> (usize, usize) {
        (cell % self.size.cols, cell / self.size.cols)
    }

    /// The cell half a turn around the centre.
    pub(crate) fn opposite(&self, cell: Cell) -> Cell {
        self.size.cells() - 1 - cell
    }

    /// Where one step leads, through edges that wrap and through portals. `None` is off the board.
    pub fn step(&self, from: Cell, dir: Dir) -> Option<Cell> {
        let next = self.neighbour(from, dir)?;
        match self.portals.iter().position(|&portal| portal == next) {
            Some(portal) => self.neighbour(self.portals[portal ^ 1], dir),
            None => Some(next),
        }
    }

    fn neighbour(&self, from: Cell, dir: Dir) -> Option<Cell> {
        let along = |at: usize, delta: i32, side: usize| {
            let next = (at + side).wrapping_add_signed(delta as isize);
            (self.wraps || next / side == 1).then_some(next % side)
        };
        let ((x, y), (dx, dy)) = (self.xy(from), dir.delta());
        Some(self.cell(along(x, dx, self.size.cols)?, along(y, dy, self.size.rows)?))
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
