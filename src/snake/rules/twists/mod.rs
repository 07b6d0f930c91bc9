//! What each twist does. None knows of another: they meet only on the [`Field`](super::field::Field).

mod boxes;
mod keys;
mod maze;
mod moving;
mod poison;
mod rule;
mod short;
mod walls;

pub use rule::Rule;

use super::thing::Kind;
use super::twist::Twists;

/// In the order of [`Twist::ALL`](super::twist::Twist::ALL).
static RULES: [Rule; 12] = [
    short::WRAP,
    maze::MAZE,
    short::PORTALS,
    short::SPEEDUP,
    walls::WALLS,
    poison::POISON,
    moving::MOVING,
    short::DARK,
    keys::KEYS,
    boxes::BOXES,
    short::SWAP,
    short::STATUES,
];

pub fn rules(twists: Twists) -> impl DoubleEndedIterator<Item = &'static Rule> {
    twists.iter().map(|twist| &RULES[twist as usize])
}

/// A thing acts alike whether its twist or a stage's map has put it there.
pub fn meeting(kind: Kind) -> Option<rule::Meet> {
    RULES.iter().filter_map(|rule| rule.meet).find(|meeting| meeting.0 == kind).map(|meeting| meeting.1)
}
