//! Keeps played games in a file, so that a changed evaluation can be fitted without playing again.
//!
//! A line is one game: its first position, its result and its moves, with `;` between them. A move
//! is UCI text, `=` and a score.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};

use anyhow::{Context, Result, bail};
use gridcade::chess::rules::Position;

use crate::self_play::Record;

pub fn append(file: &mut File, game: &Record) -> std::io::Result<()> {
    let moves: Vec<_> = game.moves.iter().map(|(mv, score)| format!("{mv}={score}")).collect();
    file.write_all(format!("{};{};{}\n", game.start.fen(), game.result, moves.join(" ")).as_bytes())
}

pub fn read(file: &File) -> Result<Vec<Record>> {
    let lines = BufReader::new(file).lines().zip(1..);
    lines.map(|(line, number)| read_game(&line?).with_context(|| format!("line {number}"))).collect()
}

fn read_game(line: &str) -> Result<Record> {
    let [fen, result, entries] = line.split(';').collect::<Vec<_>>()[..] else {
        bail!("expected a position, a result and moves");
    };
    let start = Position::from_fen(fen)?;
    let (mut position, mut moves) = (start, Vec::new());
    for entry in entries.split_whitespace() {
        let (text, score) = entry.split_once('=').with_context(|| format!("{entry} has no score"))?;
        let mv = position.uci_move(text).with_context(|| format!("{text} is not legal"))?;
        moves.push((mv, score.parse().with_context(|| format!("{score} is no score"))?));
        position = position.play(mv);
    }
    Ok(Record { start, moves, result: result.parse().with_context(|| format!("{result} is no result"))? })
}
