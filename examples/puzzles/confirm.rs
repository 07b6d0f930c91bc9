//! The last check of a puzzle. A search that only asks whether a rival move reaches some score prunes
//! much, and misses quiet wins; this one asks for the scores themselves.

use gridcade::chess::engine::{Engine, Game, Limits, Unwatched};
use gridcade::chess::puzzle::Puzzle;

/// For the rivals of each move. The move itself gets a third as many.
const NODES: u64 = 100_000;
/// In centipawns: what no rival may score, and by how much the solver's move must beat them all.
const RIVAL_WINS: i32 = 175;
const MARGIN: i32 = 250;

pub fn is_confirmed(puzzle: &Puzzle) -> bool {
    let (mut engine, mut game) = (Engine::new(16), Game::new(puzzle.start));
    puzzle.moves.chunks(2).all(|pair| {
        game.play(pair[0]);
        let (own, rivals) = game.position().legal_moves().into_iter().partition(|&mv| mv == pair[1]);
        let [own, rival] = [(own, NODES / 3), (rivals, NODES)].map(|(candidates, nodes)| {
            engine.search(&game, &Limits { candidates, nodes, ..Limits::NONE }, &mut Unwatched).score
        });
        game.play(pair[1]);
        rival < RIVAL_WINS && own - rival >= MARGIN
    })
}
