//! The commands that programs embed in comments, such as `[%clk 0:05:00]`.

use crate::game::append;

/// Cuts a comment at its first command: the words before it, the command, and the rest.
fn cut(comment: &str) -> (&str, &str, &str) {
    let Some(open) = comment.as_bytes().windows(2).position(|pair| pair == b"[%") else {
        return (comment, "", "");
    };
    let (command, rest) = comment[open + 2..].split_once(']').unwrap_or_default();
    (&comment[..open], command, rest)
}

/// The argument of the first command of this name.
pub(crate) fn command<'a>(comments: &'a [String], name: &str) -> Option<&'a str> {
    for comment in comments {
        let mut rest = &comment[..];
        while !rest.is_empty() {
            let command;
            (_, command, rest) = cut(rest);
            if let Some(argument) = command.strip_prefix(name).filter(|tail| tail.starts_with([' ', '\n'])) {
                return Some(argument.trim());
            }
        }
    }
    None
}

/// What the comments say to a reader: their words, without the commands.
pub(crate) fn prose(comments: &[String]) -> String {
    let mut prose = String::new();
    for comment in comments {
        let mut rest = &comment[..];
        while !rest.is_empty() {
            let words;
            (words, _, rest) = cut(rest);
            words.split_ascii_whitespace().for_each(|word| append(&mut prose, " ", word));
        }
    }
    prose
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_are_told_from_prose() {
        let comments = ["Best [sic]\nby test.".into(), "[%eval 0.2] Equal. [%clk\n0:05:00]".into()];
        assert_eq!(command(&comments, "clk"), Some("0:05:00"));
        assert_eq!(command(&comments, "cl"), None);
        assert_eq!(prose(&comments), "Best [sic] by test. Equal.");
    }
}
