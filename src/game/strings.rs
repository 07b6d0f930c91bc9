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

/// The lines of two texts, once each, in the order of their ranks. One that has none is kept too.
pub fn join_lines(kept: &str, incoming: &str, rank: &dyn Fn(&str) -> Option<u64>) -> String {
    let mut lines = Vec::new();
    for line in kept.lines().chain(incoming.lines()).map(|line| (rank(line), line)) {
        if let Err(place) = lines.binary_search(&line) {
            lines.insert(place, line);
        }
    }
    lines.iter().map(|line| line.1).collect::<Vec<_>>().join("\n")
}
