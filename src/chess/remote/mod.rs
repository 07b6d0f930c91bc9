//! Chess with a friend who is somewhere else. `docs/online.md` gives the protocol.

mod hex;
mod history;
pub mod live;
mod notation;
pub mod post;

pub use history::History;
pub use live::Terms;
