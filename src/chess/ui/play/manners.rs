//! The computer's manners: it takes a moment over a hard move, resigns a lost game, and answers a draw offer.

use crate::chess::rules::record::Record;
use crate::chess::rules::{Color, Position};
use crate::chess::worker::{Analysis, Score};
use crate::game::Millis;

/// An answer that came at once would seem no answer to the move.
pub(super) const LEAST_REPLY_MS: Millis = 400.0;
/// For each capture or check that either side has, beyond the few of any position.
const MS_A_THREAT: Millis = 150.0;
const FEW_THREATS: usize = 3;
const LONGEST_PAUSE_MS: Millis = 1_350.0;

/// It resigns at this many of its moves in a row that are hopeless.
pub(super) const HOPELESS_MOVES: u32 = 3;
/// Hopeless is at most this share of the evaluation, in thousandths, and at least so many pawns down.
const HOPELESS_SHARE: u32 = 30;
const HOPELESS_DEFICIT: i32 = 9;

/// It takes a draw where its share is under this, which late in the game is more.
const DRAW_SHARE: u32 = 400;
const LATE_DRAW_SHARE: u32 = 530;
const LATE_PLY: usize = 60;

/// How much longer than [`LEAST_REPLY_MS`] the answer to the end of a record is held back. A known
/// opening, a forced move and a recapture need no thought.
pub(super) fn pause_ms(record: &Record, position: &Position, reply: &Analysis) -> Millis {
    let last_arrival = record.move_to(record.end()).map(|last| last.to);
    let is_recapture = position.halfmove_clock() == 0 && reply.best().map(|mv| mv.to) == last_arrival;
    if reply.depth == 0 || is_recapture || position.legal_moves().len() == 1 {
        return 0.0;
    }
    let threats = forcing_moves(position) + position.pass().map_or(0, |passed| forcing_moves(&passed));
    (MS_A_THREAT * threats.saturating_sub(FEW_THREATS) as Millis).min(LONGEST_PAUSE_MS)
}

fn forcing_moves(position: &Position) -> usize {
    let moves = position.legal_moves().into_iter();
    moves.filter(|&mv| position.captured(mv).is_some() || position.play(mv).in_check()).count()
}

/// Whether the side to move is lost for anyone to see. A game from a set position is there to be
/// played out, and so is a mate that is near.
pub(super) fn is_hopeless(record: &Record, position: &Position, score: Score) -> bool {
    let color = position.turn();
    record.start().is_start()
        && !matches!(score, Score::Mate { moves: ..=3, .. })
        && share_of(color, score.white_share()) <= HOPELESS_SHARE
        && color.pick(-1, 1) * position.material_lead() >= HOPELESS_DEFICIT
}

/// Whether the computer, which plays `color`, takes a draw. `outlook` is White's share of its last evaluation.
pub(super) fn accepts_draw(record: &Record, color: Color, outlook: Option<u32>) -> bool {
    // Before it has thought about this game, it counts the pieces: a pawn is about a tenth.
    let by_material = (500 + 90 * record.position(record.end()).material_lead()).clamp(0, 1000) as u32;
    let limit = if record.ply(record.end()) < LATE_PLY { DRAW_SHARE } else { LATE_DRAW_SHARE };
    share_of(color, outlook.unwrap_or(by_material)) < limit
}

fn share_of(color: Color, white_share: u32) -> u32 {
    color.pick(white_share, 1000 - white_share)
}
