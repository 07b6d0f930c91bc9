//! Reads collections. The benchmarks use this too.

use gridcade::sokoban::format;
use gridcade::sokoban::rules::level::Level;

pub fn levels_of(text: &str) -> Vec<Level> {
    let entries = format::read(text).expect("a collection").entries;
    entries.iter().map(|entry| entry.level().expect("a valid level")).collect()
}

/// A public collection, which is kept beside the repository. Says so if it is missing.
pub fn public(name: &str) -> Option<Vec<Level>> {
    let extension = if name.contains('.') { "" } else { ".xsb" };
    let path = format!("{}/../shared/data/sokoban/{name}{extension}", env!("CARGO_MANIFEST_DIR"));
    let bytes = std::fs::read(&path).inspect_err(|_| eprintln!("skipped: {path} is missing")).ok()?;
    Some(levels_of(&String::from_utf8_lossy(&bytes)))
}
