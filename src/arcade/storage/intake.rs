//! Values on their way into the store: from storage, from a backup, and from the first release.

use super::browser::{Database, Transaction};
use super::layout::{OLD_POINTER, OLD_PREFIX, hash, is_kept};
use super::merge::{Origin, merge};
use super::state::{Job, News, OldValue, Storage};
use crate::game::{Env, Kept, Store, Upgrade, kept_shelf, place_shelf};

/// What came of taking a value in.
#[derive(Default)]
pub struct Taken {
    /// The keys whose values have changed.
    pub keys: Vec<String>,
    pub is_left_out: bool,
}

impl Storage {
    /// Merges a stored text into the store. What changes, but for taking that very text, is to be saved.
    pub(super) fn take_in(&mut self, key: &str, raw: &str, origin: Origin, env: &mut Env) -> Taken {
        let (mut values, mut taken) = (Vec::new(), Taken::default());
        match Store::unwrap(raw).filter(|value| !is_kept(key) || Kept::read(value).is_some()) {
            _ if Store::is_aside(key) => values.push((key.into(), raw.into())),
            Some(value) => {
                let merged = merge(self.owner_of(key), key, value, origin, env);
                self.parted.extend(merged.values.get(1).map(|fork| (key.into(), fork.0.clone())));
                values.extend(merged.values.into_iter().map(|(key, value)| (key, Store::wrap(&value))));
                taken.is_left_out = merged.is_left_out;
            }
            None => {
                taken.keys.push(self.set_aside(key, raw, env));
                if origin != Origin::Import {
                    self.changed(key);
                }
            }
        }
        for (changed, value) in values {
            if env.store.set_raw(&changed, &value) {
                if origin == Origin::Import || changed != key || value != raw {
                    self.changed(&changed);
                }
                self.news.push(News::Changed(changed.clone()));
                taken.keys.push(changed);
            }
        }
        taken
    }

    fn set_aside(&mut self, key: &str, raw: &str, env: &mut Env) -> String {
        let aside = env.store.set_aside(key, raw);
        self.changed(&aside);
        self.news.push(News::SetAside(key.into()));
        aside
    }

    /// Whether this page knows what to do with a value from elsewhere.
    pub fn can_import(&self, key: &str) -> bool {
        !self.is_partial || key.starts_with("frame/") || self.owner_of(key).is_some()
    }

    /// Takes in a value that any release may have written.
    pub fn import(&mut self, key: &str, raw: &str, env: &mut Env) -> Taken {
        let upgrades =
            self.owner_of(key).and_then(|game| Some((game.id(), game.upgrade(key, Store::unwrap(raw)?)?)));
        let Some((game, upgrades)) = upgrades else { return self.take_in(key, raw, Origin::Import, env) };
        let mut keys = Vec::new();
        for upgrade in upgrades {
            let time = env.wall_clock as u64;
            let values = match upgrade {
                Upgrade::Value(key, value) => vec![(key, value)],
                Upgrade::Game(save, place) => {
                    // The same slot gives the same identity, so what an old tab plays on continues it.
                    let id = format!("{}-{:x}", save.topic, hash(key));
                    let kept = Kept {
                        record: &save.record,
                        time,
                        is_blank: !save.is_worth_keeping,
                        ..Kept::default()
                    };
                    let mut values = vec![(kept_shelf(game) + &id, kept.write())];
                    values.extend(place.map(|place| (place_shelf(game) + &place, format!("{time}\n{id}\n"))));
                    values
                }
                Upgrade::Damaged => {
                    keys.push(self.set_aside(key, raw, env));
                    continue;
                }
            };
            for (key, value) in values {
                keys.append(&mut self.take_in(&key, &Store::wrap(&value), Origin::Import, env).keys);
            }
        }
        Taken { keys, is_left_out: false }
    }

    /// Takes in what the first release has left, or is still writing, under these keys of `localStorage`.
    pub(super) fn take_old(&mut self, whole_keys: &[String], env: &mut Env) {
        let mut large = Vec::new();
        for key in whole_keys.iter().filter_map(|whole| whole.strip_prefix(OLD_PREFIX)) {
            match self.old(key).filter(|_| self.can_import(key)) {
                Some(stored) if stored.starts_with(OLD_POINTER) => large.push(key.to_string()),
                Some(stored) => self.upgrade(key, &stored.clone(), stored, env),
                None => {}
            }
        }
        if !large.is_empty() {
            let reading =
                Transaction { database: Database::Old, read_under: large.clone(), ..Transaction::default() };
            self.transact(Job::ReadOld(large), reading);
        }
    }

    pub(super) fn take_old_large(&mut self, keys: &[String], read: &[(String, String)], env: &mut Env) {
        for key in keys {
            // A lost value reads as a damaged one, so that the player hears of it.
            let raw = read.iter().find(|entry| entry.0 == *key).map_or("", |entry| &entry.1);
            if let Some(pointer) = self.old(key).filter(|stored| stored.starts_with(OLD_POINTER)) {
                self.upgrade(key, raw, pointer, env);
            }
        }
    }

    fn upgrade(&mut self, key: &str, raw: &str, stored: String, env: &mut Env) {
        let made = self.import(key, raw, env).keys;
        self.old_values.push(OldValue { key: key.into(), stored, made });
    }

    /// Removes the old values that are safe in their new form, and returns whether there were any.
    pub(super) fn retire_old(&mut self) -> bool {
        let (mut large, waiting) = (Vec::new(), self.old_values.len());
        for old in std::mem::take(&mut self.old_values) {
            if old.made.iter().any(|key| self.unsaved.contains(key) || self.dirty.contains(key)) {
                self.old_values.push(old);
            } else if self.old(&old.key).as_ref() == Some(&old.stored) {
                self.local.set(&[OLD_PREFIX, &old.key].concat(), None);
                large.extend(old.stored.starts_with(OLD_POINTER).then_some(old.key));
            }
        }
        if !large.is_empty() {
            self.transact(
                Job::Tidy,
                Transaction { database: Database::Old, delete: large, ..Transaction::default() },
            );
        }
        self.old_values.len() < waiting
    }

    /// The old values that this page has not taken in. `None` stands for one in the old database.
    pub fn untaken_old(&self) -> Vec<(String, Option<String>)> {
        let keys = self.local.keys();
        let keys = keys.iter().filter_map(|whole| whole.strip_prefix(OLD_PREFIX));
        keys.filter(|key| self.old_values.iter().all(|old| old.key != *key))
            .map(|key| (key.into(), self.old(key).filter(|stored| !stored.starts_with(OLD_POINTER))))
            .collect()
    }

    /// Tries again to read the large ones among them.
    pub fn retry_old(&mut self, env: &mut Env) {
        let large = self.untaken_old().into_iter().filter(|old| old.1.is_none());
        self.take_old(&large.map(|(key, _)| [OLD_PREFIX, &key].concat()).collect::<Vec<_>>(), env);
    }

    fn old(&self, key: &str) -> Option<String> {
        self.local.get(&[OLD_PREFIX, key].concat())
    }
}
