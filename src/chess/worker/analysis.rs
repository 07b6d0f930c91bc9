//! What the engine tells the page. As text it is one line, such as `last 0 12 90210 cp 31 e2e4 e7e5`.

use super::Score;
use crate::chess::rules::{Color, Move};

/// The engine's judgement of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// How many of the request's moves lead to the position.
    pub ply: usize,
    pub score: Score,
    /// 0 for a move from the opening book, or where the game is over.
    pub depth: u32,
    pub nodes: u64,
    /// The best play for both sides; empty where the game is over.
    pub line: Vec<Move>,
    /// Whether this reply ends its request.
    pub last: bool,
}

impl Analysis {
    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    pub fn encode(&self) -> String {
        let (kind, value) = match self.score {
            Score::Centipawns(value) => ("cp", value),
            Score::Mate { winner, moves } => (winner.pick("white-mates", "black-mates"), moves as i32),
        };
        let place = if self.last { "last" } else { "more" };
        let head = format!("{place} {} {} {} {kind} {value}", self.ply, self.depth, self.nodes);
        self.line.iter().fold(head, |text, mv| format!("{text} {mv}"))
    }

    pub fn decode(text: &str) -> Option<Analysis> {
        let mut words = text.split(' ');
        let last = words.next()? == "last";
        let mut count = || words.next()?.parse::<u32>().ok();
        let (ply, depth, nodes) = (count()? as usize, count()?, count()?.into());
        let (kind, value) = (words.next()?, words.next()?.parse::<i32>().ok()?);
        let mate = |winner| Score::Mate { winner, moves: value.unsigned_abs() };
        let score = match kind {
            "cp" => Score::Centipawns(value),
            "white-mates" => mate(Color::White),
            "black-mates" => mate(Color::Black),
            _ => return None,
        };
        Some(Analysis { ply, score, depth, nodes, line: words.map_while(Move::parse_uci).collect(), last })
    }
}
