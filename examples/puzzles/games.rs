//! Games between the levels, and the natural moves that a player might have made in them.

use gridcade::chess::engine::evaluation::Evaluator;
use gridcade::chess::engine::evaluation::features::{SHELTER, TEMPO, TUNED};
use gridcade::chess::engine::evaluation::network::Network;
use gridcade::chess::engine::{Engine, Game, Level, Limits, Unwatched, book_move};
use gridcade::chess::puzzle::exchange;
use gridcade::chess::rules::{Color, Move, Position};
use gridcade::game::Rng;
use std::sync::Arc;

/// The levels that play for a side that is behind, level or ahead. So a game stays close, and the
/// next mistake still matters.
const LEVELS: [[u8; 2]; 3] = [[5, 6], [4, 4], [3, 4]];
/// In centipawns.
const AHEAD: i32 = 120;
const DECISIVE: i32 = 750;
const SCORING_NODES: u64 = 500;
const LONGEST_GAME: usize = 130;
/// Shuffling for this long is taken for a draw.
const IDLE_PLIES: u32 = 16;
const FEWEST_MEN: u32 = 9;

/// The positions of the game that a seed gives, each with a rough score for the side to move.
pub fn play(engine: &mut Engine, seed: u64) -> Vec<(Position, i32)> {
    let mut rng = Rng::new(seed);
    let (mut game, mut positions) = (opening(&mut rng), Vec::new());
    let (careless, mut careless_engine) =
        (Color::ALL[rng.below(2)], Engine::with_evaluator(1, blind_to_king_safety()));
    while positions.len() < LONGEST_GAME && game.outcome().is_none() {
        let position = *game.position();
        let score =
            engine.search(&game, &Limits { nodes: SCORING_NODES, ..Limits::NONE }, &mut Unwatched).score;
        let is_dull = position.halfmove_clock() >= IDLE_PLIES
            || position.occupied().count() < FEWEST_MEN + crate::mine::e("MEN") as u32;
        if is_dull || score.abs() >= DECISIVE {
            break;
        }
        positions.push((position, score));
        let levels = [LEVELS, [[5, 5], [4, 4], [3, 4]]][crate::mine::e("L") as usize]
            [usize::from(score > -AHEAD) + usize::from(score > AHEAD)];
        let level = Level::new(levels[rng.below(levels.len())]).expect("a level");
        let limits = level.restrict(Limits::NONE, &position, rng.next_u64());
        let player = if position.turn() == careless || crate::mine::e("BOTH") == 1 {
            &mut careless_engine
        } else {
            &mut *engine
        };
        game.play(player.search(&game, &limits, &mut Unwatched).line[0]);
    }
    positions
}

/// People neglect their kings far more than the engine does, and most combinations start there.
fn blind_to_king_safety() -> Evaluator {
    let mut weights = TUNED;
    weights[SHELTER.feature(0)..TEMPO.feature(0)].fill([0; 2]);
    Evaluator::new(weights, Arc::new(Network::from_bytes(&[])))
}

/// Two to five moves of a known opening.
fn opening(rng: &mut Rng) -> Game {
    let mut game = Game::new(Position::start());
    for _ in 0..4 + rng.below(7) {
        if let Some(mv) = book_move(game.position(), rng.next_u64()) {
            game.play(mv);
        }
    }
    game
}

/// The moves that look best to one who counts exchanges and sees no combination, the best first.
pub fn natural_moves(evaluator: &mut Evaluator, position: &Position) -> Vec<Move> {
    /// No move is natural that looks worse than the best by more than this.
    const DOUBT: i32 = 170;
    const MOST: usize = 14;
    let mut look = |mv| {
        let after = position.play(mv);
        let captures = after.legal_moves_between(after.occupied(), after.occupied());
        let loss = captures.into_iter().map(|capture| exchange(&after, capture)).fold(0, i32::max);
        -evaluator.evaluate(&after) - 120 * loss
    };
    let mut looks: Vec<_> = position.legal_moves().into_iter().map(|mv| (look(mv), mv)).collect();
    looks.sort_by_key(|&(look, _)| -look);
    looks.iter().take(MOST).filter(|(look, _)| looks[0].0 - look <= DOUBT).map(|&(_, mv)| mv).collect()
}
