//! The page's wasm.

/// Smaller than the standard allocator, and quicker.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    gridcade::web::start(gridcade::arcade::GAMES);
}
