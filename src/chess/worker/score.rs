//! Scores as players read them, and how a review grades a move.

use std::fmt;

use crate::chess::engine::interpolate;
use crate::chess::rules::Color;

/// The thousandths of a point to expect from a lead of 0, 1, 2 and more pawns: a logistic curve.
const SHARE_BY_PAWNS: [u16; 11] = [500, 590, 675, 750, 812, 862, 900, 928, 949, 964, 975];

/// Who stands better. It displays as `+0.35`, or as `#3` and `#-3` for White's and Black's mates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// White's lead in hundredths of a pawn.
    Centipawns(i32),
    /// A forced mate; in 0 moves if it stands on the board.
    Mate { winner: Color, moves: u32 },
}

impl Score {
    /// White's expected share of the point, from 0 to 1000, for a bar or a graph.
    pub fn white_share(self) -> u32 {
        let lead = match self {
            Score::Mate { winner, .. } => return winner.pick(1000, 0),
            Score::Centipawns(lead) => lead,
        };
        let share = interpolate(&SHARE_BY_PAWNS, 100, lead.unsigned_abs().min(999));
        if lead >= 0 { share } else { 1000 - share }
    }

    /// The thousandths of a point that a move from this score to that one gave away.
    pub fn loss(self, mover: Color, after: Score) -> u32 {
        let (before, after) = (self.white_share(), after.white_share());
        mover.pick(before.saturating_sub(after), after.saturating_sub(before))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Score::Mate { moves: 0, .. } => out.write_str("#"),
            Score::Mate { winner, moves } => write!(out, "#{}{moves}", winner.pick("", "-")),
            Score::Centipawns(lead) => {
                let sign = ["-", "", "+"][(lead.signum() + 1) as usize];
                write!(out, "{sign}{}.{:02}", lead.unsigned_abs() / 100, lead.unsigned_abs() % 100)
            }
        }
    }
}

/// How bad a move was, by the share of the point that it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// 5% or more.
    Inaccuracy,
    /// 10% or more.
    Mistake,
    /// 15% or more.
    Blunder,
}

impl Fault {
    /// Grades a move by the scores of the positions before and after it.
    pub fn of(mover: Color, before: Score, after: Score) -> Option<Fault> {
        match before.loss(mover, after) {
            0..50 => None,
            50..100 => Some(Fault::Inaccuracy),
            100..150 => Some(Fault::Mistake),
            _ => Some(Fault::Blunder),
        }
    }
}

/// A side's accuracy in percent, from the [loss](Score::loss) of each of its moves. It lies halfway
/// between the plain mean and the harmonic one, so that many easy moves don't hide a blunder.
pub fn accuracy(losses: &[u32]) -> Option<u32> {
    /// A move's, for a loss of 0, 50, 100 and more: a fifth less at each step.
    const BY_LOSS: [u16; 12] = [100, 80, 64, 51, 41, 33, 26, 21, 17, 13, 11, 9];
    const SCALE: u64 = 1_000_000;
    let (count, mut sum, mut reciprocals) = (losses.len() as u64, 0, 0);
    for &loss in losses {
        let percent = u64::from(interpolate(&BY_LOSS, 50, loss.min(549)));
        (sum, reciprocals) = (sum + percent, reciprocals + SCALE / percent);
    }
    Some((sum.checked_div(count)? + count * SCALE / reciprocals).div_ceil(2) as u32)
}
