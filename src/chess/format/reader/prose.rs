//! Words that are no chess: a heading, a remark without braces, the rest of a post.

use super::state::{Manner, Number, Reader, quote};
use crate::chess::format::lines::{first_line, is_line_end, starts_line, window};
use crate::chess::format::problem::Problem;
use crate::chess::format::signs::read_result;
use crate::chess::format::tokens::{Token, Tokens};
use crate::chess::format::{positions, tags, text};
use crate::chess::rules::record::Notes;
use crate::chess::rules::san::{MoveError, is_move_like};
use crate::chess::rules::{Color, Position};

/// So many moves in a row are a game, even within a sentence.
const SURE_RUN: usize = 3;

/// What follows some prose.
#[derive(Clone, Copy, PartialEq)]
enum Sequel {
    /// The next move of this game.
    Move,
    /// The end of this game, or of its variation.
    End,
    /// Another game, or nothing.
    Other,
}

/// Whether prose names a move: one with a number or a piece, as a square's name alone is none.
fn names_move(words: &str) -> bool {
    let mut is_numbered = false;
    words.split_inclusive(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-').any(|part| {
        let word = part.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        if word.is_empty() {
            return false;
        }
        let has_number =
            std::mem::replace(&mut is_numbered, word.parse::<u16>().is_ok() && part.ends_with(['.', '…']));
        is_move_like(word) && (has_number || word.len() > 2)
    })
}

impl Reader<'_> {
    /// Whether it is between a game's first move and its result.
    fn is_in_game(&self) -> bool {
        self.has_moves() && !self.has_ended
    }

    /// Whether a word was meant as a move, such as `Nf9`, `P-K4` or `N@f3`.
    pub(super) fn is_near_move(&self, word: &str) -> bool {
        let is_word = word.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase));
        let is_opening_code = matches!(word.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']);
        let is_short = word.chars().count() <= 7 && word.contains(|letter: char| letter.is_ascii_digit());
        is_short
            && !is_word
            && !is_opening_code
            && !word.starts_with(|letter: char| letter.is_ascii_digit())
            && (self.is_game || self.number.is_some())
            || is_move_like(word)
    }

    /// Whether a word that is no move may be skipped. After a move's number it is a fault.
    pub(super) fn may_be_prose(&self, word: &str) -> bool {
        let is_numbered = self.has_moves()
            && self.number.is_some_and(|number| {
                number.dots > 0
                    && (!starts_line(self.text, number.at)
                        || self.counts_on(number) && word.chars().count() < 3)
            });
        self.manner == Manner::Lenient && !is_numbered && !self.is_near_move(word)
    }

    /// Reads the prose that starts here with this word, as far as it goes.
    pub(super) fn read_prose(&mut self, from: usize, word: &str) {
        let (end, sequel, lost) = self.find_sequel(self.tokens.end.max(from + 1));
        let words = self.text[from..end]
            .trim_end_matches(|letter: char| letter.is_whitespace() || "*_`([".contains(letter));
        let problem = if positions::is_address(words) {
            Problem::Address
        } else {
            self.bad_move(word, MoveError::Unreadable)
        };
        let is_in_game = self.is_in_game();
        let is_beside_moves = is_in_game && (sequel != Sequel::Other || !starts_line(self.text, from));
        if is_beside_moves
            && sequel != Sequel::Move
            && (lost > 0 || sequel == Sequel::Other && !words.contains(' '))
        {
            return self.abandon_line(problem);
        }
        if is_beside_moves {
            self.warn(from, text::TAKEN_AS_COMMENT.with(&[&quote(words)]));
            self.comment(words);
        } else if lost > 1 || self.has_ended && names_move(words) || self.ends_in_move(words, end) {
            self.warn(from, text::SKIPPED.with(&[&quote(words)]));
        }
        if !self.has_moves() {
            (self.waiting, self.wrappers) = (Notes::default(), 0);
        }
        if self.outer.is_empty() && self.text[..end].ends_with(['(', '[']) {
            self.wrappers += 1;
        }
        self.unread.get_or_insert((from, problem));
        (self.tokens.end, self.prose_end) = (end, end);
    }

    /// Whether the moves that go on in mid-line may have begun within these words.
    fn ends_in_move(&self, words: &str, end: usize) -> bool {
        let last = words.rsplit(|letter: char| !letter.is_ascii_alphanumeric()).find(|word| !word.is_empty());
        end < self.text.len() && !starts_line(self.text, end) && last.is_some_and(is_move_like)
    }

    /// Whether the move that was just met only starts a sentence, as in "Bb5 would be the Spanish".
    pub(super) fn starts_sentence(&self) -> bool {
        let before = &self.text[..self.tokens.start];
        let is_out_of_step = || self.line.position.turn() == Color::White || before.ends_with("\n\n");
        before.ends_with('\n')
            && self.has_numbers
            && self.number.is_none()
            && self.manner == Manner::Lenient
            && is_out_of_step()
            && {
                let mut probe = Tokens::probe(self.text, self.tokens.end);
                matches!(probe.next(), Some(Token::Move(word)) if word.len() > 1 && !self.is_near_move(word))
                    && !self.text[self.tokens.end..probe.start].contains(is_line_end)
            }
    }

    /// Where chess goes on, with what, and how much that looks like moves comes before.
    fn find_sequel(&self, from: usize) -> (usize, Sequel, usize) {
        let from =
            (from..self.text.len()).find(|&at| self.text.is_char_boundary(at)).unwrap_or(self.text.len());
        let (mut lost, mut depth, mut is_first_line, mut is_word_start) = (0, 0_usize, true, false);
        for (offset, letter) in self.text[from..].char_indices() {
            let at = from + offset;
            match letter {
                ')' | ']' if depth == 0 && !self.outer.is_empty() => return (at, Sequel::End, lost),
                ')' | ']' => depth = depth.saturating_sub(1),
                '[' if tags::opening(window(&self.text[at..], 100)).is_some() => {
                    return (at, Sequel::Other, lost);
                }
                '(' | '[' if depth == 0 && self.opens_variation(at) => return (at, Sequel::Move, lost),
                '(' | '[' => depth += 1,
                _ if !is_word_start || letter.is_whitespace() => {}
                _ => match self.sequel_at(at, is_first_line) {
                    Ok(sequel) => return (at, sequel, lost),
                    Err(weight) => lost += weight,
                },
            }
            is_first_line &= !is_line_end(letter);
            is_word_start = letter.is_whitespace() || "([]:*_`\"“>,;/=|".contains(letter);
        }
        (self.text.len(), Sequel::Other, lost)
    }

    fn opens_variation(&self, bracket: usize) -> bool {
        let is_move = |(number, word): (Number, &str)| number.dots > 0 && is_move_like(word);
        self.is_in_game() && self.numbered_word(bracket + 1).is_some_and(is_move)
    }

    /// What starts with the word at this place or else, as an error, how much it looks like a move.
    fn sequel_at(&self, at: usize, is_first_line: bool) -> Result<Sequel, usize> {
        let rest = window(&self.text[at..], 400);
        let is_in_game = self.is_in_game();
        if !rest.bytes().take(12).any(|byte| byte.is_ascii_digit() || b"*{/O".contains(&byte) || byte == 0xbd)
        {
            return Err(0);
        }
        let is_apart = starts_line(self.text, at);
        let result = read_result(rest).map(|(_, length)| length).or(rest.starts_with('*').then_some(1));
        if let Some(length) = result {
            let is_last = first_line(&rest[length..]).trim().is_empty()
                && (length > 1 || self.text[..at].ends_with(char::is_whitespace));
            let ends = is_last
                && self.is_game
                && !self.has_ended
                && (is_apart || is_first_line && !starts_line(self.text, self.tokens.start));
            return if ends { Ok(Sequel::End) } else { Err(0) };
        }
        if positions::starts_with_position(rest) || rest.starts_with('{') && is_apart && !self.has_ended {
            return Ok(Sequel::Other);
        }
        let start = if self.has_ended { Position::start() } else { *self.record.start() };
        let (position, weight) = match (self.numbered_word(at), Tokens::probe(self.text, at).next()) {
            (Some((number, word)), _) if number.dots > 0 && is_move_like(word) => {
                let is_black = self.line.position.turn() != Color::White;
                let fits = self.counts_on(number) && (number.dots > 1) == is_black;
                if is_in_game
                    && (fits && self.read_move(&self.line.position, word).is_ok()
                        || is_apart && number.value > 1)
                {
                    return Ok(Sequel::Move);
                }
                if is_apart {
                    return Ok(Sequel::Other);
                }
                (
                    Some(start).filter(|_| number.value == 1 || self.has_position),
                    usize::from(is_in_game && self.counts_on(number))
                        + usize::from(!rest.split(' ').next().is_some_and(|first| first.ends_with('.'))),
                )
            }
            (_, Some(Token::Move(word))) if rest.starts_with(word) && is_move_like(word) => {
                if is_in_game && is_apart && self.run(at, self.line.position).1 {
                    return Ok(Sequel::Move);
                }
                // The name of a square is no move.
                (Some(start).filter(|_| !is_in_game), usize::from(word.len() > 2 || self.is_game))
            }
            _ => return Err(0),
        };
        let (plies, ends_line) =
            position.filter(|_| self.outer.is_empty()).map_or((0, false), |position| self.run(at, position));
        let ends_text = rest.len() < 400 && rest.trim_end().lines().count() == 1;
        if plies == SURE_RUN || ends_line && (plies > 1 || is_apart || ends_text && !self.has_moves()) {
            Ok(Sequel::Other)
        } else {
            Err(weight)
        }
    }

    /// How many legal moves follow here, up to [`SURE_RUN`], and whether they are some and end their line.
    fn run(&self, at: usize, mut position: Position) -> (usize, bool) {
        let (mut tokens, mut plies) = (Tokens::probe(self.text, at), 0);
        while plies < SURE_RUN {
            let end = tokens.end;
            let token = tokens.next().filter(|_| !self.text[end..tokens.start].contains(is_line_end));
            match token {
                Some(Token::Move(word)) => {
                    let Ok(mv) = self.read_move(&position, word) else { return (plies, false) };
                    (position, plies) = (position.play(mv), plies + 1);
                }
                Some(Token::Number(..) | Token::Dots(_) | Token::Glyph(_) | Token::Close) => {}
                _ => break,
            }
        }
        (plies, plies > 0)
    }

    /// Whether a comment to the end of the line, whose words start here, is moves or holds the next ones.
    pub(super) fn hides_moves(&self, at: usize, words: &str) -> bool {
        let is_next = |(offset, _): (usize, &str)| {
            self.numbered_word(at + offset).is_some_and(|(number, word)| {
                let before = Number { value: number.value.saturating_sub(1), ..number };
                (self.counts_on(number) || self.counts_on(before)) && is_move_like(word)
            })
        };
        let words = window(words, 400);
        let first = Tokens::new(words, 0).next();
        let is_moves = matches!(first, Some(Token::Move(_)))
            && Tokens::new(words, 0).all(|token| !matches!(token, Token::Move(word) if !is_move_like(word)));
        let has_number =
            words.contains(['.', '…']) && (is_next((0, "")) || words.match_indices(' ').any(is_next));
        self.is_game && (is_moves || has_number)
    }
}
