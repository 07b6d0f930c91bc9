//! What the engine tells the page. As text it is one line, such as `last 0 12 90210 cp 31 e2e4 e7e5`,
//! and one more for each runner-up, such as `cp 25 d2d4`.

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
    /// The lines of the next best moves, where the task asks for them.
    pub runners_up: Vec<(Score, Vec<Move>)>,
    /// Whether this reply ends its request.
    pub last: bool,
}

impl Analysis {
    /// A last reply that took no search.
    pub(crate) fn without_search(ply: usize, score: Score, line: Vec<Move>) -> Analysis {
        Analysis { ply, score, depth: 0, nodes: 0, line, runners_up: Vec::new(), last: true }
    }

    pub fn best(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// The best line, then the runners-up.
    pub fn ranking(&self) -> impl Iterator<Item = (Score, &[Move])> {
        let others = self.runners_up.iter().map(|(score, line)| (*score, &line[..]));
        std::iter::once((self.score, &self.line[..])).chain(others)
    }

    pub fn encode(&self) -> String {
        let place = if self.last { "last" } else { "more" };
        let mut text = format!("{place} {} {} {}", self.ply, self.depth, self.nodes);
        for (rank, (score, line)) in self.ranking().enumerate() {
            let (kind, value) = match score {
                Score::Centipawns(value) => ("cp", value),
                Score::Mate { winner, moves } => (winner.pick("white-mates", "black-mates"), moves as i32),
            };
            let gap = if rank == 0 { ' ' } else { '\n' };
            text = line.iter().fold(format!("{text}{gap}{kind} {value}"), |text, mv| format!("{text} {mv}"));
        }
        text
    }

    pub fn decode(text: &str) -> Option<Analysis> {
        let mut words = text.splitn(5, ' ');
        let last = words.next()? == "last";
        let mut count = || words.next()?.parse::<u32>().ok();
        let (ply, depth, nodes) = (count()? as usize, count()?, count()?.into());
        let mut lines = words.next()?.split('\n').map_while(decode_line);
        let (score, line) = lines.next()?;
        Some(Analysis { ply, score, depth, nodes, line, runners_up: lines.collect(), last })
    }
}

fn decode_line(text: &str) -> Option<(Score, Vec<Move>)> {
    let mut words = text.split(' ');
    let (kind, value) = (words.next()?, words.next()?.parse::<i32>().ok()?);
    let mate = |winner| Score::Mate { winner, moves: value.unsigned_abs() };
    let score = match kind {
        "cp" => Score::Centipawns(value),
        "white-mates" => mate(Color::White),
        "black-mates" => mate(Color::Black),
        _ => return None,
    };
    Some((score, words.map_while(Move::parse_uci).collect()))
}
