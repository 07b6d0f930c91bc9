//! The wasm of `sokoban.html`, for posts.

mod allocator;

fn main() {
    gridcade::web::start(&[&gridcade::sokoban::Sokoban]);
}
