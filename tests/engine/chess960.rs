//! Chess960's rules, against cozy-chess and by example.

use cozy_chess::Board;
use gridcade::chess::rules::{Move, Position, Role, San, Setup, read_move};
use gridcade::game::Rng;

use crate::common::{position, random_game_from};

fn perft(board: &Board, depth: u32) -> u64 {
    let mut count = 0;
    board.generate_moves(|moves| {
        if depth == 1 {
            count += moves.len() as u64;
            return false;
        }
        for mv in moves {
            let mut next = board.clone();
            next.play_unchecked(mv);
            count += perft(&next, depth - 1);
        }
        false
    });
    count
}

/// A start with only its kings and rooks, and each other piece by chance, so that castling is near.
fn thinned(number: u32, rng: &mut Rng) -> Option<Position> {
    let mut setup = Position::chess960(number).setup();
    for square in &mut setup.squares {
        square.take_if(|piece| !matches!(piece.role, Role::King | Role::Rook) && rng.below(3) > 0);
    }
    Position::from_setup(&setup).ok()
}

#[test]
fn perft_agrees_with_cozy_chess_from_every_start() {
    let depth = std::env::var("PERFT_DEPTH").map_or(3, |depth| depth.parse().unwrap());
    for number in 0..960 {
        let (ours, theirs) = (Position::chess960(number), Board::chess960_startpos(number));
        assert_eq!(ours, position(&format!("{theirs:#}")), "start {number}");
        assert_eq!(ours, position(&ours.x_fen()), "start {number} is known by its pieces");
        assert!(ours.is_start());
        assert_eq!(ours.perft(depth), perft(&theirs, depth), "start {number}");
    }
}

#[test]
fn random_games_agree_with_cozy_chess_and_read_back() {
    let (mut rng, mut castlings) = (Rng::new(5), 0);
    for number in 0..960 {
        let Some(start) = thinned(number, &mut rng) else { continue };
        for ours in random_game_from(start, &mut rng).into_iter().take_while(|it| it.castling_rooks().any()) {
            assert_eq!(position(&ours.fen()), ours);
            assert_eq!(Position::from_fen_of(&ours.x_fen(), true), Ok(ours));
            let shredder = |position: &Position| Setup { is_chess960: true, ..position.setup() }.fen();
            let theirs = Board::from_fen(&shredder(&ours), true).unwrap();
            assert_eq!(ours.perft(2), perft(&theirs, 2), "{ours:?}");
            for mv in ours.legal_moves() {
                let Some(castling) = ours.castling(mv) else { continue };
                let mut after = theirs.clone();
                after.play(castling.onto_rook().to_string().parse().unwrap());
                assert_eq!(ours.play(mv), position(&format!("{after:#}")), "{mv} in {ours:?}");
                assert_eq!(read_move(&ours, San::of(&ours, mv).as_str()), Ok(mv));
                assert_eq!((ours.resolve(castling.onto_rook()), ours.captured(mv)), (Some(mv), None));
                castlings += 1;
            }
        }
    }
    assert!(castlings > 500, "only {castlings} castlings were met");
}

#[test]
fn a_rook_that_shields_its_king_cannot_castle() {
    let castles = |rank| read_move(&position(&format!("4k3/8/8/8/8/8/8/{rank} w B")), "O-O-O").is_ok();
    assert_eq!(["nRK5", "rRK5", "qR3K2"].map(castles), [true, false, false]);
}

#[test]
fn a_step_is_no_castling_but_a_leap_is() {
    let before = position("4k3/8/8/8/8/8/8/RK5R w HA");
    assert_eq!(before.castling(before.uci_move("b1c1").unwrap()), None);
    assert_eq!(before.uci_move("b1g1"), Move::parse_uci("b1h1"));
}

#[test]
fn the_letters_of_a_wing_mean_chess960_only_where_all_speaks_for_it() {
    for (black, white, rights, meant) in [
        ("1rk3r1", "1RK3R1", "KQkq", "GBgb"),
        ("rk2r2r", "RK2R2R", "EQeq", "EAea"),
        ("r2k3r", "R2K3R", "KQkq", "-"),
        ("r4rk1", "R4RK1", "KQkq", "-"),
        ("r3k2r", "1R2K2R", "KQkq", "Kkq"),
    ] {
        let fen = |rights| format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{white} w {rights} - 0 1");
        assert_eq!(position(&fen(rights)).fen(), fen(meant));
    }
    assert_eq!(position("3k4/8/8/8/8/8/8/RK2R2R w EA").x_fen(), "3k4/8/8/8/8/8/8/RK2R2R w EQ - 0 1");
}

#[test]
fn positions_differ_by_which_rook_may_castle() {
    let key = |rights| position(&format!("3k4/8/8/8/8/8/8/1K2R1RR w {rights}")).key();
    let keys = std::collections::HashSet::from(["-", "E", "G", "H"].map(key));
    assert_eq!(keys.len(), 4);
}
