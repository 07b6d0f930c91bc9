//! The command `go`, and the limits that it sets.

use std::time::Instant;

use anyhow::{Context, Result};

use super::settings::Settings;
use crate::chess::engine::{Clock, Limits};
use crate::chess::rules::{Move, Position};

/// The part of `movetime` that is kept for answering.
const ANSWER_MS: u64 = 2;

/// The words of `go`. Pairs are White's and Black's.
pub struct Go {
    pub received: Instant,
    /// Whether the move must wait for `stop`.
    pub infinite: bool,
    /// Whether it must wait for `ponderhit` or `stop`, as the opponent has yet to move.
    pub ponder: bool,
    remaining_ms: [Option<u32>; 2],
    increment_ms: [u32; 2],
    moves_to_go: Option<u32>,
    limits: Limits,
}

impl Go {
    pub fn parse(words: &[&str]) -> Result<Go> {
        let mut go = Go {
            received: Instant::now(),
            infinite: false,
            ponder: false,
            remaining_ms: [None; 2],
            increment_ms: [0; 2],
            moves_to_go: None,
            limits: Limits::NONE,
        };
        let mut words = words.iter();
        while let Some(&word) = words.next() {
            // A clock that has run out may be sent as a negative time.
            let mut number = || -> Result<u64> {
                let number = words.next().and_then(|text| text.parse::<i64>().ok());
                Ok(number.with_context(|| format!("{word} needs a whole number"))?.max(0) as u64)
            };
            let narrow = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
            match word {
                "wtime" => go.remaining_ms[0] = Some(narrow(number()?)),
                "btime" => go.remaining_ms[1] = Some(narrow(number()?)),
                "winc" => go.increment_ms[0] = narrow(number()?),
                "binc" => go.increment_ms[1] = narrow(number()?),
                "movestogo" => go.moves_to_go = Some(narrow(number()?)).filter(|&moves| moves > 0),
                "movetime" => go.limits.deadline_ms = number()?.saturating_sub(ANSWER_MS),
                "depth" => go.limits.depth = narrow(number()?),
                "nodes" => go.limits.nodes = number()?,
                // Deep enough to see through the reductions.
                "mate" => go.limits.depth = narrow(number()?).saturating_mul(4).saturating_add(6),
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                // Only `searchmoves` is followed by moves.
                _ => go.limits.candidates.extend(Move::parse_uci(word)),
            }
        }
        Ok(go)
    }

    pub fn limits(&self, position: &Position, settings: &Settings) -> Limits {
        let (side, mut limits) = (position.turn().index(), self.limits.clone());
        limits.candidates = limits.candidates.iter().filter_map(|&mv| position.resolve(mv)).collect();
        if let Some(remaining_ms) = self.remaining_ms[side].filter(|_| !self.infinite) {
            let clock = Clock { remaining_ms, increment_ms: self.increment_ms[side] };
            limits = limits.on_clock(clock, self.moves_to_go, settings.overhead_ms as u64);
            if settings.ponders {
                // Some of the thinking will be on the opponent's time.
                limits.target_ms = limits.target_ms.map(|target| target + target / 4);
            }
        }
        limits
    }
}
