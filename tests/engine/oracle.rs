//! Move generation against published counts and against cozy-chess.

use cozy_chess::Board;
use cozy_chess::util::{display_uci_move, parse_uci_move};
use gridcade::chess::rules::{Move, Position, Square};
use gridcade::game::Rng;

use crate::common::{position, random_game};

#[test]
#[cfg_attr(not(feature = "with-shared-data"), ignore = "needs ../shared/data")]
fn perft_gives_the_published_counts_to_depth_five() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data/chess/perft.epd");
    let text = std::fs::read_to_string(path).unwrap();
    let mut checked = 0;
    for line in text.lines() {
        let mut fields = line.split(" ;D");
        let start = position(fields.next().unwrap());
        for (depth, count) in fields.map(|field| field.split_once(' ').unwrap()) {
            let depth = depth.parse().unwrap();
            if depth <= 5 {
                assert_eq!(
                    start.perft(depth),
                    count.trim().parse::<u64>().unwrap(),
                    "{start:?} at depth {depth}"
                );
                checked += 1;
            }
        }
    }
    assert!(checked > 600, "only {checked} counts were read");
}

#[test]
fn random_games_agree_with_cozy_chess_move_for_move() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let (mut ours, mut theirs) = (Position::start(), Board::default());
        while ours.halfmove_clock() < 100 {
            let mut expected = Vec::new();
            theirs.generate_moves(|moves| {
                expected.extend(moves.into_iter().map(|mv| display_uci_move(&theirs, mv).to_string()));
                false
            });
            let mut moves: Vec<String> = ours.legal_moves().iter().map(Move::to_string).collect();
            moves.sort();
            expected.sort();
            assert_eq!(moves, expected, "{ours:?}");
            assert_eq!(ours.checkers().0, theirs.checkers().0, "{ours:?}");

            let Some(text) = rng.pick(&moves) else { break };
            ours = ours.play(ours.uci_move(text).unwrap());
            theirs.play(parse_uci_move(&theirs, text).unwrap());
        }
        assert!(theirs.same_position(&ours.fen().parse().unwrap()), "{ours:?} is not {theirs}");
    }
}

#[test]
fn asking_about_one_move_agrees_with_the_list_of_all() {
    for position in random_game(&mut Rng::new(4)) {
        let legal = position.legal_moves();
        for mv in Square::all().flat_map(|from| Square::all().map(move |to| Move::new(from, to))) {
            assert_eq!(position.try_play(mv).is_some(), legal.contains(&mv), "{mv} in {position:?}");
        }
    }
}
