//! The games with other rules, and how they give themselves away.

use crate::chess::rules::{Castling, Color, Piece, Role, Setup, Wing};

const CHESS_960: &str = "Chess960";
pub(super) const CRAZYHOUSE: &str = "Crazyhouse";

/// What programs call a game with the usual rules. Any other name is a variant's.
const STANDARD: &str = "standard standardchess chess normal classical classic orthodox regular none illegal \
    fromposition position setup custom customposition thematic odds oddschess blitz bullet lightning rapid \
    untimed correspondence";

pub(super) fn is_standard(name: &str) -> bool {
    let letters: String = name.chars().filter(|letter| !" -_?".contains(*letter)).collect();
    letters.is_empty() || STANDARD.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(&letters))
}

/// Three-check's field in a FEN: `3+3` or `+0+0`.
pub(super) fn is_check_count(field: &str) -> bool {
    matches!(field.as_bytes(), [b'0'..=b'3', b'+', b'0'..=b'3'] | [b'+', b'0'..=b'3', b'+', b'0'..=b'3'])
}

pub(super) fn of_fen(fen: &str) -> Option<&'static str> {
    let fields: Vec<_> = fen.split_ascii_whitespace().collect();
    let board = fields.first()?;
    let pocket = board
        .split('/')
        .nth(8)
        .is_some_and(|pocket| pocket.starts_with(|letter: char| letter.is_ascii_alphabetic()));
    let names_a_file =
        |rights: &&str| rights.len() <= 4 && rights.contains(|letter| "cdefgCDEFGB".contains(letter));
    if board.contains(['[', '~']) || pocket {
        Some(CRAZYHOUSE)
    } else if fields.iter().any(|field| is_check_count(field)) {
        Some("Three-check")
    } else if fields
        .get(2)
        .filter(|rights| rights.bytes().all(|byte| b"abcdefghkq".contains(&byte.to_ascii_lowercase())))
        .is_some_and(names_a_file)
    {
        Some(CHESS_960)
    } else {
        Setup::from_fen(fen).ok().filter(is_shuffled).map(|_| CHESS_960)
    }
}

/// Whether it is a start of Chess960 that claims castling rights which the usual rules lack.
fn is_shuffled(setup: &Setup) -> bool {
    let (white, black) = (&setup.squares[..8], &setup.squares[56..]);
    let mirrors = |(white, black): (&Option<Piece>, &Option<Piece>)| {
        white.is_some_and(|piece| {
            piece.color == Color::White && *black == Some(Piece { color: Color::Black, ..piece })
        })
    };
    let heavy =
        white.iter().flatten().map(|piece| piece.role).filter(|role| matches!(role, Role::Rook | Role::King));
    white.iter().zip(black).all(mirrors)
        && heavy.eq([Role::Rook, Role::King, Role::Rook])
        && setup.castling != Castling::NONE
        && drops_rights(setup)
}

pub(super) fn drops_rights(setup: &Setup) -> bool {
    let possible = setup.possible_castling();
    let is_dropped = |color, wing| setup.castling.has(color, wing) && !possible.has(color, wing);
    Color::ALL.into_iter().any(|color| Wing::ALL.into_iter().any(|wing| is_dropped(color, wing)))
}
