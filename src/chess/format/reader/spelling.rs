//! Moves that are misspelled: broken in two, without their capital, or with a sign that doesn't hold.

use super::state::{Manner, Reader, quote};
use crate::chess::format::lines::{is_line_end, window};
use crate::chess::format::signs::is_dash;
use crate::chess::format::text;
use crate::chess::rules::Move;
use crate::chess::rules::record::NodeId;

impl Reader<'_> {
    /// The move that a word makes with the next, as in `N f3`, `e2 - e4` or `O-O-` at the end of a
    /// line, or else with a capital. Only a castling that `is_legal` by itself may be half of one.
    pub(super) fn respell(&mut self, word: &str, is_legal: bool) -> Option<Move> {
        if is_legal && !word.ends_with(['O', '0']) || self.manner != Manner::Lenient {
            return None;
        }
        let rest = window(&self.text[self.tokens.end..], 40);
        let is_wrapped = rest
            .strip_prefix(is_dash)
            .is_some_and(|rest| rest.trim_start_matches(' ').starts_with(is_line_end));
        let is_joint = |letter| {
            matches!(letter, ' ' | '\u{a0}' | 'x' | '=')
                || is_dash(letter)
                || is_wrapped && is_line_end(letter)
        };
        let next = rest.trim_start_matches(is_joint);
        let second = next.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').next()?;
        let joined = (!second.is_empty() && (is_wrapped || !is_legal))
            .then(|| self.read_move(&self.line.position, &[word, second].concat()).ok())
            .flatten();
        let capitalised = || {
            let (first, rest) = word.split_at_checked(1).filter(|(first, _)| "kqrn".contains(first))?;
            self.read_move(&self.line.position, &(first.to_ascii_uppercase() + rest)).ok()
        };
        let mv = joined.or_else(capitalised)?;
        self.tokens.end += if joined.is_some() { rest.len() - next.len() + second.len() } else { 0 };
        if !std::mem::replace(&mut self.has_respelled, true) {
            let written = quote(&self.text[self.tokens.start..self.tokens.end]);
            self.warn(self.tokens.start, text::RESPELLED.with(&[&written]));
        }
        Some(mv)
    }

    /// A capture or a check that the move doesn't make shows that the game has gone another way.
    pub(super) fn check_signs(&mut self, word: &str, node: NodeId) {
        let has = |text: &str, sign: u8| text.bytes().any(|byte| byte == sign);
        let is_false = match self.text.as_bytes()[self.tokens.end..] {
            _ if has(word, b'x') && !has(self.record.san(node), b'x') => true,
            [b'#', ..] => !self.record.san(node).ends_with('#'),
            [b'+'] | [b'+', b' ' | b'\n', ..] => !self.line.position.in_check(),
            _ => false,
        };
        if is_false {
            self.warn(self.tokens.start, text::FALSE_SIGN.with(&[&self.record.san(node)]));
        }
    }
}
