//! PGN: any bytes read without a panic, and all that could be kept of a game survives being written.
#![no_main]

use gridcade::chess::format::{Games, write_pgn, write_short_pgn};
use gridcade::game::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode::text(bytes);
    for entry in Games::new(&text) {
        assert!(entry.error.is_none_or(|error| !error.to_string().is_empty()));
        let written = write_pgn(&entry.record);
        let resumed = Games::resume(&text, entry.bookmark);
        for mut games in [resumed, Games::new(&written), Games::new(&write_short_pgn(&entry.record))] {
            assert_eq!(write_pgn(&games.next().expect("the game reads again").record), written);
        }
    }
    // The page is slow beside the reader.
    if bytes.len().is_multiple_of(16) {
        let mut page = gridcade_fuzz::Page::at("game=chess");
        page.open(&text);
        page.show();
    }
});
