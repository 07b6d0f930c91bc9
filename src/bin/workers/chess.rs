//! The worker's wasm for the chess engine.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one request, calling `report` with its progress.
#[wasm_bindgen]
pub fn think(request: &str, report: js_sys::Function) -> String {
    gridcade::chess::worker::think(request, &mut gridcade::web::WorkerHost(report))
}

fn main() {}
