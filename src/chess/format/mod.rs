//! Chess as text: whole games in PGN, positions in FEN and EPD, puzzles in CSV.

mod census;
mod commands;
mod games;
mod html;
mod lines;
mod positions;
mod problem;
mod puzzles;
mod reader;
mod signs;
mod sniff;
mod tags;
mod text;
mod tokens;
mod variants;
mod write;

pub(crate) use commands::{DIAGRAM_MARK, arguments, command, prose, set_list, set_prose, shortened};
pub(crate) use games::Bookmark;
pub use games::{Entry, Games};
pub(crate) use games::{read_moves, read_saved};
pub(crate) use problem::PgnError;
pub use problem::Problem;
pub(crate) use signs::glyph_sign;
pub(crate) use sniff::recognises;
pub(crate) use text::{NO_GAME, describe_game};
pub(crate) use write::number_text;
pub use write::{write_pgn, write_short_pgn};
