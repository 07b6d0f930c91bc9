//! Boards in other signs than the usual ones.

use super::strings::has_any;
use super::{Entry, text};
use crate::game::{Text, is_invisible};

/// Rewrites a level's board in the usual signs. Each kind of guess is noted at its first line.
pub(super) fn translate_entry(entry: &mut Entry, guesses: &mut Vec<(usize, Text)>) {
    let guess = translate(&mut entry.board).filter(|guess| guesses.iter().all(|known| known.1 != *guess));
    guesses.extend(guess.map(|guess| (entry.line, guess)));
}

fn translate(board: &mut String) -> Option<Text> {
    if has_any(board, "\\") || !board.is_ascii() {
        // Markdown escapes the signs that it would take for its own.
        board.retain(|letter| letter != '\\' && !is_invisible(letter));
    }
    if !board.is_ascii() && board.contains('…') {
        *board = board.replace('…', "...");
        return Some(text::ELLIPSIS);
    }
    let (has_keeper, has_usual_box) = (has_any(board, "@+pP"), has_any(board, "$"));
    let (from, to, guess) = match (has_any(board, "#"), has_any(board, "X")) {
        (false, true) if has_usual_box => ("X&", if has_keeper { "#*" } else { "#@" }, text::X_WALLS),
        (false, true) if has_keeper => ("X*&", "#$*", text::X_WALLS_STAR_BOXES),
        (false, true) => ("X*B&%", "#$$@+", text::X_WALLS_STAR_BOXES),
        _ if has_keeper || !has_any(board, "&%") => return has_uneven_tabs(board).then_some(text::TABS),
        _ if has_usual_box => ("&%X", "@+*", text::AMPERSAND_KEEPER),
        _ => ("&%XB", "@+*$", text::AMPERSAND_KEEPER),
    };
    *board =
        board.chars().map(|sign| from.find(sign).map_or(sign, |at| char::from(to.as_bytes()[at]))).collect();
    Some(guess)
}

/// One tab before every row is only an indent.
fn has_uneven_tabs(board: &str) -> bool {
    has_any(board, "\t")
        && board.lines().any(|row| row.strip_prefix('\t').is_none_or(|rest| rest.contains('\t')))
}
