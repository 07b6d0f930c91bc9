//! An editor's undo and redo.

use super::Undoing;

/// The states that came before the present one, and those that were undone.
pub struct UndoStack<T> {
    earlier: Vec<T>,
    undone: Vec<T>,
}

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        Self { earlier: Vec::new(), undone: Vec::new() }
    }
}

impl<T: Clone> UndoStack<T> {
    /// Notes the state that a change has just replaced.
    pub fn push(&mut self, before: T) {
        self.earlier.push(before);
        self.undone.clear();
    }

    /// The state to go to from `present`.
    pub fn step(&mut self, way: Undoing, present: &T) -> Option<T> {
        let Self { earlier, undone } = self;
        let (from, to) = if way == Undoing::Undo { (earlier, undone) } else { (undone, earlier) };
        from.pop().inspect(|_| to.push(present.clone()))
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }
}
