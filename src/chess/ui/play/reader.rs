//! What a reader has under way.

use crate::chess::rules::record::NodeId;
use crate::game::{Millis, Pointer};

#[derive(Default)]
pub(super) struct Reader {
    /// While the game plays by itself: the position that it has come to, and when it goes on.
    pub autoplay: Option<(NodeId, Millis)>,
    /// Unlike the player's setting, this lasts only until the reader is back at the text.
    pub asks_engine: bool,
    /// A finger that has come down on the board.
    pub finger: Option<Pointer>,
}

impl Reader {
    pub fn due(&self) -> Option<Millis> {
        self.autoplay.map(|(_, due)| due)
    }
}
