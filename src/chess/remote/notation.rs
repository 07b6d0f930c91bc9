//! How both ways of distant play write a start and a colour.

use crate::chess::rules::{Color, FenError, Position};

/// It follows the FEN of a start that castles as only Chess960 does. The first release would drop
/// such rights and play on, but it refuses a seventh field.
const CHESS960_MARK: &str = " Chess960";

pub(super) fn write_start(start: &Position) -> String {
    start.fen() + if start.is_chess960() { CHESS960_MARK } else { "" }
}

pub(super) fn read_start(text: &str) -> Result<Position, FenError> {
    let marked = text.strip_suffix(CHESS960_MARK);
    Position::from_fen_of(marked.unwrap_or(text), marked.is_some())
}

/// A colour as one letter, as in FEN.
pub(super) fn letter(color: Color) -> char {
    color.pick('w', 'b')
}

pub(super) fn color(letter: &str) -> Option<Color> {
    match letter {
        "w" => Some(Color::White),
        "b" => Some(Color::Black),
        _ => None,
    }
}
