//! Saves: a backup is imported, and then with its lines reversed, so that they merge. What is then
//! exported restores the same store elsewhere, and each game opens on that after a reload.
#![no_main]

use gridcade_fuzz::Page;

/// Keys, by how they start, and a link and commands that read them.
const VISITS: [(&str, &str, &[&str]); 9] = [
    ("frame/", "", &["settings", "embed", "calendar", "statistics"]),
    ("snake/", "game=snake", &["games", "race-best", "daily", "statistics"]),
    ("snake/link", "game=snake&seed=1", &["u"]),
    ("sokoban/", "game=sokoban", &["games", "close", "redo", "undo", "levels", "close", "daily"]),
    ("sokoban/draft", "game=sokoban", &["edit", "try"]),
    ("sokoban/link", "game=sokoban&level=1", &["l"]),
    ("chess/", "game=chess", &["undo", "games", "new", "statistics"]),
    ("chess/link", "game=chess&moves=e4", &["flip"]),
    ("chess/remote/", "game=chess", &["friends", "resume:post/3fa94c07d1e2"]),
];

libfuzzer_sys::fuzz_target!(|backup: &str| {
    let mut page = Page::at("");
    page.open(backup);
    if page.0.game().is_some() {
        return;
    }
    let reversed: Vec<_> = backup.lines().take(1).chain(backup.lines().rev()).collect();
    page.open(&reversed.join("\n"));
    page.show();

    let (exported, mut elsewhere) = (page.export(), Page::at(""));
    elsewhere.open(&exported);
    assert_eq!(elsewhere.export(), exported);

    let store = &page.0.env.store;
    for (keys, link, commands) in VISITS {
        if store.under(keys).next().is_some()
            || store.under(&keys.replace("link", "place").replace("draft", "kept")).next().is_some()
        {
            let mut page = Page::with_saves(page.1.clone(), link);
            page.show();
            commands.iter().for_each(|command| page.act(command));
        }
    }
});
