//! The walk through a game's tokens, up to where the next game starts.

use super::state::{Manner, Number, Reader, quote};
use crate::chess::format::lines::starts_line;
use crate::chess::format::problem::Problem;
use crate::chess::format::tags::unescape;
use crate::chess::format::text;
use crate::chess::format::tokens::Token;
use crate::chess::rules::record::GameResult;
use crate::chess::rules::san::{MoveError, is_move_like};

const NOVELTY: u8 = 146;

impl Reader<'_> {
    pub fn read(&mut self) {
        loop {
            self.previous_end = self.tokens.end;
            let Some(token) = self.tokens.next() else { break };
            if self.starts_next_game(token) {
                self.tokens.end = self.previous_end;
                break;
            }
            self.accept(token);
        }
        if !self.outer.is_empty() {
            self.report(Problem::UnclosedVariation);
        }
        while !self.outer.is_empty() {
            self.close();
        }
        self.end_line();
        self.warnings.extend(self.doubt.take());
        if !self.has_moves() && !self.has_position && self.problem.is_none() {
            self.problem = self.unread.take();
        }
    }

    fn starts_next_game(&mut self, token: Token) -> bool {
        match token {
            Token::Move(word) if self.has_ended => is_move_like(word),
            Token::Move(word) => !self.has_numbers && self.restarts_unnumbered(word),
            Token::Number(..) if self.has_ended => {
                self.numbered_word(self.tokens.start).is_some_and(|(_, word)| self.is_near_move(word))
            }
            Token::Number(value, _) => self.restarts(value),
            Token::Tag(name, _) => {
                let repeats = match name {
                    "FEN" => self.has_position,
                    _ => {
                        (name == "Event" || self.follows_gap())
                            && self.record.tags.iter().take(100).any(|tag| tag.0 == name)
                    }
                };
                self.in_moves || repeats
            }
            Token::BadTag(_) | Token::UnclosedComment => self.has_ended,
            Token::Position(line) => {
                self.has_ended || (self.has_moves() || self.has_position) && !self.is_diagram(line)
            }
            Token::Comment(_) | Token::LineComment(_) => self.has_ended && self.follows_gap(),
            _ => false,
        }
    }

    fn accept(&mut self, token: Token) {
        let at = self.tokens.start;
        match (token, self.skipping) {
            (Token::Comment(words) | Token::LineComment(words), None) if self.has_ended => {
                self.comment(words)
            }
            (Token::Comment(_) | Token::LineComment(_) | Token::Dots(_) | Token::Close, _)
                if self.has_ended => {}
            _ if self.has_ended => self.read_prose(at, ""),
            (Token::Move(word), None) if self.is_double_forfeit(word) => self.end(GameResult::Open),
            (Token::Move(word), None) => self.word(word),
            (Token::Number(value, dots), None) => self.number = Some(Number { value, dots, at }),
            (Token::Dots(more), _) => {
                self.number.iter_mut().for_each(|number| number.dots = number.dots.saturating_add(more))
            }
            (Token::Tag(name, value), _) => self.tag(name, unescape(value)),
            (Token::BadTag(tag), _) => self.report(Problem::Tag(quote(tag))),
            (Token::Position(line), _) => self.position(line),
            (Token::UnclosedComment, _) => self.report(Problem::UnclosedComment),
            (Token::Result(result), None | Some(0)) if self.outer.is_empty() => self.end(result),
            (Token::Close, None | Some(0)) => self.closing_bracket(),
            (Token::Alternative, None | Some(0)) if !self.outer.is_empty() => {
                self.close();
                self.open();
            }
            (Token::Close, Some(depth)) => self.skipping = Some(depth - 1),
            (Token::Open, Some(depth)) => self.skipping = Some(depth + 1),
            (Token::Result(_) | Token::Alternative, _) | (_, Some(_)) => {}
            (Token::Open, None) if !self.has_moves() && self.manner == Manner::Lenient => self.wrappers += 1,
            (Token::Open, None) => self.open(),
            (Token::Pass, None) if self.is_signature() => self.read_prose(at, "--"),
            (Token::Pass, None) => self.play(None),
            (Token::Comment(words), None) => {
                if words.contains('{') {
                    self.warn(at, text::INNER_BRACE.with(&[&quote(words)]));
                }
                self.comment(words);
            }
            (Token::LineComment(words), None) => {
                if self.hides_moves(at + 1, words) {
                    self.doubt.get_or_insert((at, text::MOVES_IN_COMMENT.with(&[&quote(words)])));
                }
                self.comment(words);
            }
            (Token::Hidden(words), None) => self.warn(at, text::HIDDEN.with(&[&quote(words)])),
            (Token::StrayBrace, None) => self.warn(at, text::STRAY_BRACE),
            (Token::Glyph(glyph), None) => match self.line.before {
                Some(_) => self.record.notes_mut(self.line.node).glyphs.push(glyph),
                None => self.waiting.glyphs.push(glyph),
            },
        }
        self.in_moves |= self.skipping.is_some() && matches!(token, Token::Move(_));
    }

    fn closing_bracket(&mut self) {
        let is_in_prose = self.prose_end > 0 && !self.has_numbers || !self.has_moves();
        match &mut self.number {
            // As in `1) e4 e5`.
            Some(number) if number.dots == 0 && self.outer.is_empty() && self.wrappers == 0 => {
                number.dots = 1
            }
            _ if self.outer.is_empty() && self.wrappers > 0 => self.wrappers -= 1,
            _ if self.outer.is_empty() && is_in_prose && self.manner == Manner::Lenient => {}
            _ => self.close(),
        }
    }

    /// A word among the moves is one of them, or starts prose.
    fn word(&mut self, word: &str) {
        let read = self.read_move(&self.line.position, word);
        let read = self.respell(word, read.is_ok()).map_or(read, Ok);
        if read.is_err() && word == "N" {
            self.accept(Token::Glyph(NOVELTY));
        } else if read == Err(MoveError::Unreadable) && self.may_be_prose(word) || self.starts_sentence() {
            let from = self
                .number
                .take()
                .filter(|number| number.at >= self.prose_end)
                .map_or(self.tokens.start, |number| number.at);
            self.read_prose(from, word);
        } else {
            self.play(Some((word, read)));
        }
    }

    fn is_double_forfeit(&self, word: &str) -> bool {
        let is_last = || matches!(self.tokens.clone().next(), None | Some(Token::Tag(..)));
        word.starts_with('0')
            && (self.is_forfeit || !self.has_moves() && !self.has_position)
            && word.chars().count() == 3
            && self.number.is_none()
            && self.outer.is_empty()
            && is_last()
    }

    /// The two hyphens that part a mail from its signature are no null move.
    fn is_signature(&self) -> bool {
        let next = self.tokens.clone().next();
        self.number.is_none()
            && starts_line(self.text, self.tokens.start)
            && matches!(next, Some(Token::Move(word)) if !self.is_near_move(word))
    }

    fn end(&mut self, result: GameResult) {
        match (self.record.result, result) {
            (GameResult::Open, _) => self.record.result = result,
            (tagged, _) if ![tagged, GameResult::Open].contains(&result) => {
                self.warn(self.tokens.start, text::TWO_RESULTS.with(&[&result.as_str(), &tagged.as_str()]));
            }
            _ => {}
        }
        let end = self.line.node;
        let is_mate = self.record.san(end).ends_with('#') && self.skipping.is_none();
        if is_mate
            && ![GameResult::Open, GameResult::Win(self.record.number(end).1)].contains(&self.record.result)
        {
            self.warn(self.tokens.start, text::RESULT_AFTER_MATE.with(&[&self.record.result.as_str()]));
        }
        // A result before any game belongs to a heading, unless it is all that there is.
        let is_all = self.unread.is_none() && self.tokens.clone().next().is_none();
        self.is_game |= is_all;
        (self.has_ended, self.in_moves) = (self.is_game, self.is_game);
        if !self.is_game {
            self.record.result = GameResult::Open;
        }
    }
}
