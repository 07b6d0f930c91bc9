//! What the page asks of the solver in the worker, and what it hears back.
//!
//! Both travel as fields joined by `;`. Only [`think`] links the solver and the generator in.

mod answer;

pub use answer::think;

use super::rules::level::Level;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Solve from where these moves lead.
    Solve { level: Level, moves: String, seconds: u32 },
    /// Shorten these moves, which win.
    Improve { level: Level, moves: String, seconds: u32 },
    /// Make the level of a day, counted from 1 January 1970.
    Daily { day: u32 },
}

/// Any number of `Progress`, then one of the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// `percent` is of the time limit.
    Progress { positions: u32, percent: u32 },
    /// The rest of the way. `fewest_pushes` is true only where that is proved.
    Solved { moves: String, fewest_pushes: bool },
    /// The position is proved lost. There may be no way back, or none found in time.
    Lost { back: Option<Rescue> },
    /// Time or memory ran out, or the request could not be read.
    NotFound,
    /// A whole solution, with no more pushes and no more steps than the one sent.
    Improved { moves: String, fewest_pushes: bool },
    /// A board with `|` between its rows, and its par.
    Daily { board: String, steps: u32, pushes: u32 },
}

/// The last position of a lost game that was found to be winnable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rescue {
    /// How many of the moves sent lead there.
    pub keep: usize,
    /// The moves that win from there.
    pub moves: String,
}

/// The first four fields; missing ones are empty.
fn fields(text: &str) -> [&str; 4] {
    let mut fields = text.split(';');
    std::array::from_fn(|_| fields.next().unwrap_or(""))
}

impl Request {
    pub fn encode(&self) -> String {
        match self {
            Self::Solve { level, moves, seconds } => format!("solve;{seconds};{};{moves}", level.one_line()),
            Self::Improve { level, moves, seconds } => {
                format!("improve;{seconds};{};{moves}", level.one_line())
            }
            Self::Daily { day } => format!("daily;{day}"),
        }
    }

    pub fn decode(text: &str) -> Option<Self> {
        let [kind, number, board, moves] = fields(text);
        let (number, moves) = (number.parse().ok()?, moves.to_owned());
        match kind {
            "solve" => Some(Self::Solve { level: Level::parse(board).ok()?, moves, seconds: number }),
            "improve" => Some(Self::Improve { level: Level::parse(board).ok()?, moves, seconds: number }),
            "daily" => Some(Self::Daily { day: number }),
            _ => None,
        }
    }
}

impl Answer {
    pub fn encode(&self) -> String {
        match self {
            Self::Progress { positions, percent } => format!("progress;;{positions};{percent}"),
            Self::Solved { moves, fewest_pushes } => format!("solved;{moves};{}", u32::from(*fewest_pushes)),
            Self::Lost { back: Some(Rescue { keep, moves }) } => format!("back;{moves};{keep}"),
            Self::Lost { back: None } => "lost".to_owned(),
            Self::NotFound => "not-found".to_owned(),
            Self::Improved { moves, fewest_pushes } => {
                format!("improved;{moves};{}", u32::from(*fewest_pushes))
            }
            Self::Daily { board, steps, pushes } => format!("daily;{board};{steps};{pushes}"),
        }
    }

    pub fn decode(text: &str) -> Option<Self> {
        let [kind, text, first, second] = fields(text);
        let (text, first, second) = (text.to_owned(), first.parse::<u32>().ok(), second.parse().ok());
        Some(match kind {
            "progress" => Self::Progress { positions: first?, percent: second? },
            "solved" => Self::Solved { moves: text, fewest_pushes: first? == 1 },
            "back" => Self::Lost { back: Some(Rescue { keep: first? as usize, moves: text }) },
            "lost" => Self::Lost { back: None },
            "not-found" => Self::NotFound,
            "improved" => Self::Improved { moves: text, fewest_pushes: first? == 1 },
            "daily" => Self::Daily { board: text, steps: first?, pushes: second? },
            _ => return None,
        })
    }
}
