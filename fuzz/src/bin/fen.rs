//! FEN: a position that is accepted can be played from, and reads back as itself. Each further
//! line is a move typed there. The same text is read as the file of built-in puzzles.
#![no_main]

use gridcade::chess::puzzle::Bank;
use gridcade::chess::rules::{Letters, Position, San, Setup, read_move, read_typed_move};

fn check(start: Position, typed: &str) {
    for position in start.legal_moves().into_iter().map(|legal| start.play(legal)).chain([start]) {
        assert_eq!(Position::from_fen(&position.fen()), Ok(position));
    }
    assert_eq!(Position::from_fen_of(&start.x_fen(), true), Ok(start));
    for (line, letters) in typed.lines().flat_map(|line| Letters::ALL.map(|letters| (line, letters))) {
        if let Ok(mv) = read_typed_move(&start, line, letters) {
            assert!(start.is_legal(mv));
            assert_eq!(read_move(&start, San::of(&start, mv).as_str()), Ok(mv));
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (fen, typed) = text.split_once('\n').unwrap_or((text, ""));
    if let Ok(setup) = Setup::from_fen(fen) {
        assert_eq!(Setup::from_fen(&setup.fen()), Ok(setup));
    }
    for is_chess960 in [false, true] {
        match Position::from_fen_of(fen, is_chess960) {
            Ok(start) => check(start, typed),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
    let bank = Bank::new(text.into());
    for puzzle in (0..bank.len()).filter_map(|index| bank.puzzle(index)) {
        assert_eq!(Bank::new(puzzle.line()).puzzle(0).map(|again| again.moves), Some(puzzle.moves));
    }
});
