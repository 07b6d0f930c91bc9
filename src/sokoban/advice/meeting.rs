//! Where a forward and a reverse game meet, and the solution that they make together.

use super::path;
use crate::sokoban::rules::history::History;
use crate::sokoban::rules::level::Position;
use crate::sokoban::rules::step::Move;

/// A whole forward solution, if the position on the board of `moved` is one that `other`, a game of the
/// same level in the other direction, has passed. The level's start counts as passed.
pub fn solution(moved: &History, other: &History) -> Option<Vec<Move>> {
    let (count, passed) = first_meeting(other, moved.position())?;
    let (ours, theirs) = ((moved.played(), moved.position()), (&other.played()[..count], &passed));
    let (forward, reverse) = if moved.is_reverse() { (theirs, ours) } else { (ours, theirs) };
    let undone = reverse.0.iter().rev().map(|pull| Move { dir: pull.dir.opposite(), ..*pull });
    // Playing it through ends it at the win, before the jump that the reverse game began with.
    let mut whole = History::new(moved.level().clone());
    whole.play_moves(forward.0);
    whole.play_moves(&path::walk(moved.level(), forward.1, reverse.1.keeper)?);
    whole.play_moves(&undone.collect::<Vec<_>>());
    whole.is_won().then(|| whole.played().to_vec())
}

/// After how many of its moves a game first had these boxes, with a way between the two keepers.
fn first_meeting(game: &History, wanted: &Position) -> Option<(usize, Position)> {
    let (level, mut position) = (game.level(), game.position_at(0));
    let meets = |position: &Position| {
        position.boxes == wanted.boxes && path::walk(level, position, wanted.keeper).is_some()
    };
    if !game.is_reverse() && meets(&position) {
        return Some((0, position));
    }
    for (index, &step) in game.played().iter().enumerate() {
        game.rule()(level, &mut position, step);
        if step.push && meets(&position) {
            return Some((index + 1, position));
        }
    }
    None
}
