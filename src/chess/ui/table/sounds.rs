//! Wood on wood, and the tunes of a result.

use super::Control;
use crate::chess::rules::record::GameResult;
use crate::chess::rules::{Move, Position};
use crate::game::{Note, Wave};

const KNOCK: Note = Note::slide(Wave::Triangle, 260, 120, 55);
const MOVE: &[Note] = &[KNOCK];
const CAPTURE: &[Note] = &[Note::slide(Wave::Square, 420, 160, 30), Note::slide(Wave::Triangle, 200, 80, 85)];
const CHECK: &[Note] = &[KNOCK, Note::tone(740, 60), Note::tone(988, 110)];
const DRAW: &[Note] = &[Note::tone(440, 130), Note::tone(440, 260)];

pub(super) fn of_move(before: &Position, mv: Option<Move>, after: &Position) -> &'static [Note] {
    match mv.and_then(|mv| before.captured(mv)) {
        _ if after.in_check() && after.has_moves() => CHECK,
        Some(_) => CAPTURE,
        None => MOVE,
    }
}

pub(super) fn of_result(result: GameResult, control: Control) -> &'static [Note] {
    match result {
        GameResult::Win(winner) if control == Control::Side(!winner) => Note::LOSS,
        GameResult::Win(_) => Note::WIN,
        _ => DRAW,
    }
}
