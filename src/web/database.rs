//! IndexedDB. Each database has one store of texts by key.

use std::cell::Cell;
use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::app::App;
use super::events::callback;
use super::js;
use crate::arcade::{Database, Transaction};

const STORE: &str = "saves";
/// How long a database may take to open.
const PATIENCE_MILLIS: f64 = 4000.0;
/// How long a transaction may take: enough for ten years' saves on a slow phone.
const LONGEST_TRANSACTION_MILLIS: f64 = 60_000.0;

impl App {
    pub(super) fn transact(&mut self, ticket: u32, transaction: Transaction) {
        let name = if transaction.database == Database::Old { "gridcade" } else { "gridcade-archive" };
        let is_opening = Rc::new(Cell::new(true));
        let (is_awaited, is_late) = (is_opening.clone(), is_opening.clone());
        let fail = callback(move |app, _| app.arcade.transaction_ended(ticket, None));
        let give_up = callback(move |app, _| {
            if is_late.take() {
                app.arcade.transaction_ended(ticket, None);
            }
        });
        let opening = js::call(&js::get(&js::window(), "indexedDB"), "open", &[&name.into()]);
        js::Timer::default().set(if opening.is_some() { PATIENCE_MILLIS } else { 0.0 }, &give_up);
        let Some(opening) = opening else { return };
        let result = |event: &JsValue| js::get(&js::get(event, "target"), "result");
        let create = js::function(Box::new(move |event| {
            drop(js::call(&result(&event), "createObjectStore", &[&STORE.into()]))
        }));
        js::set(&opening, "onupgradeneeded", &create);
        js::set(&opening, "onerror", &give_up);
        let run = callback(move |app, event| {
            let database = result(&event);
            let started = is_awaited.take().then(|| start(&database, &transaction));
            js::call(&database, "close", &[]);
            let Some(started) = started else { return };
            let Some((running, reads)) = started else { return app.arcade.transaction_ended(ticket, None) };
            js::set(
                &running,
                "oncomplete",
                &callback(move |app, _| app.arcade.transaction_ended(ticket, Some(entries(&reads)))),
            );
            js::set(&running, "onabort", &fail);
            // One that has ended refuses this.
            let abort = js::function(Box::new(move |_| drop(js::call(&running, "abort", &[]))));
            js::Timer::default().set(LONGEST_TRANSACTION_MILLIS, &abort);
        });
        js::set(&opening, "onsuccess", &run);
    }
}

/// Returns the browser's transaction, and for each read its requests for keys and for values.
fn start(database: &JsValue, work: &Transaction) -> Option<(JsValue, Vec<[JsValue; 2]>)> {
    let mode = if work.read_under.is_empty() { "readwrite" } else { "readonly" };
    let transaction = js::call(database, "transaction", &[&STORE.into(), &mode.into()])?;
    let store = js::call(&transaction, "objectStore", &[&STORE.into()])?;
    let under = |start: &str| {
        js::call(
            &js::get(&js::window(), "IDBKeyRange"),
            "bound",
            &[&start.into(), &[start, "\u{ffff}"].concat().into()],
        )
    };
    for key in &work.delete {
        js::call(&store, "delete", &[&key.into()])?;
    }
    for start in &work.delete_under {
        js::call(&store, "delete", &[&under(start)?])?;
    }
    for (key, value) in &work.put {
        js::call(&store, "put", &[&value.into(), &key.into()])?;
    }
    let read = |start: &String| {
        Some([
            js::call(&store, "getAllKeys", &[&under(start)?])?,
            js::call(&store, "getAll", &[&under(start)?])?,
        ])
    };
    Some((transaction, work.read_under.iter().map(read).collect::<Option<_>>()?))
}

fn entries(reads: &[[JsValue; 2]]) -> Vec<(String, String)> {
    let mut entries = Vec::new();
    for requests in reads {
        let [keys, values] =
            requests.each_ref().map(|request| js::get(request, "result").unchecked_into::<Array>());
        let text = |value: JsValue| value.as_string().unwrap_or_default();
        entries.extend(keys.iter().map(text).zip(values.iter().map(text)));
    }
    entries
}
