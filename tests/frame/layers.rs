//! Imports run one way, and only one folder knows the browser.

use std::fs;
use std::path::{Path, PathBuf};

const GAMES: [&str; 3] = ["snake", "sokoban", "chess"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => {
            let is_rust = path.is_file() && path.extension().is_some_and(|extension| extension == "rs");
            Vec::from_iter(is_rust.then(|| path.to_owned()))
        }
    }
}

/// Fails if the code of a module names any of these.
fn check(module: &str, forbidden: &[String]) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let files = [sources(&root), sources(&root.with_extension("rs"))].concat();
    assert!(!files.is_empty(), "there is no module {module}");
    for file in files {
        let source = fs::read_to_string(&file).unwrap();
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            let named = forbidden.iter().find(|name| line.contains(name.as_str()));
            assert_eq!(named, None, "{}: {line}", file.display());
        }
    }
}

#[test]
fn imports_run_one_way() {
    let layers: [&[&str]; 4] = [&["game"], &GAMES, &["arcade"], &["web", "cli"]];
    for (height, layer) in layers.iter().enumerate() {
        for module in *layer {
            let others = layers[height..].concat().into_iter().filter(|other| other != module);
            let mut forbidden: Vec<_> = others.map(|other| format!("crate::{other}")).collect();
            // A grouped import would hide a module's name from this test.
            forbidden.push("crate::{".into());
            check(module, &forbidden);
        }
    }
}

#[test]
fn only_the_web_module_knows_the_browser() {
    for module in GAMES.into_iter().chain(["game", "arcade", "cli"]) {
        check(module, &["web_sys", "js_sys", "wasm_bindgen"].map(String::from));
    }
}

#[test]
fn the_web_module_knows_no_game() {
    check("web", &GAMES.map(|game| format!("{game}::")));
}

#[test]
fn rules_know_neither_input_nor_painting() {
    for game in GAMES {
        check(&format!("{game}/rules"), &["::play", "::paint", "Painter", "Widget"].map(String::from));
    }
}
