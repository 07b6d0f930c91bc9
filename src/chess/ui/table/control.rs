//! Who may move at a table.

use crate::chess::rules::Color;

/// Which moves the person at the table may make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Nobody,
    /// One side's, and its premoves, in the game's latest position.
    Side(Color),
    /// Either side's, in the game's latest position.
    Both,
    /// Either side's in any position: an earlier one starts a variation.
    Anywhere,
    /// As `Anywhere`, and on beyond the end of a game that was given up.
    Study,
}
