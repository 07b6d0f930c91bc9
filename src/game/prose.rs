//! Putting texts together, searching them, and cutting them short.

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

/// As `str::split_once`. The search behind that and `str::contains` costs the page a kilobyte.
/// For a short `part`.
pub fn split_around<'a>(text: &'a str, part: &str) -> Option<(&'a str, &'a str)> {
    let (bytes, wanted) = (text.as_bytes(), part.as_bytes());
    let is_here = |&at: &usize| {
        wanted.first().is_none_or(|first| bytes.get(at) == Some(first) && bytes[at..].starts_with(wanted))
    };
    let at = (0..=bytes.len()).find(is_here)?;
    Some((text.get(..at)?, text.get(at + part.len()..)?))
}

/// As `str::contains`: see [`split_around`].
pub fn holds(text: &str, part: &str) -> bool {
    split_around(text, part).is_some()
}

#[cfg(test)]
mod tests {
    use crate::game::Rng;

    #[test]
    fn the_search_agrees_with_the_standard_one() {
        let mut rng = Rng::new(1);
        let mut text =
            |most| (0..rng.below(most)).filter_map(|_| rng.pick(&['a', 'é', 'è'])).collect::<String>();
        for _ in 0..2000 {
            let (text, part) = (text(9), text(4));
            assert_eq!(super::split_around(&text, &part), text.split_once(&part), "{text} {part}");
        }
    }
}
