//! Reading and writing `localStorage`, and hearing of other tabs there.

use std::rc::Rc;

use super::browser::{Database, Transaction};
use super::layout::{ARCHIVED, EPOCH, ERASING, LARGE, MOST_VALUES, OLD_PREFIX, PREFIX, TOMBSTONE};
use super::layout::{archive_key, hash, is_kept, shelf_of};
use super::merge::{Origin, fork_key};
use super::patch;
use super::state::{Job, News, Seen, Storage};
use crate::game::{ASIDE, Env, Kept, Millis, Store};

/// Two tabs that make their first saves within this time may each have picked an epoch.
const EPOCH_RACE: Millis = 1000.0;

fn seen(stored: &str) -> Seen {
    Seen { hash: hash(stored), length: stored.len(), is_patch: patch::base_of(stored).is_some() }
}

impl Storage {
    pub fn load(&mut self, env: &mut Env) {
        self.epoch = self.local.get(EPOCH).map(|word| (word, env.now));
        if self.local.get(ERASING).is_some() {
            self.empty_databases();
        }
        self.read_shelves(env);
        let keys = self.local.keys();
        for key in keys.iter().filter_map(|whole| whole.strip_prefix(PREFIX)) {
            if self.catch_up(key, Origin::Later, env).as_deref() == Some(TOMBSTONE) {
                self.bury(key);
            }
        }
        self.take_old(&keys, env);
    }

    /// Another tab has given a key of `localStorage` this value. No key means that it cleared them all.
    pub fn hear(&mut self, whole_key: Option<&str>, new: Option<&str>, env: &mut Env) {
        let whole_key = whole_key.unwrap_or(EPOCH);
        let is_epoch_gone = |known: &(String, Millis)| self.local.get(EPOCH).as_ref() != Some(&known.0);
        let hears_of_erasing = whole_key == EPOCH && new.is_none();
        if hears_of_erasing && self.epoch.as_ref().is_some_and(is_epoch_gone) || self.was_erased(env) {
            return self.start_over(env);
        }
        if whole_key == ARCHIVED {
            self.read_shelves(env);
            for shelf in env.store.archived.clone() {
                env.store.forget_wishes(&shelf);
                self.news.push(News::Changed(shelf));
            }
        } else if let Some(key) = whole_key.strip_prefix(PREFIX) {
            // The tombstone itself may be gone already.
            if new == Some(TOMBSTONE) && env.store.remove(key) {
                self.seen.remove(key);
                self.news.push(News::Changed(key.into()));
            }
            self.catch_up(key, Origin::Later, env);
        } else {
            self.take_old(&[whole_key.into()], env);
        }
    }

    /// Writes all that has changed, and has the archive do what is due.
    pub fn flush(&mut self, env: &mut Env) {
        if !self.dirty.is_empty() && self.was_erased(env) {
            self.start_over(env);
        }
        let had_changes = !self.dirty.is_empty();
        if self.dirty.len() > MOST_VALUES && self.can_sweep(env) {
            // So many would only pass through.
            for key in std::mem::take(&mut self.dirty).keys() {
                let is_bulk = shelf_of(key).is_some() && env.store.raw(key).is_some();
                if is_bulk { &mut self.unsaved } else { &mut self.dirty }.insert(key);
            }
        }
        self.write_dirty(env);
        if had_changes {
            self.sweep(env);
            self.report_unsaved();
        }
        self.fetch_wishes(env);
    }

    pub(super) fn report_unsaved(&mut self) {
        if !self.unsaved.is_empty() && !self.is_sweeping() {
            self.news.push(News::NotSaved);
        }
    }

    pub(super) fn write_dirty(&mut self, env: &mut Env) {
        loop {
            // In order of key, so what is set aside is written before the place that it leaves.
            while let Some(key) = self.dirty.pop_first() {
                self.save(&key, env);
            }
            if !self.retire_old() {
                return;
            }
            // That has made room.
            self.unsaved.keys().filter(|key| shelf_of(key).is_none()).for_each(|key| self.dirty.insert(key));
        }
    }

    pub(super) fn save(&mut self, key: &str, env: &mut Env) -> bool {
        self.unsaved.remove(key);
        let is_written = self.write(key, env);
        if !is_written {
            self.unsaved.insert(key);
        }
        is_written
    }

    /// Saves the games that have parted from this one: their only copy may be under its key, or be taken for its past.
    fn save_forks(&mut self, key: &str, env: &mut Env) -> bool {
        while let Some(at) = self.parted.iter().position(|parted| parted.0 == key) {
            let parted = self.parted.remove(at);
            let is_waiting = self.dirty.contains(&parted.1) || self.unsaved.contains(&parted.1);
            if is_waiting && !self.save(&parted.1, env) {
                self.parted.push(parted);
                return false;
            }
        }
        true
    }

    fn write(&mut self, key: &str, env: &mut Env) -> bool {
        let is_deleted = env.store.raw(key).is_none();
        self.dirty.remove(key);
        if is_deleted && is_kept(key) && self.stored(key).as_deref().map(seen) != self.seen.get(key).copied()
        {
            // Another tab has played on since, and nobody meant to delete that.
            self.catch_up(key, Origin::Later, env);
            env.store.forget_wishes(key);
            return true;
        }
        let stored = if is_deleted { self.stored(key) } else { self.catch_up(key, Origin::Earlier, env) };
        self.dirty.remove(key);
        // With no copy set aside, the write would replace the damaged original.
        if self.unsaved.under(ASIDE).any(|aside| aside.ends_with(key)) {
            return false;
        }
        if !self.save_forks(key, env) {
            return false;
        }
        let Some(raw) = env.store.raw(key).cloned() else { return !is_deleted || self.delete(key, env) };
        // A base is sure to be in the archive only while storage names it.
        let base_hash = stored.as_deref().and_then(patch::base_of).filter(|_| raw.len() > LARGE);
        let patch = base_hash.and_then(|hash| Some(patch::write(hash, self.base(key, hash)?, &raw)));
        self.start_epoch(env);
        self.put(key, Some(patch.as_deref().unwrap_or(&raw)))
    }

    fn delete(&mut self, key: &str, env: &Env) -> bool {
        self.bases.retain(|base| base.0 != key);
        let Some(shelf) = shelf_of(key) else { return self.put(key, None) };
        // Other tabs must be able to tell it from a move to the archive.
        self.put(key, Some(TOMBSTONE));
        if self.is_sweeping() || env.store.archived.iter().any(|archived| archived == shelf) {
            self.bury(key);
            return true;
        }
        self.put(key, None)
    }

    /// Drops a game if it is blank. Unlike deleting, this spares whatever another tab has made of it.
    pub fn discard_blank(&mut self, key: &str, env: &mut Env) {
        let stored = self.catch_up(key, Origin::Later, env);
        let is_blank =
            |raw: &&Rc<str>| Store::unwrap(raw).and_then(Kept::read).is_some_and(|kept| kept.is_blank);
        let Some(raw) = env.store.raw(key).filter(is_blank).cloned() else { return };
        if stored.as_deref().map(seen) != self.seen.get(key).copied() {
            return;
        }
        env.store.remove(key);
        self.dirty.remove(key);
        self.unsaved.remove(key);
        self.bases.retain(|base| base.0 != key);
        self.put(key, None);
        if !env.store.archived.is_empty() {
            let copies = stored.as_deref().and_then(patch::base_of).into_iter().chain([hash(&raw)]);
            let delete = copies.map(|hash| archive_key(key, hash)).collect();
            self.transact(Job::Tidy, Transaction { delete, ..Transaction::default() });
        }
    }

    fn bury(&mut self, key: &str) {
        let burial = Transaction { delete_under: vec![[key, "\0"].concat()], ..Transaction::default() };
        self.transact(Job::Bury(key.into()), burial);
    }

    /// Takes in what storage holds for a key, if that is news to this tab, and returns it.
    pub(super) fn catch_up(&mut self, key: &str, origin: Origin, env: &mut Env) -> Option<String> {
        let stored = self.stored(key);
        if stored.as_deref().map(seen) == self.seen.get(key).copied() {
            return stored;
        }
        let raw = match stored.as_deref() {
            None | Some(TOMBSTONE) => None,
            Some(text) => match patch::base_of(text) {
                None => Some(text.into()),
                Some(hash) => match self.base(key, hash) {
                    Some(base) => Some(patch::apply(text, base).unwrap_or_else(|| text.into())),
                    None => {
                        self.await_base(key, origin, env);
                        return stored;
                    }
                },
            },
        };
        self.note(key, stored.as_deref());
        match raw {
            Some(raw) => {
                self.take_in(key, &raw, origin, env);
                // That tab wrote without having seen this one's value.
                if env.store.raw(key).is_some_and(|ours| **ours != raw) {
                    self.changed(key);
                }
            }
            None if origin == Origin::Later && shelf_of(key).is_none() && env.store.remove(key) => {
                self.news.push(News::Changed(key.into()));
            }
            None => {}
        }
        stored
    }

    /// Storage holds a patch that can't be read yet. A game that would be written over it moves aside.
    fn await_base(&mut self, key: &str, origin: Origin, env: &mut Env) {
        let Some(ours) = env.store.raw(key).cloned() else { return };
        if origin == Origin::Later {
            env.store.forget_wishes(key);
            env.store.wish_for(key);
        } else if let Some(kept) = Store::unwrap(&ours).and_then(Kept::read).filter(|_| is_kept(key)) {
            let fork = fork_key(key, kept.record);
            env.store.remove(key);
            env.store.forget_wishes(key);
            env.store.set_raw(&fork, &ours);
            self.changed(&fork);
            self.news.push(News::Changed(fork));
        }
    }

    pub(super) fn stored(&self, key: &str) -> Option<String> {
        self.local.get(&[PREFIX, key].concat())
    }

    pub(super) fn put(&mut self, key: &str, text: Option<&str>) -> bool {
        let is_written = self.local.set(&[PREFIX, key].concat(), text);
        if is_written {
            self.note(key, text);
        }
        is_written
    }

    fn note(&mut self, key: &str, text: Option<&str>) {
        match text {
            Some(text) => self.seen.set(key, seen(text)),
            None => self.seen.remove(key),
        };
    }

    fn base(&self, key: &str, hash: u64) -> Option<&str> {
        self.bases.iter().find(|base| base.0 == key && base.1 == hash).map(|base| &*base.2)
    }

    pub(super) fn read_shelves(&self, env: &mut Env) {
        let listed = self.local.get(ARCHIVED).unwrap_or_default();
        env.store.archived = listed.lines().skip(1).map(String::from).collect();
    }

    pub(super) fn start_epoch(&mut self, env: &Env) {
        if self.epoch.is_none() {
            let word = env.random_seed().to_string();
            self.epoch = self.local.set(EPOCH, Some(&word)).then_some((word, env.now));
        }
    }

    pub(super) fn was_erased(&mut self, env: &Env) -> bool {
        match (&self.epoch, self.local.get(EPOCH)) {
            (Some((known, _)), Some(word)) if *known == word => false,
            (Some(_), None) => true,
            (Some((_, since)), Some(_)) if env.now > since + EPOCH_RACE => true,
            (_, word) => {
                self.epoch = word.map(|word| (word, env.now));
                false
            }
        }
    }

    pub fn erase(&mut self, env: &mut Env) {
        let keys = self.local.keys();
        let has_databases = self.is_sweeping() || self.untaken_old().iter().any(|old| old.1.is_none());
        let has_databases = has_databases || keys.iter().any(|key| key == ARCHIVED || key == ERASING);
        // The epoch goes last: other tabs read storage anew when they hear of that.
        let values = keys.iter().filter(|key| key.starts_with(PREFIX) || key.starts_with(OLD_PREFIX));
        for key in values.map(String::as_str).chain([ARCHIVED, EPOCH]) {
            self.local.set(key, None);
        }
        self.forget_all(env);
        if has_databases {
            self.local.set(ERASING, Some("1"));
            self.empty_databases();
        }
    }

    pub(super) fn start_over(&mut self, env: &mut Env) {
        self.forget_all(env);
        self.news.push(News::Erased);
        self.load(env);
    }

    fn forget_all(&mut self, env: &mut Env) {
        env.store = Store::default();
        self.seen.clear();
        self.dirty.clear();
        self.unsaved.clear();
        self.parted.clear();
        self.bases.clear();
        self.old_values.clear();
        self.unjoined.clear();
        self.jobs.clear();
        self.epoch = None;
    }

    fn empty_databases(&mut self) {
        for (database, job) in [(Database::Old, Job::Tidy), (Database::Archive, Job::Erase)] {
            self.transact(
                job,
                Transaction { database, delete_under: vec![String::new()], ..Transaction::default() },
            );
        }
    }
}
