//! Where saves live. `localStorage` holds the small ones, since a write there is done before the
//! tab can close. A large one goes to IndexedDB, and leaves a pointer that tells other tabs of it.

use super::database::transact;
use super::{App, js, with_app};
use crate::game::{Store, fingerprint};

const PREFIX: &str = "gridcade/";
const POINTER: &str = "large ";
/// The most bytes of a value in `localStorage`, which has about five million characters in all.
const SMALL: usize = 20_000;

pub struct Storage {
    /// `None` where saving is forbidden or unsafe.
    local: Option<web_sys::Storage>,
}

impl Storage {
    /// Reads all that is saved. It waits only if something large is.
    pub fn load(done: Box<dyn FnOnce(Self, Store)>) {
        let local = js::window().local_storage().ok().flatten();
        let (mut store, mut large_keys) = (Store::default(), Vec::new());
        for (key, raw) in local.iter().flat_map(entries) {
            if raw.starts_with(POINTER) {
                large_keys.push(key);
            } else {
                store.set_raw(&key, &raw);
            }
        }
        load_large(
            large_keys,
            store,
            Box::new(|store, is_whole| done(Self { local: local.filter(|_| is_whole) }, store)),
        );
    }

    pub fn is_usable(&self) -> bool {
        self.local.is_some()
    }

    fn read(&self, key: &str) -> Option<String> {
        self.local.as_ref()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    fn write(&self, key: &str, raw: Option<&str>) -> Option<()> {
        let (local, key) = (self.local.as_ref()?, [PREFIX, key].concat());
        raw.map_or_else(|| local.remove_item(&key), |raw| local.set_item(&key, raw)).ok()
    }
}

fn entries(local: &web_sys::Storage) -> impl Iterator<Item = (String, String)> {
    (0..local.length().unwrap_or(0)).filter_map(|index| {
        let key = local.key(index).ok()??;
        Some((key.strip_prefix(PREFIX)?.into(), local.get_item(&key).ok()??))
    })
}

/// Adds the large values to the store. Without all of them, saving could overwrite one unseen.
fn load_large(keys: Vec<String>, mut store: Store, done: Box<dyn FnOnce(Store, bool)>) {
    if keys.is_empty() {
        return done(store, true);
    }
    let reads = keys.iter().map(|key| ("get", vec![key.into()])).collect();
    transact(
        reads,
        Box::new(move |values| {
            for (key, value) in keys.iter().zip(values.iter().flatten()) {
                // A lost value reads as a damaged one, so that the player hears of it.
                store.set_raw(key, &value.as_string().unwrap_or_default());
            }
            done(store, values.is_some());
        }),
    );
}

pub fn listen() {
    js::listen(&js::window(), "storage", |app, event| {
        let Some(key) = js::text(&event, "key").strip_prefix(PREFIX).map(String::from) else { return };
        let (old, new) = (js::get(&event, "oldValue").as_string(), js::get(&event, "newValue").as_string());
        // An event can be overtaken by a later write.
        if new != app.storage.read(&key) {
            return;
        }
        if !new.as_ref().is_some_and(|new| new.starts_with(POINTER)) {
            return app.arcade.stored_elsewhere(&key, old.as_deref(), new.as_deref());
        }
        load_large(
            vec![key.clone()],
            Store::default(),
            Box::new(move |loaded, is_whole| {
                with_app(&mut |app| {
                    let ours = app.arcade.env.store.raw(&key).map(String::from);
                    if is_whole {
                        app.arcade.stored_elsewhere(&key, ours.as_deref(), loaded.raw(&key));
                    }
                });
            }),
        );
    });
}

impl App {
    /// Writes the store's value for a key, merged with what another tab may have put there.
    pub(super) fn save(&mut self, key: &str) {
        let stored = self.storage.read(key);
        let was_large = stored.as_ref().is_some_and(|stored| stored.starts_with(POINTER));
        let value = self.arcade.value_to_write(key, stored.as_deref().filter(|_| !was_large));
        match value {
            Some(raw) if raw.len() > SMALL && self.storage.is_usable() => {
                let (key, put) = (String::from(key), ("put", vec![raw.as_str().into(), key.into()]));
                transact(
                    vec![put],
                    Box::new(move |results| {
                        with_app(&mut |app| app.point_to_large(&key, &raw, results.is_some()));
                    }),
                );
            }
            _ if self.storage.write(key, value.as_deref()).is_none() => self.saving_failed(key),
            _ if was_large => transact(vec![("delete", vec![key.into()])], Box::new(drop)),
            _ => {}
        }
    }

    fn point_to_large(&mut self, key: &str, raw: &str, is_written: bool) {
        let pointer = format!("{POINTER}{:016x}", fingerprint(raw.as_bytes()));
        let is_latest = self.arcade.env.store.raw(key).is_some_and(|latest| latest.len() > SMALL);
        if !is_written || is_latest && self.storage.write(key, Some(&pointer)).is_none() {
            self.saving_failed(key);
        }
    }

    fn saving_failed(&mut self, key: &str) {
        // With no copy set aside, any further write might replace the damaged original.
        if Store::is_aside(key) {
            self.storage.local = None;
        }
        self.arcade.saving_failed();
    }
}
