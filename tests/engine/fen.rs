use gridcade::chess::rules::{Position, Setup};
use gridcade::game::{Lang, Rng};

use crate::common::{START, position, random_game};

fn refusal(fen: &str) -> String {
    Position::from_fen(fen).unwrap_err().to_string()
}

#[test]
fn a_fen_reads_as_people_paste_it() {
    let board = START.split(' ').next().unwrap();
    let variants = [
        format!("{board} w KQkq -"),
        format!("\u{feff} {START}\r\n"),
        format!("\"{START}\""),
        format!("{board}/ W HAha \u{2013} 0 0"),
        START.replace(' ', "\u{a0}"),
        START.replace(' ', "_"),
        START.replace(' ', " \t"),
    ];
    for text in variants {
        assert_eq!(position(&text), Position::start(), "{text}");
    }
    assert_eq!(position(board).fen(), format!("{board} w - - 0 1"));
}

#[test]
fn claims_that_cannot_be_used_are_dropped() {
    assert_eq!(position("r3k3/8/8/8/8/8/8/R2K3R w KQkq").fen(), "r3k3/8/8/8/8/8/8/R2K3R w q - 0 1");
    for (ranks, square) in [("8/8/3p4", "d6"), ("8/8/4P3", "d6"), ("8/3n4/3pP3", "d6"), ("8/8/3pP3", "d3")] {
        assert_eq!(position(&format!("4k3/{ranks}/8/8/8/4K3 w - {square}")).en_passant(), None, "{ranks}");
    }
}

#[test]
fn a_composed_position_that_play_cannot_reach_is_accepted() {
    assert_eq!(position("B6b/8/8/8/2K5/5k2/8/b6B b").checkers().count(), 2);
    assert_eq!(position("k7/pppppppp/pppppppp/8/8/NNNNNNNN/8/K7 w").occupied().count(), 26);
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    let cases = [
        (" ", "The FEN is empty."),
        ("8/8/8 w", "The FEN has 3 ranks, not 8."),
        ("k7/8/7/8/8/8/8/K7", "Rank 6 of the FEN doesn't have 8 squares."),
        ("k7/8/8/8/8/8/8p/K7", "Rank 2 of the FEN doesn't have 8 squares."),
        ("k7/8/8/8/3S4/8/8/K7", "“S” on rank 4 of the FEN is not a piece."),
        ("k7/8/8/8/8/8/8/K7 white", "The FEN's side to move is “white”, not w or b."),
        ("k7/8/8/8/8/8/8/K7 w Kx", "“x” in the FEN's castling rights is not K, Q, k, q or a file."),
        ("k7/8/8/8/8/8/8/K7 w - e9", "The FEN's en passant field “e9” is not a square."),
        ("k7/8/8/8/8/8/8/K7 w - - -1", "“-1” in the FEN is not a count of moves."),
        ("k7/8/8/8/8/8/8/K7 w - - 0 1 e4", "“e4” follows the FEN's six fields."),
        ("8/8/8/8/8/8/8/K7", "Black has no king."),
        ("k7/8/8/8/8/8/8/K6K", "White has more than one king."),
        ("k6P/8/8/8/8/8/8/K7", "A pawn can't stand on h8."),
        ("k7/8/8/8/8/8/R7/K7 w", "Black is in check, but it is the other side's move."),
        ("8/8/8/8/8/8/k7/K7 b", "White is in check, but it is the other side's move."),
    ];
    for (fen, message) in cases {
        assert_eq!(refusal(fen), message);
    }
    Lang::Portuguese.make_current();
    assert_eq!(refusal("8/8/8/8/8/8/8/K7"), "As pretas não têm rei.");
    Lang::English.make_current();
}

#[test]
fn an_editors_board_is_written_and_read_even_while_it_is_illegal() {
    assert_eq!(Setup::EMPTY.fen(), "8/8/8/8/8/8/8/8 w - - 0 1");
    assert_eq!(Setup::from_fen(&Setup::EMPTY.fen()), Ok(Setup::EMPTY));
}

/// Equality covers the key, checks and pins, which play updates and reading works out afresh.
#[test]
fn writing_then_reading_gives_the_same_position() {
    let mut rng = Rng::new(1);
    for played in (0..50).flat_map(|_| random_game(&mut rng)) {
        assert_eq!(position(&played.fen()), played);
    }
}

#[test]
fn a_damaged_fen_is_refused_or_can_be_played() {
    let mut rng = Rng::new(2);
    let noise: Vec<char> = "pPkKqQrRnNbB0189/ -wb36aehé♞\0".chars().collect();
    let mut accepted = 0;
    for played in (0..100).flat_map(|_| random_game(&mut Rng::new(rng.next_u64()))).collect::<Vec<_>>() {
        let mut letters: Vec<char> = played.fen().chars().collect();
        let at = rng.below(letters.len());
        letters.splice(at..at + rng.below(2), [*rng.pick(&noise).unwrap()]);
        if let Ok(damaged) = Position::from_fen(&String::from_iter(letters)) {
            accepted += 1;
            for next in damaged.legal_moves().into_iter().take(3).map(|mv| damaged.play(mv)) {
                assert_eq!(position(&next.fen()), next);
            }
        }
    }
    assert!(accepted > 1_000, "only {accepted} were accepted");
}

#[test]
fn the_largest_counters_do_not_overflow() {
    let before = position("k7/8/8/8/8/8/8/K6R b - - 4294967295 4294967295");
    assert_eq!(before.play(before.legal_moves()[0]).move_number(), u32::MAX);
}
