//! A tag pair as it is written, with the quotes of any word processor.

use super::lines::is_line_end;
use crate::game::is_invisible;

/// How far a plain closing quote is looked for, once a curly one has been seen.
const PATIENCE: usize = 300;

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“'..='‟' | '″' | '«' | '»' | '＂')
}

fn is_single_quote(letter: char) -> bool {
    matches!(letter, '\'' | '‘'..='‛' | '′')
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() && !is_line_end(letter) || is_invisible(letter)
}

/// The name of the tag that a text starts with, and the rest from its opening quote.
pub(super) fn opening(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix('[')?.trim_start_matches(is_gap);
    let length =
        rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-+".contains(byte)).count();
    let quoted = rest[length..].trim_start_matches(is_gap);
    (length > 0 && quoted.starts_with(|letter| is_quote(letter) || is_single_quote(letter)))
        .then(|| (&rest[..length], quoted))
}

/// The value, with its escapes, and what follows the tag. Many programs don't escape, so only a
/// quote before the closing bracket ends it.
pub(super) fn value(quoted: &str) -> Option<(&str, &str)> {
    let mut letters = quoted.chars();
    let opener = letters.next()?;
    let (line, closes) = (letters.as_str(), if is_quote(opener) { is_quote } else { is_single_quote });
    let mut doubtful: Option<(&str, &str)> = None;
    for (at, letter) in line.char_indices().take_while(|&(_, letter)| !is_line_end(letter)) {
        if letter != ']' {
            continue;
        }
        // Markdown escapes the bracket.
        let inside = line[..at].trim_end_matches(is_gap).trim_end_matches('\\');
        let Some(value) = inside.strip_suffix(closes) else { continue };
        let is_escaped = !(value.len() - value.trim_end_matches('\\').len()).is_multiple_of(2);
        let found = Some((value, &line[at + 1..]));
        match doubtful {
            Some((first, _)) if inside.ends_with('"') || at < first.len() + PATIENCE => {}
            Some(_) => break,
            None => {}
        }
        if !is_escaped && (opener != '"' || inside.ends_with('"')) {
            return found;
        }
        doubtful = doubtful.filter(|_| !is_escaped).or(found);
    }
    doubtful
}

pub(super) fn unescape(value: &str) -> String {
    let mut letters = value.chars().peekable();
    let mut text = String::with_capacity(value.len());
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && matches!(next, '\\' | '"'));
        text.push(escaped.unwrap_or(letter));
    }
    text
}
