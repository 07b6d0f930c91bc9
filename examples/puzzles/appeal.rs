//! The kinds of sound puzzle that nobody enjoys.

use gridcade::chess::puzzle::{Puzzle, Theme, exchange, lead};
use gridcade::chess::rules::{Color, Position, Role};

use crate::games::CROWD;

/// In points: about a piece.
const PIECE: i32 = 3;

pub fn is_dull(puzzle: &Puzzle) -> bool {
    let position = puzzle.start.play(puzzle.moves[0]);
    let lead = lead(&position, position.turn());
    let mates = puzzle.moves.iter().fold(puzzle.start, |position, &mv| position.play(mv)).is_checkmate();
    let takes_a_gift = !mates && exchange(&position, puzzle.moves[1]) >= PIECE;
    // Nobody looks for a rescue who sees no danger.
    let saves_nothing = puzzle.themes.contains(Theme::Equality) && lead > -2;
    lead >= PIECE
        || takes_a_gift
        || saves_nothing
        || Color::ALL.into_iter().any(|color| looks_odd(&position, color))
}

/// Whether a side has promoted to a spare piece, or its king has strolled into a crowd.
fn looks_odd(position: &Position, color: Color) -> bool {
    let exceeds = |(role, most)| position.pieces(color, role).count() > most;
    let strolls =
        position.occupied().count() >= CROWD && position.king(color).rank().abs_diff(color.back_rank()) >= 2;
    strolls
        || [(Role::Queen, 1), (Role::Rook, 2), (Role::Bishop, 2), (Role::Knight, 2)].into_iter().any(exceeds)
}
