//! Tunes the chess engine's evaluation from nothing but the rules and the usual piece values.
//!
//! Each round, the engine plays itself, and the features' weights and the network are fitted to how
//! the games went. The next round plays with them. All is seeded. docs/engine.md has the command.

mod fit;
mod model;
mod output;
mod sample;
mod self_play;
mod store;

use std::fs::File;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;
use gridcade::chess::engine::evaluation::Evaluator;
use gridcade::chess::engine::evaluation::features::{FEATURES, MATERIAL, TUNED, Weights};
use gridcade::chess::engine::evaluation::network::Network;
use gridcade::chess::rules::Role;
use gridcade::game::Rng;
use indicatif::ProgressIterator;
use model::Model;
use self_play::Record;

/// Tunes the chess engine's evaluation by self-play.
#[derive(Parser)]
struct Arguments {
    /// The folder to write into after each round, such as src/chess/engine/evaluation
    output: PathBuf,
    /// The games of each round
    #[arg(long, value_delimiter = ',', default_value = "500,1000,2000,4000,8000,16000,32000")]
    games: Vec<usize>,
    /// The positions searched for each move
    #[arg(long, default_value_t = 800)]
    nodes: u64,
    /// How often a fit goes through its positions
    #[arg(long, default_value_t = 12)]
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
    let (mut weights, mut evaluator) = if arguments.resume {
        (TUNED, Evaluator::tuned())
    } else {
        (piece_values(), Evaluator::new(piece_values(), Arc::new(Network::from_bytes(&[]))))
    };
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
        let model = learn(&weights, &played, arguments.epochs, &mut rng);
        let network = model.to_network();
        weights = model.to_weights();
        output::write(&arguments.output, &weights, &network)?;
        evaluator = Evaluator::new(weights, Arc::new(network));
    }
    Ok(())
}

fn learn(start: &Weights, played: &[Record], epochs: usize, rng: &mut Rng) -> Model {
    // Positions of one game share its result, so whole games are set aside for checking.
    let (mut training, mut checking) = (Vec::new(), Vec::new());
    for (index, game) in played.iter().rev().enumerate() {
        sample::add_samples(game, if index % 20 == 0 { &mut checking } else { &mut training });
    }
    let (games, positions) = (played.len(), training.len());
    let model = fit::fit(start, training, epochs, rng);
    let error = model.error(&checking);
    println!("{games} games, {positions} positions: error on games set aside {error:.5}");
    model
}

fn piece_values() -> Weights {
    let mut weights = [[0; 2]; FEATURES];
    for role in &Role::ALL[..MATERIAL.len] {
        weights[MATERIAL.feature(role.index())] = [100 * role.points() as i16; 2];
    }
    weights
}
