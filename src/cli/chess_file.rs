//! Reads a file of games, positions or puzzles, as the page does.

use std::path::Path;

use anyhow::{Result, bail};

use super::input::{Encoding, read_text};
use super::terminal::note_encoding;
use crate::chess::format::{Entry, Games, NO_GAME};
use crate::chess::packed;
use crate::chess::rules::Letters;
use crate::game::Options;

#[derive(clap::Args)]
pub struct Reading {
    #[command(flatten)]
    encoding: Encoding,
    /// The language of the piece letters, in place of that in which the moves are legal
    #[arg(long, value_name = "LANGUAGE", value_parser = Letters::ALL.map(Letters::code))]
    letters: Option<String>,
}

pub struct ChessFile<'a> {
    path: &'a Path,
    pub text: String,
    /// None for Unicode.
    pub encoding: Option<String>,
    warnings: Vec<String>,
    letters: Option<Letters>,
}

impl<'a> ChessFile<'a> {
    pub fn open(path: &'a Path, reading: &Reading, json: bool) -> Result<Self> {
        let opened = read_text(path, &reading.encoding, linked_game)?;
        if !json {
            note_encoding(&opened);
        }
        Ok(ChessFile {
            path,
            text: opened.text,
            encoding: opened.encoding.map(|encoding| encoding.label),
            warnings: opened.warnings,
            letters: reading.letters.as_deref().and_then(Letters::from_code),
        })
    }

    /// At least one game, each with its number. The first has the warnings about the whole file.
    pub fn games(&self) -> Result<impl Iterator<Item = (Entry, usize)>> {
        let mut games = Games::with_letters(&self.text, self.letters).zip(1..).peekable();
        let Some((first, _)) = games.peek_mut() else { bail!("{}: {NO_GAME}", self.path.display()) };
        first.warnings.splice(0..0, self.warnings.clone());
        Ok(games)
    }
}

/// The game of a link to chess.
fn linked_game(link: &Options) -> Option<String> {
    let played = [link.get("fen").unwrap_or_default(), link.get("moves").unwrap_or_default()].join("\n");
    let unpacked = link.get(packed::PACKED).and_then(packed::read);
    unpacked.or(link.get(packed::PLAIN).map(String::from)).or((played.len() > 1).then_some(played))
}
