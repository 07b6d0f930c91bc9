//! Cuts PGN into tokens. It knows how people and programs spell things, and nothing of the rules.

use super::lines::{first_line, is_line_end, starts_line, window};
use super::signs::{is_dash, read_result, read_sign};
use super::{positions, tags};
use crate::chess::rules::record::GameResult;
use crate::chess::rules::san::is_move_like;
use crate::game::{is_invisible, markup};

/// How far past a comment's first closing brace another is looked for.
const NESTING_REACH: usize = 4000;
const NEXT_GAME: &str = "[Event \"";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name, and a value that still has its escapes.
    Tag(&'a str, &'a str),
    BadTag(&'a str),
    /// A FEN or an address that holds one, with the rest of its line.
    Position(&'a str),
    Comment(&'a str),
    LineComment(&'a str),
    /// What a `%` in mid-line hides.
    Hidden(&'a str),
    UnclosedComment,
    StrayBrace,
    /// A move's number, and how many of its dots follow at once.
    Number(u32, u8),
    Dots(u8),
    /// A move, or any other word.
    Move(&'a str),
    Pass,
    Glyph(u8),
    Open,
    Close,
    /// The semicolon between two variations in one pair of square brackets.
    Alternative,
    Result(GameResult),
}

/// Commas part the moves of a link; the others are Markdown's, or quote the whole.
fn is_filler(letter: char) -> bool {
    letter <= ' '
        || matches!(letter, ',' | '_' | '`' | '~' | '|' | '>' | '\\' | '"' | '\'')
        || !letter.is_ascii()
            && (letter.is_whitespace()
                || matches!(letter, '‘'..='•' | '·' | '«' | '»') && !matches!(letter, '†' | '‡'))
}

fn ends_word(letter: char) -> bool {
    is_filler(letter)
        || matches!(letter, '.' | '…' | '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$' | '*' | '!' | '?' | '%')
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    /// Where the latest token starts.
    pub start: usize,
    /// Where the latest token ends.
    pub end: usize,
    open_squares: usize,
    /// Otherwise braces mean just what they did to the first release, which wrote saves.
    repairs_braces: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Tokens { text, start: at, end: at, open_squares: 0, repairs_braces: true }
    }

    pub fn repairing(self, repairs_braces: bool) -> Self {
        Self { repairs_braces, ..self }
    }

    /// For a look ahead that costs the same in any text.
    pub fn probe(text: &'a str, at: usize) -> Self {
        Tokens::new(window(text, at + 300), at)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.end..]
    }

    fn take(&mut self, len: usize) -> &'a str {
        let taken = &self.rest()[..len];
        self.end += len;
        taken
    }

    fn take_until(&mut self, stop: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest().find(stop).unwrap_or(self.rest().len()))
    }

    /// A comment that runs into the next game's tags has lost its brace, unless the next brace closes it.
    fn comment(&mut self) -> Token<'a> {
        let (rest, mut is_sure) = (&self.rest()[1..], false);
        for (at, byte) in rest.bytes().enumerate() {
            if byte == b'}' {
                let end = nested_end(rest, at).filter(|_| self.repairs_braces).unwrap_or(at);
                self.take(end + 2);
                return Token::Comment(&rest[..end]);
            }
            let has_tag = || self.repairs_braces && tags::opening(window(&rest[at + 1..], 100)).is_some();
            if !is_sure && byte < b' ' && (rest[at + 1..].starts_with(NEXT_GAME) || has_tag()) {
                is_sure = rest[at..].bytes().find(|byte| b"{}".contains(byte)) == Some(b'}');
                if !is_sure {
                    self.take(at + 1);
                    return Token::UnclosedComment;
                }
            }
        }
        self.take(rest.len() + 1);
        Token::UnclosedComment
    }

    /// A tag, BBCode, a variation, or a command that has lost its braces.
    fn bracket(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        if let Some((name, quoted)) = tags::opening(rest) {
            let Some((value, after)) = tags::value(quoted) else {
                return Some(Token::BadTag(self.take_until(is_line_end)));
            };
            self.take(rest.len() - after.len());
            // A spreadsheet quotes the whole line, and doubles the quotes within.
            let doubled = value.strip_prefix('"').and_then(|value| value.strip_suffix('"'));
            return Some(Token::Tag(name, doubled.filter(|_| after.starts_with('"')).unwrap_or(value)));
        }
        let near = window(rest, 300);
        if let Some(length) = markup::bbcode_length(near) {
            self.take(length);
            return None;
        }
        if let Some(end) = near.find(']').filter(|_| near.starts_with("[%") || near.starts_with("[#]")) {
            return Some(Token::Comment(self.take(end + 1)));
        }
        let name = near[1..].split([' ', ']', '\n']).next().unwrap_or_default();
        let is_known =
            ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant"].contains(&name);
        let follows_tag = self.text[..self.start].trim_end().ends_with("\"]");
        let is_name = name.len() > 2 && name.bytes().all(|byte| byte.is_ascii_alphabetic());
        if is_name && (follows_tag || is_known && starts_line(self.text, self.start)) {
            return Some(Token::BadTag(self.take_until(is_line_end)));
        }
        self.open_squares += 1;
        Some(self.single(Token::Open))
    }

    fn numbered_glyph(&mut self) -> Token<'a> {
        self.take(1);
        let digits = self.take_until(|letter| !letter.is_ascii_digit());
        digits.parse().map_or(Token::Move(&self.text[self.start..self.end]), Token::Glyph)
    }

    /// A star that stands alone is a result; others are Markdown's.
    fn stars(&mut self) -> Option<Token<'a>> {
        let is_apart = self.text[..self.start]
            .chars()
            .next_back()
            .is_none_or(|letter| letter.is_whitespace() || "}])".contains(letter));
        let is_single = self.take_until(|letter| letter != '*').len() == 1;
        let is_bullet = starts_line(self.text, self.start)
            && self
                .rest()
                .trim_start_matches(' ')
                .starts_with(|letter: char| !is_line_end(letter) && letter != '[');
        let is_result = is_apart
            && is_single
            && !is_bullet
            && self.rest().chars().next().is_none_or(|letter| is_filler(letter) || letter == '[');
        is_result.then_some(Token::Result(GameResult::Open))
    }

    /// A move, its number, a result or a position. Signs that follow a move are left for the next token.
    fn word(&mut self) -> Option<Token<'a>> {
        if let Some((result, length)) = read_result(self.rest()) {
            self.take(length);
            return Some(Token::Result(result));
        }
        if positions::starts_with_position(self.rest()) {
            return Some(Token::Position(self.take(first_line(window(self.rest(), 4000)).len())));
        }
        let digits = self.take_until(|letter| !letter.is_ascii_digit());
        let next = self.rest().chars().next();
        if !digits.is_empty()
            && digits != "0000"
            && next.is_none_or(|next| !is_dash(next) && next != '/')
            && !digits.starts_with("00")
        {
            return Some(Token::Number(digits.parse().unwrap_or(u32::MAX), 0));
        }
        // An invisible mark parts two moves, but not the letters of one.
        loop {
            self.take_until(|letter| ends_word(letter) || is_invisible(letter));
            let word = &self.text[self.start..self.end];
            if word.len() > 24 || !self.rest().starts_with(is_invisible) || is_move_like(word) {
                break;
            }
            self.take_until(|letter| !is_invisible(letter));
        }
        let mut word = &self.text[self.start..self.end];
        match word {
            "--" | "Z0" | "0000" | "@@@@" | "null" => return Some(Token::Pass),
            "ep" | "moves" | "startpos" => return None,
            _ if word.chars().all(is_dash) => return None,
            _ => {}
        }
        if word.ends_with('e') && self.rest().starts_with(".p") {
            self.take(2);
            word = &word[..word.len() - 1];
            return (!word.is_empty()).then_some(Token::Move(word));
        }
        if let [b'(', b'A'..=b'Z', b')', ..] = self.rest().as_bytes()
            && word.ends_with(['1', '8'])
        {
            self.take(3);
            return Some(Token::Move(&self.text[self.start..self.end]));
        }
        let is_sign = |letter: char| !letter.is_ascii_alphanumeric() && !matches!(letter, '♔'..='♟' | 'О');
        let bare = word.trim_end_matches(is_sign);
        let bare = bare.strip_suffix("ep").filter(|capture| capture.ends_with(['3', '6'])).unwrap_or(bare);
        if !bare.is_empty() {
            (word, self.end) = (bare, self.start + bare.len());
        }
        Some(Token::Move(word))
    }

    /// Nearly every token is a plain move or its number, and bytes are far quicker than letters.
    fn plain(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        let mut start = self.end;
        while let Some(b' ' | b'\n') = bytes.get(start) {
            start += 1;
        }
        let mut end = start;
        let token = match bytes.get(start)? {
            b'1'..=b'9' => {
                let mut number = 0_u32;
                while let Some(digit @ b'0'..=b'9') = bytes.get(end) {
                    number = number.saturating_mul(10).saturating_add((digit - b'0').into());
                    end += 1;
                }
                end += 1;
                (bytes.get(end - 1) == Some(&b'.')).then_some(Token::Number(number, 1))?
            }
            _ => {
                while let Some(b'a'..=b'h' | b'1'..=b'8' | b'x' | b'K' | b'Q' | b'R' | b'B' | b'N') =
                    bytes.get(end)
                {
                    end += 1;
                }
                let is_whole = end > start + 1 && matches!(bytes.get(end), Some(b' ' | b'\n'));
                is_whole.then(|| Token::Move(&self.text[start..end]))?
            }
        };
        (self.start, self.end) = (start, end);
        Some(token)
    }

    fn single(&mut self, token: Token<'a>) -> Token<'a> {
        self.take(1);
        token
    }

    /// Skips a ruler, or a code fence with the name of its language. Returns whether there was one.
    fn skip_ruler(&mut self) -> bool {
        let [first, second, third, ..] = *self.rest().as_bytes() else { return false };
        let is_ruler = first == second && (first == b'=' || second == third && b"-`~".contains(&first));
        if is_ruler {
            self.take_until(|letter| letter != char::from(first));
            let language = first_line(window(self.rest(), 20));
            if first > b'=' && language.bytes().all(|byte| byte.is_ascii_alphabetic()) {
                self.take(language.len());
            }
        }
        is_ruler
    }

    /// Whether a heading of Markdown starts here that is more than moves.
    fn is_at_heading(&self) -> bool {
        let line = first_line(window(self.rest(), 200));
        self.text[..self.start].chars().next_back().is_none_or(is_line_end)
            && line.trim_start_matches('#').starts_with(' ')
            && line
                .rsplit(' ')
                .next()
                .is_some_and(|word| word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_alphabetic()))
            && line.matches('.').count() < 3
    }

    fn unusual(&mut self, letter: char) -> Option<Token<'a>> {
        if self.skip_ruler() {
            return None;
        }
        if !letter.is_ascii_alphanumeric()
            && let Some((glyph, length)) = read_sign(self.rest())
        {
            self.take(length);
            return Some(Token::Glyph(glyph));
        }
        Some(match letter {
            '{' => self.comment(),
            '#' if self.is_at_heading() => {
                self.take_until(is_line_end);
                return None;
            }
            '}' => self.single(Token::StrayBrace),
            '[' => self.bracket()?,
            '$' => self.numbered_glyph(),
            ';' if self.open_squares > 0 => self.single(Token::Alternative),
            ';' => Token::LineComment(&self.take_until(is_line_end)[1..]),
            '(' => self.single(Token::Open),
            ')' | ']' => {
                self.open_squares -= usize::from(letter == ']' && self.open_squares > 0);
                self.single(Token::Close)
            }
            '*' => self.stars()?,
            '.' | '…' => {
                Token::Dots(self.take_until(|letter| !matches!(letter, '.' | '…')).len().min(3) as u8)
            }
            '%' => {
                let starts_line = self.text[..self.start]
                    .chars()
                    .next_back()
                    .is_none_or(|before| is_line_end(before) || is_invisible(before));
                let hidden = &self.take_until(is_line_end)[1..];
                (!starts_line && !hidden.trim().is_empty()).then_some(Token::Hidden(hidden))?
            }
            _ if is_filler(letter)
                || is_invisible(letter)
                || matches!(letter, '+' | '#' | '†' | '‡' | ':') =>
            {
                self.take(letter.len_utf8());
                return None;
            }
            _ => self.word()?,
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            if let Some(token) = self.plain() {
                return Some(token);
            }
            self.take_until(|letter| letter > ' ');
            self.start = self.end;
            if let Some(token) = self.unusual(self.rest().chars().next()?) {
                return Some(token);
            }
        }
    }
}

/// Where a comment ends that holds pairs of braces, given its first closing one.
fn nested_end(comment: &str, first: usize) -> Option<usize> {
    let mut depth = comment[..first].bytes().filter(|&byte| byte == b'{').count();
    if depth == 0 {
        return None;
    }
    let after = window(&comment[first + 1..], NESTING_REACH);
    let after = after.split(NEXT_GAME).next()?;
    for (at, byte) in after.bytes().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(first + 1 + at),
            b'}' => depth -= 1,
            // A comment to the end of the line may hold any brace.
            b';' if after[..at].ends_with([' ', '\n', '(']) => return None,
            _ => {}
        }
    }
    None
}
