//! Turns the bytes of a file, however it was saved, into text with `\n` line ends.

crate::texts! {
    TOO_LARGE = "{0} is larger than the limit of 20 MB." | "{0} ultrapassa o limite de 20 MB." | "{0} supera el límite de 20 MB.";
}

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: usize = 20 << 20;

/// What Windows-1252, which files called Latin-1 nearly always are, has at 0x80 to 0x9f.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The refusal of a file over [`MAX_FILE_BYTES`].
pub(crate) fn too_large(name: &str) -> String {
    TOO_LARGE.with(&[&name])
}

/// Reads UTF-8, UTF-16 and Latin-1, with or without a byte-order mark, and any line ends.
pub fn text(bytes: &[u8]) -> String {
    tidy(&utf16_unit(bytes).map_or_else(|| utf8_or_latin1(bytes), |unit| utf16(bytes, unit)))
}

/// Drops byte-order marks, which joined files have in the middle too, and the DOS end mark,
/// and makes every line end a `\n`.
pub(crate) fn tidy(mut text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    while let Some(at) = text.bytes().position(|byte| matches!(byte, b'\r' | 0x1a | 0xef)) {
        tidied += &text[..at];
        let mut rest = text[at..].chars();
        match (rest.next(), rest.as_str().as_bytes()) {
            // Text mode on Windows doubles the CR of a file that had CRLF already.
            (Some('\r'), [b'\n', ..] | [b'\r', b'\n', ..]) | (Some('\u{feff}' | '\u{1a}'), _) => {}
            (Some('\r'), _) => tidied.push('\n'),
            (other, _) => tidied.extend(other),
        }
        text = rest.as_str();
    }
    tidied + text
}

/// Makes a unit of UTF-16 from its two bytes.
pub(super) type Unit = fn([u8; 2]) -> u16;

/// The byte order, if the bytes are UTF-16.
pub(super) fn utf16_unit(bytes: &[u8]) -> Option<Unit> {
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => match [0, 1].map(|half| is_mostly_zero(bytes, half)) {
            [false, true] => Some(u16::from_le_bytes),
            [true, false] => Some(u16::from_be_bytes),
            _ => None,
        },
    }
}

/// UTF-16 without a mark shows in the zero half of its ASCII characters.
fn is_mostly_zero(bytes: &[u8], half: usize) -> bool {
    let pairs = bytes.chunks_exact(2).take(100);
    let total = pairs.len();
    pairs.filter(|pair| pair[half] == 0).count() * 2 > total
}

pub(super) fn utf16(bytes: &[u8], unit: Unit) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Decides byte by byte, since a collection is often joined from files of both kinds.
pub(super) fn utf8_or_latin1(bytes: &[u8]) -> String {
    if let Ok(text) = std::str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        for &byte in chunk.invalid() {
            text.push(WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or(byte.into()));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::text;

    #[test]
    fn every_encoding_reads_alike() {
        let clean = "François’s\n #\n";
        let units = || clean.encode_utf16();
        let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        let saved: [&[u8]; 7] = [
            b"Fran\xe7ois\x92s\r\n #\r\n\x1a",
            b"\xef\xbb\xbfFran\xc3\xa7ois\x92s\r #\r",
            b"Fran\xe7ois\x92s\r\r\n #\r\r\n",
            &little,
            &big,
            &[&[0xff, 0xfe], &little[..]].concat(),
            &[&[0xfe, 0xff], &big[..]].concat(),
        ];
        for bytes in saved {
            assert_eq!(text(bytes), clean);
        }
    }
}
