//! The worker's entry: from a request to the job that answers it.

use super::job::Job;
use super::{Request, Task};
use crate::chess::engine::Game;
use crate::game::Thinking;

/// Answers an encoded [`Request`] with an encoded [`Analysis`](super::Analysis); earlier replies go
/// to `host`. A request that can't be read gets an empty answer.
pub fn think(request: &str, host: &mut dyn Thinking) -> String {
    let mut job = Job::new(host);
    let Some(Request { start, moves, task }) = Request::decode(request) else { return String::new() };
    let ply = match task {
        Task::Review => 0,
        Task::Judge { solution, .. } => moves.len().saturating_sub(solution),
        _ => moves.len(),
    };
    let (mut game, ahead) = (Game::new(start), &moves[ply..]);
    moves[..ply].iter().for_each(|&mv| game.play(mv));
    let reply = match task {
        Task::Play { level, seed, clock } => job.play(&game, ply, level, seed.into(), clock),
        Task::Hint => job.hint(&game, ply),
        Task::Analyse => job.analyse(&game, ply),
        Task::Review => job.review(game, ahead),
        Task::Judge { tried, .. } if !game.position().is_legal(tried) => return String::new(),
        Task::Judge { tried, mate_within, .. } => job.judge(&game, ahead, tried, mate_within),
    };
    reply.encode()
}
