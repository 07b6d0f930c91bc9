//! `gridcade sokoban check`: lists the levels of a collection, and what is wrong with any.

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde_json::json;

use super::input;
use crate::sokoban::format;

#[derive(clap::Args)]
pub struct Arguments {
    /// A collection (XSB, TXT, SOK or SLC), also zipped, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    encoding: input::Encoding,
}

pub fn run(arguments: &Arguments, json: bool) -> Result<ExitCode> {
    let opened = input::read_text(&arguments.file, &arguments.encoding, input::linked_levels)?;
    if !json {
        input::note_encoding(&opened);
    }
    let (collection, guesses) =
        format::read_with_warnings(&opened.text).with_context(|| arguments.file.display().to_string())?;
    let (mut warnings, encoding) =
        ([opened.warnings, guesses].concat(), opened.encoding.map(|encoding| encoding.label));
    if !json {
        input::warn(&warnings);
    }
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut bad = 0;
    for (index, entry) in (1..).zip(&collection.entries) {
        let error = entry.level().err().map(|cause| format!("line {}: {cause}", entry.line));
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
            let title: String = entry.title.chars().filter(|character| !character.is_control()).collect();
            let noun = if boxes == 1 { "box" } else { "boxes" };
            let verdict = error.unwrap_or_else(|| format!("{width}x{height}, {boxes} {noun}"));
            writeln!(out, "{index:>5}  {title:<30}  {verdict}")?;
        }
    }
    if !json {
        writeln!(out, "{} good, {bad} bad", collection.entries.len() - bad)?;
    }
    out.flush()?;
    Ok(if bad == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
