use std::collections::HashSet;

use gridcade::chess::engine::{Clock, Engine, Game, Limits, Unwatched};
use gridcade::chess::rules::{Color, Outcome, Piece, Position, Role};
use gridcade::game::Rng;

use crate::common::{game, position, random_game, scatter, search};

/// The best move and the moves to mate, if any.
fn best(fen: &str, moves: &str) -> (String, Option<i32>) {
    let verdict = search(&mut Engine::new(1), &game(fen, moves), 60_000);
    (verdict.line[0].to_string(), verdict.mate_in())
}

#[test]
fn it_finds_the_shortest_mate_and_knows_when_it_is_mated() {
    let smothered = "r6k/5Npp/8/8/2Q5/8/8/6K1 b";
    assert_eq!(best(smothered, "h8g8"), ("f7h6".into(), Some(3)));
    assert_eq!(best(smothered, "h8g8 f7h6").1, Some(-2));
}

#[test]
fn it_underpromotes_to_avoid_stalemate() {
    assert_eq!(best("8/k1P5/2K5/8/8/8/8/8 w", ""), ("c7c8r".into(), Some(2)));
}

#[test]
fn it_repeats_a_third_time_when_losing_but_not_when_winning() {
    let (fen, shuffle) = ("6k1/8/8/8/8/8/1R6/K7 w", "b2b3 g8h8 b3b2 h8g8 b2b3 g8h8 b3b2");
    let verdict = search(&mut Engine::new(1), &game(fen, shuffle), 20_000);
    assert_eq!((verdict.line[0].to_string(), verdict.score), ("h8g8".into(), 0));

    let (fen, shuffle) = ("6k1/1R6/8/8/8/8/8/K7 b", "g8h8 b7b2 h8g8 b2b7 g8h8 b7b2 h8g8");
    assert_ne!(best(fen, shuffle).0, "b2b7");
}

#[test]
fn it_knows_the_fifty_move_rule() {
    assert!(best("7k/8/8/8/8/8/P7/KR6 w - - 99 90", "").0.starts_with("a2"));
    assert_eq!(best("7k/8/6K1/8/8/8/8/R7 w - - 99 90", ""), ("a1a8".into(), Some(1)));
    assert_eq!(search(&mut Engine::new(1), &game("7k/8/8/8/8/8/8/KR6 w - - 97 90", ""), 20_000).score, 0);
}

/// Plays out random positions in which White has these pieces against a bare king.
fn converts(roles: &[Role], games: usize, nodes: u64) {
    let pieces: Vec<Piece> = roles.iter().map(|&role| Piece { color: Color::White, role }).collect();
    let mut rng = Rng::new(5);
    let is_won = |start: &Position| {
        let bishops = start.by_role(Role::Bishop).into_iter();
        let light = bishops.filter(|bishop| bishop.is_light()).count();
        let mut pieces = start.by_color(Color::White).into_iter();
        (roles != [Role::Bishop; 2] || light == 1)
            && pieces.all(|at| at.distance(start.king(Color::Black)) > 2)
    };
    for start in std::iter::repeat_with(|| scatter(&pieces, &mut rng)).filter(is_won).take(games) {
        let (mut game, mut engine) = (Game::new(start), Engine::new(4));
        while game.outcome().is_none() {
            game.play(search(&mut engine, &game, nodes).line[0]);
        }
        assert_eq!(game.outcome(), Some(Outcome::Checkmate { winner: Color::White }), "{start:?}");
    }
}

#[test]
fn it_mates_with_a_queen() {
    converts(&[Role::Queen], 6, 5_000);
}

#[test]
fn it_mates_with_a_rook() {
    converts(&[Role::Rook], 6, 10_000);
}

#[test]
fn it_mates_with_two_bishops() {
    converts(&[Role::Bishop; 2], 4, 20_000);
}

#[test]
fn any_position_gets_a_legal_line_within_its_nodes() {
    let (mut rng, mut engine) = (Rng::new(7), Engine::new(1));
    let mut starts =
        vec![position("QQQQQQnk/QQQQQQrr/QQQQQQQQ/QQQQQQQQ/qqqqqqqq/qqqqqqqq/RRqqqqqq/KNqqqqqq w")];
    for _ in 0..200 {
        let piece = |_| Piece { color: Color::ALL[rng.below(2)], role: Role::ALL[rng.below(5)] };
        let pieces: Vec<Piece> = (0..starts.len() % 30).map(piece).collect();
        starts.push(scatter(&pieces, &mut rng));
    }
    for start in starts {
        let nodes = 1 + rng.below(3_000) as u64;
        let verdict = search(&mut engine, &Game::new(start), nodes);
        assert_eq!(verdict.line.is_empty(), !start.has_moves(), "{start:?}");
        assert!(verdict.line.iter().try_fold(start, |at, &mv| at.try_play(mv)).is_some(), "{start:?}");
        assert!(verdict.nodes <= nodes, "{start:?}: {} nodes for {nodes}", verdict.nodes);
    }
}

#[test]
fn a_move_never_gets_all_of_the_clock() {
    for remaining_ms in [0, 1, 50, 100, 1_000, 60_000, u32::MAX] {
        for (increment_ms, moves_to_go) in [(0, None), (30_000, None), (0, Some(1)), (u32::MAX, Some(0))] {
            let limits = Limits::NONE.on_clock(Clock { remaining_ms, increment_ms }, moves_to_go, 0);
            assert!(limits.deadline_ms <= u64::from(remaining_ms) * 2 / 3);
            assert!(limits.target_ms.unwrap() <= limits.deadline_ms);
        }
    }
}

#[test]
fn it_mates_by_castling_in_chess960() {
    let start = game("4rkr1/4p1p1/8/8/8/8/8/6KR w H", "");
    let verdict = search(&mut Engine::new(1), &start, 2_000);
    assert_eq!((verdict.line[0].to_string(), verdict.mate_in()), ("g1h1".into(), Some(1)));
}

#[test]
fn several_lines_are_legal_distinct_and_ranked() {
    let (mut rng, mut engine) = (Rng::new(8), Engine::new(1));
    for start in random_game(&mut rng).into_iter().step_by(5).filter(Position::has_moves) {
        let limits = Limits { depth: 5, lines: 1 + rng.below(6), ..Limits::NONE };
        let verdict = engine.search(&Game::new(start), &limits, &mut Unwatched);
        let firsts: HashSet<_> = verdict.ranking().map(|each| each.line[0].to_string()).collect();
        assert_eq!(firsts.len(), limits.lines.min(start.legal_moves().len()), "{start:?}");
        assert!(verdict.ranking().map(|each| -each.score).is_sorted(), "{start:?}");
        assert!(
            verdict.ranking().all(|each| each
                .line
                .iter()
                .try_fold(start, |at, &mv| at.try_play(mv))
                .is_some())
        );
    }
}

#[test]
fn the_overhead_of_every_move_comes_out_of_the_clock() {
    let (mut clock, overhead) = (Clock { remaining_ms: 60_000, increment_ms: 0 }, 400);
    for _ in 0..60 {
        let usual = Limits::NONE.on_clock(clock, None, overhead).target_ms.unwrap() * 3 / 2;
        clock.remaining_ms = clock.remaining_ms.checked_sub((usual + overhead) as u32).expect("time is left");
    }
}
