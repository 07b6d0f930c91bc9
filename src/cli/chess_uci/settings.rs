//! The engine's options: how each is declared, set and understood.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};

use crate::chess::engine::{DEFAULT_MEGABYTES, Level};

#[derive(Clone, Copy)]
pub struct Settings {
    megabytes: usize,
    threads: usize,
    pub lines: usize,
    pub overhead_ms: usize,
    pub ponders: bool,
    pub own_book: bool,
    level: usize,
    limits_strength: bool,
    elo: usize,
    pub shows_wdl: bool,
    pub is_chess960: bool,
}

enum Field<'a> {
    Spin(&'a mut usize, RangeInclusive<usize>),
    Check(&'a mut bool),
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            megabytes: DEFAULT_MEGABYTES,
            threads: 1,
            lines: 1,
            overhead_ms: 0,
            ponders: false,
            own_book: true,
            level: Level::STRONGEST.number().into(),
            limits_strength: false,
            elo: 1500,
            shows_wdl: false,
            is_chess960: false,
        }
    }
}

impl Settings {
    fn fields(&mut self) -> [(&'static str, Field<'_>); 11] {
        let ratings = Level::WEAKEST.rating() as usize..=Level::STRONGEST.rating() as usize;
        [
            ("Hash", Field::Spin(&mut self.megabytes, 1..=1024)),
            ("Threads", Field::Spin(&mut self.threads, 1..=256)),
            ("MultiPV", Field::Spin(&mut self.lines, 1..=256)),
            ("Move Overhead", Field::Spin(&mut self.overhead_ms, 0..=5000)),
            ("Ponder", Field::Check(&mut self.ponders)),
            ("OwnBook", Field::Check(&mut self.own_book)),
            ("Level", Field::Spin(&mut self.level, 1..=Level::STRONGEST.number().into())),
            ("UCI_LimitStrength", Field::Check(&mut self.limits_strength)),
            ("UCI_Elo", Field::Spin(&mut self.elo, ratings)),
            ("UCI_ShowWDL", Field::Check(&mut self.shows_wdl)),
            ("UCI_Chess960", Field::Check(&mut self.is_chess960)),
        ]
    }

    /// The lines that answer `uci`.
    pub fn declarations() -> impl Iterator<Item = String> {
        let declare = |(name, field): (&str, Field)| match field {
            Field::Spin(default, range) => {
                format!(
                    "option name {name} type spin default {default} min {} max {}",
                    range.start(),
                    range.end()
                )
            }
            Field::Check(default) => format!("option name {name} type check default {default}"),
        };
        Settings::default().fields().map(declare).into_iter()
    }

    /// Neither the name's case nor the value's matters.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let known = self.fields().into_iter().find(|field| field.0.eq_ignore_ascii_case(name));
        match known.with_context(|| format!("unknown option “{name}”"))? {
            (name, Field::Spin(number, range)) => {
                let wanted = value.parse().ok().filter(|wanted| range.contains(wanted));
                *number = wanted.with_context(|| {
                    format!("{name} runs from {} to {}, not “{value}”", range.start(), range.end())
                })?;
            }
            (name, Field::Check(flag)) => {
                *flag = value
                    .to_ascii_lowercase()
                    .parse()
                    .ok()
                    .with_context(|| format!("{name} is true or false, not “{value}”"))?;
            }
        }
        Ok(())
    }

    pub fn strength(&self) -> Level {
        match self.limits_strength {
            true => Level::rated(self.elo as u32),
            false => Level::new(self.level as u8).unwrap_or(Level::STRONGEST),
        }
    }

    /// Megabytes and threads. A weaker level has one thread, so that it plays alike on every machine.
    pub fn team_size(&self) -> (usize, usize) {
        (self.megabytes, if self.strength() == Level::STRONGEST { self.threads } else { 1 })
    }
}
