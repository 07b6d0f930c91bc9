//! `gridcade sokoban check`: lists the levels of a collection, and what is wrong with any.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::input::Encoding;
use super::sokoban_file;
use super::terminal::{note_encoding, warn};

#[derive(clap::Args)]
pub struct Arguments {
    /// A collection (XSB, TXT, SOK or SLC), also zipped, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    encoding: Encoding,
}

pub fn run(arguments: &Arguments, json: bool) -> Result<ExitCode> {
    let opened = sokoban_file::open(&arguments.file, &arguments.encoding)?;
    if !json {
        note_encoding(&opened);
    }
    let (entries, mut warnings) = sokoban_file::entries(&arguments.file, &opened)?;
    let encoding = opened.encoding.map(|encoding| encoding.label);
    if !json {
        warn(&warnings);
    }
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut bad = 0;
    for (index, entry) in (1..).zip(&entries) {
        let error = sokoban_file::level(entry).err();
        bad += usize::from(error.is_some());
        let (width, height, boxes) = entry.measure();
        if json {
            let title = &entry.title;
            let level = json!({
                "index": index, "title": title, "width": width, "height": height, "boxes": boxes, "error": error,
                "warnings": std::mem::take(&mut warnings), "encoding": encoding,
            });
            writeln!(out, "{level}")?;
        } else {
            let noun = if boxes == 1 { "box" } else { "boxes" };
            let verdict = error.unwrap_or_else(|| format!("{width}x{height}, {boxes} {noun}"));
            writeln!(out, "{}", sokoban_file::row(index, entry, &verdict))?;
        }
    }
    if !json {
        writeln!(out, "{} good, {bad} bad", entries.len() - bad)?;
    }
    out.flush()?;
    Ok(if bad == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
