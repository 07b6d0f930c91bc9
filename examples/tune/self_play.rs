//! Quick games of the engine against itself, from random openings.

use gridcade::chess::engine::evaluation::Evaluator;
use gridcade::chess::engine::{Engine, Game, Limits, Unwatched, book_move};
use gridcade::chess::rules::{Color, Move, Position};
use gridcade::game::Rng;

/// A game, with scores and result as White sees them.
pub struct Record {
    pub start: Position,
    /// Each move, and the score of the search that chose it.
    pub moves: Vec<(Move, i16)>,
    /// From 0 to 1.
    pub result: f32,
}

/// A lead that settles the game once it has lasted for `SETTLED_PLIES`.
const DECISIVE: i16 = 900;
const SETTLED_PLIES: usize = 4;
/// Shuffling for this long is taken for a draw.
const IDLE_PLIES: u32 = 30;
/// A game that begins with a greater lead teaches little.
const LOPSIDED: i32 = 350;

pub fn play_game(evaluator: &Evaluator, nodes: u64, rng: &mut Rng) -> Record {
    let mut engine = Engine::with_evaluator(1, evaluator.clone());
    let limits = Limits { target_nodes: nodes, nodes: 8 * nodes, ..Limits::NONE };
    let start = loop {
        let opening = random_opening(rng);
        if engine.search(&Game::new(opening), &limits, &mut Unwatched).score.abs() < LOPSIDED {
            break opening;
        }
    };
    let (mut game, mut moves) = (Game::new(start), Vec::new());
    let result = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner().map_or(0.5, |winner| winner.pick(1.0, 0.0));
        }
        if let Some(result) = adjudicate(game.position(), &moves) {
            break result;
        }
        let verdict = engine.search(&game, &limits, &mut Unwatched);
        moves.push((verdict.line[0], game.position().turn().pick(1, -1) * verdict.score as i16));
        game.play(verdict.line[0]);
    };
    Record { start, moves, result }
}

fn adjudicate(position: &Position, moves: &[(Move, i16)]) -> Option<f32> {
    let last = moves.last_chunk::<SETTLED_PLIES>()?;
    let wins = |color: Color| last.iter().all(|&(_, score)| color.pick(score, -score) >= DECISIVE);
    let winner = Color::ALL.into_iter().find(|&color| wins(color));
    winner.map(|color| color.pick(1.0, 0.0)).or((position.halfmove_clock() >= IDLE_PLIES).then_some(0.5))
}

/// Some moves of a known opening, then a few random ones.
fn random_opening(rng: &mut Rng) -> Position {
    let mut position = Position::start();
    for _ in 0..rng.below(11) {
        if let Some(mv) = book_move(&position, rng.next_u64()) {
            position = position.play(mv);
        }
    }
    for _ in 0..3 + rng.below(6) {
        if let Some(&mv) = rng.pick(&position.legal_moves()) {
            position = position.play(mv);
        }
    }
    position
}
