//! The games with other rules, and how they give themselves away.

pub(super) const CRAZYHOUSE: &str = "Crazyhouse";

/// What programs call a game with the usual rules. Any other name is a variant's.
const STANDARD: &str = "standard standardchess chess normal classical classic orthodox regular none illegal \
    fromposition position setup custom customposition thematic odds oddschess blitz bullet lightning rapid \
    untimed correspondence";

const CHESS960: &str = "chess960 960 fischerandom fischerrandom fischerandomchess fischerrandomchess frc freestyle \
    freestylechess wild/fr";

pub(super) fn is_standard(name: &str) -> bool {
    name.chars().all(is_filler) || is_among(STANDARD, name)
}

pub(super) fn is_chess960(name: &str) -> bool {
    is_among(CHESS960, name)
}

fn is_among(names: &str, name: &str) -> bool {
    let letters = name.replace(is_filler, "");
    names.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(&letters))
}

fn is_filler(letter: char) -> bool {
    " -_?".contains(letter)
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
    if board.contains(['[', '~']) || pocket {
        Some(CRAZYHOUSE)
    } else if fields.iter().any(|field| is_check_count(field)) {
        Some("Three-check")
    } else {
        None
    }
}
