//! The wasm of `snake.html`, for posts.

mod allocator;

fn main() {
    gridcade::web::start(&[&gridcade::snake::Snake]);
}
