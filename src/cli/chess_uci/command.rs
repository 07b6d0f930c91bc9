//! Reads the commands of UCI.

use anyhow::{Context, Result, anyhow, bail};

use super::go::Go;
use crate::chess::engine::Game;
use crate::chess::rules::Position;

pub const NULL_MOVE: &str = "0000";

pub enum Command<'a> {
    Uci,
    IsReady,
    NewGame,
    SetOption {
        name: String,
        value: String,
    },
    /// What its words mean depends on `UCI_Chess960`.
    Position(&'a [&'a str]),
    Go(Go),
    PonderHit,
    Stop,
    Quit,
    /// An empty line, or a command that asks nothing of this engine.
    Nothing,
}

impl<'a> Command<'a> {
    /// As the protocol asks, words before the first known one are skipped.
    pub fn parse(words: &'a [&'a str]) -> Result<Command<'a>> {
        for (index, &word) in words.iter().enumerate() {
            let rest = &words[index + 1..];
            return Ok(match word {
                "uci" => Command::Uci,
                "isready" => Command::IsReady,
                "ucinewgame" => Command::NewGame,
                "setoption" => {
                    let (name, value) = split_at_word(split_at_word(rest, "name").1, "value");
                    Command::SetOption { name: name.join(" "), value: value.join(" ") }
                }
                "position" => Command::Position(rest),
                "go" => Command::Go(Go::parse(rest).context("go")?),
                "ponderhit" => Command::PonderHit,
                "stop" => Command::Stop,
                "quit" => Command::Quit,
                "debug" | "register" => Command::Nothing,
                _ => continue,
            });
        }
        match words.first() {
            Some(word) => bail!("unknown command {word}"),
            None => Ok(Command::Nothing),
        }
    }
}

/// The words before `keyword`, and those after it.
fn split_at_word<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    match words.iter().position(|&word| word == keyword) {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[]),
    }
}

pub fn parse_position(words: &[&str], is_chess960: bool) -> Result<Game> {
    let (start, moves) = split_at_word(words, "moves");
    let mut game = Game::new(match start {
        ["startpos"] => Position::start(),
        ["fen", fields @ ..] => Position::from_fen_of(&fields.join(" "), is_chess960).context("position")?,
        _ => bail!("position: expected startpos or fen"),
    });
    for (number, &word) in (1..).zip(moves) {
        let played = if word == NULL_MOVE {
            game.pass()
        } else {
            game.position().uci_move(word).map(|mv| game.play(mv))
        };
        played.ok_or_else(|| anyhow!("position: move {number} of the list, {word}, is not legal"))?;
    }
    Ok(game)
}
