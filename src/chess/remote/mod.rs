//! Chess with a friend who is somewhere else. `docs/online.md` gives the protocol.

mod door;
mod hex;
mod history;
pub mod live;
pub mod post;
mod screen;
mod text;

pub(super) use door::{COMMANDS, Exit, PARAMETERS, RemoteScreen, Start, enter, menu, new_game_buttons};
pub use history::History;
pub use live::Terms;
pub(super) use screen::catch_up;
