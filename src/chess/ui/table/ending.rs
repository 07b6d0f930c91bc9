//! How a game ended, and how PGN says so.

use crate::chess::rules::Outcome;
use crate::chess::rules::record::{GameResult, Record};
use crate::chess::ui::text;

pub(super) const TERMINATION: &str = "Termination";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Checkmate,
    Stalemate,
    Repetition,
    FiftyMoves,
    Material,
    Resignation,
    Agreement,
    Time,
}

/// For each reason that the position doesn't show: our `Termination` tag, and the part of it that
/// other programs' tags have too.
const TERMINATIONS: [(Reason, &str, &str); 3] = [
    (Reason::Resignation, "resignation", "resign"),
    (Reason::Agreement, "agreement", "agree"),
    (Reason::Time, "time forfeit", " time"),
];

impl Reason {
    /// As `state()` gives it.
    pub(super) fn name(self) -> &'static str {
        [
            "checkmate",
            "stalemate",
            "repetition",
            "fifty-moves",
            "material",
            "resignation",
            "agreement",
            "time",
        ][self as usize]
    }

    pub(super) fn termination(self) -> Option<&'static str> {
        TERMINATIONS.iter().find(|row| row.0 == self).map(|row| row.1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub result: GameResult,
    /// A game that was read from a file may not say why it ended.
    pub reason: Option<Reason>,
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Ending {
        let reason = match outcome {
            Outcome::Checkmate { .. } => Reason::Checkmate,
            Outcome::Stalemate => Reason::Stalemate,
            Outcome::Repetition => Reason::Repetition,
            Outcome::FiftyMoves => Reason::FiftyMoves,
            Outcome::Material => Reason::Material,
        };
        Ending { result: outcome.winner().map_or(GameResult::Draw, GameResult::Win), reason: Some(reason) }
    }
}

impl Ending {
    /// What a record's tags say of its end.
    pub(super) fn recorded(record: &Record) -> Option<Ending> {
        let termination = [" ", record.tag(TERMINATION).unwrap_or_default()].concat().to_ascii_lowercase();
        let reason = TERMINATIONS.iter().find(|row| termination.contains(row.2)).map(|row| row.0);
        (record.result != GameResult::Open).then_some(Ending { result: record.result, reason })
    }

    /// Whether the position ends the game, rather than a player or a clock.
    pub(super) fn is_by_rules(self) -> bool {
        self.reason.is_some_and(|reason| reason.termination().is_none())
    }

    /// Who won, and why.
    pub fn message(self) -> String {
        let GameResult::Win(winner) = self.result else {
            return String::from(match self.reason {
                Some(Reason::Stalemate) => text::DRAW_BY_STALEMATE,
                Some(Reason::Repetition) => text::DRAW_BY_REPETITION,
                Some(Reason::FiftyMoves) => text::DRAW_BY_FIFTY_MOVES,
                Some(Reason::Material) => text::DRAW_BY_MATERIAL,
                Some(Reason::Agreement) => text::DRAW_BY_AGREEMENT,
                Some(Reason::Time) => text::DRAW_ON_TIME,
                _ => text::DRAW,
            });
        };
        let row = match self.reason {
            Some(Reason::Checkmate) => text::WINS_BY_CHECKMATE,
            Some(Reason::Resignation) => text::WINS_BY_RESIGNATION,
            Some(Reason::Time) => text::WINS_ON_TIME,
            _ => text::WINS,
        };
        row.with(&[&text::side(winner)])
    }
}
