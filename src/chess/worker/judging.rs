//! A move that an exercise doesn't foresee, beside its solution.

use super::job::{Budget, Job};
use super::{Analysis, Score, mate, pawn_ending};
use crate::chess::engine::Game;
use crate::chess::rules::Move;

const TRIED: Budget = Budget { nodes: 350_000, millis: 700 };
const SOLUTION_STEP: Budget = Budget { nodes: 40_000, millis: 100 };
const MATE_PROOF_NODES: u32 = 3_000_000;
/// Stands for a win that is certain but far off, in centipawns.
const CERTAIN: i32 = 1_000;

impl Job<'_> {
    /// Reports the worth of the solution or, without one, of the position. Answers with that of the
    /// move that was tried, whose line runs to the end if it is a mate within so many more moves.
    pub(super) fn judge(
        &mut self,
        game: &Game,
        solution: &[Move],
        tried: Move,
        mate_within: u32,
    ) -> Analysis {
        let (solver, mut after) = (game.position().turn(), game.clone());
        after.play(tried);
        if after.outcome().is_none() {
            // To the engine a position that comes twice is a draw, but the solver may only be marking time.
            after = Game::new(*after.position());
        }
        let proof =
            (mate_within > 0).then(|| mate::longest_defence(after.position(), mate_within, MATE_PROOF_NODES));
        if let Some(line) = proof.flatten() {
            let score = Score::Mate { winner: solver, moves: line.len() as u32 / 2 };
            return Analysis::without_search(1, score, line);
        }
        let mut reply = self.weigh(&after, TRIED);
        if matches!(reply.score, Score::Mate { winner, moves } if winner == solver && moves <= mate_within) {
            reply.line = self.play_out(after, 2 * mate_within as usize);
        }
        let benchmark = self.weigh_solution(Game::new(*game.position()), solution);
        self.report(benchmark);
        reply
    }

    /// Goes from the end of the line to its first move, so that a deep sacrifice is seen for what it is.
    fn weigh_solution(&mut self, mut game: Game, solution: &[Move]) -> Analysis {
        let mut stages = Vec::new();
        for &mv in solution {
            game.play(mv);
            stages.push(game.clone());
        }
        for stage in stages.iter().skip(1).rev() {
            self.weigh(stage, SOLUTION_STEP);
        }
        self.weigh(stages.first().unwrap_or(&game), TRIED)
    }

    fn weigh(&mut self, game: &Game, budget: Budget) -> Analysis {
        let mut reply = self.search_afresh(game, 1, budget);
        if let (Score::Centipawns(_), None) = (reply.score, game.outcome())
            && let Some(winner) = pawn_ending::solve(game.position())
        {
            reply.score = Score::Centipawns(winner.map_or(0, |winner| winner.pick(CERTAIN, -CERTAIN)));
        }
        reply
    }

    /// A search's own line may stop short of its mate.
    fn play_out(&mut self, mut game: Game, plies: usize) -> Vec<Move> {
        let mut line = Vec::new();
        while let Some(mv) = self.weigh(&game, SOLUTION_STEP).best().filter(|_| line.len() < plies) {
            game.play(mv);
            line.push(mv);
        }
        line
    }
}
