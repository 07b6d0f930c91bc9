//! Chess as text: single moves, and whole games in PGN.

mod commands;
mod read;
mod san;
mod text;
mod tokens;
mod write;

pub(crate) use commands::{command, prose};
pub(crate) use read::read_moves;
pub use read::{Bookmark, Entry, Games, PgnError, Problem};
pub use san::{MoveError, San, read_move, read_typed_move};
pub(crate) use text::{NO_GAME, describe_game};
pub(crate) use tokens::glyph_sign;
pub(crate) use write::number_text;
pub use write::{write_pgn, write_short_pgn};
