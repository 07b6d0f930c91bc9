//! Plays games, and notes the blunders that a short search makes puzzles of.

use std::path::Path;

use gridcade::chess::engine::evaluation::Evaluator;
use gridcade::chess::engine::{Engine, Game, Limits, Unwatched};
use gridcade::chess::puzzle::exchange;
use gridcade::chess::rules::{Move, Position};

use crate::store::{Finding, Origin, Store};
use crate::{games, solve};

/// In centipawns: a lead that wins, and the loss that makes a move a blunder.
const WINNING: i32 = 250;
/// How often a game's blunders are tried that have the same answer.
const TRIES: usize = 4;

/// Adds to a file the candidates of the games up to a number, going on after the last that it has.
pub fn run(path: &Path, last_game: u64) -> anyhow::Result<()> {
    let (mut store, known) = Store::open(path)?;
    for game in known.last().map_or(1, |last| last.origin.game + 1)..=last_game {
        store.append(&candidates(game))?;
    }
    Ok(())
}

fn candidates(game: u64) -> Vec<Finding> {
    let (mut engine, mut evaluator) = (Engine::new(1), Evaluator::tuned());
    let (mut found, mut tried) = (Vec::new(), Vec::new());
    for (ply, (start, score)) in games::play(&mut engine, game).into_iter().enumerate() {
        if score < -e("LOST") {
            continue;
        }
        for mv in games::natural_moves(&mut evaluator, &start) {
            let Some(answer) = refutation(&mut engine, &start.play(mv), score) else { continue };
            // A threat that stands for some moves would make the same puzzle again and again.
            if tried.iter().filter(|&&other| other == answer).count() >= TRIES {
                continue;
            }
            tried.push(answer);
            if let Some(puzzle) = solve::puzzle(&mut engine, start, mv, e("N") as u64) {
                tried.extend([puzzle.moves[1]; TRIES]);
                found.push(Finding { origin: Origin { game, ply }, puzzle: Some(puzzle) });
                break;
            }
        }
    }
    found
}

/// The move that seems to punish the last one, whose maker had `score`, unless it is a bare capture.
fn refutation(engine: &mut Engine, position: &Position, score: i32) -> Option<Move> {
    let goal = if score >= WINNING { -WINNING / 4 } else { e("GOAL") };
    let glance = Limits { depth: e("D") as u32, nodes: e("G") as u64, ..Limits::NONE };
    let answer = engine.reach(&Game::new(*position), &glance, goal)?;
    (exchange(position, answer) < e("BARE") || position.play(answer).in_check()).then_some(answer)
}
pub fn e(k: &str) -> i32 {
    std::env::var(k).expect(k).parse().unwrap()
}
