//! One square of the board.

use std::fmt::{self, Write};

use super::Color;

/// A square. Files and ranks count from 0, and a1 comes first.
///
/// ```
/// use gridcade::chess::rules::Square;
///
/// assert_eq!(Square::parse("e4"), Some(Square::new(4, 3)));
/// assert_eq!(Square::new(7, 7).to_string(), "h8");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square at a file and a rank, both taken modulo 8.
    pub const fn new(file: u8, rank: u8) -> Square {
        Square(rank % 8 * 8 + file % 8)
    }

    /// The square at a file and a rank, if they are on the board.
    pub(crate) fn try_new(file: i32, rank: i32) -> Option<Square> {
        let on_board = (0..8).contains(&file) && (0..8).contains(&rank);
        on_board.then(|| Square::new(file as u8, rank as u8))
    }

    /// The square with an index, taken modulo 64.
    pub(crate) const fn from_index(index: usize) -> Square {
        Square((index % 64) as u8)
    }

    /// Reads a name such as `e4`.
    pub fn parse(name: &str) -> Option<Square> {
        match *name.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Some(Square::new(file - b'a', rank - b'1')),
            _ => None,
        }
    }

    /// All squares, from a1 along each rank to h8.
    pub fn all() -> impl DoubleEndedIterator<Item = Square> {
        (0..64).map(Square)
    }

    /// From 0 for a1 to 63 for h8.
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table its bounds check.
        self.0 as usize % 64
    }

    /// From 0 for the a-file to 7.
    pub const fn file(self) -> u8 {
        self.0 % 8
    }

    /// From 0 for the first rank to 7.
    pub const fn rank(self) -> u8 {
        self.0 / 8 % 8
    }

    /// From `a` to `h`.
    pub(crate) fn file_letter(self) -> char {
        char::from(b'a' + self.file())
    }

    /// From `1` to `8`.
    pub(crate) fn rank_digit(self) -> char {
        char::from(b'1' + self.rank())
    }

    /// The square some files and ranks away, if it is on the board.
    pub fn offset(self, files: i32, ranks: i32) -> Option<Square> {
        Square::try_new(i32::from(self.file()) + files, i32::from(self.rank()) + ranks)
    }

    /// The number of king steps to another square.
    pub fn distance(self, other: Square) -> u8 {
        let files = self.file().abs_diff(other.file());
        files.max(self.rank().abs_diff(other.rank()))
    }

    /// The square as `color` sees it, with its own back rank first.
    pub(crate) fn seen_by(self, color: Color) -> Square {
        Square(self.0 ^ color.pick(0, 56))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char(self.file_letter())?;
        out.write_char(self.rank_digit())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
