//! Putting texts together, and cutting them short.

/// Adds a part to a list, after the separator unless it is the first. An empty part adds nothing.
pub fn append(list: &mut String, separator: &str, part: &str) {
    if !list.is_empty() && !part.is_empty() {
        *list += separator;
    }
    *list += part;
}

/// The first so many characters.
pub fn start_of(text: &str, characters: usize) -> &str {
    text.char_indices().nth(characters).map_or(text, |(end, _)| &text[..end])
}

/// The same, with an ellipsis where more followed.
pub fn excerpt(text: &str, characters: usize) -> String {
    let start = start_of(text, characters);
    [start, if start.len() < text.len() { "…" } else { "" }].concat()
}

/// The marks for direction, joining and hyphenation, which come along with copied text.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}
