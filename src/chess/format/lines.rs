//! Where the lines of a text start and end, whichever line ends it uses.

use crate::game::markup::SOFT_BREAK;

pub(super) fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r' | SOFT_BREAK | '\u{2028}')
}

pub(super) fn first_line(text: &str) -> &str {
    text.split(is_line_end).next().unwrap_or_default()
}

/// As the source counts them.
pub(super) fn count_line_ends(text: &str) -> usize {
    let bytes = text.as_bytes();
    if !bytes.contains(&b'\r') {
        return text.matches('\n').count();
    }
    let ends_line = |at: &usize| match bytes[*at] {
        b'\r' => bytes.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    (0..bytes.len()).filter(ends_line).count()
}

/// Whether only bullets, list numbers and markup come before this place on its line.
pub(super) fn starts_line(text: &str, at: usize) -> bool {
    let mut in_tag = false;
    for letter in text[..at].chars().rev().take(40) {
        match letter {
            _ if is_line_end(letter) => return true,
            ']' | '[' => in_tag = letter == ']',
            _ if !in_tag && (letter.is_ascii_alphabetic() || letter == '}') => return false,
            _ => {}
        }
    }
    at <= 40
}

/// The first so many bytes, or a few less.
pub(super) fn window(text: &str, bytes: usize) -> &str {
    (0..=bytes).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or_default()
}
