//! How the next built-in puzzle is chosen.

use crate::chess::puzzle::Theme;
use crate::game::{Options, daily};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Plan {
    /// By its index, as a link names it.
    Numbered(usize),
    Daily(u32),
    Fitting(Option<Theme>),
    Missed,
    /// With the puzzles solved and the mistakes made before the one on the board.
    Run {
        solved: u16,
        mistakes: u32,
    },
}

impl Plan {
    pub fn write(self) -> String {
        match self {
            Plan::Numbered(index) => format!("number.{index}"),
            Plan::Daily(day) => format!("daily.{day}"),
            Plan::Fitting(theme) => ["fitting.", theme.map_or("any", Theme::name)].concat(),
            Plan::Missed => "missed.all".into(),
            Plan::Run { solved, mistakes } => format!("run.{solved}.{mistakes}"),
        }
    }

    pub fn read(text: &str) -> Option<Plan> {
        Some(match text.split_once('.')? {
            ("number", index) => Plan::Numbered(index.parse().ok()?),
            ("daily", day) => Plan::Daily(day.parse().ok()?),
            ("fitting", theme) => Plan::Fitting(Theme::from_name(theme)),
            ("missed", _) => Plan::Missed,
            ("run", counts) => {
                let (solved, mistakes) = counts.split_once('.')?;
                Plan::Run { solved: solved.parse().ok()?, mistakes: mistakes.parse().ok()? }
            }
            _ => return None,
        })
    }

    /// The link parameters that stand for it.
    pub fn address(self) -> Options {
        match self {
            Plan::Numbered(index) => Options::default().with("puzzle", &index.saturating_add(1).to_string()),
            Plan::Daily(day) => daily::link(day),
            _ => Options::default().with("puzzle", "next"),
        }
    }

    /// Whether it stands for one puzzle, the same for everyone.
    pub fn is_named(self) -> bool {
        matches!(self, Plan::Numbered(_) | Plan::Daily(_))
    }

    pub fn day(self) -> Option<u32> {
        if let Plan::Daily(day) = self { Some(day) } else { None }
    }
}
