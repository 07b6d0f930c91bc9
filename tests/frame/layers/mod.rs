//! Imports run one way: between layers, between a game's rooms, and between files.

mod checks;
mod imports;
mod made_up;

use std::fs;
use std::path::{Path, PathBuf};

use imports::Sources;

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Fails if a check finds faults in `src`.
#[track_caller]
fn assert_no(check: fn(&Sources) -> Vec<String>) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let name = |file: &Path| file.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
    let rust =
        files_under(&root).into_iter().filter(|file| file.extension().is_some_and(|ending| ending == "rs"));
    let faults = check(&rust.map(|file| (name(&file), fs::read_to_string(&file).unwrap())).collect());
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn imports_run_one_way() {
    assert_no(checks::against_the_layers);
}

#[test]
fn only_the_web_module_knows_the_browser() {
    assert_no(checks::browser_outside_the_web_module);
}

#[test]
fn the_web_module_knows_no_game() {
    assert_no(checks::games_in_the_web_module);
}

#[test]
fn a_room_imports_no_room_above_it() {
    assert_no(checks::against_the_rooms);
}

#[test]
fn only_the_ui_paints() {
    assert_no(checks::painting_outside_the_ui);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_no(checks::circles);
}
