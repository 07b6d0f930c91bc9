//! An author's changes to the record, at the position that is shown.

use super::notes::JUDGEMENTS;
use super::{TERMINATION, Table};
use crate::chess::format::{set_list, set_prose};
use crate::chess::rules::record::{GameResult, NodeId, Record};
use crate::chess::ui::board::{Hue, Sketch};
use crate::game::Millis;

/// A record and a place in it, to come back to.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub record: Record,
    pub shown: NodeId,
}

impl Table {
    pub(crate) fn snapshot(&self) -> Snapshot {
        Snapshot { record: self.record.clone(), shown: self.shown }
    }

    pub(crate) fn restore(&mut self, Snapshot { record, shown }: Snapshot, now: Millis) {
        *self.edit() = record;
        self.former_ends.clear();
        self.show(shown, Some(now));
    }

    pub(crate) fn set_comment(&mut self, words: &str) {
        set_prose(&mut self.edit_notes().comments, words);
    }

    /// The words that lead into a variation.
    pub(crate) fn set_introduction(&mut self, words: &str) {
        set_prose(&mut self.edit_notes().before, words);
    }

    /// Gives the move this glyph in place of its `rivals`, or takes it away if the move has it.
    pub(crate) fn toggle_glyph(&mut self, glyph: u8, rivals: &[u8]) {
        let glyphs = &mut self.edit_notes().glyphs;
        let is_new = !glyphs.contains(&glyph);
        glyphs.retain(|old| *old != glyph && !rivals.contains(old));
        if is_new {
            glyphs.insert(if JUDGEMENTS.contains(&glyph) { 0 } else { glyphs.len() }, glyph);
        }
    }

    pub(crate) fn pen(&self) -> Option<Hue> {
        self.board.pen()
    }

    pub(crate) fn set_pen(&mut self, pen: Option<Hue>) {
        self.board.set_pen(pen);
    }

    /// Takes what the player has drawn off the board.
    pub(crate) fn take_sketches(&mut self) -> Vec<Sketch> {
        std::mem::take(&mut self.board.sketches)
    }

    pub(crate) fn has_sketches(&self) -> bool {
        !self.recorded_sketches().is_empty()
    }

    /// Writes these into the record, and returns all that the position has then, in words.
    pub(crate) fn toggle_sketches(&mut self, drawn: &[Sketch]) -> String {
        let mut sketches = self.recorded_sketches();
        drawn.iter().for_each(|sketch| sketch.toggle_in(&mut sketches));
        self.set_sketches(&sketches);
        self.describe_sketches()
    }

    pub(crate) fn set_sketches(&mut self, sketches: &[Sketch]) {
        for (name, are_circles) in [("cal", false), ("csl", true)] {
            let alike = sketches.iter().filter(|sketch| sketch.is_circle() == are_circles);
            set_list(
                &mut self.edit_notes().comments,
                name,
                &alike.map(|sketch| sketch.text()).collect::<Vec<_>>(),
            );
        }
    }

    /// Makes the variation that is shown the line that it branches from.
    pub(crate) fn promote_variation(&mut self) {
        let Some(branch) = self.record.branch(self.shown) else { return };
        if self.record.parent(branch).is_some_and(|fork| self.record.is_on_main_line(fork)) {
            self.promote_line();
        } else {
            self.edit().put_first(branch);
        }
    }

    /// Deletes a move and all that follows it.
    pub(crate) fn delete_from(&mut self, node: NodeId, now: Millis) {
        let Some(parent) = self.record.parent(node) else { return };
        if self.record.is_on_main_line(node) {
            self.reopen();
        }
        self.edit().detach(node);
        self.show(self.record.end(), None);
        self.show(parent, Some(now));
    }

    /// An empty value takes the tag away.
    pub(crate) fn set_detail(&mut self, name: &str, value: &str) {
        let value: String = value.trim().chars().filter(|letter| !letter.is_control()).collect();
        if value.is_empty() { self.edit().remove_tag(name) } else { self.set_tag(name, &value) }
    }

    /// A result that the rules decide comes back by itself.
    pub(crate) fn set_result(&mut self, result: GameResult) {
        let shown = self.shown;
        self.edit().remove_tag(TERMINATION);
        self.edit().result = result;
        self.show(self.record.end(), None);
        self.show(shown, None);
    }
}
