//! IndexedDB, as one shelf of values by key.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsValue;

use super::js;

const SHELF: &str = "saves";

/// A method of an object store, and its arguments.
type Operation = (&'static str, Vec<JsValue>);
type Results = Box<dyn FnOnce(Option<Vec<JsValue>>)>;

/// Runs operations in one transaction, then gives their results, or `None` on failure.
pub fn transact(operations: Vec<Operation>, done: Results) {
    let done = Rc::new(Cell::new(Some(done)));
    let finish = move |results| done.take().map_or((), |done| done(results));
    let fail = finish.clone();
    let fail = js::function(Box::new(move |_| fail(None)));
    let Some(opening) = js::call(&js::get(&js::window(), "indexedDB"), "open", &[&"gridcade".into()]) else {
        return js::Timer::default().set(0.0, &fail);
    };
    let result = |event: &JsValue| js::get(&js::get(event, "target"), "result");
    let create = js::function(Box::new(move |event| {
        drop(js::call(&result(&event), "createObjectStore", &[&SHELF.into()]))
    }));
    js::set(&opening, "onupgradeneeded", &create);
    js::set(&opening, "onerror", &fail);
    let run = js::function(Box::new(move |event| {
        let database = result(&event);
        let started = js::call(&database, "transaction", &[&SHELF.into(), &"readwrite".into()]).and_then(
            |transaction| {
                let shelf = js::call(&transaction, "objectStore", &[&SHELF.into()])?;
                let start = |(method, arguments): &Operation| {
                    js::call(&shelf, method, &arguments.iter().collect::<Vec<_>>())
                };
                Some((operations.iter().map(start).collect::<Option<Vec<_>>>()?, transaction))
            },
        );
        js::call(&database, "close", &[]);
        let Some((requests, transaction)) = started else { return finish(None) };
        let finish = finish.clone();
        let complete =
            move |_| finish(Some(requests.iter().map(|request| js::get(request, "result")).collect()));
        js::set(&transaction, "oncomplete", &js::function(Box::new(complete)));
        js::set(&transaction, "onabort", &fail);
    }));
    js::set(&opening, "onsuccess", &run);
}
