//! Which keys go where.

use crate::game::fingerprint;

/// Starts every key in `localStorage`. The first release neither reads nor writes under it.
pub const PREFIX: &str = "gridcade:";
pub const OLD_PREFIX: &str = "gridcade/";
/// Starts the first release's value where the real one is in its database.
pub const OLD_POINTER: &str = "large ";

/// A random word that goes when everything is erased, which shows that to a tab that heard nothing.
pub const EPOCH: &str = "gridcade-epoch";
/// The shelves that have values in the archive, and a word that changes whenever it grows.
pub const ARCHIVED: &str = "gridcade-archived";
/// There until the archive has been emptied. Meanwhile it is neither read nor written.
pub const ERASING: &str = "gridcade-erasing";

/// Stands in `localStorage` for a value until it has gone from the archive too.
pub const TOMBSTONE: &str = "deleted";

/// The most bytes of a value that stays in `localStorage`, which has about five million characters in all.
pub const LARGE: usize = 20_000;
/// Beyond so many values, or bytes, of all shelves together, they move to the archive.
pub const MOST_VALUES: usize = 400;
pub const MOST_BYTES: usize = 300_000;

/// These folders must be there the moment that a link opens.
const ALWAYS_AT_HAND: [&str; 4] = ["place", "remote", "unsent", "listed"];

/// The shelf, `GAME/FOLDER/`, of a key whose value may move to the archive.
pub fn shelf_of(key: &str) -> Option<&str> {
    let (game, rest) = key.split_once('/')?;
    if game == "aside" {
        return Some("aside/");
    }
    let (folder, _) = rest.split_once('/')?;
    (!ALWAYS_AT_HAND.contains(&folder)).then(|| &key[..game.len() + folder.len() + 2])
}

pub fn is_kept(key: &str) -> bool {
    shelf_of(key).is_some_and(|shelf| shelf.ends_with("/kept/"))
}

/// The archive names a value by its content too, so that no tab can overwrite what it hasn't read.
pub fn archive_key(key: &str, hash: u64) -> String {
    format!("{key}\0{hash:016x}")
}

pub fn key_in_archive(archive_key: &str) -> &str {
    archive_key.rsplit_once('\0').map_or(archive_key, |(key, _)| key)
}

pub fn hash(text: &str) -> u64 {
    fingerprint(text.as_bytes())
}
