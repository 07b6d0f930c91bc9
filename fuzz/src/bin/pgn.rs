//! PGN: any bytes read without a panic, and all that could be kept of a game survives being written.
#![no_main]

use gridcade::chess::format::{Games, Problem, write_pgn, write_short_pgn};
use gridcade::chess::puzzle::{Exercise, Solution};
use gridcade::game::decode;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode::text(bytes);
    let games = Games::new(&text);
    let (first, plain) = (games.bookmark(), games.into_text());
    for entry in Games::resume(&plain, first) {
        assert!(entry.error.is_none_or(|error| !error.to_string().is_empty()));
        std::hint::black_box(Solution::of_exercise(&Exercise::of(&entry.record)));
        let written = write_pgn(&entry.record);
        let resumed = Games::resume(&plain, entry.bookmark).next().expect("the game reads again");
        assert_eq!(write_pgn(&resumed.record), written);
        for text in [&written, &write_short_pgn(&entry.record)] {
            let [again] = &Games::new(text).collect::<Vec<_>>()[..] else { panic!("not one game: {text}") };
            // A variant is refused again, and its tag with it hides the moves.
            if !matches!(&again.error, Some(error) if matches!(error.problem, Problem::Variant(_))) {
                assert_eq!(write_pgn(&again.record), written);
            }
        }
    }
    // The page is slow beside the reader.
    if bytes.len().is_multiple_of(16) {
        let mut page = gridcade_fuzz::Page::at("game=chess");
        page.open(&text);
        page.show();
        let view = ["read", "diagram", "puzzle"][bytes.len() / 16 % 3];
        let mut embed = gridcade_fuzz::Page::at(&format!("game=chess&embed=1&view={view}&src=x"));
        embed.show();
        embed.answer(bytes, &[]);
        ["hint", "next"].into_iter().for_each(|command| embed.act(command));
    }
});
