//! The signs for annotation glyphs and for results.

use crate::chess::rules::Color;
use crate::chess::rules::record::GameResult;
use crate::game::is_invisible;

/// The signs that stand for annotation glyphs. Of two where one begins the other, the longer comes
/// first; of two for one glyph, the one to show.
const SIGNS: [(&str, u8); 31] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("□", 7),
    ("∞", 13),
    ("+=", 14),
    ("=+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+-", 18),
    ("-+", 19),
    ("+/=", 14),
    ("=/+", 15),
    ("=", 10),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("+−", 18),
    ("−+", 19),
    ("+–", 18),
    ("–+", 19),
    ("+/–", 16),
    ("–/+", 17),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("N", 146),
];

/// How an annotation glyph is printed, if it has a well-known sign.
pub fn glyph_sign(glyph: u8) -> Option<&'static str> {
    SIGNS.iter().find(|sign| sign.1 == glyph).map(|sign| sign.0)
}

/// The glyph that a text starts with, and the length of its sign.
pub(super) fn read_sign(text: &str) -> Option<(u8, usize)> {
    SIGNS.iter().find(|sign| text.starts_with(sign.0)).map(|&(sign, glyph)| (glyph, sign.len()))
}

pub(super) fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '‐'..='―' | '−')
}

/// The result that a text starts with, and its length.
pub(super) fn read_result(text: &str) -> Option<(GameResult, usize)> {
    fn score(text: &str) -> Option<(u8, &str)> {
        let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find_map(|(score, halves)| Some((halves, text.strip_prefix(score)?)))
    }
    let is_gap = |letter| matches!(letter, ' ' | '\u{a0}' | '\u{2009}' | '\u{202f}') || is_invisible(letter);
    let (white, after) = score(text)?;
    let dash = after.trim_start_matches(is_gap).strip_prefix(|letter| is_dash(letter) || letter == ':');
    let (black, rest) =
        dash.and_then(|rest| score(rest.trim_start_matches(is_gap))).or((white == 1).then_some((1, after)))?;
    let result = match (white, black) {
        (2, 0) => GameResult::Win(Color::White),
        (0, 2) => GameResult::Win(Color::Black),
        (1, 1) => GameResult::Draw,
        _ => return None,
    };
    let goes_on =
        rest.starts_with(|letter: char| letter.is_ascii_alphanumeric() || is_dash(letter) || letter == '/');
    (!goes_on).then_some((result, text.len() - rest.len()))
}
