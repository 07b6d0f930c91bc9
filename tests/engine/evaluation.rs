use gridcade::chess::engine::evaluation::Evaluator;
use gridcade::chess::engine::evaluation::network::Network;
use gridcade::chess::rules::{Bitboard, Piece, Position, Setup, Square};
use gridcade::game::Rng;

use crate::common::{position, random_game};

fn evaluate(position: &Position) -> i32 {
    Evaluator::tuned().evaluate(position)
}

#[test]
fn a_lead_that_cannot_win_counts_for_little() {
    for fen in ["k7/8/8/8/8/8/8/KNN5 w", "k7/8/P7/8/8/8/8/K1B5 w", "k7/8/p7/8/8/8/8/KB6 w"] {
        assert!(evaluate(&position(fen)).abs() < 50, "{fen}");
    }
    assert!(evaluate(&position("k7/8/P7/8/8/8/8/KB6 w")) > 200, "the bishop covers a8");
}

#[test]
fn the_evaluation_favours_neither_colour() {
    let mut rng = Rng::new(6);
    for played in (0..20).flat_map(|_| random_game(&mut rng)) {
        let castling = Bitboard(played.castling_rooks().0.swap_bytes());
        let mut mirror = Setup { turn: !played.turn(), castling, ..Setup::EMPTY };
        for square in Bitboard::ALL {
            let piece = played.piece_at(square).map(|piece| Piece { color: !piece.color, ..piece });
            mirror.squares[Square::new(square.file(), 7 - square.rank()).index()] = piece;
        }
        let mirror = Position::from_setup(&mirror).unwrap();
        assert_eq!(evaluate(&played), evaluate(&mirror), "{played:?}");
    }
}

#[test]
fn an_army_that_no_game_could_raise_is_still_a_lead() {
    for piece in ["Q", "R", "B", "N"] {
        for ranks in 1..=5 {
            let army = [vec!["8".to_string(); 5 - ranks], vec![piece.repeat(8); ranks]].concat().join("/");
            let position = position(&format!("kn6/pppppppp/{army}/7K b"));
            assert!(evaluate(&position) < -500, "{position:?} scores {}", evaluate(&position));
        }
    }
}

#[test]
fn a_score_owes_nothing_to_the_positions_before() {
    let (mut rng, mut evaluator) = (Rng::new(8), Evaluator::tuned());
    let played: Vec<Position> = (0..20).flat_map(|_| random_game(&mut rng)).collect();
    let jumbled: Vec<&Position> = (0..2_000).filter_map(|_| rng.pick(&played)).collect();
    for position in played.iter().chain(jumbled) {
        assert_eq!(evaluator.evaluate(position), evaluate(position), "{position:?}");
    }
}

#[test]
fn the_network_file_fits_the_networks_shape() {
    let file = include_bytes!("../../src/chess/engine/evaluation/network.bin");
    assert!(Network::from_bytes(file).to_bytes() == file, "run the tuner again after a change of shape");
}
