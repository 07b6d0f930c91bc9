//! The list of games.

use crate::game::Game;

/// The games of the full page, in the picker's order.
pub const GAMES: &[&dyn Game] =
    &[&crate::snake::Snake, &crate::sokoban::Sokoban, &crate::chess::Chess::WHOLE];
