//! Games between the levels, and the natural moves that a player might have made in them.

use gridcade::chess::engine::evaluation::Evaluator;
use gridcade::chess::engine::evaluation::features::TERMS;
use gridcade::chess::engine::evaluation::network::{INFORMED, Network, PLAIN};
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
/// People attack kings, and neglect their own, far more than the engine does, and most combinations
/// start there. So the two sides weigh the terms of king safety by a pair of these factors. The calm
/// pair reaches more endings.
const TEMPERS: [[i16; 2]; 4] = [[4, 0], [4, -1], [4, -1], [1, 0]];
/// With so many men on the board, a person's king stays at home.
pub const CROWD: u32 = 22;
const KING_SAFETY: [&str; 5] = ["SHELTER", "KING_PRESSURE", "KING_HOLES", "KING_DANGER", "SAFE_CHECK"];

/// The positions of the game that a seed gives, each with a rough score for the side to move.
pub fn play(referee: &mut Engine, seed: u64) -> Vec<(Position, i32)> {
    let mut rng = Rng::new(seed);
    let (mut game, mut positions) = (opening(&mut rng), Vec::new());
    let first = Color::ALL[rng.below(2)];
    let mut players = TEMPERS[rng.below(TEMPERS.len())].map(player);
    while positions.len() < LONGEST_GAME && game.outcome().is_none() {
        let position = *game.position();
        let limits = Limits { nodes: SCORING_NODES, ..Limits::NONE };
        let score = referee.search(&game, &limits, &mut Unwatched).score;
        let is_dull = position.halfmove_clock() >= IDLE_PLIES || position.occupied().count() < FEWEST_MEN;
        if is_dull || score.abs() >= DECISIVE {
            break;
        }
        positions.push((position, score));
        let levels = LEVELS[usize::from(score > -AHEAD) + usize::from(score > AHEAD)];
        let level = Level::new(levels[rng.below(levels.len())]).expect("a level");
        let limits = level.restrict(
            Limits { candidates: habitual_moves(&position, &mut rng), ..Limits::NONE },
            &position,
            rng.next_u64(),
        );
        let player = &mut players[usize::from(position.turn() == first)];
        game.play(player.search(&game, &limits, &mut Unwatched).line[0]);
    }
    positions
}

/// People castle early and then leave the king alone, whatever else they neglect.
fn habitual_moves(position: &Position, rng: &mut Rng) -> Vec<Move> {
    let moves = position.legal_moves();
    let (castles, others): (Vec<_>, Vec<_>) = moves.iter().partition(|&&mv| position.castling(mv).is_some());
    if !castles.is_empty() && rng.below(2) == 0 {
        let captures = others.into_iter().filter(|&mv| exchange(position, mv) > 0);
        return captures.chain(castles).collect();
    }
    let is_free = position.in_check() || position.occupied().count() < CROWD;
    let is_habitual =
        |&mv: &Move| is_free || mv.from != position.king(position.turn()) || position.captured(mv).is_some();
    others.into_iter().filter(is_habitual).chain(castles).collect()
}

/// An engine that weighs the plain scores of the kings' safety by a factor.
fn player(factor: i16) -> Engine {
    let mut network = Network::clone(&Network::trained());
    for term in TERMS.iter().filter(|term| KING_SAFETY.contains(&term.name)) {
        let views = network.feature_rows[term.start..term.end()]
            .iter_mut()
            .flat_map(|row| row.0.chunks_mut(INFORMED));
        views.flat_map(|view| &mut view[..PLAIN]).for_each(|weight| *weight *= factor);
    }
    Engine::with_evaluator(1, Evaluator::new(Arc::new(network)))
}

/// Three to five moves of a known opening.
fn opening(rng: &mut Rng) -> Game {
    let mut game = Game::new(Position::start());
    for _ in 0..6 + rng.below(5) {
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
