//! Sokoban collections: any bytes read without a panic, and what is written back holds the same
//! levels and solutions.
#![no_main]

use gridcade::game::decode;
use gridcade::sokoban::format::{self, Collection};
use gridcade::sokoban::rules::level::Level;
use gridcade::sokoban::rules::lurd;

/// Each sound level on one line, with the moves of those solutions that win it.
fn playable(collection: &Collection) -> Vec<(String, Vec<String>)> {
    let mut levels = Vec::new();
    for entry in &collection.entries {
        match entry.level() {
            Ok(level) => {
                assert_eq!(Level::parse(&level.one_line()).as_ref(), Ok(&level));
                let replays = entry.solutions.iter().flat_map(|saved| lurd::replay(&level, &saved.moves));
                let wins = replays.filter(|replay| level.is_solved(&replay.position));
                levels.push((level.one_line(), wins.map(|win| lurd::write(&win.moves)).collect()));
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
    levels
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode::text(bytes);
    if let Ok(collection) = format::read(&text) {
        let again = format::read(&format::write(&collection)).unwrap_or_default();
        assert_eq!(playable(&again), playable(&collection));
    }
    // The page is slow beside the reader.
    if bytes.len().is_multiple_of(16) {
        let mut page = gridcade_fuzz::Page::at("game=sokoban");
        page.open(&text);
        page.show();
    }
});
