//! Each check can fail, and no way of writing an import hides it.

use super::checks;
use super::imports::Sources;

/// A small crate without faults, with some code added to its files.
fn with(additions: &[(&str, &str)]) -> Sources {
    let files = [
        ("lib.rs", "mod game; mod chess; mod snake; mod web;"),
        ("game.rs", "pub struct Painter;"),
        ("web.rs", "use web_sys::Window; use crate::game::Painter;"),
        ("snake/mod.rs", "pub struct Snake;"),
        (
            "chess/mod.rs",
            "mod rules; mod format; mod engine; mod worker; mod saves; mod ui; pub use ui::Board as Shown;",
        ),
        ("chess/rules.rs", "pub struct Move;"),
        ("chess/format.rs", "use super::rules::Move; pub struct Pgn;"),
        ("chess/engine.rs", "use super::format::Pgn; pub struct Engine;"),
        ("chess/worker.rs", "use super::engine::Engine;"),
        ("chess/saves.rs", "use super::engine::Engine; pub struct Save;"),
        ("chess/ui.rs", "use crate::game::Painter; use super::saves::Save; pub struct Board;"),
    ];
    let mut sources = Sources::new();
    for (file, code) in files.iter().chain(additions) {
        sources.entry(file.to_string()).or_default().push_str(&format!("{code}\n"));
    }
    sources
}

#[test]
fn an_import_from_above_or_from_another_game_is_found() {
    let sources =
        with(&[("game.rs", "use crate::snake::Snake;"), ("chess/ui.rs", "use crate::snake::Snake;")]);
    let faults = ["chess/ui.rs imports Snake from snake/mod.rs", "game.rs imports Snake from snake/mod.rs"];
    assert_eq!(checks::against_the_layers(&sources), faults);
}

#[test]
fn a_game_in_the_web_module_is_found() {
    let sources = with(&[("web.rs", "use crate::snake::Snake;")]);
    assert_eq!(checks::games_in_the_web_module(&sources), ["web.rs imports Snake from snake/mod.rs"]);
}

#[test]
fn the_browser_in_a_game_is_found() {
    let sources = with(&[("chess/ui.rs", "use js_sys::Date;")]);
    assert_eq!(checks::browser_outside_the_web_module(&sources), ["chess/ui.rs: use js_sys::Date;"]);
}

#[test]
fn a_painter_outside_the_ui_is_found() {
    let sources = with(&[("chess/saves.rs", "use crate::game::Painter as Brush;")]);
    assert_eq!(checks::painting_outside_the_ui(&sources), ["chess/saves.rs imports Painter from game.rs"]);
}

#[test]
fn each_room_is_kept_from_the_next() {
    for (room, next) in [("rules", "format"), ("format", "engine"), ("worker", "saves"), ("saves", "ui")] {
        let sources = with(&[(&format!("chess/{room}.rs"), &format!("use super::{next}::Item;"))]);
        assert_eq!(
            checks::against_the_rooms(&sources),
            [format!("chess/{room}.rs imports Item from chess/{next}.rs")]
        );
    }
}

#[test]
fn an_import_is_found_however_it_is_written() {
    for code in [
        "use crate::{game, chess::{ui::Board}};",
        "use crate::chess::Shown;",
        "fn f() { super::ui::Board::new(); }",
        "fn f(_: Vec<crate::chess::Shown>) {}",
        "use crate::chess::{self}; fn f() { vec![(1, chess::Shown)]; }",
        "mod inner { use super::super::Shown; }",
        "pub use super::ui::Board; fn f(_: Board) {}",
    ] {
        let faults = checks::against_the_rooms(&with(&[("chess/rules.rs", code)]));
        assert!(
            faults.contains(&"chess/rules.rs imports Board from chess/ui.rs".into()),
            "{code}: {faults:?}"
        );
    }
}

#[test]
fn tests_comments_and_reexports_are_not_imports() {
    for code in
        ["#[cfg(test)] mod tests { use crate::chess::Shown; }", "// super::Shown", "pub use super::Shown;"]
    {
        assert_eq!(checks::circles(&with(&[("chess/rules.rs", code)])), [""; 0], "{code}");
    }
}

#[test]
fn a_circle_is_printed_once() {
    let sources = with(&[("chess/rules.rs", "use super::engine::Engine;")]);
    let circle =
        "chess/engine.rs -> chess/format.rs (Pgn) -> chess/rules.rs (Move) -> chess/engine.rs (Engine)";
    assert_eq!(checks::circles(&sources), [circle]);
}
