//! Keeps the store in step with the browser's storage, which other tabs write too.
//!
//! Every save goes to `localStorage` first, since a write there is done before the tab can close.
//! What would fill it moves on to the archive in IndexedDB, and is read from there when it is asked
//! for. `docs/formats.md` gives the layout.

mod archive;
mod browser;
mod intake;
mod keyed;
mod layout;
mod local;
mod merge;
mod patch;
mod state;

pub use browser::{Database, LocalStorage, Transaction};
pub use state::{News, Storage};
