use gridcade::chess::rules::{Color, Move, Outcome, Role, Square};

use crate::common::{START, game, position};

fn targets(fen: &str, from: &str) -> String {
    names(position(fen).targets(Square::parse(from).unwrap()))
}

fn names(squares: impl IntoIterator<Item = Square>) -> String {
    squares.into_iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

fn allows(fen: &str, text: &str) -> bool {
    position(fen).uci_move(text).is_some()
}

#[test]
fn en_passant_may_not_uncover_a_check_along_the_rank() {
    assert_eq!(targets("8/8/8/K2pP2r/8/8/8/7k w - d6 0 1", "e5"), "e6");
    assert_eq!(targets("8/8/8/K2pP3/8/8/8/7k w - d6 0 1", "e5"), "d6 e6");
}

#[test]
fn en_passant_may_take_a_pawn_that_gives_check() {
    let fen = "8/8/8/3pP3/4K3/8/8/7k w - d6";
    let capture = position(fen).uci_move("e5d6").unwrap();
    assert_eq!(position(fen).captured(capture), Some((Square::parse("d5").unwrap(), Role::Pawn)));
    assert_eq!(position(fen).play(capture).fen(), "8/8/3P4/8/4K3/8/8/7k b - - 0 1");
}

#[test]
fn an_en_passant_square_counts_for_repetition_only_where_the_capture_is_legal() {
    let there_and_back_twice = "d7d5 a5a4 h1h2 a4a5 h2h1 a5a4 h1h2 a4a5 h2h1";
    let pinned = game("8/3p4/8/K3P2r/8/8/8/7k b", there_and_back_twice);
    assert_eq!(pinned.outcome(), Some(Outcome::Repetition));
    let free = game("8/3p3r/8/K3P3/8/8/8/7k b", there_and_back_twice);
    assert_eq!(free.outcome(), None);
}

#[test]
fn lost_castling_rights_make_positions_differ() {
    let (fen, shuffle) = ("4k3/8/8/8/8/8/8/4K2R w K", "h1h2 e8e7 h2h1 e7e8 ");
    assert_eq!(game(fen, &shuffle.repeat(2)).outcome(), None);
    assert_eq!(game(fen, &(shuffle.repeat(2) + "h1h2")).outcome(), Some(Outcome::Repetition));
}

#[test]
fn castling_ends_with_the_capture_of_the_rook() {
    let replaced = game("4k3/1b6/8/7R/8/8/8/R3K2R b KQ", "b7h1 h5h1 e8d7");
    assert_eq!(replaced.position().fen(), "8/3k4/8/8/8/8/8/R3K2R w Q - 1 3");
    assert_eq!(replaced.position().uci_move("e1g1"), None);
}

#[test]
fn only_the_kings_three_squares_must_be_safe_for_castling() {
    assert!(allows("r3k3/8/8/8/8/8/8/R3K3 w Q", "e1c1"), "the rook is attacked");
    assert!(allows("1r2k3/8/8/8/8/8/8/R3K3 w Q", "e1c1"), "b1 is attacked");
    for rank in ["2r3k1", "3r2k1", "4r1k1"] {
        assert!(!allows(&format!("{rank}/8/8/8/8/8/8/R3K3 w Q"), "e1c1"), "{rank}");
    }
    assert!(!allows("4k3/8/8/8/8/8/8/RN2K3 w Q", "e1c1"), "b1 is taken");
}

#[test]
fn a_king_put_on_its_rook_castles() {
    let before = position("r3k2r/8/8/8/8/8/8/R3K2R b KQq");
    let castle = before.uci_move("e8a8").unwrap();
    assert_eq!(castle.to_string(), "e8c8");
    assert_eq!(before.castling(castle).map(|castling| castling.rook), Move::parse_uci("a8d8"));
    assert_eq!(before.play(castle).fen(), "2kr3r/8/8/8/8/8/8/R3K2R w KQ - 1 2");
    assert_eq!(before.uci_move("e8h8"), None);
    assert_eq!(position("3k4/8/8/8/8/8/K7/4R2r w").uci_move("e1h1"), Move::parse_uci("e1h1"));
}

#[test]
fn a_promotion_must_name_its_piece() {
    let fen = "8/P7/8/8/8/8/P7/K6k w";
    let verdicts = ["a7a8q", "a7a8N", "a7a8", "a7a8k", "a7a8p", "a2a3q"].map(|text| allows(fen, text));
    assert_eq!(verdicts, [true, true, false, false, false, false]);
}

#[test]
fn mate_on_the_hundredth_quiet_half_move_wins() {
    let fen = "7k/8/6K1/8/8/8/8/R7 w - - 99 80";
    assert_eq!(game(fen, "a1a8").outcome(), Some(Outcome::Checkmate { winner: Color::White }));
    assert_eq!(game(fen, "a1a2").outcome(), Some(Outcome::FiftyMoves));
    assert_eq!(game(fen, "").outcome(), None);
}

#[test]
fn no_move_and_no_check_is_stalemate() {
    assert_eq!(game("7k/5Q2/6K1/8/8/8/8/8 b", "").outcome(), Some(Outcome::Stalemate));
}

/// Two ranks of pieces, well away from both kings.
fn with_pieces(ranks: &str) -> String {
    format!("k7/8/8/{ranks}/8/8/K7 w")
}

#[test]
fn only_bare_kings_one_minor_or_like_bishops_are_dead() {
    for ranks in ["8/8", "7N/8", "7b/8", "5B1B/8", "7B/6b1"] {
        assert_eq!(game(&with_pieces(ranks), "").outcome(), Some(Outcome::Material), "{ranks}");
    }
    for ranks in ["6NN/8", "6Nn/8", "6Bb/8", "6BB/8", "6Bn/8", "7P/8", "7r/8"] {
        assert_eq!(game(&with_pieces(ranks), "").outcome(), None, "{ranks}");
    }
}

#[test]
fn a_fallen_flag_loses_only_to_a_side_that_could_mate() {
    for ranks in ["7N/7p", "7N/7r", "7B/7p", "7B/7n", "7B/7b", "6NN/8", "7P/7q"] {
        assert!(position(&with_pieces(ranks)).could_mate(Color::White), "{ranks}");
    }
    for ranks in ["8/7q", "8/7p", "7N/8", "7N/7q", "7B/7r", "7B/6b1"] {
        assert!(!position(&with_pieces(ranks)).could_mate(Color::White), "{ranks}");
    }
}

#[test]
fn passing_hands_over_the_move_unless_in_check() {
    let passed = position("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9").pass();
    assert_eq!(passed, Some(position("4k3/8/8/3pP3/8/8/8/4K3 b - - 1 9")));
    assert_eq!(position("4k3/4r3/8/8/8/8/8/4K3 w").pass(), None);
}

#[test]
fn a_premove_may_go_where_the_reply_could_allow() {
    let premoves = |from| names(position(START).premove_targets(Square::parse(from).unwrap()));
    assert_eq!(premoves("e7"), "e5 d6 e6 f6");
    assert_eq!(premoves("e8"), "d7 e7 f7 c8 d8 f8 g8");
    assert_eq!(premoves("e4"), "");
}

#[test]
fn material_is_counted_for_white() {
    assert_eq!(game(START, "e2e4 d7d5 d1g4 c8g4 e4d5").position().material_lead(), -8);
}
