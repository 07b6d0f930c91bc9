//! Games that were opened from links. Each is saved apart from the player's own, and only the
//! most recently played are kept.

use super::Context;

/// How many of each game's are kept.
const KEPT: usize = 12;
const FOLDER: &str = "/link/";
/// The end of the key that lists a game's links, the latest first.
const ORDER: &str = "/link-order";

/// Where a game saves what is played from a link. `name` tells its links apart, and has no space.
pub fn key(game: &str, name: &str) -> String {
    [game, FOLDER, name].concat()
}

/// Saves a game. Under a link's [`key`], that may push out the one that has lain the longest.
pub fn save(cx: &mut Context, key: &str, value: &str) {
    cx.save(key, value);
    let Some((game, latest)) = key.split_once(FOLDER) else { return };
    let (folder, order, store) = ([game, FOLDER].concat(), [game, ORDER].concat(), &cx.store);
    // Those of an import or an earlier release may be on no list, and count as the oldest.
    let listed = store.get(&order).unwrap_or_default().split(' ');
    let (mut names, mut surplus) = (vec![latest], Vec::new());
    for name in listed.chain(store.under(&folder).map(|(name, _)| name)) {
        let key = [&folder, name].concat();
        if names.contains(&name) || store.get(&key).is_none() {
            continue;
        }
        if names.len() < KEPT { names.push(name) } else { surplus.push(key) }
    }
    cx.save(&order, &names.join(" "));
    for key in &surplus {
        cx.forget(key);
    }
}
