//! Play by link.

use gridcade::chess::remote::post::{BadLink, PostGame, Standing};
use gridcade::chess::rules::{Color, Move, Position};
use gridcade::game::Rng;

fn game(text: &str) -> PostGame {
    PostGame::parse(&format!("{text}.0123456789ab")).unwrap()
}

#[test]
fn a_link_is_the_moves_the_readers_side_and_the_id() {
    let mut game = PostGame::new([0xab; 6], Position::start(), Color::White);
    assert!(game.play(Move::parse_uci("e2e4").unwrap()));
    assert!(!game.play(Move::parse_uci("e7e5").unwrap()), "the friend's move");
    assert_eq!(game.link(), "e2e4.b.abababababab");
    assert_eq!(game.saved(), "e2e4.w.abababababab");
}

#[test]
fn random_games_survive_being_passed_to_and_fro() {
    let mut rng = Rng::new(1);
    let promoting = Position::from_fen("4k3/PPP5/8/8/8/8/ppp5/4K3 b - - 0 40").unwrap();
    for start in [Position::start(), promoting].repeat(15) {
        let mut mover = PostGame::new([7; 6], start, start.turn());
        let mut waiter = PostGame::parse(&mover.link()).unwrap();
        while !mover.is_over() && mover.history().moves().len() < 80 {
            assert!(mover.play(*rng.pick(&mover.history().position().legal_moves()).unwrap()));
            let link = PostGame::parse(&mover.link()).unwrap();
            assert_eq!(waiter.standing(&link), Standing::Answer);
            assert_eq!(link.history(), mover.history());
            (mover, waiter) = (link, mover);
        }
    }
}

#[test]
fn a_link_is_judged_against_the_stored_game() {
    let stored = game("e2e4e7e5g1f3.w");
    for (link, expected) in [
        ("e2e4e7e5g1f3.w", Standing::Same),
        ("e2e4e7e5g1f3b8c6.w", Standing::Answer),
        ("e2e4e7e5g1f3.wb", Standing::Answer),
        ("e2e4e7e5.w", Standing::Older),
        ("e2e4e7e5g1f3.b", Standing::Same),
        ("e2e4.b", Standing::Older),
        ("e2e4e7e5g1f3b8c6f1b5a7a6.w", Standing::Ahead),
        ("e2e4e7e5g1f3b8c6.ww", Standing::Ahead),
        ("e2e4e7e5g1f3b8c6.b", Standing::Answer),
        ("e2e4d7d5g1f3b8c6.w", Standing::Different(1)),
        ("e2e4.wb", Standing::Different(1)),
        ("e2e4e7e5b1c3b8c6.w", Standing::Different(2)),
        ("4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1.e2e4.w", Standing::Different(1)),
    ] {
        assert_eq!(stored.standing(&game(link)), expected, "{link}");
    }
    assert_eq!(game("e2e4e7e5.w").standing(&game("e2e4e7e5g1f3.w")), Standing::Ahead);
    assert_eq!(game("e2e4e7e5.ww").standing(&game("e2e4e7e5.w")), Standing::Older);
}

#[test]
fn a_bad_link_names_its_fault() {
    let fault = |text: &str| PostGame::parse(&format!("{text}.0123456789ab")).unwrap_err();
    assert_eq!(fault("e2e4e7e5e4e5.b"), BadLink::Move(2, "e4e5".into()));
    assert_eq!(fault("f2f3e7e5g2g4d8h4a2a3.b"), BadLink::Move(3, "a2a3".into()));
    assert_eq!(fault("e2eé.b"), BadLink::Move(1, "e2eé".into()));
    assert!(matches!(fault("8/8.e2e4.b"), BadLink::Start(_)));
    assert_eq!(fault("e2e4.é"), BadLink::Incomplete);
}

#[test]
fn a_link_that_was_cut_short_never_reads() {
    let link = game("e2e4e7e5g1f3.w").link();
    for end in 0..link.len() {
        assert_eq!(PostGame::parse(&link[..end]), Err(BadLink::Incomplete));
    }
}

#[test]
fn a_game_of_chess960_has_a_seventh_field_which_a_plain_fen_reader_refuses() {
    let start = Position::from_fen("rk5r/8/8/8/8/8/8/RK5R w HAha").unwrap();
    let mut sent = PostGame::new([0xab; 6], start, Color::White);
    assert!(sent.play(Move::parse_uci("b1h1").unwrap()));
    assert_eq!(sent.link(), "rk5r/8/8/8/8/8/8/RK5R_w_HAha_-_0_1_Chess960.b1h1.b.abababababab");
    assert_eq!(PostGame::parse(&sent.link()).unwrap().history(), sent.history());
    assert!(Position::from_fen(sent.link().split('.').next().unwrap()).is_err());
}
