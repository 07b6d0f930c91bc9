//! Reads the games of a PGN text, one at a time, playing every move through the rules.

use super::tokens::{Token, Tokens, count_line_ends, read_result};
use crate::chess::rules::record::{GameResult, NodeId, Notes, Record};
use crate::chess::rules::san::{MoveError, read_move};
use crate::chess::rules::{Color, FenError, Position};
use crate::game::{decode, excerpt};

/// How deep variations may nest.
pub const MAX_DEPTH: usize = 100;

/// How many letters of a bad text a message quotes.
pub(super) const QUOTED: usize = 40;

/// Parts of the names of games that have other rules.
const VARIANTS: [&str; 11] =
    ["960", "fischer", "house", "atomic", "anti", "horde", "racing", "suicide", "giveaway", "duck", "fog"];

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Move {
        number: u32,
        mover: Color,
        text: String,
        error: MoveError,
    },
    Fen(FenError),
    Tag(String),
    Variant(String),
    UnclosedComment,
    UnclosedVariation,
    /// A bracket that opens before any move, or that closes nothing.
    StrayBracket,
    TooDeep,
}

/// The first thing that is wrong with a game.
#[derive(Clone, Debug, PartialEq)]
pub struct PgnError {
    /// The game's place in the text, from 1.
    pub game: usize,
    pub line: usize,
    pub problem: Problem,
}

/// A game, or as much of it as could be read.
#[derive(Clone, Debug)]
pub struct Entry {
    pub record: Record,
    pub error: Option<PgnError>,
    /// Where to read it again.
    pub bookmark: Bookmark,
}

/// The place of a game in its text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bookmark {
    offset: usize,
    lines: usize,
    games: usize,
}

impl Bookmark {
    /// How many bytes come before the game.
    pub fn offset(self) -> usize {
        self.offset
    }
}

/// The games of a text.
///
/// ```
/// use gridcade::chess::format::Games;
///
/// let record = Games::new("1. e4 e5 (1... c5) 2. Nf3 *").next().unwrap().record;
/// assert_eq!(record.san(record.end()), "Nf3");
/// ```
pub struct Games<'a> {
    text: &'a str,
    next: Bookmark,
}

impl<'a> Games<'a> {
    pub fn new(text: &'a str) -> Self {
        Games::resume(text, Bookmark::default())
    }

    /// Reads on from a game that was read from the same text before.
    pub fn resume(text: &'a str, bookmark: Bookmark) -> Self {
        Games { text, next: bookmark }
    }
}

impl Iterator for Games<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        loop {
            let bookmark = self.next;
            let text = self.text.get(bookmark.offset..)?;
            let mut reader = Reader::new(text, Position::start());
            reader.read();
            let len = reader.tokens.end;
            self.next.offset += len;
            self.next.lines += count_line_ends(&text[..len]);
            // Prose around the games is no game; a text of nothing else gets its error.
            let alone = bookmark.offset == 0 && reader.tokens.clone().next().is_none();
            if reader.is_game || (alone && reader.problem.is_some()) {
                self.next.games += 1;
                return Some(reader.finish(bookmark));
            }
            reader.tokens.next()?;
        }
    }
}

/// Reads moves alone, such as `e4 e5 Nf3` or `e2e4,e7e5`, from a given start.
pub fn read_moves(start: Position, text: &str) -> Entry {
    let mut reader = Reader::new(text, start);
    reader.read();
    reader.finish(Bookmark::default())
}

/// The line that is being read.
struct Line {
    node: NodeId,
    position: Position,
    /// The position before the line's latest move, where a variation would branch off.
    before: Option<Position>,
}

struct Reader<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    record: Record,
    line: Line,
    /// The lines that open variations have interrupted.
    outer: Vec<Line>,
    /// Notes that wait for the first move of their variation.
    waiting: Notes,
    /// After a fault the rest of its line is skipped; this counts the brackets opened since.
    skipping: Option<usize>,
    in_moves: bool,
    /// Whether anything was seen that prose would not hold.
    is_game: bool,
    problem: Option<(usize, Problem)>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, start: Position) -> Self {
        Reader {
            text,
            tokens: Tokens::new(text),
            record: Record::new(start),
            line: Line { node: NodeId::START, position: start, before: None },
            outer: Vec::new(),
            waiting: Notes::default(),
            skipping: None,
            in_moves: false,
            is_game: false,
            problem: None,
        }
    }

    fn finish(self, bookmark: Bookmark) -> Entry {
        let error = self.problem.map(|(offset, problem)| {
            let line = bookmark.lines + count_line_ends(&self.text[..offset]) + 1;
            PgnError { game: bookmark.games + 1, line, problem }
        });
        Entry { record: self.record, error, bookmark }
    }

    fn read(&mut self) {
        let (mut has_event, mut ended) = (false, false);
        loop {
            let previous_end = self.tokens.end;
            let Some(token) = self.tokens.next() else { break };
            let after_gap = || count_line_ends(&self.text[previous_end..self.tokens.start]) > 1;
            let starts_next_game = match token {
                Token::Comment(_) => ended && after_gap(),
                _ if ended => true,
                Token::Tag(name, _) => {
                    self.in_moves || (name == "Event" && std::mem::replace(&mut has_event, true))
                }
                Token::Number("1") => {
                    let past_first = self.record.ply(self.line.node) > 1;
                    self.outer.is_empty() && (past_first || !self.is_game && self.in_moves) && after_gap()
                }
                _ => false,
            };
            if starts_next_game {
                self.tokens.end = previous_end;
                break;
            }
            ended |= self.accept(token);
        }
        if !self.outer.is_empty() {
            self.report(Problem::UnclosedVariation);
        }
    }

    /// Takes in a token, and tells whether it ends the game.
    fn accept(&mut self, token: Token) -> bool {
        self.in_moves |= !matches!(token, Token::Tag(..) | Token::BadTag(_) | Token::Comment(_));
        match (token, self.skipping) {
            (Token::Tag(name, value), _) => self.tag(name, unescape(value)),
            (Token::BadTag(text), _) => self.report(Problem::Tag(excerpt(text, QUOTED))),
            (Token::UnclosedComment, _) => self.report(Problem::UnclosedComment),
            (Token::Result(result), None | Some(0)) if self.outer.is_empty() => {
                self.is_game |= self.problem.is_none();
                if self.record.result == GameResult::Open {
                    self.record.result = result;
                }
                return true;
            }
            (Token::Close, None | Some(0)) => self.close(),
            (Token::Close, Some(depth)) => self.skipping = Some(depth - 1),
            (Token::Open, Some(depth)) => self.skipping = Some(depth + 1),
            (Token::Move(text), Some(_)) if !self.is_game => {
                // A game may follow a title, but must not be lost with it.
                self.is_game = read_move(&self.line.position, text).is_ok();
            }
            (Token::Result(_) | Token::Number(_), _) | (_, Some(_)) => {}
            (Token::Open, None) => self.open(),
            (Token::Move(text), None) => self.play(Some(text)),
            (Token::Pass, None) => self.play(None),
            (Token::Comment(text), None) => self.comment(text),
            (Token::Glyph(glyph), None) => match self.line.before {
                Some(_) => self.record.notes_mut(self.line.node).glyphs.push(glyph),
                None => self.waiting.glyphs.push(glyph),
            },
        }
        false
    }

    fn report(&mut self, problem: Problem) {
        self.problem.get_or_insert((self.tokens.start, problem));
    }

    fn abandon_line(&mut self, problem: Problem) {
        self.report(problem);
        self.skipping = Some(0);
    }

    fn tag(&mut self, name: &str, value: String) {
        self.is_game = true;
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is("Result") {
            self.record.result = read_result(value.trim()).unwrap_or_default();
        } else if is("FEN") && !value.trim().is_empty() {
            match Position::from_fen(&value) {
                Ok(start) => {
                    self.record.set_start(start);
                    self.line.position = start;
                }
                Err(error) => self.abandon_line(Problem::Fen(error)),
            }
        } else if !is("SetUp") && !is("FEN") {
            if is("Variant") && VARIANTS.iter().any(|part| value.to_ascii_lowercase().contains(part)) {
                self.abandon_line(Problem::Variant(excerpt(&value, QUOTED)));
            }
            self.record.tags.push((name.into(), value));
        }
    }

    fn comment(&mut self, text: &str) {
        let text = decode::tidy(text.trim());
        if self.line.before.is_none() && !self.outer.is_empty() {
            self.waiting.before.push(text);
        } else {
            self.record.notes_mut(self.line.node).comments.push(text);
        }
    }

    fn play(&mut self, text: Option<&str>) {
        let before = self.line.position;
        let played = text
            .map(|text| read_move(&before, text))
            .transpose()
            .and_then(|mv| self.record.add(self.line.node, &before, mv).ok_or(MoveError::InCheck));
        self.is_game = self.is_game
            || played != Err(MoveError::Unreadable)
            || self.text[..self.tokens.start].trim_end().ends_with("1.");
        match played {
            Ok((node, position)) => {
                self.line = Line { node, position, before: Some(before) };
                if self.waiting != Notes::default() {
                    *self.record.notes_mut(node) = std::mem::take(&mut self.waiting);
                }
            }
            Err(error) => self.abandon_line(Problem::Move {
                number: before.move_number(),
                mover: before.turn(),
                text: excerpt(text.unwrap_or("--"), QUOTED),
                error,
            }),
        }
    }

    fn open(&mut self) {
        match self.line.before.zip(self.record.parent(self.line.node)) {
            Some((position, node)) if self.outer.len() < MAX_DEPTH => {
                let variation = Line { node, position, before: None };
                self.outer.push(std::mem::replace(&mut self.line, variation));
            }
            branch => {
                self.report(if branch.is_some() { Problem::TooDeep } else { Problem::StrayBracket });
                self.skipping = Some(1);
            }
        }
    }

    fn close(&mut self) {
        let Some(line) = self.outer.pop() else {
            return self.report(Problem::StrayBracket);
        };
        self.line = line;
        self.skipping = None;
        // Brackets that held only notes, such as `(=)`, speak of the move before them.
        if self.waiting != Notes::default() {
            let notes = self.record.notes_mut(self.line.node);
            notes.comments.append(&mut self.waiting.before);
            notes.glyphs.append(&mut self.waiting.glyphs);
        }
    }
}

fn unescape(value: &str) -> String {
    let mut letters = value.chars().peekable();
    let mut text = String::with_capacity(value.len());
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && matches!(next, '\\' | '"'));
        text.push(escaped.unwrap_or(letter));
    }
    text
}
