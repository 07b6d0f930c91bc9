//! The worker's own side.

use js_sys::Function;
use wasm_bindgen::JsValue;

use super::js;
use crate::game::Thinking;

/// What a worker lends to the game that thinks in it. The function posts a report to the page.
pub struct WorkerHost(pub Function);

impl Thinking for WorkerHost {
    fn now(&self) -> f64 {
        js::now()
    }

    fn report(&mut self, progress: &str) {
        let _ = self.0.call1(&JsValue::NULL, &progress.into());
    }
}
