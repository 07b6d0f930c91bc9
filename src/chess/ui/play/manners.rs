//! What makes the computer company: it takes a moment over a hard move, and knows when it is beaten.

use crate::chess::rules::Position;
use crate::chess::rules::record::Record;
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
/// Its share of the evaluation in thousandths, and its deficit in pawns.
const HOPELESS: (u32, i32) = (30, 9);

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
    let (color, white_share) = (position.turn(), score.white_share());
    record.start().is_start()
        && !matches!(score, Score::Mate { moves: ..=3, .. })
        && color.pick(white_share, 1000 - white_share) <= HOPELESS.0
        && color.pick(-1, 1) * position.material_lead() >= HOPELESS.1
}
