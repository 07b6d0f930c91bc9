//! Chess with a friend who is somewhere else. `docs/online.md` gives the protocol.

mod contract;
mod full_page;
mod hex;
mod history;
pub mod live;
pub mod post;
mod screen;
mod text;

pub(super) use contract::{COMMANDS, DistantPlay, Exit, PARAMETERS, RemoteScreen, Start};
pub(super) use full_page::OnFullPage;
pub use history::History;
pub use live::Terms;
pub(super) use screen::OnThisPage;
