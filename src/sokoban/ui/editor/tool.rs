//! The editor's tools, and what each does to a square.

use super::text;
use crate::game::{Icon, Text};
use crate::sokoban::rules::level::Cell;
use crate::sokoban::rules::sketch::{Sketch, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Wall,
    Box,
    Goal,
    Keeper,
    Erase,
    Select,
}

impl Tool {
    pub const ALL: [Self; 6] = [Self::Wall, Self::Box, Self::Goal, Self::Keeper, Self::Erase, Self::Select];

    pub fn name(self) -> Text {
        [text::WALL, text::BOX, text::GOAL, text::KEEPER, text::ERASE, text::SELECT][self as usize]
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Wall => Icon("M3 5h18v14H3zm0 7h18M9 5v7m6 0v7"),
            Self::Box => Icon("M4 4h16v16H4zm0 16L20 4M4 4l16 16"),
            Self::Goal => Icon("M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4m8-6a2 2 0 1 0 .01 0"),
            Self::Keeper => Icon::PERSON,
            Self::Erase => Icon("m8 20-5-5L14 4l7 7-9 9zm0-10 7 7m-3 3h9"),
            Self::Select => Icon("M4 7V4h3m3 0h4m3 0h3v3m0 3v4m0 3v3h-3m-3 0h-4m-3 0H4v-3m0-3v-4"),
        }
    }

    /// Whether the square has what this tool draws.
    pub fn is_on(self, square: Square) -> bool {
        [square == Square::Wall, square.has_box(), square.has_goal(), square.has_keeper(), false, false]
            [self as usize]
    }

    /// The square with this tool's thing put on it, or taken off. Boxes and the keeper stand on goals.
    pub fn applied(self, square: Square, adding: bool) -> Square {
        match (self, adding) {
            (Self::Goal, _) => square.with_goal(adding),
            (Self::Select, _) => square,
            (Self::Erase, _) => Square::Empty,
            (_, false) if self.is_on(square) => Square::Empty.with_goal(square.has_goal()),
            (_, false) => square,
            (Self::Wall, true) => Square::Wall,
            (Self::Box, true) => Square::Box.with_goal(square.has_goal()),
            (Self::Keeper, true) => Square::Keeper.with_goal(square.has_goal()),
        }
    }
}

/// Sets a square. There is one keeper, so placing it moves it.
pub(super) fn put(sketch: &mut Sketch, cell: Cell, square: Square) {
    if square.has_keeper() {
        for other in &mut sketch.squares {
            *other = Tool::Keeper.applied(*other, false);
        }
    }
    sketch.squares[cell] = square;
}
