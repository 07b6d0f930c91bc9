//! `localStorage`, and the news of other tabs that comes through it.

use super::{events, js};
use crate::arcade::LocalStorage;

/// `None` where the browser forbids it.
pub struct Local(Option<web_sys::Storage>);

impl Local {
    pub fn open() -> Self {
        Self(js::window().local_storage().ok().flatten().filter(|_| !js::is_preview()))
    }
}

impl LocalStorage for Local {
    fn is_allowed(&self) -> bool {
        self.0.is_some()
    }

    fn keys(&self) -> Vec<String> {
        let Some(local) = &self.0 else { return Vec::new() };
        (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: Option<&str>) -> bool {
        let set = |local: &web_sys::Storage| {
            value.map_or_else(|| local.remove_item(key), |value| local.set_item(key, value))
        };
        self.0.as_ref().is_some_and(|local| set(local).is_ok())
    }
}

pub fn listen() {
    events::listen(&js::window(), "storage", |app, event| {
        let [key, value] = ["key", "newValue"].map(|name| js::get(&event, name).as_string());
        // The host's own `sessionStorage` raises this event too.
        if js::get(&event, "storageArea") == js::get(&js::window(), "localStorage") && !js::is_preview() {
            app.arcade.stored_elsewhere(key.as_deref(), value.as_deref());
        }
    });
}

pub fn persist() {
    events::when_settled(js::call(&js::get(&js::window().navigator(), "storage"), "persist", &[]), |_, _| {});
}
