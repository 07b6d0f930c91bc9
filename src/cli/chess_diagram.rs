//! `gridcade chess diagram`: a position as SVG.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Context;

use crate::chess::rules::{Color, Position, Setup};
use crate::chess::{Ending, Picture, Sketch};

#[derive(clap::Args)]
pub struct Arguments {
    /// The position, which need not be legal
    #[arg(required = true)]
    fen: Vec<String>,
    /// The side at the bottom
    #[arg(long, default_value = "white", value_parser = ["white", "black"])]
    side: String,
    /// Arrows and circles, such as Ge2e4,Rd5: green, red, blue or yellow, then one or two squares
    #[arg(long, value_delimiter = ',', value_parser = sketch)]
    arrows: Vec<Sketch>,
}

fn sketch(text: &str) -> Result<Sketch, &'static str> {
    Sketch::parse(text).ok_or("expected a colour (G, R, B or Y) and one or two squares, as in Ge2e4")
}

pub fn run(arguments: &Arguments, json: bool) -> anyhow::Result<ExitCode> {
    let fen = arguments.fen.join(" ");
    let outcome = Position::from_fen(&fen).ok().filter(|position| !position.has_moves());
    let picture = Picture {
        setup: Setup::from_fen(&fen).context("FEN")?,
        bottom: if arguments.side == "black" { Color::Black } else { Color::White },
        sketches: arguments.arrows.clone(),
        ending: outcome
            .and_then(|position| position.outcome(&[]))
            .map(|outcome| Ending::from(outcome).message()),
    };
    let svg = picture.svg(None);
    let output = if json { format!("{}\n", serde_json::json!({ "svg": svg })) } else { svg };
    std::io::stdout().write_all(output.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
