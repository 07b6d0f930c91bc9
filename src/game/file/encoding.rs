//! Which encoding a file has, and decoding it a chunk at a time.

use super::contents::{Encoding, File, Opened, PART};
use super::{guess, text};
use crate::game::{Pace, Text, decode, excerpt};

const CHUNK: usize = 256 << 10;
/// How many bytes of the lines that aren't UTF-8 a guess looks at.
const SAMPLE: usize = 16 << 10;

/// Those that a player can choose from.
pub const ENCODINGS: [(&str, Text); 15] = [
    (guess::WESTERN, text::WESTERN),
    ("macintosh", text::WESTERN),
    (guess::CENTRAL, text::CENTRAL),
    ("ISO-8859-2", text::CENTRAL),
    (guess::CYRILLIC, text::CYRILLIC),
    ("KOI8-R", text::CYRILLIC),
    ("IBM866", text::CYRILLIC),
    ("windows-1253", text::GREEK),
    ("windows-1254", text::TURKISH),
    ("windows-1257", text::BALTIC),
    (guess::JAPANESE, text::JAPANESE),
    ("EUC-JP", text::JAPANESE),
    (guess::CHINESE, text::CHINESE),
    ("Big5", text::CHINESE),
    ("EUC-KR", text::KOREAN),
];

impl Encoding {
    /// A label with its script, as `windows-1251 (Cyrillic)`.
    pub fn describe(label: &str) -> String {
        let known = ENCODINGS.iter().find(|known| known.0.eq_ignore_ascii_case(label));
        known.map_or(label.into(), |(label, script)| format!("{label} ({script})"))
    }
}

enum Scheme {
    Utf16(decode::Unit),
    /// Any byte that isn't UTF-8 is Windows-1252.
    Mixed,
    Label(String),
    /// This one, for the lines that aren't UTF-8: collections are often joined from files of both kinds.
    LabelByLine(&'static str),
}

pub fn is_text(bytes: &[u8]) -> bool {
    decode::utf16_unit(bytes).is_some() || !bytes[..bytes.len().min(2000)].contains(&0)
}

/// Adds the text of a file, or of the member of a zip with this name, to `opened`.
pub async fn decode(
    file: &File,
    name: &str,
    bytes: &[u8],
    opened: &mut Opened,
    pace: &Pace,
) -> Result<(), String> {
    let Opened { text: out, encoding, warnings } = opened;
    let mut warn = |at: usize, warning: String| {
        let line = bytes[..at].iter().filter(|&&byte| byte == b'\n').count() + 1;
        let warning = text::AT_LINE.with(&[&line, &warning]);
        warnings.push(if name.is_empty() { warning } else { format!("{name}: {warning}") });
    };
    let scheme = choose(file, bytes, &mut warn, pace).await?;
    let label = match &scheme {
        Scheme::Utf16(_) => "UTF-16",
        Scheme::Mixed => guess::WESTERN,
        Scheme::Label(label) => label,
        Scheme::LabelByLine(label) => label,
    };
    let (mut at, mut may_warn) = (0, !matches!(scheme, Scheme::Mixed));
    out.reserve(bytes.len());
    while at < bytes.len() {
        let chunk = &bytes[at..at + chunk_length(&bytes[at..], &scheme)];
        let by_label = |bytes| (file.decoder)(label, bytes).unwrap_or_default();
        let by_line = |line| std::str::from_utf8(line).map_or_else(|_| by_label(line), String::from);
        let decoded = match scheme {
            Scheme::Utf16(unit) => decode::utf16(chunk, unit),
            Scheme::Mixed => decode::utf8_or_latin1(chunk),
            Scheme::Label(_) => by_label(chunk),
            Scheme::LabelByLine(_) => chunk.split_inclusive(|&byte| byte == b'\n').map(by_line).collect(),
        };
        if decoded.as_bytes() != chunk && !matches!(scheme, Scheme::Utf16(_)) {
            let first = decoded.lines().position(|line| !line.is_ascii()).unwrap_or(0);
            let sample = || excerpt(decoded.lines().nth(first).unwrap_or_default().trim(), 120);
            encoding.get_or_insert_with(|| Encoding { label: label.into(), sample: sample() });
            if may_warn && let Some(line) = decoded.lines().position(|line| line.contains('\u{fffd}')) {
                may_warn = false;
                let before = chunk.split_inclusive(|&byte| byte == b'\n').take(line).map(<[u8]>::len);
                warn(at + before.sum::<usize>(), text::BAD_BYTES.with(&[&label]));
            }
        }
        let decoded = if decoded.contains(PART) { decoded.replace(PART, " ") } else { decoded };
        *out += &decode::tidy(&decoded);
        at += chunk.len();
        pace.reach((0, 10), at, bytes.len());
        pace.spend(chunk.len() / 10).await;
    }
    Ok(())
}

/// The user's word comes first, then a byte-order mark, then what the file declares.
async fn choose(
    file: &File,
    bytes: &[u8],
    warn: &mut dyn FnMut(usize, String),
    pace: &Pace,
) -> Result<Scheme, String> {
    let is_known = |label: &String| (file.decoder)(label, &[]).is_some();
    let is_utf16 = |label: &str| label.to_ascii_lowercase().replace('-', "").starts_with("utf16");
    let unit = decode::utf16_unit(bytes);
    match &file.encoding {
        Some(label) if is_utf16(label) => {
            let named = if label.ends_with(['e', 'E']) && label.contains(['b', 'B']) {
                u16::from_be_bytes
            } else {
                u16::from_le_bytes
            };
            return Ok(Scheme::Utf16(unit.unwrap_or(named)));
        }
        Some(label) if is_known(label) => return Ok(Scheme::Label(label.clone())),
        Some(label) => return Err(text::UNKNOWN_ENCODING.with(&[label])),
        None => {}
    }
    if let Some(unit) = unit {
        return Ok(Scheme::Utf16(unit));
    }
    let census = Census::take(bytes, pace).await;
    let is_unicode = |label: &String| label.to_ascii_lowercase().starts_with("utf");
    match declared(bytes).filter(|label| !bytes.starts_with(b"\xef\xbb\xbf") && !is_unicode(label)) {
        Some(label) if !is_known(&label) => warn(0, text::UNKNOWN_ENCODING.with(&[&label])),
        // An editor has saved it anew, and left the declaration.
        Some(label) if census.sample.is_empty() && census.utf8_lines > 0 => {
            warn(0, text::OVERRULED.with(&[&label]))
        }
        Some(label) => return Ok(Scheme::Label(label)),
        None => {}
    }
    let Some(first) = census.first else { return Ok(Scheme::Mixed) };
    let (label, is_sure) = guess::guess(&census.sample);
    // Latin-1 is PGN's own encoding, so a file that is plainly that is clean.
    if label != guess::WESTERN || !is_sure {
        warn(first, text::GUESSED.with(&[&Encoding::describe(label)]));
    }
    Ok(match label {
        guess::WESTERN => Scheme::Mixed,
        _ if census.utf8_lines * 4 >= census.other_lines => Scheme::LabelByLine(label),
        _ => Scheme::Label(label.into()),
    })
}

/// The lines that are more than ASCII.
#[derive(Default)]
struct Census {
    utf8_lines: usize,
    other_lines: usize,
    /// Where the first of the others starts, and some of them.
    first: Option<usize>,
    sample: Vec<u8>,
}

impl Census {
    async fn take(bytes: &[u8], pace: &Pace) -> Self {
        let (mut census, mut at) = (Self::default(), 0);
        while at < bytes.len() && census.sample.len() < SAMPLE {
            let chunk = &bytes[at..at + chunk_length(&bytes[at..], &Scheme::Mixed)];
            if !chunk.is_ascii() {
                census.count(chunk, at);
            }
            at += chunk.len();
            pace.spend(chunk.len() / 30).await;
        }
        census
    }

    fn count(&mut self, chunk: &[u8], mut at: usize) {
        for line in chunk.split_inclusive(|&byte| byte == b'\n' || byte == b'\r') {
            if std::str::from_utf8(line).is_ok() {
                self.utf8_lines += usize::from(!line.is_ascii());
            } else {
                self.other_lines += 1;
                self.first.get_or_insert(at);
                let (valid, invalid) = line.utf8_chunks().fold((0, 0), |(valid, invalid), part| {
                    (
                        valid + part.valid().bytes().filter(|byte| *byte >= 0xc0).count(),
                        invalid + part.invalid().len(),
                    )
                });
                // UTF-8 with a few damaged bytes says nothing of another encoding.
                self.sample.extend_from_slice(if valid > 2 * invalid { b"\n" } else { line });
            }
            at += line.len();
        }
    }
}

/// What an XML declaration or an HTML `meta` element says.
fn declared(bytes: &[u8]) -> Option<String> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]).into_owned();
    let lower = head.to_ascii_lowercase();
    let (tag, key) = [("<?xml", "encoding"), ("<meta", "charset")].into_iter().find_map(|(tag, key)| {
        let is_its_tag =
            |at: &usize| lower[*at..].split('>').next().is_some_and(|inside| inside.contains(key));
        Some((lower.match_indices(tag).map(|(at, _)| at).find(is_its_tag)?, key))
    })?;
    let value = head[tag + lower[tag..].find(key)? + key.len()..].trim_start_matches([' ', '=', '"', '\'']);
    let label =
        value.split(|letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter)).next()?;
    (!label.is_empty() && lower.trim_start().starts_with('<')).then(|| excerpt(label, 40))
}

/// A chunk ends where no character and no line end is cut in two.
fn chunk_length(bytes: &[u8], scheme: &Scheme) -> usize {
    let Some(rest) = bytes.get(CHUNK..) else { return bytes.len() };
    let end = match scheme {
        Scheme::Utf16(unit) => {
            let is_whole = |pair: &[u8]| !matches!(unit([pair[0], pair[1]]), 0xd | 0xd800..0xdc00);
            rest.chunks_exact(2).position(is_whole).map(|index| 2 * index + 2)
        }
        // No encoding has a byte below `0` within a character.
        _ => {
            let line_end = rest.iter().take(CHUNK).position(|&byte| byte == b'\n');
            line_end
                .or_else(|| rest.iter().position(|&byte| byte < b'0' && byte != b'\r'))
                .map(|index| index + 1)
        }
    };
    end.map_or(bytes.len(), |end| CHUNK + end)
}
