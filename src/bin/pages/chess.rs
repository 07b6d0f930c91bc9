//! The wasm of `chess.html`, for posts.

mod allocator;

fn main() {
    gridcade::web::start(&[&gridcade::chess::Chess::FOR_POSTS]);
}
