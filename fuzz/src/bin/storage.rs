//! The browser's storage, beneath what a backup holds: patches, tombstones, the archive and the first
//! release's keys. A line is a key, a tab and a value, in which `\n` ends a line. Keys that start with
//! `gridcade` are in `localStorage`, and the others in the databases.
#![no_main]

use gridcade::arcade::LocalStorage;
use gridcade_fuzz::{Local, Page};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let entries = text.lines().filter_map(|line| line.split_once('\t'));
    let (own, archive): (Vec<_>, Vec<_>) = entries
        .map(|(key, value)| (key.to_owned(), value.replace("\\n", "\n")))
        .partition(|(key, _)| key.starts_with("gridcade"));
    let local = Local::default();
    for (key, value) in &own {
        local.set(key, Some(value));
    }

    let mut page = Page::with_saves(local, "");
    let games = ["snake", "sokoban", "chess"].into_iter().filter(|game| text.contains(game));
    for command in games.flat_map(|game| [format!("game:{game}"), "games".into(), "close".into()]) {
        page.act(&command);
        page.answer(&[], &archive);
    }
    // Another tab then writes each key.
    for (key, value) in &own {
        page.local.set(key, Some(value));
        page.arcade.stored_elsewhere(Some(key), Some(value));
    }
    page.act("export");
    page.answer(&[], &archive);
});
