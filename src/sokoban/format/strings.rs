//! Small jobs on text that the readers and the writer share.

/// What follows the colon, if `line` is `key: value` in any case.
pub(super) fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(key.len())?;
    let rest = start.eq_ignore_ascii_case(key).then_some(rest)?;
    Some(rest.trim_start().strip_prefix(':')?.trim())
}

pub(super) fn has_any(text: &str, ascii: &str) -> bool {
    text.bytes().any(|byte| ascii.as_bytes().contains(&byte))
}

pub(super) fn push_line(text: &mut String, line: &str) {
    if !text.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
