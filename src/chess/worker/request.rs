//! What the page asks of the engine. As text it is three lines: the task, a FEN and UCI moves.

use std::fmt::Write;

use super::{Clock, Level};
use crate::chess::rules::{Move, Position};

/// How many lines [`Task::Analyse`] gives.
pub(crate) const BEST_LINES: usize = 3;

/// A question about the position after some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub start: Position,
    /// Legal moves from `start`. The engine needs them to see repetitions.
    pub moves: Vec<Move>,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The computer's move, within two seconds. `seed` varies its openings and its errors.
    Play { level: Level, seed: u32, clock: Option<Clock> },
    /// A good move, within a second.
    Hint,
    /// A reply at each depth, with the best few lines, for some seconds.
    Analyse,
    /// A reply for every position of the game, from the last to the first.
    Review,
    /// A reply for an exercise's `solution`, which is so many of the last moves, and one for the move
    /// that was `tried` in its place. A mate within so many more moves is proved where it can be.
    Judge { tried: Move, solution: usize, mate_within: u32 },
}

impl Request {
    pub fn encode(&self) -> String {
        let mut text = match self.task {
            Task::Play { level, seed, .. } => format!("play {level} {seed}"),
            Task::Hint => "hint".into(),
            Task::Analyse => "analyse".into(),
            Task::Review => "review".into(),
            Task::Judge { tried, solution, mate_within } => format!("judge {solution} {mate_within} {tried}"),
        };
        // Writing to a string can't fail.
        if let Task::Play { clock: Some(clock), .. } = self.task {
            let _ = write!(text, " {} {}", clock.remaining_ms, clock.increment_ms);
        }
        let _ = writeln!(text, "\n{}", self.start.fen());
        for mv in &self.moves {
            let _ = write!(text, "{mv} ");
        }
        text
    }

    /// Reads what [`Request::encode`] wrote. Every move is checked.
    pub fn decode(text: &str) -> Option<Request> {
        let mut lines = text.splitn(3, '\n');
        let task = Task::decode(lines.next()?)?;
        let start = Position::from_fen(lines.next()?).ok()?;
        let moves = start.uci_line(lines.next().unwrap_or_default())?;
        Some(Request { start, moves, task })
    }
}

impl Task {
    fn decode(line: &str) -> Option<Task> {
        let mut words = line.split(' ');
        let name = words.next()?;
        let level = if name == "play" { Level::parse(words.next()?) } else { None };
        let mut number = || words.next()?.parse::<u32>().ok();
        Some(match name {
            "play" => Task::Play {
                level: level?,
                seed: number()?,
                clock: number()
                    .zip(number())
                    .map(|(remaining_ms, increment_ms)| Clock { remaining_ms, increment_ms }),
            },
            "hint" => Task::Hint,
            "analyse" => Task::Analyse,
            "review" => Task::Review,
            "judge" => Task::Judge {
                solution: number()? as usize,
                mate_within: number().filter(|&moves| moves < 100)?,
                tried: Move::parse_uci(words.next()?)?,
            },
            _ => return None,
        })
    }
}
