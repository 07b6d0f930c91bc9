//! Corners of the rules that games from the start seldom reach. `tests/engine` has the main cases.

use std::collections::BTreeSet;

use cozy_chess::{Board, GameStatus};
use gridcade::chess::rules::{Color, Move, Outcome, Piece, Position, Role, Setup, SetupError, Square};
use gridcade::game::Rng;

fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

fn their_perft(board: &Board, depth: u32) -> u64 {
    let mut count = u64::from(depth == 0);
    if depth > 0 {
        board.generate_moves(|moves| {
            for mv in moves {
                let mut next = board.clone();
                next.play_unchecked(mv);
                count += their_perft(&next, depth - 1);
            }
            false
        });
    }
    count
}

/// Scattered pieces give far more checks, pins and promotions than a game does.
#[test]
fn scattered_pieces_move_as_in_cozy_chess() {
    let mut rng = Rng::new(1);
    let (mut compared, mut mates) = (0, 0);
    for _ in 0..800 {
        let mut setup = Setup::EMPTY;
        for letter in "QRRBBNNPPqrrbbnnppKk".chars() {
            setup.squares[rng.below(64)] = Piece::from_letter(letter);
        }
        let (Ok(ours), Ok(theirs)) = (Position::from_setup(&setup), setup.fen().parse::<Board>()) else {
            continue;
        };
        for depth in 0..=2 {
            assert_eq!(ours.perft(depth), their_perft(&theirs, depth), "{ours:?} at depth {depth}");
        }
        let is_mate = theirs.status() == GameStatus::Won;
        assert_eq!(ours.is_checkmate(), is_mate, "{ours:?}");
        assert_eq!(ours.outcome(&[]).and_then(Outcome::winner), is_mate.then_some(Color::Black));
        (compared, mates) = (compared + 1, mates + usize::from(is_mate));
    }
    assert!(compared > 50 && mates > 0, "{compared} positions, {mates} mates");
}

#[test]
fn stalemate_is_no_mate() {
    assert!(!position("7k/5Q2/6K1/8/8/8/8/8 b").is_checkmate());
}

#[test]
fn any_piece_or_pair_may_be_the_one_that_checks_the_waiting_side() {
    for rank in ["1P6/8", "8/1N6", "8/2B5", "8/Q7", "8/2Q5", "R7/1NB5"] {
        let setup = Setup::from_fen(&format!("k7/{rank}/8/8/8/8/7K w")).unwrap();
        assert_eq!(Position::from_setup(&setup), Err(SetupError::WaitingSideInCheck(Color::Black)), "{rank}");
    }
    assert!(Position::from_fen("k7/8/8/8/8/8/6p1/7K b").is_err());
}

#[test]
fn bishops_on_dark_squares_cannot_mate_either() {
    assert!(position("k7/8/8/8/7B/6b1/8/K7 w").is_dead());
}

#[test]
fn castling_rights_may_have_dashes_for_those_that_are_gone() {
    let board = "r3k2r/8/8/8/8/8/8/R3K2R w";
    assert_eq!(position(&format!("{board} K--q")), position(&format!("{board} Kq")));
}

#[test]
fn every_difference_between_positions_has_a_number_of_its_own() {
    let difference = |one: &Position, other: &Position| one.key() ^ other.key();
    let bare = position("k7/8/8/8/8/8/8/7K w");
    let turn = difference(&bare, &bare.pass().unwrap());
    assert_eq!(turn, 0xe220_a839_7b1d_cdaf, "SplitMix64's first number");

    let mut numbers = vec![0, turn];
    for (color, role) in Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| (color, role))) {
        let without = Setup { turn: !color, ..bare.setup() };
        for place in Square::all().filter(|&place| bare.piece_at(place).is_none()) {
            let mut with = without;
            with.squares[place.index()] = Some(Piece { color, role });
            if let (Ok(with), Ok(without)) = (Position::from_setup(&with), Position::from_setup(&without)) {
                numbers.push(difference(&with, &without));
            }
        }
    }
    for file in 'a'..='h' {
        let pawns = if file as u8 % 2 == 1 { "pPpPpPpP" } else { "PpPpPpPp" };
        let board = format!("k7/8/8/{pawns}/8/8/8/K7 w -");
        numbers.push(difference(&position(&format!("{board} {file}6")), &position(&board)));
    }
    let numbers = BTreeSet::from_iter(numbers);
    assert_eq!(numbers.len(), 2 + 8 * 62 + 2 * 48 + 8);

    // A change of castling rights swaps two numbers, so no two others may make up for it.
    let rights = ["-", "K", "Q", "k", "q", "KQ", "Qkq", "KQkq"];
    let boards = rights.map(|rights| position(&format!("r3k2r/8/8/8/8/8/8/R3K2R w {rights}")));
    for (index, one) in boards.iter().enumerate() {
        for change in boards[..index].iter().map(|other| difference(one, other)) {
            assert!(numbers.iter().all(|number| !numbers.contains(&(number ^ change))), "{one:?}");
        }
    }
}

#[test]
fn a_premove_looks_through_other_pieces() {
    let counts = ["a8", "b8", "c8", "d8"].map(|from| Position::start().premove_targets(square(from)).count());
    assert_eq!(counts, [14, 3, 7, 21]);
}

#[test]
fn squares_have_a_colour_and_a_place() {
    assert_eq!(square("e4").offset(1, 2), Some(square("f6")));
    assert_eq!(["a1", "h1", "d8", "e8"].map(|name| square(name).is_light()), [false, true, false, true]);
    assert_eq!(["e4", "f6", "a3"].map(|name| square("e4").distance(square(name))), [0, 2, 4]);
}

#[test]
fn a_failed_test_shows_squares_moves_and_positions_in_their_notations() {
    let shown = (square("e4"), Move::parse_uci("e7e8q").unwrap(), position("k7/8/8/8/8/8/8/K7 b"));
    assert_eq!(format!("{shown:?}"), "(e4, e7e8q, k7/8/8/8/8/8/8/K7 b - - 0 1)");
}
