//! What is known of a game while it is read.

use crate::chess::format::lines::is_line_end;
use crate::chess::format::problem::Problem;
use crate::chess::format::text::QUOTED;
use crate::chess::format::tokens::{Token, Tokens};
use crate::chess::rules::record::{NodeId, Notes, Record};
use crate::chess::rules::san::MoveError;
use crate::chess::rules::{Letters, Move, Position, read_move_in};
use crate::game::excerpt;

/// Beyond these, a game is past repair. That bounds the work too.
pub const MOST_WARNINGS: usize = 20;

/// How much is asked of a text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Manner {
    /// Anyone's text: what can be repaired is.
    #[default]
    Lenient,
    /// Moves and nothing else.
    Strict,
    /// A save. An earlier release kept games whose variant it overlooked.
    Saved,
}

/// The line that is being read.
pub struct Line {
    pub node: NodeId,
    pub position: Position,
    /// The position before the line's latest move, where a variation would branch off.
    pub before: Option<Position>,
    /// By how much its numbers are off, since they jumped.
    pub jump: i64,
    /// A variation has come ahead of the move that it replaces.
    pub has_early_variation: bool,
}

impl Line {
    pub fn at(node: NodeId, position: Position) -> Self {
        Self { node, position, before: None, jump: 0, has_early_variation: false }
    }
}

/// A move's number as it was written.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: u32,
    pub dots: u8,
    pub at: usize,
}

pub struct Reader<'a> {
    pub text: &'a str,
    pub tokens: Tokens<'a>,
    pub letters: Letters,
    pub manner: Manner,
    pub record: Record,
    pub line: Line,
    /// The lines that open variations have interrupted.
    pub outer: Vec<Line>,
    /// Notes that wait for the first move of their variation.
    pub waiting: Notes,
    /// The number that waits for its move.
    pub number: Option<Number>,
    /// By how much the numbers differ from those of the FEN.
    pub shift: i64,
    /// Brackets that opened before the first move.
    pub wrappers: usize,
    /// After a fault the rest of its line is skipped; this counts the brackets opened since.
    pub skipping: Option<usize>,
    /// Where the token before the latest ended.
    pub previous_end: usize,
    /// Where the latest prose ended.
    pub prose_end: usize,
    pub in_moves: bool,
    pub has_numbers: bool,
    pub has_position: bool,
    pub has_respelled: bool,
    pub has_ended: bool,
    /// Its result is `0-0`.
    pub is_forfeit: bool,
    /// Whether anything was seen that prose would not hold.
    pub is_game: bool,
    /// The next game starts where this one did.
    pub passes_start_on: bool,
    /// Where each was found.
    pub problem: Option<(usize, Problem)>,
    pub warnings: Vec<(usize, String)>,
    /// What is wrong with the prose before the moves, should none follow.
    pub unread: Option<(usize, Problem)>,
    /// A comment that may hide moves. It doesn't if the next number follows on.
    pub doubt: Option<(usize, String)>,
    /// A FEN whose castling rights were dropped, which Chess960 might allow.
    pub doubtful_fen: Option<String>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, at: usize, start: Position, letters: Letters, manner: Manner) -> Self {
        Reader {
            text,
            tokens: Tokens::new(text, at).repairing(manner != Manner::Saved),
            letters,
            manner,
            record: Record::new(start),
            line: Line::at(NodeId::START, start),
            outer: Vec::new(),
            waiting: Notes::default(),
            number: None,
            shift: 0,
            wrappers: 0,
            skipping: None,
            previous_end: at,
            prose_end: 0,
            in_moves: false,
            has_numbers: false,
            has_position: false,
            has_respelled: false,
            has_ended: false,
            is_forfeit: false,
            is_game: false,
            passes_start_on: false,
            problem: None,
            warnings: Vec::new(),
            unread: None,
            doubt: None,
            doubtful_fen: None,
        }
    }

    pub fn has_moves(&self) -> bool {
        self.record.newest() != NodeId::START
    }

    /// Whether a blank line comes before the latest token.
    pub fn follows_gap(&self) -> bool {
        let gap = &self.text[self.previous_end..self.tokens.start];
        gap.len() > 1 && gap.replace("\r\n", "\n").matches(is_line_end).count() > 1
    }

    pub fn read_move(&self, position: &Position, text: &str) -> Result<Move, MoveError> {
        read_move_in(position, text, self.letters)
    }

    /// The number, with all its dots, and the word that follow at this place.
    pub fn numbered_word(&self, at: usize) -> Option<(Number, &'a str)> {
        let mut tokens = Tokens::probe(self.text, at);
        let Token::Number(value, mut dots) = tokens.next()? else { return None };
        loop {
            match tokens.next()? {
                Token::Dots(more) => dots = dots.saturating_add(more),
                Token::Close if dots == 0 => dots = 1,
                Token::Move(word) => return Some((Number { value, dots, at }, word)),
                _ => return None,
            }
        }
    }

    pub fn report(&mut self, problem: Problem) {
        self.problem.get_or_insert((self.tokens.start, problem));
    }

    pub fn abandon_line(&mut self, problem: Problem) {
        self.report(problem);
        (self.skipping, self.is_game) = (Some(0), true);
    }

    pub fn bad_move(&self, text: &str, error: MoveError) -> Problem {
        let position = &self.line.position;
        let number = u32::try_from(i64::from(position.move_number()) + self.shift).unwrap_or(0);
        Problem::Move { number, mover: position.turn(), text: excerpt(text, QUOTED), error }
    }

    pub fn warn(&mut self, at: usize, warning: impl Into<String>) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push((at, warning.into()));
        }
    }
}

/// The start of some words, on one line.
pub fn quote(words: &str) -> String {
    excerpt(words.trim(), QUOTED).replace(char::is_control, " ")
}
