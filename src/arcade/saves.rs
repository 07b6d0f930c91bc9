//! Keeps the store in step with the browser's storage, which other tabs write too.

use super::{Arcade, Request, text};
use crate::game::{Effect, Event, Store, shared_text};

impl Arcade {
    /// What to write under a key, given what storage holds now; `None` removes it. Where another
    /// tab has written since this one looked, the two are merged.
    pub fn value_to_write(&mut self, key: &str, stored: Option<&str>) -> Option<String> {
        if let Some(theirs) = stored.filter(|_| stored != self.synced.raw(key)) {
            self.merge_in(key, theirs, false);
        }
        let value = self.env.store.raw(key).map(String::from);
        copy(&mut self.synced, key, value.as_deref());
        value
    }

    /// Another tab has changed a key from `old` to `new`.
    pub fn stored_elsewhere(&mut self, key: &str, old: Option<&str>, new: Option<&str>) {
        let ours = self.env.store.raw(key).map(String::from);
        copy(&mut self.synced, key, new);
        copy(&mut self.env.store, key, new);
        match (ours, new) {
            (_, Some(new)) if Store::unwrap(new).is_none() && !Store::is_aside(key) => {
                self.set_aside_unreadable()
            }
            // That tab wrote without having seen this one's value.
            (Some(ours), Some(_)) if old != Some(&ours) && self.merge_in(key, &ours, false) => {
                self.request(Effect::Save(key.into()));
            }
            _ => {}
        }
        self.load_settings();
        if let Some(index) = self.owner_of(key) {
            self.tell(index, &Event::Stored);
        }
    }

    /// Storage is full or forbidden. The player hears of it once.
    pub fn saving_failed(&mut self) {
        if !std::mem::replace(&mut self.told_of_no_saving, true) {
            self.notify(text::NO_SAVING.get());
        }
    }

    /// Sets aside every value that is not of this version.
    pub(super) fn set_aside_unreadable(&mut self) {
        let before = self.env.store.clone();
        for (key, raw) in before.raw_entries() {
            if Store::unwrap(raw).is_none() && !Store::is_aside(key) {
                self.keep_aside(key, raw);
                self.with_context(|cx| cx.forget(key));
            }
        }
    }

    /// Merges a stored text into the store, and returns whether that changed.
    pub(super) fn merge_in(&mut self, key: &str, raw: &str, is_import: bool) -> bool {
        if Store::unwrap(raw).is_none() && !Store::is_aside(key) {
            self.keep_aside(key, raw);
            return false;
        }
        self.merged(key, raw, is_import).is_some_and(|merged| self.env.store.set_raw(key, &merged))
    }

    /// Where the game has no rule for the key, the store's value stays. Only an import fills an empty key.
    fn merged(&self, key: &str, raw: &str, is_import: bool) -> Option<String> {
        let store = &self.env.store;
        match (store.get(key), Store::unwrap(raw)) {
            _ if Store::is_aside(key) => (is_import && store.raw(key).is_none()).then(|| raw.into()),
            (_, None) => None,
            (None, Some(_)) => is_import.then(|| raw.into()),
            (Some(kept), Some(incoming)) => {
                let owner = self.owner_of(key).filter(|_| kept != incoming);
                let game = self.slots[owner?].game;
                let caught_up = || is_import.then(|| game.catch_up(key, kept, incoming, &self.env))?;
                game.merge(key, kept, incoming).or_else(caught_up).map(|value| Store::wrap(&value))
            }
        }
    }

    pub(super) fn erase(&mut self) {
        self.show_dialog(None);
        for index in 0..self.slots.len() {
            self.close(index);
            self.slots[index].address = Default::default();
        }
        let before = std::mem::take(&mut self.env.store);
        for (key, _) in before.raw_entries() {
            self.request(Effect::Save(key.into()));
        }
        self.load_settings();
        self.go_to(self.current);
        self.requests.push(Request::Toast(text::ERASED.into()));
    }

    fn keep_aside(&mut self, key: &str, raw: &str) {
        let aside = Store::aside_key(key, raw);
        self.env.store.set_raw(&aside, raw);
        self.request(Effect::Save(aside));
        self.notify(&shared_text::SET_ASIDE.with(&[&key]));
    }

    fn owner_of(&self, key: &str) -> Option<usize> {
        self.index_of(key.split('/').next()?)
    }
}

fn copy(store: &mut Store, key: &str, raw: Option<&str>) {
    match raw {
        Some(raw) => store.set_raw(key, raw),
        None => store.remove(key),
    };
}
