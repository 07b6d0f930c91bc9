//! Takes the text of a message apart.

/// The largest number that is read. The sum of two still fits.
pub(super) const MAX_NUMBER: u32 = u32::MAX / 2 - 1;

/// Takes the text up to the next separator off the front of `rest`.
pub(super) fn field<'a>(rest: &mut &'a str, separator: char) -> &'a str {
    let (first, others) = rest.split_once(separator).unwrap_or((rest, ""));
    *rest = others;
    first
}

pub(super) fn word<'a>(rest: &mut &'a str) -> &'a str {
    field(rest, ' ')
}

pub(super) fn number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&number| number <= MAX_NUMBER)
}
