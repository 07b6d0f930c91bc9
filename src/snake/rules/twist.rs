//! The twists by name, and sets of them. What each does is in `twists`.

use super::text;
use crate::game::excerpt;

/// A small rule that combines with any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Wrap,
    Maze,
    Portals,
    Speedup,
    Walls,
    Poison,
    Moving,
    Dark,
    Keys,
    Boxes,
    Swap,
    Statues,
}

impl Twist {
    pub const ALL: [Self; 12] = [
        Self::Wrap,
        Self::Maze,
        Self::Portals,
        Self::Speedup,
        Self::Walls,
        Self::Poison,
        Self::Moving,
        Self::Dark,
        Self::Keys,
        Self::Boxes,
        Self::Swap,
        Self::Statues,
    ];
    const NAMES: [&str; 12] = [
        "wrap", "maze", "portals", "speedup", "walls", "poison", "moving", "dark", "keys", "boxes", "swap",
        "statues",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(u16);

impl Twists {
    pub const NONE: Self = Self(0);
    /// Those that are also values of `mode`.
    pub(crate) const MODES: Self =
        Self::of(Twist::Wrap).with(Twist::Maze).with(Twist::Portals).with(Twist::Speedup);

    pub const fn of(twist: Twist) -> Self {
        Self(1 << twist as u16)
    }

    pub const fn with(self, twist: Twist) -> Self {
        Self(self.0 | Self::of(twist).0)
    }

    pub(crate) fn without(self, twist: Twist) -> Self {
        Self(self.0 & !Self::of(twist).0)
    }

    pub fn contains(self, twist: Twist) -> bool {
        self.0 & Self::of(twist).0 != 0
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| self.contains(twist))
    }

    /// Reads names with commas or spaces between, in any order.
    pub(crate) fn parse(list: &str) -> Result<Self, String> {
        list.split([',', ' ']).filter(|name| !name.is_empty()).try_fold(Self::NONE, |twists, name| {
            let known = Twist::ALL.into_iter().find(|twist| twist.name().eq_ignore_ascii_case(name));
            let unknown = || text::NO_SUCH_TWIST.with(&[&excerpt(name, 40), &Twist::NAMES.join(", ")]);
            known.map(|twist| twists.with(twist)).ok_or_else(unknown)
        })
    }

    pub(crate) fn write(self) -> String {
        self.iter().map(Twist::name).collect::<Vec<_>>().join(",")
    }
}
