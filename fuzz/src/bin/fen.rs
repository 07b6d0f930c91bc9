//! FEN: a position that is accepted can be played from, and reads back as itself.
#![no_main]

use gridcade::chess::rules::{Position, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(setup) = Setup::from_fen(text) {
        assert_eq!(Setup::from_fen(&setup.fen()), Ok(setup));
    }
    match Position::from_fen(text) {
        Ok(start) => {
            for position in start.legal_moves().into_iter().map(|legal| start.play(legal)).chain([start]) {
                assert_eq!(Position::from_fen(&position.fen()), Ok(position));
            }
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
