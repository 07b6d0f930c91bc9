//! What is remembered of an author's sitting.

use crate::chess::rules::record::NodeId;
use crate::chess::saves::kept::Draft;
use crate::chess::ui::table::Snapshot;
use crate::game::UndoStack;

#[derive(Default)]
pub(super) struct Author {
    pub undo: UndoStack<Snapshot>,
    /// `None` until the first change.
    pub draft: Option<Draft>,
    /// The field that is being typed in, its position, and its text before any tidying.
    pub typing: Option<(String, NodeId, String)>,
    /// The table's revision when annotating was left. Any change after that ends what can be undone.
    pub left_at: u32,
}

impl Author {
    pub fn typed(&self, key: &str, shown: NodeId) -> Option<&str> {
        self.typing.as_ref().filter(|typing| typing.0 == key && typing.1 == shown).map(|typing| &typing.2[..])
    }
}
