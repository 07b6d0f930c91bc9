//! What a game with a friend takes from play on this device, and hands back.

use super::Play;
use crate::chess::remote::Terms;
use crate::chess::rules::Color;
use crate::chess::rules::record::Record;
use crate::game::{Context, Env};

impl Play {
    /// The present settings, or those of the "New game" form, which this closes.
    pub fn take_distant_terms(&mut self, env: &Env) -> Option<Terms> {
        let (start, terms) = self.next_game()?;
        self.dialog = None;
        let side = terms.side.unwrap_or(Color::ALL[env.random_seed() as usize % 2]);
        Some(Terms { start, side, clock: terms.clock })
    }

    /// Opens a finished game, with the engine's review where that is allowed.
    pub fn review(&mut self, record: Record, bottom: Color, cx: &mut Context) {
        self.study(record, cx);
        self.session.table.bottom = bottom;
        self.command("review", "", cx);
        self.settle(cx);
    }
}
