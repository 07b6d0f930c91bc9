//! From a file's bytes to its text: unpacking and decoding, alike in the page and on the command line.

mod contents;
mod encoding;
mod guess;
mod gzip;
mod inflate;
mod text;
mod zip;

pub(crate) use contents::{Decoder, PART};
pub use contents::{Encoding, File, Opened};
pub use encoding::ENCODINGS;

use super::decode::MAX_FILE_BYTES;
use super::{Pace, Task};
use inflate::Fault;

pub type Opener = fn(File) -> Task<'static, Result<Opened, String>>;

pub fn open(file: File) -> Task<'static, Result<Opened, String>> {
    Task::new(|pace| async move { read(&file, &pace).await })
}

/// The name and the text of each file of a zip. Any other text is one part without a name.
pub fn parts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let several = text.strip_prefix(PART).into_iter().flat_map(|text| text.split(PART));
    let alone = (!text.starts_with(PART)).then_some(("", text));
    several.map(|part| part.split_once('\n').unwrap_or((part, ""))).chain(alone)
}

async fn read(file: &File, pace: &Pace) -> Result<Opened, String> {
    let mut opened = Opened::default();
    let members = match file.bytes[..] {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => zip::unpack(&file.bytes, pace).await,
        [0x1f, 0x8b, ..] => gzip::unpack(&file.bytes, pace).await.map(|bytes| vec![(String::new(), bytes)]),
        _ => {
            encoding::decode(file, "", &file.bytes, &mut opened, pace).await?;
            return Ok(opened);
        }
    };
    let mut members = members.map_err(|fault| match fault {
        Fault::TooLarge => text::UNPACKS_TOO_LARGE.with(&[&file.name, &(MAX_FILE_BYTES >> 20)]),
        Fault::Damaged => text::DAMAGED.with(&[&file.name]),
        Fault::Encrypted => text::ENCRYPTED.with(&[&file.name]),
        Fault::UnknownMethod => text::UNKNOWN_METHOD.with(&[&file.name]),
    })?;
    members.retain(|(name, bytes)| {
        let is_text = encoding::is_text(bytes);
        opened.warnings.extend((!is_text).then(|| text::NOT_TEXT.with(&[name])));
        is_text
    });
    if members.is_empty() {
        return Err(text::NO_TEXT.with(&[&file.name]));
    }
    opened.text.reserve(members.iter().map(|(name, bytes)| name.len() + bytes.len() + 3).sum());
    for (name, bytes) in &members {
        if members.len() > 1 {
            opened.text += &format!("{PART}{}\n", name.replace(char::is_control, " "));
        }
        encoding::decode(file, name, bytes, &mut opened, pace).await?;
        opened.text.push('\n');
    }
    Ok(opened)
}
