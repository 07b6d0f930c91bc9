//! Games that come as a web page's source.

use std::borrow::Cow;

use super::lines::window;
use super::tags;
use crate::game::file::{PART, parts};
use crate::game::markup::{starts_with_html, without_html};

/// How much of a file is looked through for markup.
const REACH: usize = 20_000;

/// The text without its HTML. A comment or a tag may quote HTML, so only what is outside those counts.
pub(super) fn strip(text: &str) -> Cow<'_, str> {
    if !parts(text).any(|(_, part)| is_html(part)) {
        return text.into();
    }
    let plain = |(name, part): (&str, &str)| {
        let part = if is_html(part) { without_html(part) } else { part.into() };
        if name.is_empty() {
            part.replace(PART, " ")
        } else {
            format!("{PART}{name}\n{}", part.replace(PART, " "))
        }
    };
    parts(text).map(plain).collect::<String>().into()
}

fn is_html(text: &str) -> bool {
    let mut rest = window(text, REACH);
    while let Some(at) = rest.bytes().position(|byte| b"<&{[;".contains(&byte)) {
        let from = &rest[at..];
        let after = match from.as_bytes()[0] {
            b'{' => Some(from.split_once('}').map_or("", |(_, after)| after)),
            b';' => Some(from.split_once('\n').map_or("", |(_, after)| after)),
            b'[' => tags::opening(from).and_then(|(_, quoted)| Some(tags::value(quoted)?.1)),
            _ if starts_with_html(window(from, 1000)) => return true,
            _ => None,
        };
        rest = after.unwrap_or(&from[1..]);
    }
    false
}
