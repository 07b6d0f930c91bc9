//! Reads a file, or standard input, as the page would.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result, bail};

use crate::game::file::{self, Opened};
use crate::game::{Options, decode};

#[derive(clap::Args)]
pub struct Encoding {
    /// The file's encoding, such as windows-1251, in place of what it declares or seems to be
    #[arg(long, value_name = "NAME", value_parser = known_encoding)]
    encoding: Option<String>,
}

fn known_encoding(name: &str) -> Result<String, String> {
    // Other programs write cp1251 and shift-jis, utf_8 and latin-1.
    let spellings = [
        name.into(),
        name.replace('_', "-"),
        name.replace(['-', '_'], ""),
        name.replace("932", "sjis").replace("936", "gbk").replace("cp", ""),
    ];
    let known =
        spellings.iter().find_map(|label| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes()));
    known.map(|encoding| encoding.name().into()).ok_or_else(|| {
        format!("try one of UTF-8, UTF-16, {}", file::ENCODINGS.map(|(label, _)| label).join(", "))
    })
}

/// A [`file::Decoder`] that gives what a browser's does.
pub fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
    Some(encoding.decode_without_bom_handling(bytes).0.into())
}

/// The text of a file, or of standard input for `-`, as the page reads it. For a link to a game, it
/// is what `linked` makes of that.
pub fn read_text(path: &Path, encoding: &Encoding, linked: fn(&Options) -> Option<String>) -> Result<Opened> {
    let name = path.display();
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?)
    };
    let mut bytes = Vec::new();
    let one_too_many = decode::MAX_FILE_BYTES as u64 + 1;
    source.take(one_too_many).read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
    if bytes.len() > decode::MAX_FILE_BYTES {
        bail!(decode::too_large(&name.to_string()));
    }
    let (name, encoding) = (name.to_string(), encoding.encoding.clone());
    let mut opened = file::open(file::File { name, bytes: bytes.into(), encoding, decoder: decode_as })
        .finish()
        .map_err(Error::msg)?;
    if let Some(text) = Options::of_link(&opened.text).as_ref().and_then(linked) {
        opened.text = text;
    }
    Ok(opened)
}
