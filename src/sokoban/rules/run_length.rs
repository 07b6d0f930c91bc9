//! Run-length coding, shared by boards and move lists: `3r2(ul)` is `rrrulul`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// A count of zero, a count with nothing after it, or an unmatched bracket.
    Malformed,
    TooLong,
}

/// Spells `text` out, giving up as soon as it would pass `limit` characters.
pub(crate) fn expand(text: impl Iterator<Item = char>, limit: usize) -> Result<Vec<char>, Fault> {
    let mut out = Vec::new();
    let mut open_groups = Vec::new();
    let mut count: Option<usize> = None;
    for character in text {
        if let Some(digit) = character.to_digit(10) {
            let tens = count.unwrap_or(0).saturating_mul(10);
            count = Some(tens.saturating_add(digit as usize));
            continue;
        }
        let (start, times) = match (character, count.take()) {
            (_, Some(0)) | (')', Some(_)) => return Err(Fault::Malformed),
            ('(', times) => {
                open_groups.push((out.len(), times.unwrap_or(1)));
                continue;
            }
            (')', None) => open_groups.pop().ok_or(Fault::Malformed)?,
            (_, times) => {
                out.push(character);
                (out.len() - 1, times.unwrap_or(1))
            }
        };
        let run = start..out.len();
        let end = run.len().saturating_mul(times).saturating_add(start);
        if end > limit {
            return Err(Fault::TooLong);
        }
        while out.len() < end {
            out.extend_from_within(run.clone());
        }
    }
    if count.is_some() || !open_groups.is_empty() {
        return Err(Fault::Malformed);
    }
    Ok(out)
}
