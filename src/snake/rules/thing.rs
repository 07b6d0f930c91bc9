//! What lies on the board and can come and go.

use super::board::Cell;
use crate::game::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Food,
    Key,
    Box,
    Lock,
    /// A mark on the floor, which a snake can lie on.
    Goal,
    Poison,
    Wall,
    Statue,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["food", "key", "box", "lock", "goal", "poison", "wall", "statue"][self as usize]
    }

    pub(crate) fn kills(self) -> bool {
        matches!(self, Self::Lock | Self::Wall | Self::Statue)
    }

    /// Whether a way to the food has to go round it.
    pub fn blocks(self) -> bool {
        self.kills() || matches!(self, Self::Box | Self::Poison)
    }

    /// Whether it is a food, or holds one.
    pub(super) fn is_serving(self) -> bool {
        matches!(self, Self::Food | Self::Box | Self::Lock)
    }

    /// Whether a hungry snake makes for it.
    pub(crate) fn is_aim(self) -> bool {
        matches!(self, Self::Food | Self::Key | Self::Box)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thing {
    pub kind: Kind,
    pub cell: Cell,
    /// The direction in which it last moved, if it has.
    pub course: Option<Dir>,
    /// The step at which it came to its cell or, of one that is gone, left it.
    pub since: usize,
}
