//! Positions outside a tag: FEN in a line or an address, and the operations of EPD.

use super::lines::window;
use crate::game::{is_invisible, unescape};

const OPCODES: &str = "acd acn acs am bm ce dm eco fmvn hmvc id nic pm pv rc sm sv";

/// A FEN that was found, and what its line says beside it.
pub(super) struct Found<'a> {
    pub fen: String,
    /// What is left of the line, as moves or as words.
    pub rest: &'a str,
    /// Each opcode of EPD, with its operands.
    pub operations: Vec<(&'a str, &'a str)>,
    /// What an address names before the FEN.
    pub variant: Option<String>,
    pub has_black_at_bottom: bool,
}

/// Whether it has only what the ranks of a FEN may.
fn is_plain(ranks: &str) -> bool {
    ranks.bytes().all(|byte| b"12345678/pnbrqk".contains(&byte.to_ascii_lowercase()))
}

/// The first field, if the text starts with something like it.
fn board(text: &str) -> Option<&str> {
    let length = text
        .bytes()
        .take(120)
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"/~".contains(byte))
        .count();
    let (board, slashes) = (&text[..length], text[..length].bytes().filter(|&byte| byte == b'/').count());
    let is_rank = |rank: &str| rank.len() <= 9;
    (slashes >= 3 && is_plain(board) || slashes >= 7 && board.split('/').all(is_rank)).then_some(board)
}

pub(super) fn is_address(text: &str) -> bool {
    ["http://", "https://", "www.", "lichess.org/"].iter().any(|start| text.starts_with(start))
}

/// An address, decoded, and where its FEN starts.
fn in_address(address: &str) -> Option<(String, usize)> {
    let decoded = unescape(window(address, 400));
    let is_board = |at: &usize| {
        board(&decoded[*at..]).is_some_and(|board| {
            board.split('/').next().is_some_and(is_plain) && board.matches('/').count() >= 7
        })
    };
    let at = decoded.match_indices(['/', '=']).map(|(at, _)| at + 1).find(is_board)?;
    Some((decoded, at))
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| letter.is_whitespace() || ")\"<".contains(letter)).next().unwrap_or_default()
}

pub(super) fn starts_with_position(text: &str) -> bool {
    board(text).is_some() || is_address(text) && in_address(first_word(window(text, 400))).is_some()
}

/// Reads a line that [`starts_with_position`].
pub(super) fn read(line: &str) -> Found<'_> {
    let mut found = Found {
        fen: String::new(),
        rest: "",
        operations: Vec::new(),
        variant: None,
        has_black_at_bottom: false,
    };
    let address = first_word(line);
    let Some((decoded, at)) = in_address(address).filter(|_| is_address(line)) else {
        (found.fen, found.rest) = fields(line);
        found.operations = operations(&mut found.rest);
        return found;
    };
    found.fen = fields(&decoded[at..]).0;
    found.rest = &line[address.len()..];
    // A browser's address bar shows the spaces as they are.
    if !found.fen.contains(' ') {
        let whole = found.fen.clone() + found.rest;
        let (fen, rest) = fields(&whole);
        (found.fen, found.rest) = (fen, &line[line.len() - rest.len().min(found.rest.len())..]);
    }
    let named = decoded[..at].split_once("/analysis/").map(|(_, name)| name.trim_end_matches('/'));
    found.variant = named.filter(|name| !name.contains(['?', '='])).map(String::from);
    let asked = address.split_once("variant=").and_then(|(_, name)| name.split(['&', '#']).next());
    found.variant = asked.map(String::from).or(found.variant.take());
    found.has_black_at_bottom = line.contains("color=black") || line.contains("flip=true");
    found
}

/// The FEN that a text starts with, and what follows it. A short field that is wrong stays, for its error.
fn fields(text: &str) -> (String, &str) {
    let is_gap = |letter: char| letter.is_whitespace() || is_invisible(letter) || "_+\\".contains(letter);
    let first =
        text.split(|letter| is_gap(letter) || "\"'`;,?&#*”".contains(letter)).next().unwrap_or_default();
    let first = first.split("[/").next().unwrap_or(first);
    let (mut fen, mut rest) = (String::from(first), &text[first.len()..]);
    if let Some(counts) = rest.split(' ').take(8).find(|field| super::variants::is_check_count(field)) {
        return (format!("{fen} {counts}"), "");
    }
    for place in 0..5 {
        let next = rest.trim_start_matches(is_gap);
        let field = next
            .split(|letter: char| !letter.is_ascii_alphanumeric() && !"-–—−".contains(letter))
            .next()
            .unwrap_or_default();
        let after = &next[field.len()..];
        let numbers_a_move =
            after.starts_with(['.', '…']) && !after.trim_start_matches(['.', '…', ' ']).is_empty();
        let fits = match place {
            _ if field.is_empty() || numbers_a_move || is_opcode(field, after) => false,
            0 | 2 => field.chars().count() <= 2,
            1 => field.len() <= 4,
            _ => field.bytes().all(|byte| byte.is_ascii_digit()) || field == "-",
        };
        if !fits {
            break;
        }
        fen.extend([" ", if field.is_ascii() { field } else { "-" }]);
        rest = after;
    }
    (fen, rest)
}

fn is_opcode(word: &str, after: &str) -> bool {
    OPCODES.split(' ').any(|opcode| opcode == word) || word.len() == 2 && after.starts_with(" \"")
}

/// Takes the operations from what follows a FEN, if that is what they are.
fn operations<'a>(rest: &mut &'a str) -> Vec<(&'a str, &'a str)> {
    let text = rest.trim_start_matches([' ', '\t', ';']).trim_end();
    let (first, after) = text.split_at(text.find([' ', ';']).unwrap_or(text.len()));
    let has_semicolon = text.ends_with(';') || rest.trim_start().starts_with(';');
    if !text.starts_with(|letter: char| letter.is_ascii_alphabetic())
        || !is_opcode(first, after) && !has_semicolon
    {
        *rest = rest.trim_start_matches([' ', '\t', ';']);
        return Vec::new();
    }
    *rest = "";
    let operations =
        split_unquoted(text, ';').into_iter().map(str::trim).filter(|operation| !operation.is_empty());
    operations.map(|operation| operation.split_once([' ', '\t']).unwrap_or((operation, ""))).collect()
}

/// Splits at the separators that are outside quotes.
pub(super) fn split_unquoted(text: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let parts = text.split(|letter| {
        is_quoted ^= matches!(letter, '"' | '“' | '”');
        letter == separator && !is_quoted
    });
    parts.collect()
}

pub(super) fn unquote(text: &str) -> &str {
    text.trim_matches(|letter: char| {
        letter.is_whitespace() || is_invisible(letter) || matches!(letter, '"' | '“' | '”')
    })
}
