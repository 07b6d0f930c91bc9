//! The wasm of `index.html`: the picker and all of every game.

mod allocator;

fn main() {
    gridcade::web::start(gridcade::arcade::GAMES);
}
