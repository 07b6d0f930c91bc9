//! Chess as text: whole games in PGN.

mod commands;
mod read;
mod sniff;
mod text;
mod tokens;
mod write;

pub(crate) use commands::{arguments, command, prose, set_list, set_prose, shortened};
pub(crate) use read::read_moves;
pub use read::{Bookmark, Entry, Games, PgnError, Problem};
pub(crate) use sniff::{bare_fen, recognises, starts_with_fen};
pub(crate) use text::{NO_GAME, describe_game};
pub(crate) use tokens::glyph_sign;
pub(crate) use write::number_text;
pub use write::{write_pgn, write_short_pgn};
