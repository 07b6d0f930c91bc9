//! Two values for one key: which stands, and what is kept beside it.

use super::layout::{hash, is_kept};
use crate::game::{Env, Game, Kept, Store, daily, family};

/// Where a value comes from that meets this tab's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Another tab wrote it after this one's.
    Later,
    /// Storage held it already.
    Earlier,
    /// A backup, or the first release.
    Import,
}

/// The values to set, by key, of which a second is a fork, and whether one was left out for lack of a rule.
#[derive(Default)]
pub struct Merged {
    pub values: Vec<(String, String)>,
    pub is_left_out: bool,
}

/// Where a record goes that has parted from the one under `key`. Every tab picks the same.
pub fn fork_key(key: &str, record: &str) -> String {
    format!("{}~{:x}", family(key), hash(record) as u32)
}

pub fn merge(game: Option<&dyn Game>, key: &str, theirs: &str, origin: Origin, env: &Env) -> Merged {
    let only = |value: String| Merged { values: vec![(key.into(), value)], is_left_out: false };
    let Some(ours) = env.store.raw(key).and_then(|raw| Store::unwrap(raw)) else {
        return only(theirs.into());
    };
    if ours == theirs {
        return Merged::default();
    }
    if let Some((ours, theirs)) = Kept::read(ours).zip(Kept::read(theirs)).filter(|_| is_kept(key)) {
        return Merged {
            values: merge_games(game, key, ours, theirs, origin, &env.store),
            is_left_out: false,
        };
    }
    let caught_up =
        |game: &dyn Game| (origin == Origin::Import).then(|| game.catch_up(key, ours, theirs, env))?;
    let by_game = || game.and_then(|game| game.merge(key, ours, theirs).or_else(|| caught_up(game)));
    match daily::merge(key, ours, theirs).or_else(by_game) {
        Some(value) => only(value),
        None if origin == Origin::Later => only(theirs.into()),
        None => Merged { values: Vec::new(), is_left_out: true },
    }
}

fn merge_games(
    game: Option<&dyn Game>,
    key: &str,
    ours: Kept,
    theirs: Kept,
    origin: Origin,
    store: &Store,
) -> Vec<(String, String)> {
    let continues = |later: &Kept, earlier: &Kept| {
        let by_rules = || game.is_some_and(|game| game.continues(later.record, earlier.record));
        later.record == earlier.record || !later.is_blank && (earlier.is_blank || by_rules())
    };
    let standing = |key: &str, mut winner: Kept, loser: &Kept| {
        winner.absorb(loser);
        (key.to_string(), winner.write())
    };
    // An import may hold what was undone since, and the player may want just that.
    match (ours.descends_from(&theirs), theirs.descends_from(&ours)) {
        _ if origin == Origin::Import => {}
        (true, false) => return Vec::new(),
        (false, true) => return vec![(key.into(), theirs.write())],
        _ => {}
    }
    // Two tabs must come to the same, whichever of them merges. An import leaves the device's in its place.
    let leads = origin == Origin::Import || (ours.time, ours.write()) > (theirs.time, theirs.write());
    let (first, second) = if leads { (ours, theirs) } else { (theirs, ours) };
    if continues(&first, &second) || second.is_blank {
        return vec![standing(key, first, &second)];
    }
    if continues(&second, &first) {
        return vec![standing(key, second, &first)];
    }
    let stays = Kept { name: String::new(), is_over: false, ..second.clone() };
    let mut values = vec![standing(key, first, &stays)];
    // What it stood for under this key, it doesn't stand for under another.
    let second = Kept { writers: second.writers.first().copied().into_iter().collect(), ..second };
    let forks = [family(key), "~"].concat();
    let kin =
        store.at_hand(&forks).filter_map(|(rest, value)| Some(([&forks, rest].concat(), Kept::read(value)?)));
    let mut kin =
        kin.filter(|(fork, kept)| fork != key && (continues(kept, &second) || continues(&second, kept)));
    values.push(match kin.next() {
        Some((fork, kept)) if continues(&kept, &second) => standing(&fork, kept, &second),
        Some((fork, kept)) => standing(&fork, second, &kept),
        None => (fork_key(key, second.record), second.write()),
    });
    values
}
