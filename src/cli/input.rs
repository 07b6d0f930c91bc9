//! What the subcommands share: reading a file and showing progress.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Error, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};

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

/// The levels of a link to Sokoban.
pub fn linked_levels(link: &Options) -> Option<String> {
    let titled = |board| format!("{board}\nTitle: {}", link.get("title").unwrap_or_default());
    link.get("board").map(titled).or(link.get("set").map(String::from))
}

/// Tells people of an encoding that was taken without a warning.
pub fn note_encoding(opened: &Opened) {
    if let Some(encoding) = opened.encoding.as_ref().filter(|_| opened.warnings.is_empty()) {
        eprintln!("gridcade: read as {}", encoding.label);
    }
}

/// Prints warnings for people. With `--json` they are a field.
pub fn warn(warnings: &[String]) {
    warnings
        .iter()
        .for_each(|warning| eprintln!("gridcade: warning: {}", warning.replace(char::is_control, " ")));
}

/// A bar on standard error, hidden unless that is a terminal. Print inside `ProgressBar::suspend`.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed}");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
