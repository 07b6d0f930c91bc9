//! Saves: a backup is imported, and then with its lines reversed, so that they merge. What is then
//! exported restores the same store elsewhere, and each game opens on that after a reload.
#![no_main]

use gridcade_fuzz::Page;

/// Keys, by how they start, and a link and commands that read them.
const VISITS: [(&[&str], &str, &[&str]); 12] = [
    (&["frame/"], "", &["settings", "embed", "calendar", "statistics"]),
    (&["snake/"], "game=snake", &["games", "race-best", "daily", "statistics"]),
    (&["snake/"], "game=snake", &["way:journey", "stage:0", "modes", "way:garden"]),
    (&["snake/place"], "game=snake&seed=1", &["u"]),
    (&["sokoban/"], "game=sokoban", &["games", "close", "redo", "undo", "levels", "close", "daily"]),
    (&["sokoban/"], "game=sokoban", &["snapshots", "close", "solutions", "close", "reverse", "statistics"]),
    (&["sokoban/kept"], "game=sokoban", &["edit", "try"]),
    (&["sokoban/link", "sokoban/place"], "game=sokoban&level=1", &["l"]),
    (&["chess/"], "game=chess", &["undo", "file-games", "games", "new", "statistics"]),
    (&["chess/place"], "game=chess&moves=e4", &["flip"]),
    (&["chess/tries", "chess/best-run"], "game=chess&puzzle=next", &["overview", "missed-puzzles", "run"]),
    (&["chess/remote/"], "game=chess", &["friends", "resume:post/3fa94c07d1e2", "undo"]),
];

libfuzzer_sys::fuzz_target!(|backup: &str| {
    let mut page = Page::at("");
    page.open(backup);
    if page.arcade.game().is_some() {
        return;
    }
    let reversed: Vec<_> = backup.lines().take(1).chain(backup.lines().rev()).collect();
    page.open(&reversed.join("\n"));
    page.show();

    let (exported, mut elsewhere) = (page.export(), Page::at(""));
    elsewhere.open(&exported);
    assert_eq!(elsewhere.export(), exported);

    let store = &page.arcade.env.store;
    for (keys, link, commands) in VISITS {
        if keys.iter().any(|start| store.under(start).next().is_some()) {
            let mut page = Page::with_saves(page.local.clone(), link);
            page.show();
            commands.iter().for_each(|command| page.act(command));
        }
    }
});
