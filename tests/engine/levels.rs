use std::collections::HashSet;

use gridcade::chess::engine::{Engine, Game, Level, Limits, Unwatched, book_move};
use gridcade::chess::rules::{Color, Move, Position};

use crate::common::game;

fn choose(engine: &mut Engine, level: u8, game: &Game, seed: u64) -> Move {
    let limits = Level::new(level).unwrap().restrict(Limits::NONE, game.position(), seed);
    engine.search(game, &limits, &mut Unwatched).line[0]
}

#[test]
fn every_point_of_the_dial_reads_back_and_sees_more_than_the_one_below() {
    let dial: Vec<_> = (0..=255).filter_map(Level::of_tenths).collect();
    assert_eq!(Level::marks().map(|level| level.to_string()).collect::<String>(), "12345678");
    assert!(dial.len() == 71 && dial.iter().all(|&level| Level::parse(&level.to_string()) == Some(level)));
    assert!(
        dial.iter().map(|level| level.restrict(Limits::NONE, &Position::start(), 0).target_nodes).is_sorted()
    );
    assert!(dial[..=50].iter().all(|&level| Level::rated(level.rating()) == level));
    for text in ["", "0", "0.9", "8.1", "9", "26", "3.", "3.25", ".5", "-1", "3.é"] {
        assert_eq!(Level::parse(text), None, "{text}");
    }
}

#[test]
fn a_level_beats_the_one_two_below() {
    let mut engine = Engine::new(1);
    for level in 3..=5 {
        let mut wins = 0;
        for (seed, side) in (0..).zip(Color::ALL.repeat(3)) {
            let mut game = Game::new(Position::start());
            while game.outcome().is_none() {
                let mover = if game.position().turn() == side { level } else { level - 2 };
                game.play(choose(&mut engine, mover, &game, seed));
            }
            wins += usize::from(game.outcome().and_then(|outcome| outcome.winner()) == Some(side));
        }
        assert!(wins >= 5, "level {level} won {wins} of 6");
    }
}

#[test]
fn a_beginner_often_overlooks_a_free_queen_and_a_master_does_not() {
    let hanging = game("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq", "");
    let mut engine = Engine::new(1);
    let mut takes = |level| {
        (0..20).filter(|&seed| choose(&mut engine, level, &hanging, seed).to_string() == "f3h4").count()
    };
    let counts = [1, 5, 7].map(&mut takes);
    assert!(counts[0] < 15 && counts[1] >= 17 && counts[2] == 20, "{counts:?}");
}

#[test]
fn even_a_beginner_takes_back() {
    let traded = game("r1b1kbnr/ppq2ppp/2n5/8/8/6Q1/PPP2PPP/RNB1KBNR b KQkq", "c7g3");
    let mut engine = Engine::new(1);
    let count = (0..40).filter(|&seed| choose(&mut engine, 1, &traded, seed).to.to_string() == "g3").count();
    assert!(count >= 38, "{count} of 40");
}

#[test]
fn openings_vary_with_the_seed() {
    let after_six_plies = |seed| {
        let step = |position: Position, _| book_move(&position, seed).and_then(|mv| position.try_play(mv));
        (0..6).try_fold(Position::start(), step).unwrap().key()
    };
    assert!((0..60).map(after_six_plies).collect::<HashSet<_>>().len() >= 20);
    assert_eq!(after_six_plies(1), after_six_plies(1));
}
