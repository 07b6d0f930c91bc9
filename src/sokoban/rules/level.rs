//! A level that has been checked, and a position on it.

use std::fmt;
use std::ops::Range;

pub use super::error::LevelError;
pub(crate) use super::limits::MAX_SIDE;
use super::sketch::{Sketch, Square};
use crate::game::{Dir, fingerprint};

/// A square's index: `y * width + x`.
pub type Cell = usize;

/// All that moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub keeper: Cell,
    /// For each cell, whether a box stands there.
    pub boxes: Vec<bool>,
}

impl Position {
    pub fn box_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.boxes.len()).filter(|&cell| self.boxes[cell])
    }
}

/// A board with one keeper, as many boxes as goals, and no way out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Walls and goals only.
    ground: Sketch,
    floor: Vec<bool>,
    start: Position,
}

impl Level {
    /// Reads rows split by line ends or `|`, in any of the usual spellings.
    ///
    /// ```
    /// let level = gridcade::sokoban::rules::level::Level::parse("5#|#pb.#|5#")?;
    /// assert_eq!(level.to_string(), "#####\n#@$.#\n#####");
    /// # Ok::<(), gridcade::sokoban::rules::level::LevelError>(())
    /// ```
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        Self::check(Sketch::parse(text)?)
    }

    pub(crate) fn check(mut sketch: Sketch) -> Result<Self, LevelError> {
        let keeper = match sketch.cells(&Square::has_keeper)[..] {
            [] => return Err(LevelError::NoPlayer),
            [keeper] => keeper,
            [_, second, ..] => return Err(LevelError::TwoPlayers(sketch.place(second))),
        };
        match (sketch.cells(&Square::has_box).len(), sketch.cells(&Square::has_goal).len()) {
            (0, 0) => return Err(LevelError::NoBoxes),
            (boxes, goals) if boxes != goals => return Err(LevelError::Unequal { boxes, goals }),
            _ => {}
        }
        let flags =
            |has: fn(Square) -> bool| sketch.squares.iter().map(|&square| has(square)).collect::<Vec<_>>();
        let mut solid = flags(|square| square == Square::Wall);
        let floor = flood(&sketch, keeper, &solid)
            .or_else(|_| flood(&sketch, keeper, add_fixed_boxes(&sketch, &mut solid)))
            .map_err(|leak| LevelError::Open(sketch.place(leak)))?;
        let start = Position { keeper, boxes: flags(Square::has_box) };
        for square in sketch.squares.iter_mut().filter(|square| **square != Square::Wall) {
            *square = Square::Empty.with_goal(square.has_goal());
        }
        Ok(Self { ground: sketch, floor, start })
    }

    pub fn width(&self) -> usize {
        self.ground.width
    }

    pub fn height(&self) -> usize {
        self.ground.height
    }

    pub fn cells(&self) -> Range<Cell> {
        0..self.floor.len()
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.ground.squares[cell] == Square::Wall
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.ground.squares[cell] == Square::Goal
    }

    /// Whether the keeper could get there if no box were in the way. Floor is never on the
    /// board's edge. Boxes and goals may also stand off the floor, as decoration.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.floor[cell]
    }

    /// The cell next to a floor cell.
    pub fn neighbour(&self, cell: Cell, dir: Dir) -> Cell {
        self.around(cell)[dir as usize]
    }

    /// The cells next to a floor cell, in the order of [`Dir::ALL`].
    pub(crate) fn around(&self, cell: Cell) -> [Cell; 4] {
        around(cell, self.width())
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn box_count(&self) -> usize {
        self.start.box_cells().count()
    }

    pub fn is_solved(&self, position: &Position) -> bool {
        position.box_cells().all(|cell| self.is_goal(cell))
    }

    /// The position in the usual characters, without trailing spaces.
    pub fn rows(&self, position: &Position) -> Vec<String> {
        self.sketch(position).rows()
    }

    /// The same board with another start.
    pub fn starting_at(&self, position: &Position) -> Self {
        Self { start: position.clone(), ..self.clone() }
    }

    /// The start on one line, with `|` between rows and `-` for spaces.
    pub fn one_line(&self) -> String {
        self.sketch(&self.start).text("|").replace(' ', "-")
    }

    /// A hash of the content: the same for every spelling of the level, in any collection.
    pub fn key(&self) -> u64 {
        fingerprint(self.to_string().as_bytes())
    }

    pub(crate) fn square(&self, position: &Position, cell: Cell) -> Square {
        match (cell == position.keeper, position.boxes[cell]) {
            (true, _) => Square::Keeper.with_goal(self.is_goal(cell)),
            (_, true) => Square::Box.with_goal(self.is_goal(cell)),
            _ => self.ground.squares[cell],
        }
    }

    pub(crate) fn sketch(&self, position: &Position) -> Sketch {
        Sketch { squares: self.cells().map(|cell| self.square(position, cell)).collect(), ..self.ground }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.sketch(&self.start).text("\n"))
    }
}

fn around(cell: Cell, width: usize) -> [Cell; 4] {
    [cell.wrapping_sub(width), cell + 1, cell + width, cell.wrapping_sub(1)]
}

/// The cells that can be reached from `keeper`, or the nearest one where the board leaks.
fn flood(sketch: &Sketch, keeper: Cell, solid: &[bool]) -> Result<Vec<bool>, Cell> {
    let mut reached = vec![false; solid.len()];
    reached[keeper] = true;
    let mut queue = vec![keeper];
    let mut next = 0;
    while let Some(&cell) = queue.get(next) {
        next += 1;
        let (x, y) = (cell % sketch.width, cell / sketch.width);
        if x == 0 || y == 0 || x + 1 == sketch.width || y + 1 == sketch.height {
            return Err(cell);
        }
        for neighbour in around(cell, sketch.width) {
            if !solid[neighbour] && !reached[neighbour] {
                reached[neighbour] = true;
                queue.push(neighbour);
            }
        }
    }
    Ok(reached)
}

/// For each side of a board, clockwise from the top, whether it is a row of boxes on goals in place of
/// a wall. Those can't be pushed off the board, while a box in a gap of a wall is taken for a slip.
fn sides_of_boxes(sketch: &Sketch) -> [bool; 4] {
    let Sketch { width, height, ref squares } = *sketch;
    [(0, 1, width), (width - 1, width, height), (squares.len() - width, 1, width), (0, width, height)].map(|(first, step, length)| {
        let side = squares[first..].iter().step_by(step).take(length).filter(|&&square| square != Square::Empty);
        let side: Vec<_> = side.map(|&square| square == Square::BoxOnGoal).collect();
        matches!(&side[..], [first, inner @ .., _] if !inner.contains(&false) && inner.len() + usize::from(*first) > 1)
    })
}

/// Some authors close a level with boxes on goals that hold each other in place.
fn add_fixed_boxes<'a>(sketch: &Sketch, solid: &'a mut [bool]) -> &'a [bool] {
    let mut doubted = sketch.cells(&|square| square == Square::BoxOnGoal);
    for &cell in &doubted {
        solid[cell] = true;
    }
    let [top, right_side, bottom, left_side] = sides_of_boxes(sketch);
    while let Some(cell) = doubted.pop() {
        if sketch.squares.get(cell) != Some(&Square::BoxOnGoal) || !solid[cell] {
            continue;
        }
        let neighbours @ [up, right, down, left] = around(cell, sketch.width);
        let is_solid = |cell: Cell| solid.get(cell) == Some(&true);
        let is_solid_in_row = |other: Cell| other / sketch.width == cell / sketch.width && is_solid(other);
        let (x, y) = (cell % sketch.width, cell / sketch.width);
        let is_held_across = x == 0 && left_side
            || x + 1 == sketch.width && right_side
            || is_solid_in_row(left)
            || is_solid_in_row(right);
        let is_held_along =
            y == 0 && top || y + 1 == sketch.height && bottom || is_solid(up) || is_solid(down);
        if !(is_held_across && is_held_along) {
            solid[cell] = false;
            doubted.extend_from_slice(&neighbours);
        }
    }
    solid
}
