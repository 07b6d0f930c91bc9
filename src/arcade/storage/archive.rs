//! Moving values to the archive, and fetching them from there.

use std::rc::Rc;

use super::browser::Transaction;
use super::keyed::Keys;
use super::layout::{ARCHIVED, ERASING, LARGE, MOST_BYTES, MOST_VALUES, TOMBSTONE};
use super::layout::{archive_key, hash, key_in_archive, shelf_of};
use super::merge::Origin;
use super::patch;
use super::state::{Job, News, Seen, Storage};
use crate::game::{Env, Millis, ids_in_place, kept_shelf, place_shelf};

const REST_AFTER_FAILURE: Millis = 30_000.0;

impl Storage {
    /// A transaction has ended: with what it read, or with `None` if it failed.
    pub fn answered(&mut self, ticket: u32, answer: Option<Vec<(String, String)>>, env: &mut Env) {
        if self.was_erased(env) {
            return self.start_over(env);
        }
        let Some(index) = self.jobs.iter().position(|job| job.0 == ticket) else { return };
        match (self.jobs.remove(index).1, answer) {
            (Job::Read(starts), Some(read)) => {
                self.take_archived(read, env);
                env.store.grant(&starts);
                self.news.extend(starts.into_iter().map(News::Changed));
            }
            (Job::ReadOld(keys), Some(read)) => self.take_old_large(&keys, &read, env),
            (Job::Read(_) | Job::ReadOld(_), None) => self.news.push(News::NotRead),
            (Job::Sweep(swept), Some(_)) => self.finish_sweep(&swept, env),
            (Job::Sweep(_), None) => {
                self.next_sweep = env.now + REST_AFTER_FAILURE;
                self.dirty.append(&mut self.unsaved);
            }
            (Job::Bury(key), Some(_)) if self.stored(&key).as_deref() == Some(TOMBSTONE) => {
                _ = self.put(&key, None)
            }
            (Job::Erase, Some(_)) => _ = self.local.set(ERASING, None),
            _ => {}
        }
    }

    pub(super) fn fetch_wishes(&mut self, env: &mut Env) {
        let starts = env.store.take_wishes();
        if !starts.is_empty() {
            self.transact(
                Job::Read(starts.clone()),
                Transaction { read_under: starts, ..Transaction::default() },
            );
        }
    }

    /// Has all that lies under a prefix fetched, also where that failed before or another tab has added to it.
    pub fn fetch(&mut self, prefix: &str, env: &mut Env) {
        self.read_shelves(env);
        env.store.forget_wishes(prefix);
        env.store.wish_for(prefix);
        self.fetch_wishes(env);
    }

    fn take_archived(&mut self, read: Vec<(String, String)>, env: &mut Env) {
        let mut surplus = Vec::new();
        for copies in read.chunk_by(|one, other| key_in_archive(&one.0) == key_in_archive(&other.0)) {
            let key = key_in_archive(&copies[0].0);
            let is_deleted = self.dirty.contains(key) && env.store.raw(key).is_none();
            if is_deleted || self.stored(key).as_deref() == Some(TOMBSTONE) {
                continue;
            }
            for (_, raw) in copies.iter().filter(|copy| copy.1.len() > LARGE) {
                self.remember_base(key, raw.as_str().into());
            }
            // `localStorage` has the last word, so it comes first.
            let stored = self.catch_up(key, Origin::Later, env);
            for (name, raw) in copies {
                if self.take_in(key, raw, Origin::Earlier, env).is_left_out && self.owner_of(key).is_none() {
                    self.unjoined.push((key.into(), raw.clone()));
                } else if raw.len() <= LARGE && env.store.raw(key).is_some_and(|ours| **ours != **raw) {
                    surplus.push(name.clone());
                }
            }
            // What they were merged into must be safe before they go.
            let is_a_copy = env.store.raw(key).is_some_and(|ours| copies.iter().any(|copy| copy.1 == **ours));
            if stored.is_none() && !is_a_copy {
                self.changed(key);
            }
        }
        if !surplus.is_empty() {
            self.write_dirty(env);
            if self.is_all_saved() {
                self.transact(Job::Tidy, Transaction { delete: surplus, ..Transaction::default() });
            }
            // The next flush gives the archive what found no room, or tells the player.
            self.dirty.append(&mut self.unsaved);
        }
    }

    fn remember_base(&mut self, key: &str, raw: Rc<str>) {
        let hash = hash(&raw);
        if !self.bases.iter().any(|base| base.0 == key && base.1 == hash) {
            self.bases.push((key.into(), hash, raw));
        }
    }

    pub(super) fn can_sweep(&self, env: &Env) -> bool {
        env.now >= self.next_sweep && self.local.get(ERASING).is_none() && self.local.is_allowed()
    }

    /// Puts into the archive what is large, what `localStorage` had no room for and, once there is much, the rest.
    pub(super) fn sweep(&mut self, env: &mut Env) {
        if self.is_sweeping() {
            return;
        }
        let is_movable = |(key, seen): &&(String, Seen)| {
            shelf_of(key).is_some() && (!seen.is_patch || seen.length > LARGE)
        };
        let mut movable: Vec<_> = self.seen.iter().filter(is_movable).collect();
        let is_much = |values: &[&(String, Seen)]| {
            values.len() > MOST_VALUES
                || values.iter().map(|value| value.1.length).sum::<usize>() > MOST_BYTES
        };
        if self.unsaved.is_empty() {
            if is_much(&movable) {
                let resumed = self.resumed_keys(env);
                movable.retain(|(key, seen)| seen.length > LARGE || !resumed.contains(key));
            }
            if !is_much(&movable) {
                movable.retain(|(_, seen)| seen.length > LARGE);
            }
        }
        let mut keys = Keys::default();
        self.unsaved.keys().chain(movable.iter().map(|value| &*value.0)).for_each(|key| keys.insert(key));
        let with_value =
            |key: &str| Some((key.into(), env.store.raw(key).filter(|_| shelf_of(key).is_some())?.clone()));
        let swept: Vec<(String, _)> = keys.keys().filter_map(with_value).collect();
        if !swept.is_empty() && self.can_sweep(env) {
            let put = swept.iter().map(|(key, raw)| (archive_key(key, hash(raw)), raw.to_string())).collect();
            self.transact(Job::Sweep(swept), Transaction { put, ..Transaction::default() });
        }
    }

    /// The kept games that some address resumes, which a start should not have to wait for.
    fn resumed_keys(&self, env: &Env) -> Vec<String> {
        let mut keys = Vec::new();
        for game in &self.games {
            for (_, place) in env.store.at_hand(&place_shelf(game.id())) {
                keys.extend(ids_in_place(place).map(|id| kept_shelf(game.id()) + id));
            }
        }
        keys
    }

    fn finish_sweep(&mut self, swept: &[(String, Rc<str>)], env: &mut Env) {
        let was_unsaved = std::mem::take(&mut self.unsaved);
        let is_safe = |key: &str, env: &Env| {
            swept
                .binary_search_by(|entry| entry.0.as_str().cmp(key))
                .is_ok_and(|at| env.store.raw(key) == Some(&swept[at].1))
        };
        was_unsaved.keys().filter(|key| !is_safe(key, env)).for_each(|key| self.unsaved.insert(key));
        let was_listed = self.list_shelves(swept, env);
        if !was_listed {
            // Nobody would look for them there. Old values that they stand for make the room to say so.
            self.retire_old();
        }
        let (mut replaced_bases, mut removed) = (Vec::new(), Vec::new());
        for (key, raw) in swept {
            let stored = self.catch_up(key, Origin::Later, env);
            let Some(ours) = env.store.raw(key).cloned() else { continue };
            // Until they are listed, no patch may take the room that the others leave.
            let has_room = was_listed || stored.as_ref().is_some_and(|stored| stored.len() > LARGE);
            let is_large = raw.len() > LARGE && ours.len() > LARGE;
            if is_large && has_room && self.put(key, Some(&patch::write(hash(raw), raw, &ours))) {
                let replaced = stored.as_deref().and_then(patch::base_of).filter(|&base| base != hash(raw));
                replaced_bases.extend(replaced.map(|base| archive_key(key, base)));
                self.bases.retain(|base| base.0 != *key);
                self.remember_base(key, raw.clone());
            } else if ours == *raw && stored.is_some() {
                self.put(key, None);
                removed.push(key.as_str());
            } else if is_large && ours != *raw {
                self.changed(key);
            }
        }
        let is_listed = self.list_shelves(swept, env);
        if !is_listed {
            self.next_sweep = env.now + REST_AFTER_FAILURE;
            // What was safe before gets its room back first.
            for key in removed.into_iter().chain(was_unsaved.keys()) {
                self.save(key, env);
            }
        } else if !replaced_bases.is_empty() {
            self.transact(Job::Tidy, Transaction { delete: replaced_bases, ..Transaction::default() });
        }
        self.dirty.append(&mut self.unsaved);
        self.write_dirty(env);
        self.sweep(env);
        self.news.push(News::Swept);
        self.report_unsaved();
    }

    /// Says in `localStorage` that the shelves of these values are to be looked for in the archive.
    fn list_shelves(&mut self, swept: &[(String, Rc<str>)], env: &mut Env) -> bool {
        self.read_shelves(env);
        let mut shelves = env.store.archived.clone();
        for shelf in swept.iter().filter_map(|(key, _)| shelf_of(key)) {
            if !shelves.iter().any(|listed| listed == shelf) {
                shelves.push(shelf.into());
            }
        }
        self.start_epoch(env);
        let is_listed =
            self.local.set(ARCHIVED, Some(&format!("{:08x}\n{}", env.random_seed(), shelves.join("\n"))));
        self.read_shelves(env);
        is_listed
    }
}
