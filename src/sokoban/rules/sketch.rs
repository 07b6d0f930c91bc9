//! A board as it is written or drawn, before anyone has checked that it can be played.

use super::error::{LevelError, Place};
use super::limits::MAX_SIDE;
use super::run_length;
use super::run_length::Fault;

/// Room for a row of the largest board, with a generous indent and padding.
const MAX_ROW: usize = 4 * MAX_SIDE;
const TAB_WIDTH: usize = 8;

/// What one square holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Square {
    #[default]
    Empty,
    Wall,
    Goal,
    Box,
    BoxOnGoal,
    Keeper,
    KeeperOnGoal,
}

impl Square {
    pub fn read(character: char) -> Option<Self> {
        Some(match character {
            '#' | 'W' => Self::Wall,
            '.' => Self::Goal,
            '$' | 'b' => Self::Box,
            '*' | 'B' => Self::BoxOnGoal,
            '@' | 'p' => Self::Keeper,
            '+' | 'P' => Self::KeeperOnGoal,
            '-' | '_' => Self::Empty,
            space if space.is_whitespace() => Self::Empty,
            _ => return None,
        })
    }

    pub fn letter(self) -> char {
        char::from(b" #.$*@+"[self as usize])
    }

    pub fn has_goal(self) -> bool {
        matches!(self, Self::Goal | Self::BoxOnGoal | Self::KeeperOnGoal)
    }

    pub fn has_box(self) -> bool {
        matches!(self, Self::Box | Self::BoxOnGoal)
    }

    pub fn has_keeper(self) -> bool {
        matches!(self, Self::Keeper | Self::KeeperOnGoal)
    }

    /// The same contents, standing on a goal or not.
    pub fn with_goal(self, goal: bool) -> Self {
        match (self, goal) {
            (Self::Empty | Self::Wall, true) => Self::Goal,
            (Self::Box, true) => Self::BoxOnGoal,
            (Self::Keeper, true) => Self::KeeperOnGoal,
            (Self::Goal, false) => Self::Empty,
            (Self::BoxOnGoal, false) => Self::Box,
            (Self::KeeperOnGoal, false) => Self::Keeper,
            _ => self,
        }
    }
}

/// A rectangle of squares, row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub width: usize,
    pub height: usize,
    pub squares: Vec<Square>,
}

impl Sketch {
    /// Reads rows split by line ends or `|`, and crops the empty margin around them.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        let mut rows = Vec::new();
        for line in text.lines() {
            let line = line.trim_end();
            if line.is_empty() {
                continue;
            }
            for row in line.split_terminator('|') {
                if rows.len() == MAX_ROW {
                    return Err(LevelError::TooLarge);
                }
                rows.push(read_row(row, rows.len() + 1)?);
            }
        }
        let sketch = Self::crop(&rows);
        if sketch.width.max(sketch.height) > MAX_SIDE {
            return Err(LevelError::TooLarge);
        }
        Ok(sketch)
    }

    /// Without its empty margin.
    pub fn cropped(&self) -> Self {
        Self::crop(&self.squares.chunks(self.width.max(1)).map(<[_]>::to_vec).collect::<Vec<_>>())
    }

    fn crop(rows: &[Vec<Square>]) -> Self {
        let (mut left, mut top, mut right, mut bottom) = (usize::MAX, usize::MAX, 0, 0);
        for (y, row) in rows.iter().enumerate() {
            for (x, _) in row.iter().enumerate().filter(|(_, s)| **s != Square::Empty) {
                (left, top) = (left.min(x), top.min(y));
                (right, bottom) = (right.max(x + 1), y + 1);
            }
        }
        let (width, height) = (right.saturating_sub(left), bottom.saturating_sub(top));
        let mut squares = Vec::with_capacity(width * height);
        for row in rows.iter().skip(top).take(height) {
            squares.extend((left..right).map(|x| row.get(x).copied().unwrap_or_default()));
        }
        Self { width, height, squares }
    }

    /// One of this size, with `square(x, y)` at each place.
    pub fn from_fn(width: usize, height: usize, square: &dyn Fn(usize, usize) -> Square) -> Self {
        Self {
            width,
            height,
            squares: (0..width * height).map(|cell| square(cell % width, cell / width)).collect(),
        }
    }

    pub fn at(&self, x: usize, y: usize) -> Square {
        self.squares[y * self.width + x]
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.height, self.width, &|x, y| self.at(y, self.height - 1 - x))
    }

    /// The indices of the squares that are `wanted`.
    pub fn cells(&self, wanted: &dyn Fn(Square) -> bool) -> Vec<usize> {
        (0..self.squares.len()).filter(|&cell| wanted(self.squares[cell])).collect()
    }

    pub fn place(&self, cell: usize) -> Place {
        Place { row: cell / self.width + 1, column: cell % self.width + 1 }
    }

    /// The usual text of each row, without trailing spaces.
    pub fn rows(&self) -> Vec<String> {
        let text = |row: &[Square]| {
            let used = row.iter().rposition(|square| *square != Square::Empty);
            let row = &row[..used.map_or(0, |last| last + 1)];
            row.iter().map(|square| square.letter()).collect()
        };
        self.squares.chunks(self.width.max(1)).map(text).collect()
    }

    /// The rows as one text that [`Sketch::parse`] reads back.
    pub fn text(&self, separator: &str) -> String {
        let mut rows = self.rows();
        // An empty line would end the board.
        for row in rows.iter_mut().filter(|row| row.is_empty()) {
            row.push('-');
        }
        rows.join(separator)
    }
}

fn read_row(text: &str, row: usize) -> Result<Vec<Square>, LevelError> {
    let characters = run_length::expand(text.chars(), MAX_ROW).map_err(|fault| match fault {
        Fault::Malformed => LevelError::BadCount { row },
        Fault::TooLong => LevelError::TooLarge,
    })?;
    let mut squares = Vec::with_capacity(characters.len());
    for character in characters {
        let column = squares.len() + 1;
        let unknown = LevelError::UnknownCharacter(character, Place { row, column });
        squares.push(Square::read(character).ok_or(unknown)?);
        if character == '\t' {
            squares.resize(column.next_multiple_of(TAB_WIDTH), Square::Empty);
        }
    }
    Ok(squares)
}
