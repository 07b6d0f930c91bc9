//! The commands that programs embed in comments, such as `[%clk 0:05:00]`.

use super::write::without_braces;
use crate::game::{append, start_of};

/// Where ChessBase prints a diagram.
pub const DIAGRAM_MARK: &str = "[#]";
/// So many items keep a command within a line of PGN.
const ITEMS_IN_A_COMMAND: usize = 10;

/// A comment in pieces: some words, and the command that follows them, with its brackets.
fn pieces(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let is_command = |tail: &str| tail.starts_with("[%") || tail.starts_with(DIAGRAM_MARK);
        let open = rest.match_indices('[').map(|(at, _)| at).find(|&at| is_command(&rest[at..]));
        let span = open.and_then(|open| Some((open, open + rest[open..].find(']')? + 1)));
        let (open, end) = span.unwrap_or((rest.len(), rest.len()));
        let piece = (&rest[..open], &rest[open..end]);
        rest = &rest[end..];
        (end > 0).then_some(piece)
    })
}

fn argument<'a>(command: &'a str, name: &str) -> Option<&'a str> {
    let tail = command.strip_prefix("[%")?.strip_prefix(name)?.strip_suffix(']')?;
    tail.starts_with([' ', '\n']).then(|| tail.trim())
}

/// The argument of each command of this name.
pub(crate) fn arguments<'a>(comments: &'a [String], name: &'a str) -> impl Iterator<Item = &'a str> {
    comments
        .iter()
        .flat_map(|comment| pieces(comment))
        .filter_map(move |(_, command)| argument(command, name))
}

/// The argument of the first command of this name.
pub(crate) fn command<'a>(comments: &'a [String], name: &'a str) -> Option<&'a str> {
    arguments(comments, name).next()
}

/// What the comments say to a reader: their words, without the commands. An empty line parts paragraphs.
pub(crate) fn prose(comments: &[String]) -> String {
    let (mut prose, mut separator) = (String::new(), " ");
    for (words, _) in comments.iter().flat_map(|comment| pieces(comment)) {
        let lines: Vec<_> = words.split('\n').collect();
        for (index, line) in lines.iter().enumerate() {
            if line.trim().is_empty() && (1..lines.len() - 1).contains(&index) {
                separator = "\n\n";
            }
            for word in line.split_ascii_whitespace() {
                append(&mut prose, std::mem::replace(&mut separator, " "), word);
            }
        }
    }
    prose
}

/// The comments as far as so many bytes, if they are longer. That bounds the work on them.
pub(crate) fn shortened(comments: &[String], mut room: usize) -> Option<Vec<String>> {
    if comments.iter().map(String::len).sum::<usize>() <= room {
        return None;
    }
    let mut starts = Vec::new();
    for comment in comments {
        let start = start_of(comment, room);
        starts.push(start.into());
        room = room.saturating_sub(start.len() + 1);
        if room == 0 {
            break;
        }
    }
    Some(starts)
}

/// Replaces the words of the comments, and keeps their commands.
pub(crate) fn set_prose(comments: &mut Vec<String>, words: &str) {
    // Typed text must neither end its comment nor pass for a command.
    let words = without_braces(words.trim()).replace("[%", "[ %");
    let mut comment = String::new();
    for (_, command) in comments.iter().flat_map(|comment| pieces(comment)) {
        append(&mut comment, " ", if words.contains(command) { "" } else { command });
    }
    append(&mut comment, " ", &words);
    *comments = Vec::from_iter((!comment.is_empty()).then_some(comment));
}

/// Replaces the commands of this name with ones that list these items.
pub(crate) fn set_list(comments: &mut Vec<String>, name: &str, items: &[String]) {
    for comment in comments.iter_mut() {
        let mut kept = String::new();
        for (words, command) in pieces(comment) {
            kept.extend([words, if argument(command, name).is_some() { "" } else { command }]);
        }
        *comment = kept.trim().into();
    }
    comments.retain(|comment| !comment.is_empty());
    let mut first = String::new();
    for chunk in items.chunks(ITEMS_IN_A_COMMAND) {
        append(&mut first, " ", &format!("[%{name} {}]", chunk.join(",")));
    }
    if let Some(comment) = comments.first_mut() {
        append(&mut first, " ", comment);
        *comment = first;
    } else if !first.is_empty() {
        comments.push(first);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_told_from_prose() {
        let comments = ["Best [sic]\nby [#] test.".into(), "[%eval 0.2] Equal. [%clk\n0:05:00] [%".into()];
        assert_eq!(command(&comments, "clk"), Some("0:05:00"));
        assert_eq!(command(&comments, "cl"), None);
        assert_eq!(prose(&comments), "Best [sic] by test. Equal. [%");
    }

    #[test]
    fn only_an_empty_line_parts_paragraphs() {
        assert_eq!(prose(&["One\n[%clk 0:01:00]\ntwo.\n \nThree.".into()]), "One two.\n\nThree.");
    }

    #[test]
    fn words_and_commands_are_set_apart() {
        let mut comments = vec!["Old [#]".into(), "[%cal Ge2e4] [%clk 0:05:00]".into()];
        set_prose(&mut comments, " New {text} [%clk 1] ");
        set_list(&mut comments, "cal", &vec!["Ra1a2".into(); 11]);
        let ten = ["Ra1a2"; 10].join(",");
        assert_eq!(comments, [format!("[%cal {ten}] [%cal Ra1a2] [#]  [%clk 0:05:00] New (text) [ %clk 1]")]);
    }
}
