//! Boards to test on.

use gridcade::game::{Dir, Rng};
use gridcade::sokoban::rules::level::{Level, Position};
use gridcade::sokoban::rules::step;

pub const FIRST: &str = "#######|#.  @ #|# $ $ #|#. #  #|#######";
/// Won by `RR`.
pub const CORRIDOR: &str = "######|#@$ .#|######";
/// Won by `RR`, with room for longer ways and for mistakes.
pub const ROOM: &str = "#######|#     #|#@$ . #|#     #|#######";

pub fn level(text: &str) -> Level {
    Level::parse(text).unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

/// A closed board with walls, boxes and goals strewn at random. It may well be unsolvable.
pub fn random_level(rng: &mut Rng, side: usize, boxes: usize) -> Level {
    let inner = |rng: &mut Rng| (1 + rng.below(side - 2)) * side + 1 + rng.below(side - 2);
    let mut squares = vec!['#'; side * side];
    for _ in 0..2 * (side - 2) * (side - 2) {
        squares[inner(rng)] = ' ';
    }
    let mut place = |rng: &mut Rng, changes: &[(char, char)]| loop {
        let square = &mut squares[inner(rng)];
        if let Some(change) = changes.iter().find(|change| change.0 == *square) {
            break *square = change.1;
        }
    };
    for _ in 0..boxes {
        place(rng, &[(' ', '.')]);
        place(rng, &[(' ', '$'), ('.', '*')]);
    }
    place(rng, &[(' ', '@'), ('.', '+')]);
    level(&squares.chunks(side).map(String::from_iter).collect::<Vec<_>>().join("|"))
}

/// The positions one step away, each with whether the step pushes.
pub fn successors(level: &Level, position: &Position) -> Vec<(Position, bool)> {
    let after = |dir| {
        let mut next = position.clone();
        step::step(level, &mut next, dir).map(|step| (next, step.push))
    };
    Dir::ALL.into_iter().filter_map(after).collect()
}

/// An open hall with a box near one corner and its goal near the other.
pub fn hall(side: usize) -> String {
    let square = |x: usize, y: usize| match (x, y) {
        _ if x == 0 || y == 0 || x == side - 1 || y == side - 1 => '#',
        (1, 1) => '@',
        (2, 2) => '$',
        _ if (x, y) == (side - 3, side - 3) => '.',
        _ => ' ',
    };
    (0..side).map(|y| (0..side).map(|x| square(x, y)).collect::<String>()).collect::<Vec<_>>().join("\n")
}
