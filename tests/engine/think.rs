use std::cell::Cell;

use gridcade::chess::rules::{Color, Move, Position};
use gridcade::chess::worker::{Analysis, Clock, Fault, Level, Request, Score, Task, think};
use gridcade::game::Thinking;

use crate::common::{START, position};

/// A very slow device: each look at its clock finds it 20 ms later.
#[derive(Default)]
struct Host {
    now: Cell<f64>,
    replies: Vec<Analysis>,
}

impl Thinking for Host {
    fn now(&self) -> f64 {
        self.now.replace(self.now.get() + 20.0)
    }

    fn report(&mut self, progress: &str) {
        self.replies.push(Analysis::decode(progress).unwrap());
    }
}

/// All replies to a request, and the milliseconds that they took.
fn ask(fen: &str, moves: &str, task: Task) -> (Vec<Analysis>, f64) {
    let moves = moves.split_whitespace().map(|text| Move::parse_uci(text).unwrap()).collect();
    let request = Request { start: position(fen), moves, task };
    assert_eq!(Request::decode(&request.encode()).as_ref(), Some(&request));
    let mut host = Host::default();
    let answer = think(&request.encode(), &mut host);
    host.report(&answer);
    let ends: Vec<bool> = host.replies.iter().map(|reply| reply.last).collect();
    assert_eq!(ends.iter().position(|&last| last), Some(ends.len() - 1));
    (host.replies, host.now.get())
}

fn play(clock: Option<Clock>) -> Task {
    Task::Play { level: Level::STRONGEST, seed: 7, clock }
}

#[test]
fn a_slow_device_still_answers_within_two_seconds_and_within_its_clock() {
    let (replies, ms) = ask(START, "a2a3", play(None));
    assert!(replies[0].best().is_some() && (1_000.0..2_000.0).contains(&ms), "{ms} ms");
    let (replies, ms) = ask(START, "a2a3", play(Some(Clock { remaining_ms: 500, increment_ms: 0 })));
    assert!(replies[0].best().is_some() && ms < 200.0, "{ms} ms");
}

#[test]
fn a_known_opening_and_a_forced_move_need_no_thought() {
    let (replies, _) = ask(START, "", play(None));
    assert!(replies[0].nodes == 0 && Position::start().is_legal(replies[0].line[0]));
    assert_eq!(ask(START, "e2e4 f7f6 d1h5", play(None)).0[0].depth, 1);
}

#[test]
fn a_hint_names_the_move_and_scores_it_for_white() {
    let (replies, _) = ask(START, "f2f3 e7e5 g2g4", Task::Hint);
    assert_eq!(replies[0].best(), Move::parse_uci("d8h4"));
    assert_eq!(replies[0].score.to_string(), "#-1");
}

#[test]
fn analysis_reports_each_depth() {
    let (replies, _) = ask("3qk3/pp6/8/8/8/8/PP6/4K3 b", "", Task::Analyse);
    assert_eq!(replies[..5].iter().map(|reply| reply.depth).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
    assert!(replies.iter().all(|reply| reply.score.white_share() < 100));
    for reply in replies {
        let shares: Vec<_> = reply.ranking().map(|(score, _)| score.white_share()).collect();
        assert!(shares.len() == 3 && shares.is_sorted(), "{reply:?}");
    }
}

#[test]
fn a_review_covers_every_position_and_finds_the_blunder() {
    let (mut replies, _) = ask(START, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7", Task::Review);
    replies.reverse();
    assert!(replies.iter().map(|reply| reply.ply).eq(0..=7));
    assert_eq!((replies[7].score, replies[7].best()), (Score::Mate { winner: Color::White, moves: 0 }, None));
    let fault = |ply: usize| Fault::of(Color::ALL[ply % 2], replies[ply].score, replies[ply + 1].score);
    assert_eq!([0, 5, 6].map(fault), [None, Some(Fault::Blunder), None]);
}

#[test]
fn a_fault_is_graded_by_the_chances_lost() {
    let fault = |before, after| Fault::of(Color::Black, Score::Centipawns(before), Score::Centipawns(after));
    assert_eq!(fault(0, 40), None);
    assert_eq!(fault(0, 70), Some(Fault::Inaccuracy));
    assert_eq!(fault(0, 130), Some(Fault::Mistake));
    assert_eq!(fault(-100, 100), Some(Fault::Blunder));
    assert_eq!(fault(-1_500, -800), None, "still winning");
}

#[test]
fn scores_display_in_pawns() {
    let shown = [35, 0, -5, -1_230].map(|lead| Score::Centipawns(lead).to_string());
    assert_eq!(shown, ["+0.35", "0.00", "-0.05", "-12.30"]);
}

#[test]
fn a_bad_request_gets_an_answer_that_is_no_reply() {
    for request in ["".into(), "hint".into(), format!("play 9 1\n{START}\n"), format!("hint\n{START}\ne2e5")]
    {
        assert_eq!(Analysis::decode(&think(&request, &mut Host::default())), None, "{request}");
    }
}
