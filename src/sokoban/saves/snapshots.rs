//! Positions that the player has named, each with the moves that lead there.

use crate::game::{Context, Store, fingerprint};
use crate::sokoban::format::Solution;
use crate::sokoban::rules::history::{Credit, History};
use crate::sokoban::rules::level::Level;

const PREFIX: &str = "sokoban/snapshot/";

#[derive(Clone)]
pub struct Snapshot {
    pub name: String,
    pub game: History,
    /// Empty for one that came with the level's file.
    pub key: String,
}

fn shelf(level: &Level) -> String {
    format!("{PREFIX}{:016x}-", level.key())
}

impl Snapshot {
    /// Each has a key of its own, so two tabs or an import lose none. Keys go on with the time, for order.
    pub fn new(name: String, game: &History, cx: &Context) -> Self {
        let content = fingerprint([&*name, &game.lurd()].concat().as_bytes());
        Self {
            name,
            game: game.clone(),
            key: format!("{}{:012x}{:08x}", shelf(game.level()), cx.wall_clock as u64, content as u32),
        }
    }

    pub fn keep(&self, cx: &mut Context) {
        cx.save(&self.key, &[&self.name, "\n", self.game.credit().name(), " ", &self.game.lurd()].concat());
    }

    /// The player's own for a level, the earliest first.
    pub fn all(level: &Level, store: &Store) -> Vec<Self> {
        let shelf = shelf(level);
        let read = |(id, saved): (&str, &str)| {
            let (name, game) = saved.split_once('\n')?;
            let (credit, moves) = game.split_once(' ')?;
            let game = History::of_moves(level, moves, Credit::read(credit)?).ok()?;
            Some(Self { name: name.into(), game, key: [&shelf, id].concat() })
        };
        store.under(&shelf).filter_map(read).collect()
    }

    pub fn as_saved_game(&self) -> Solution {
        Solution { title: self.name.clone(), moves: self.game.lurd() }
    }

    /// Has those of all levels fetched from the archive, for an export.
    pub fn send_for_all(store: &Store) {
        store.wish_for(PREFIX);
    }
}
