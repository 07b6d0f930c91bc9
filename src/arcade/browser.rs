//! What the frame knows of the browser, and what it asks of it.

use super::site::Edition;
use super::storage::Transaction;
use crate::game::file::Decoder;
use crate::game::{Effect, Lang, Rect};

/// What the frame knows of the browser, beyond what games may.
#[derive(Clone, Debug, Default)]
pub struct Browser {
    pub lang: Lang,
    pub prefers_light: bool,
    pub edition: Edition,
    /// The page is in an iframe.
    pub framed: bool,
    /// That iframe is the Embed dialog's preview, which is meant to save nothing.
    pub is_preview: bool,
    pub can_full_screen: bool,
    pub can_vibrate: bool,
    pub can_share: bool,
    pub viewport: Rect,
    pub decoder: Option<Decoder>,
}

/// Something for the browser's side to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// An effect, and the index of the game that gets its answers.
    Effect(usize, Effect),
    /// Show this query and fragment, as a new step of the history if `push`.
    Address {
        address: String,
        push: bool,
    },
    FocusBoard,
    /// Focuses the open dialog's button with this command, and brings it into sight.
    FocusButton(String),
    /// Start the workers that failed to download, without waiting for the next try.
    RetryWorkers,
    Reload,
    /// Answer with [`Arcade::file_fetched`](super::Arcade::file_fetched), for the game with this index.
    FetchFile(usize, String),
    /// Answer with [`Arcade::transaction_ended`](super::Arcade::transaction_ended) and this ticket.
    Transact(u32, Transaction),
    /// Ask the browser not to evict the saves.
    Persist,
    /// Confirm something briefly.
    Toast(String),
}
