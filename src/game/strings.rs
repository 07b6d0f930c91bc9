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
