//! For a table that is given its game a move at a time, as the solver of an exercise earns it.

use super::{Snapshot, Table};
use crate::chess::rules::record::Notes;

impl Table {
    /// Gives the move that is shown what its author says of it.
    pub(crate) fn set_notes(&mut self, notes: Notes) {
        *self.edit_notes() = notes;
    }

    /// Takes a whole game, at a node that has the position on the board. The pieces glide on.
    pub(crate) fn reveal(&mut self, Snapshot { record, shown }: Snapshot) {
        let result = self.record.result;
        *self.edit() = record;
        self.shown = shown;
        if self.ending.is_some() && shown == self.record.end() {
            self.record.result = result;
        }
    }

    pub(crate) fn ending_message(&self) -> String {
        self.ending.map(|ending| ending.message()).unwrap_or_default()
    }
}
