//! Move numbers as evidence: they place variations, part games and show what is missing.

use super::state::{Line, MOST_WARNINGS, Manner, Number, Reader};
use crate::chess::format::lines::{is_line_end, starts_line};
use crate::chess::format::text;
use crate::chess::format::write::number_text;
use crate::chess::rules::record::NodeId;
use crate::chess::rules::san::{MoveError, is_move_like};
use crate::chess::rules::{Color, Move, Position};

type Read = Result<Option<Move>, MoveError>;

impl Number {
    fn mover(self) -> Color {
        if self.dots > 1 { Color::Black } else { Color::White }
    }
}

impl Reader<'_> {
    fn due(&self) -> i64 {
        i64::from(self.line.position.move_number()) + self.shift
    }

    /// Whether it has the value that the next move's should, whoever it says is to move.
    pub(super) fn counts_on(&self, number: Number) -> bool {
        [self.due(), self.due() + self.line.jump].contains(&number.value.into())
    }

    pub(super) fn is_due(&mut self, number: Number) -> bool {
        self.has_numbers = true;
        self.counts_on(number) && number.mover() == self.line.position.turn()
    }

    /// For a move whose number is not the one that was due, or that is illegal here.
    pub(super) fn follow_number(&mut self, number: Number, word: &str, here: Read) -> Read {
        self.has_numbers = true;
        // A diagram's moves are numbered as in their game or from 1, whatever its FEN says.
        if !self.has_moves() && *self.record.start() != Position::start() {
            self.shift += i64::from(number.value) - self.due();
        }
        let opens_variation = self.line.before.is_none() && !self.outer.is_empty();
        // Many write Black's number with one dot.
        let is_sloppy = self.counts_on(number) && number.dots < 2;
        let written = format!("{} {word}", number_text(number.value, number.mover()));
        let may_move = here.is_err() || opens_variation || !is_sloppy && starts_line(self.text, number.at);
        if may_move && let Some((line, mv)) = self.branch_point(number, word, opens_variation) {
            match self.outer.last_mut().filter(|_| opens_variation) {
                Some(outer) => {
                    outer.has_early_variation |=
                        outer.node == line.node && self.record.next(line.node).is_none()
                }
                None => self.end_line(),
            }
            self.line = line;
            self.warn(number.at, text::PLACED.with(&[&written]));
            return Ok(Some(mv));
        }
        if here.is_ok() && !is_sloppy && !self.is_due(number) {
            let due = number_text(self.due().try_into().unwrap_or(0), self.line.position.turn());
            self.warn(number.at, text::JUMP.with(&[&written, &due]));
            self.line.jump = i64::from(number.value) - self.due();
        }
        here
    }

    /// The earlier position that a number names, if the word is a move there.
    fn branch_point(&self, number: Number, word: &str, opens_variation: bool) -> Option<(Line, Move)> {
        if self.warnings.len() == MOST_WARNINGS || self.problem.is_some() || !self.has_moves() {
            return None;
        }
        let start = self.record.start();
        let moves = i64::from(number.value) - self.shift - i64::from(start.move_number());
        let ply = 2 * moves + number.mover().pick(0, 1) - start.turn().pick(0, 1);
        let mut node =
            self.outer.last().filter(|_| opens_variation).map_or(self.line.node, |outer| outer.node);
        let steps_back =
            usize::try_from(self.record.ply(node) as i64 - ply).ok().filter(|&steps| steps < 400)?;
        for _ in 0..steps_back {
            node = self.record.parent(node)?;
        }
        let is_near = node != self.line.node && self.record.ply(node) < 2000;
        let position = is_near.then(|| self.record.position(node))?;
        Some((Line::at(node, position), self.read_move(&position, word).ok()?))
    }

    /// Without numbers, a line starts another game if its move is legal only at the start.
    pub(super) fn restarts_unnumbered(&mut self, word: &str) -> bool {
        let gap = &self.text[self.previous_end..self.tokens.start];
        if !gap.contains(is_line_end)
            || self.number.is_some()
            || !self.has_moves()
            || !self.outer.is_empty()
            || self.manner != Manner::Lenient
            || self.skipping.is_some()
        {
            return false;
        }
        if self.read_move(self.record.start(), word).is_err() {
            return false;
        }
        let is_legal_here = self.read_move(&self.line.position, word).is_ok();
        // A list of one pair of moves a line is one game.
        let is_long = self.text[..self.previous_end]
            .rsplit(is_line_end)
            .next()
            .is_some_and(|line| line.trim().split(' ').count() > 2);
        if is_legal_here && (is_long || self.follows_gap()) {
            self.warn(self.tokens.start, text::RUN_ON);
        }
        self.passes_start_on = !is_legal_here;
        !is_legal_here
    }

    /// Whether the number that was just met starts the moves again, and with them another game.
    pub(super) fn restarts(&mut self, value: u32) -> bool {
        let start = self.record.start();
        let is_first = i64::from(value) == i64::from(start.move_number()) + self.shift;
        if value != 1 && !is_first
            || !self.in_moves
            || !self.outer.is_empty()
            || self.manner != Manner::Lenient
        {
            return false;
        }
        let Some((number, word)) = self.numbered_word(self.tokens.start) else { return false };
        let is_legal_here = self.skipping.is_none() && self.read_move(&self.line.position, word).is_ok();
        let is_apart =
            starts_line(self.text, number.at) || self.prose_end > 0 && self.previous_end == self.prose_end;
        if is_legal_here && (!is_apart || self.counts_on(number)) || !is_apart && self.skipping.is_some() {
            return false;
        }
        let is_own = number.mover() == start.turn() && self.read_move(start, word).is_ok();
        let is_usual = value == 1
            && number.dots < 2
            && (self.read_move(&Position::start(), word).is_ok()
                || is_apart && is_move_like(word) && self.record.ply(self.line.node) > 1);
        if !is_own && !is_usual {
            return false;
        }
        // After a heading, or with other numbers than the diagram's, it is a game of its own.
        let is_either = *start != Position::start()
            && is_own
            && self.read_move(&Position::start(), word).is_ok()
            && value == 1;
        self.passes_start_on = is_own && !(is_either && (!is_first || self.previous_end == self.prose_end));
        if is_either {
            self.warn(number.at, if self.passes_start_on { text::SAME_START } else { text::USUAL_START });
        }
        if !is_apart {
            self.warn(number.at, text::RESTARTED);
        }
        // A heading such as "e4 for beginners" is no game of one move.
        let is_heading =
            !self.has_numbers && self.unread.is_some() && self.record.tags.is_empty() && !self.has_position;
        self.is_game &= !(is_heading && self.record.parent(self.line.node) == Some(NodeId::START));
        true
    }
}
