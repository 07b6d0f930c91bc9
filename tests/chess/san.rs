//! Reading and writing single moves.

use gridcade::chess::rules::Position;
use gridcade::chess::rules::{Letters, MoveError, San, read_move, read_typed_move};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "3r4/4P3/8/8/8/8/k7/4K3 w - - 0 1";

/// Each of `spellings` reads as the move that is written `san`.
fn check(fen: &str, spellings: &str, san: &str) {
    let position = Position::from_fen(fen).unwrap();
    for text in spellings.split(' ').chain([san]) {
        let mv = read_move(&position, text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        assert_eq!(San::of(&position, mv).as_str(), san, "{text}");
    }
}

fn refusal(fen: &str, text: &str) -> MoveError {
    read_move(&Position::from_fen(fen).unwrap(), text).unwrap_err()
}

#[test]
fn moves_read_in_every_common_spelling() {
    check(START, "g1f3 Ng1f3 Ng1-f3 Ngf3 N1f3 ♘f3 ♞f3 Nf3!? g1–f3", "Nf3");
    check(START, "e2e4 e2-e4 Pe4 ♙e4", "e4");
    check(CASTLES, "0-0 o-o O–O e1g1 e1h1 Ke1-g1", "O-O");
    check(CASTLES, "0-0-0 e1c1 e1a1", "O-O-O");
    check(PROMOTES, "e8Q e8q e7e8q e8(Q) e8/Q e8=♕ e7-e8=Q", "e8=Q");
    check(PROMOTES, "ed8N e7xd8N e:d8=N", "exd8=N");
}

#[test]
fn twins_are_told_apart_by_file_then_rank_then_both() {
    check("7k/8/8/8/8/8/8/KN3N2 w - - 0 1", "b1d2", "Nbd2");
    check("7k/8/8/8/8/1N6/8/KN6 w - - 0 1", "b1d2", "N1d2");
    check("7k/8/8/8/8/1N6/8/KN3N2 w - - 0 1", "b1d2", "Nb1d2");
}

#[test]
fn a_pinned_twin_needs_no_telling_apart() {
    check("4k3/8/8/8/1b6/2N5/8/4K1N1 w - - 0 1", "Nge2 g1e2", "Ne2");
}

#[test]
fn checks_and_mates_are_marked() {
    check("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "Ra8 Ra8+", "Ra8#");
    check("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "O-O+");
}

#[test]
fn a_refusal_has_its_reason() {
    assert_eq!(refusal(START, "Sf3"), MoveError::UnknownPiece('S', Letters::English));
    assert_eq!(refusal(START, "e5"), MoveError::Illegal);
    assert_eq!(refusal(START, "Bg1f3"), MoveError::Illegal);
    assert_eq!(refusal(START, "e4=Q"), MoveError::Illegal);
    assert_eq!(refusal(START, "hello"), MoveError::Unreadable);
    assert_eq!(refusal(CASTLES, "Kg1"), MoveError::Illegal);
    assert_eq!(refusal(PROMOTES, "e8"), MoveError::NeedsPromotion);
    assert_eq!(refusal(PROMOTES, "e7e8"), MoveError::NeedsPromotion);
    assert_eq!(refusal(PROMOTES, "e8=K"), MoveError::Illegal);
    assert_eq!(refusal("7k/8/8/8/8/8/8/KN3N2 w - - 0 1", "Nd2"), MoveError::Ambiguous);
    assert_eq!(refusal("r6k/8/8/8/8/8/7P/K7 w - - 0 1", "h3"), MoveError::InCheck);
}

#[test]
fn typing_needs_no_capitals_and_a_pawn_comes_before_a_bishop() {
    let position = Position::from_fen("4k3/8/8/8/8/2p5/1P6/4BK1N w - - 0 1").unwrap();
    for (text, uci) in [("ng3", "h1g3"), ("B4", "b2b4"), ("bxc3", "b2c3"), ("Bxc3", "e1c3"), ("bh4", "e1h4")]
    {
        assert_eq!(read_typed_move(&position, text, Letters::English).unwrap().to_string(), uci);
    }
}
