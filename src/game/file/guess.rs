//! Guesses among the usual encodings, by how much each makes the bytes look like words.
//! A detector with frequency tables, such as chardetng, would be larger than a whole page.

pub const WESTERN: &str = "windows-1252";
pub const CENTRAL: &str = "windows-1250";
pub const CYRILLIC: &str = "windows-1251";
pub const JAPANESE: &str = "Shift_JIS";
pub const CHINESE: &str = "GBK";

const IMPOSSIBLE: i32 = -12;

/// The likeliest, and whether nothing speaks for another.
pub fn guess(sample: &[u8]) -> (&'static str, bool) {
    let padded = [b" ", sample, b"  "].concat();
    let sum = |score: fn(u8, u8, u8) -> i32| -> i32 {
        padded
            .windows(3)
            .filter(|bytes| !bytes[1].is_ascii())
            .map(|bytes| score(bytes[0], bytes[1], bytes[2]))
            .sum()
    };
    let (central, western) = (sum(central_hint), sum(western_hint));
    let latin = (sum(latin) + central, if central > western { CENTRAL } else { WESTERN });
    let others = [
        (sum(cyrillic), CYRILLIC),
        (in_pairs(&padded, japanese), JAPANESE),
        (in_pairs(&padded, chinese), CHINESE),
    ];
    let (score, label) =
        others.into_iter().fold(latin, |best, other| if other.0 > best.0 { other } else { best });
    // Icelandic has these, but far more often they are Turkish or Romanian.
    let is_odd = sample.iter().any(|byte| matches!(byte | 0x20, 0xf0 | 0xfd | 0xfe));
    (label, central == 0 && score > 0 && !is_odd)
}

/// Quotes, dashes and the like, which the single-byte encodings share.
fn sign(before: u8, byte: u8, after: u8) -> i32 {
    let is_usual = matches!(byte, 0x80 | 0x84 | 0x85 | 0x91..=0x97 | 0xa0 | 0xa1 | 0xa9..=0xab | 0xb0 | 0xb1)
        || matches!(byte, 0xb4 | 0xba | 0xbb | 0xbd | 0xbf | 0xd7);
    if is_usual && (before.is_ascii() || after.is_ascii()) { 1 } else { -2 }
}

fn is_lower(byte: u8) -> bool {
    byte.is_ascii_lowercase() || byte >= 0xdf
}

/// Accented letters stand among plain ones.
fn latin(before: u8, byte: u8, after: u8) -> i32 {
    let is_letter = byte >= 0xc0 && byte != 0xd7 || matches!(byte, 0x8a | 0x8c | 0x8e | 0x9a | 0x9c | 0x9e);
    match byte {
        _ if !is_letter && central_hint(before, byte, after) == 0 => sign(before, byte, after),
        0xc0..0xdf if is_lower(before) => -4,
        _ if before.is_ascii_alphabetic() || after.is_ascii_alphabetic() => 2,
        _ if before.is_ascii() && after.is_ascii() => 1,
        _ => -1,
    }
}

fn is_vowel(byte: u8) -> bool {
    b"aeiouy\xe1\xed\xf3".contains(&byte.to_ascii_lowercase())
}

/// Spellings such as `ić`, `če`, `ře`, `ńs` and `ło`, whose bytes make no Western word.
fn central_hint(before: u8, byte: u8, after: u8) -> i32 {
    let (follows, is_followed) = (before.is_ascii_alphabetic(), after.is_ascii_alphabetic());
    let is_hint = match byte {
        0x8d | 0x8f | 0x9d => follows || is_followed,
        0x8c | 0xa3 | 0xa5 | 0xaf | 0xbc | 0xc8 | 0xd8 => {
            !follows && is_lower(after) && (byte != 0xd8 || is_vowel(after) && after != b'y')
        }
        0x9f | 0xb3 | 0xb9 | 0xbe | 0xbf => follows || byte == 0xb3 && is_followed,
        0x9c => (follows || is_followed) && !b"ui".contains(&after),
        0xaa | 0xfe => follows && is_followed,
        0xba => follows && (is_followed || !b"nN".contains(&before)),
        0xe3 => is_followed && !b"oes".contains(&after),
        0xe6 => follows && (before == b'i' || !is_followed),
        0xe8 => {
            is_vowel(after)
                || b"\xe1\xed".contains(&before)
                || after == b'k'
                || !is_followed && is_vowel(before)
        }
        0xea => before == b'i' && !is_followed || b"dkb".contains(&after),
        0xec | 0xf9 => is_followed || after > 0xc0,
        0xf1 => follows && !is_vowel(after) && after != 0xe9,
        0xf5 => (follows || is_followed) && after != b'e',
        0xf8 => is_vowel(after) && after != b'y',
        _ => false,
    };
    i32::from(is_hint)
}

/// And such as `à`, `ão`, `ña` and `èr`, whose bytes make no Central European one.
fn western_hint(before: u8, byte: u8, after: u8) -> i32 {
    let is_hint = match byte {
        0xbd | 0xe0 | 0xe5 => true,
        0xe3 | 0xf5 => b"oe".contains(&after),
        0xe8 | 0xf8 => b"rsmgct".contains(&after),
        0xf1 => is_vowel(after),
        0xa1 | 0xbf => before == b' ' && after.is_ascii_uppercase(),
        _ => false,
    };
    i32::from(is_hint)
}

/// Cyrillic letters stand among each other, with capitals first.
fn cyrillic(before: u8, byte: u8, after: u8) -> i32 {
    let is_letter = |byte| byte >= 0xc0 || matches!(byte, 0xb3 | 0xb8 | 0xba | 0xbf);
    match byte {
        _ if !is_letter(byte) => sign(before, byte, after),
        _ if before.is_ascii_alphabetic() || after.is_ascii_alphabetic() => -4,
        0xc0..0xe0 if before >= 0xe0 => -5,
        ..0xc0 => 1,
        _ if is_letter(before) || is_letter(after) => 3,
        _ => 0,
    }
}

/// Sums the characters of a double-byte encoding. `score` gives `None` for a byte that stands alone.
fn in_pairs(bytes: &[u8], score: fn(u8, u8) -> Option<i32>) -> i32 {
    let (mut sum, mut at, mut follows_letter) = (0, 0, false);
    while let Some(&[lead, trail, after]) = bytes.get(at..at + 3) {
        let pair = if lead.is_ascii() { None } else { score(lead, trail) };
        let letters = usize::from(follows_letter) + usize::from(after.is_ascii_alphabetic());
        sum += match pair {
            Some(pair) if letters + usize::from(trail.is_ascii()) > 1 => pair.min(-2),
            Some(pair) => pair,
            None => -2 * i32::from(!lead.is_ascii()),
        };
        follows_letter = lead.is_ascii_alphabetic();
        at += 1 + usize::from(pair.is_some());
    }
    sum
}

/// Kana and the first level of kanji are common.
fn japanese(lead: u8, trail: u8) -> Option<i32> {
    Some(match (lead, trail) {
        (0xa1..=0xdf, _) => return None,
        (_, ..0x40 | 0x7f | 0xfd..) => IMPOSSIBLE,
        (0x82, 0x9f..=0xf1) | (0x83, ..=0x96) => 6,
        (0x81 | 0x82, _) => 4,
        (0x88..=0x98, _) => 5,
        (0x99..=0x9f | 0xe0..=0xea, _) => 0,
        _ => IMPOSSIBLE,
    })
}

/// The first level of GB 2312 is common.
fn chinese(lead: u8, trail: u8) -> Option<i32> {
    Some(match (lead, trail) {
        (0x80 | 0xff, _) | (_, ..0x40 | 0x7f | 0xff) => IMPOSSIBLE,
        (0xb0..=0xd7, 0xa1..) => 5,
        (0xa1..=0xa3, 0xa1..) => 4,
        (0xd8..=0xf7, 0xa1..) => 1,
        _ => -2,
    })
}
