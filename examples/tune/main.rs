//! Tunes the chess engine's evaluation from nothing but the rules and the usual piece values.
//!
//! Each round, the engine plays itself, and the network is fitted to how the games went. The next
//! round plays with it. All is seeded. docs/engine.md has the command.

mod fit;
mod model;
mod sample;
mod self_play;
mod store;

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;
use gridcade::chess::engine::evaluation::Evaluator;
use gridcade::chess::engine::evaluation::network::Network;
use gridcade::game::Rng;
use indicatif::ProgressIterator;
use model::Model;
use self_play::Record;

/// Tunes the chess engine's evaluation by self-play.
#[derive(Parser)]
struct Arguments {
    /// The file to write after each round, such as src/chess/engine/evaluation/network.bin
    output: PathBuf,
    /// The games of each round
    #[arg(long, value_delimiter = ',', default_value = "500,1000,2000,4000,16000,32000,48000,48000")]
    games: Vec<usize>,
    /// A move's search begins no further depth after so many positions
    #[arg(long, default_value_t = 300)]
    nodes: u64,
    /// How often a fit goes through its positions
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Start from the engine's present evaluation
    #[arg(long)]
    resume: bool,
    /// A file of games: those in it join the first round, and new ones are added
    #[arg(long)]
    store: Option<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    let network = if arguments.resume { Network::trained() } else { Arc::new(fit::untrained().to_network()) };
    let mut evaluator = Evaluator::new(network);
    let (mut store, mut played) = (None, Vec::new());
    if let Some(path) = &arguments.store {
        let name = || path.display().to_string();
        let file = File::options().read(true).append(true).create(true).open(path).with_context(name)?;
        played = store::read(&file).with_context(name)?;
        store = Some(file);
    }
    // A resumed run must not play the stored games again.
    let mut rng = Rng::new(arguments.seed ^ ((played.len() as u64) << 32));
    for &games in &arguments.games {
        for _ in (0..games).progress() {
            let game = self_play::play_game(&evaluator, arguments.nodes, &mut rng);
            if let Some(file) = &mut store {
                store::append(file, &game)?;
            }
            played.push(game);
        }
        let network = learn(&played, arguments.epochs, &mut rng).to_network();
        std::fs::write(&arguments.output, network.to_bytes())
            .with_context(|| arguments.output.display().to_string())?;
        evaluator = Evaluator::new(Arc::new(network));
    }
    Ok(())
}

fn learn(played: &[Record], epochs: usize, rng: &mut Rng) -> Model {
    // Positions of one game share its result, so whole games are set aside for checking.
    let (mut training, mut checking) = (Vec::new(), Vec::new());
    for (index, game) in played.iter().rev().enumerate() {
        sample::add_samples(game, if index % 20 == 0 { &mut checking } else { &mut training });
    }
    let model = fit::fit(&mut training, epochs, rng);
    let error = model.error(&checking);
    println!("{} games, {} positions: error on games set aside {error:.5}", played.len(), training.len());
    model
}
