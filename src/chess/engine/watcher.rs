//! How a search learns the time, is stopped, and reports each depth.

use super::Verdict;

/// The world outside a search, which has no clock of its own.
pub trait Watcher {
    /// The milliseconds since the search was asked for.
    fn elapsed_ms(&self) -> u64;

    /// Whether to stop now, after so many nodes. Asked about once a millisecond.
    fn interrupts(&self, _nodes: u64) -> bool {
        false
    }

    /// Hears the verdict of each depth.
    fn progress(&mut self, _verdict: &Verdict) {}
}

/// For searches that only depth or nodes limit: time stands still.
pub struct Unwatched;

impl Watcher for Unwatched {
    fn elapsed_ms(&self) -> u64 {
        0
    }
}
