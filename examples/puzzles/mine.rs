//! Plays games, and notes the blunders that a short search makes puzzles of.

use std::path::Path;

use gridcade::chess::engine::evaluation::Evaluator;
use gridcade::chess::engine::{Engine, Game, Limits};
use gridcade::chess::puzzle::exchange;
use gridcade::chess::rules::{Move, Position};

use crate::games;
use crate::solve::{self, NO_WIN};
use crate::store::{Finding, Origin, Store};

/// In centipawns: a lead that seems to win, and the deficit from which a game isn't worth spoiling.
const WINNING: i32 = 230;
const LOSING: i32 = -150;
/// The points from which a capture explains itself.
const BARE_CAPTURE: i32 = 2;
/// How often a game's blunders are tried that have the same answer.
const TRIES: usize = 4;
/// Each of some 600 moves a game gets a glance, and about one in 30 a look.
const GLANCE_DEPTH: u32 = 6;
const GLANCE_NODES: u64 = 400;
const LOOK_NODES: u64 = 2_500;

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
        if score < LOSING {
            continue;
        }
        for mv in games::natural_moves(&mut evaluator, &start) {
            let Some(answer) = refutation(&mut engine, &start.play(mv), score) else { continue };
            // A threat that stands for some moves would make the same puzzle again and again.
            if tried.iter().filter(|&&other| other == answer).count() >= TRIES {
                continue;
            }
            tried.push(answer);
            if let Some(puzzle) = solve::puzzle(&mut engine, start, mv, LOOK_NODES) {
                tried.extend([puzzle.moves[1]; TRIES]);
                found.push(Finding { origin: Origin { game, ply }, puzzle: Some(puzzle) });
                break;
            }
        }
    }
    found
}

/// The one move that seems to punish the last, whose maker had `score`, unless it is a bare capture.
fn refutation(engine: &mut Engine, position: &Position, score: i32) -> Option<Move> {
    let (game, goal) = (Game::new(*position), if score >= WINNING { -WINNING / 4 } else { WINNING });
    let glance = Limits { depth: GLANCE_DEPTH, nodes: GLANCE_NODES, ..Limits::NONE };
    let answer = engine.reach(&game, &glance, goal)?;
    if exchange(position, answer) >= BARE_CAPTURE && !position.play(answer).in_check() {
        return None;
    }
    let candidates = position.legal_moves().into_iter().filter(|&mv| mv != answer).collect();
    let others = Limits { candidates, nodes: GLANCE_NODES / 2, ..glance };
    engine.reach(&game, &others, goal.min(NO_WIN)).is_none().then_some(answer)
}
