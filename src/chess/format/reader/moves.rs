//! Moves, comments and variations, into the record.

use super::state::{Line, Reader};
use crate::chess::format::problem::{MAX_DEPTH, Problem};
use crate::chess::format::variants::CRAZYHOUSE;
use crate::chess::rules::Move;
use crate::chess::rules::san::MoveError;
use crate::game::decode;
use crate::game::markup::SOFT_BREAK;

impl Reader<'_> {
    /// Plays a word, given what it means where the line stands, or else a null move.
    pub fn play(&mut self, word: Option<(&str, Result<Move, MoveError>)>) {
        let (text, mut read) = word.map_or(("--", Ok(None)), |(text, read)| (text, read.map(Some)));
        match self.number.take() {
            Some(number) if read.is_ok() && self.is_due(number) => self.doubt = None,
            Some(number) => read = self.follow_number(number, text, read),
            None => {}
        }
        (self.in_moves, self.is_game) = (true, true);
        let before = self.line.position;
        match read.and_then(|mv| self.record.add_legal(self.line.node, &before, mv).ok_or(MoveError::InCheck))
        {
            Ok((node, position)) => {
                if std::mem::take(&mut self.line.has_early_variation) {
                    self.record.put_first(node);
                }
                (self.line.node, self.line.position, self.line.before) = (node, position, Some(before));
                self.check_signs(text, node);
                if !self.waiting.is_empty() {
                    *self.record.notes_mut(node) = std::mem::take(&mut self.waiting);
                }
            }
            Err(_) if text.contains('@') => self.abandon_line(Problem::Variant(CRAZYHOUSE.into())),
            Err(error) => self.abandon_line(self.bad_move(text, error)),
        }
    }

    pub(super) fn comment(&mut self, words: &str) {
        // With many NULs, the game would be taken for UTF-16 when its link is read.
        let words = decode::tidy(words.replace('\0', "").trim());
        let words = if words.contains(SOFT_BREAK) { words.replace(SOFT_BREAK, "\n") } else { words };
        if self.line.before.is_none() && !self.outer.is_empty() {
            self.waiting.before.push(words);
        } else {
            self.record.notes_mut(self.line.node).comments.push(words);
        }
    }

    pub(super) fn open(&mut self) {
        self.number = None;
        match self.line.before.zip(self.record.parent(self.line.node)) {
            Some((position, node)) if self.outer.len() < MAX_DEPTH => {
                let variation = Line { jump: self.line.jump, ..Line::at(node, position) };
                self.outer.push(std::mem::replace(&mut self.line, variation));
            }
            branch => {
                self.report(if branch.is_some() { Problem::TooDeep } else { Problem::StrayBracket });
                self.skipping = Some(1);
            }
        }
    }

    pub(super) fn close(&mut self) {
        let Some(line) = self.outer.pop() else {
            return self.report(Problem::StrayBracket);
        };
        self.end_line();
        (self.line, self.skipping, self.number) = (line, None, None);
        // Brackets that held only notes, such as `(=)`, speak of the move before them.
        if !self.waiting.is_empty() {
            let notes = self.record.notes_mut(self.line.node);
            notes.comments.append(&mut self.waiting.before);
            notes.glyphs.append(&mut self.waiting.glyphs);
        }
    }

    /// Variations that go on from a line's last move repeat that move, so that the line keeps its end.
    pub(super) fn end_line(&mut self) {
        let Line { node, before: Some(before), has_early_variation: true, .. } = self.line else { return };
        let twin = self
            .record
            .parent(node)
            .and_then(|parent| self.record.add(parent, &before, self.record.move_to(node)));
        if let Some((twin, _)) = twin {
            self.record.children(node).into_iter().for_each(|child| self.record.graft(child, twin));
        }
        self.line.has_early_variation = false;
    }
}
