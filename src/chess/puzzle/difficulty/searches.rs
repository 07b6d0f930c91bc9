//! What it takes the engine to find a move. Effort is counted in nodes, so it is alike everywhere.

use super::scale::{count, flag, score};
use crate::chess::engine::{Engine, Game, Limits, Sight, Unwatched, Verdict, Watcher};
use crate::chess::puzzle::solution::Ply;
use crate::chess::rules::Move;
use crate::game::Rng;

const NODES: u64 = 1_500;
/// The weak players that are asked: their largest error, whether they follow an exchange, and with
/// how many seeds. The network was fitted to these, so they don't follow the levels.
const PLAYERS: [(i32, bool, u64); 2] = [(250, false, 3), (150, true, 2)];
/// In centipawns.
const WINNING: i32 = 200;

/// The verdict of each depth.
struct Depths(Vec<Verdict>);

impl Watcher for Depths {
    fn elapsed_ms(&self) -> u64 {
        0
    }

    fn progress(&mut self, verdict: &Verdict) {
        self.0.push(verdict.clone());
    }
}

pub(super) fn of_move(ply: &Ply, reply: Option<Move>) -> Vec<f32> {
    // A new engine knows nothing from the earlier steps, and the shallow searches come first.
    let (mut engine, game) = (Engine::new(1), Game::new(ply.before));
    let mut inputs = Vec::new();
    for depth in [1, 2] {
        inputs.extend(among_all(&mut engine, &game, ply.mv, depth));
    }
    for (blur, follows_exchanges, seeds) in PLAYERS {
        let finds = |&seed: &u64| {
            let sight = Sight::blurred(blur, follows_exchanges, Rng::new(seed ^ ply.before.key()).next_u64());
            let limits = Limits { depth: 2, nodes: NODES, sight, ..Limits::NONE };
            engine.search(&game, &limits, &mut Unwatched).line[0] == ply.mv
        };
        inputs.push((0..seeds).filter(finds).count() as f32);
    }
    inputs.extend(deepening(&mut engine, &game, ply.mv, reply));
    inputs
}

/// How a move compares with each of the others, at one depth.
fn among_all(engine: &mut Engine, game: &Game, solution: Move, depth: u32) -> [f32; 6] {
    let mut judge = |mv| {
        let limits = Limits { depth, nodes: NODES / 10, candidates: vec![mv], ..Limits::NONE };
        engine.search(game, &limits, &mut Unwatched).score.clamp(-1500, 1500)
    };
    let own = judge(solution);
    let others: Vec<_> =
        game.position().legal_moves().into_iter().filter(|&mv| mv != solution).map(judge).collect();
    let rival = others.iter().copied().fold(-1500, i32::max);
    let above = |bar| count(others.iter().filter(|&&other| other > bar).count());
    [score(own), score(rival), score(own - rival), above(own), above(own - 150), above(WINNING / 2)]
}

/// When a deepening search settles on the move and sees that it wins, and what it thinks of the rest.
fn deepening(engine: &mut Engine, game: &Game, solution: Move, reply: Option<Move>) -> [f32; 9] {
    let mut depths = Depths(Vec::new());
    let best = engine.search(game, &Limits { nodes: NODES, ..Limits::NONE }, &mut depths);
    let since = |holds: &dyn Fn(&Verdict) -> bool| {
        let first = depths.0.iter().rev().take_while(|verdict| holds(verdict)).last();
        first.map_or([count(10), count(2 * NODES as usize)], |first| {
            [count(first.depth as usize), count(first.nodes as usize)]
        })
    };
    let found = since(&|verdict| verdict.line[0] == solution);
    let wins = since(&|verdict| verdict.line[0] == solution && verdict.score >= WINNING);
    let candidates = game.position().legal_moves().into_iter().filter(|&mv| mv != solution).collect();
    let rival = engine.search(game, &Limits { nodes: NODES / 3, candidates, ..Limits::NONE }, &mut Unwatched);
    let is_foreseen = best.line[0] == solution && best.line.get(1).copied() == reply;
    let rival_forces =
        game.position().captured(rival.line[0]).is_some() || game.position().play(rival.line[0]).in_check();
    [
        found[0],
        found[1],
        wins[0],
        wins[1],
        score(best.score),
        flag(best.mate_in().is_some()),
        score(rival.score),
        flag(rival_forces),
        flag(is_foreseen),
    ]
}
