//! Cuts PGN into tokens. It knows how people and programs spell things, and nothing of the rules.

use crate::chess::rules::Color;
use crate::chess::rules::record::GameResult;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name, and a value that still has its escapes.
    Tag(&'a str, &'a str),
    BadTag(&'a str),
    Comment(&'a str),
    UnclosedComment,
    Number(&'a str),
    Move(&'a str),
    Pass,
    Glyph(u8),
    Open,
    Close,
    Result(GameResult),
}

/// The signs that stand for annotation glyphs. Of two where one begins the other, the longer comes
/// first; of two for one glyph, the one to show.
const SIGNS: [(&str, u8); 27] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("□", 7),
    ("∞", 13),
    ("+=", 14),
    ("=+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+-", 18),
    ("-+", 19),
    ("+/=", 14),
    ("=/+", 15),
    ("=", 10),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("+−", 18),
    ("−+", 19),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("N", 146),
];

/// How an annotation glyph is printed, if it has a well-known sign.
pub fn glyph_sign(glyph: u8) -> Option<&'static str> {
    SIGNS.iter().find(|sign| sign.1 == glyph).map(|sign| sign.0)
}

pub(super) fn read_result(word: &str) -> Option<GameResult> {
    let (white, black) = match word {
        "*" => return Some(GameResult::Open),
        "1/2" | "½" => return Some(GameResult::Draw),
        _ => word.split_once(['-', '–', '—', '−', '‑', ':'])?,
    };
    match (white.trim(), black.trim()) {
        ("1", "0") => Some(GameResult::Win(Color::White)),
        ("0", "1") => Some(GameResult::Win(Color::Black)),
        ("1/2", "1/2") | ("½", "½") => Some(GameResult::Draw),
        _ => None,
    }
}

/// Dots belong to move numbers, and commas part the moves of a link; neither means anything.
fn is_filler(letter: char) -> bool {
    letter <= ' '
        || matches!(letter, '.' | ',' | '…' | '\u{feff}' | '\u{200b}')
        || (!letter.is_ascii() && letter.is_whitespace())
}

fn ends_word(letter: char) -> bool {
    is_filler(letter) || matches!(letter, '{' | '(' | ')' | '[' | ';' | '$' | '*')
}

fn is_line_end(letter: char) -> bool {
    letter == '\n' || letter == '\r'
}

/// How many line ends a text holds, whichever kind it uses.
pub(super) fn count_line_ends(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_line = |at: &usize| match bytes[*at] {
        b'\r' => bytes.get(at + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    (0..bytes.len()).filter(ends_line).count()
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    /// Where the latest token starts.
    pub start: usize,
    /// Where the latest token ends.
    pub end: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Tokens { text, start: 0, end: 0 }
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

    /// A comment that runs into the next game's tags has lost its brace.
    fn comment(&mut self) -> Token<'a> {
        self.take(1);
        let rest = self.rest();
        for (at, byte) in rest.bytes().enumerate() {
            if byte == b'}' {
                self.take(at + 1);
                return Token::Comment(&rest[..at]);
            }
            if is_line_end(byte.into()) && rest[at + 1..].starts_with("[Event \"") {
                self.take(at);
                return Token::UnclosedComment;
            }
        }
        self.take(rest.len());
        Token::UnclosedComment
    }

    /// Many programs don't escape, so only a quote before the closing bracket ends a value.
    fn tag(&mut self) -> Token<'a> {
        let is_quote = |letter| matches!(letter, '"' | '“' | '”');
        let line = self.rest();
        let mut close = None;
        for (at, letter) in line.char_indices().take_while(|&(_, letter)| !is_line_end(letter)) {
            if letter != ']' {
                continue;
            }
            if let Some(inner) = line[1..at].trim_end().strip_suffix(is_quote) {
                close = Some((inner, at + 1));
                if (inner.len() - inner.trim_end_matches('\\').len()).is_multiple_of(2) {
                    break;
                }
            }
        }
        if let Some((inner, len)) = close
            && let Some((name, value)) = inner.split_once(is_quote)
            && let name = name.trim()
            && !name.is_empty()
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-+".contains(&byte))
        {
            self.take(len);
            return Token::Tag(name, value);
        }
        Token::BadTag(self.take_until(is_line_end))
    }

    fn numbered_glyph(&mut self) -> Token<'a> {
        self.take(1);
        let digits = self.take_until(|letter| !letter.is_ascii_digit());
        digits.parse().map_or(Token::Move(&self.text[self.start..self.end]), Token::Glyph)
    }

    /// A move, its number or a result. Signs that follow a move are left for the next token.
    fn word(&mut self) -> Option<Token<'a>> {
        let digits = self.take_until(|letter| !letter.is_ascii_digit());
        if !digits.is_empty() && self.rest().starts_with(|letter: char| letter.is_ascii_alphabetic()) {
            return Some(Token::Number(digits));
        }
        self.take_until(|letter| ends_word(letter) || letter == '!' || letter == '?');
        let mut word = &self.text[self.start..self.end];
        match word {
            "--" | "Z0" | "0000" | "@@@@" | "null" => return Some(Token::Pass),
            "N" => return Some(Token::Glyph(146)),
            "ep" => return None,
            _ if word == digits => return Some(Token::Number(digits)),
            _ => {}
        }
        if (!digits.is_empty() || word.starts_with('½'))
            && let Some(result) = read_result(word)
        {
            return Some(Token::Result(result));
        }
        if word.ends_with('e') && self.rest().starts_with(".p") {
            self.take(2);
            word = &word[..word.len() - 1];
            return (!word.is_empty()).then_some(Token::Move(word));
        }
        if let [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] = self.rest().as_bytes() {
            self.take(3);
            return Some(Token::Move(&self.text[self.start..self.end]));
        }
        let is_sign = |letter: char| !letter.is_ascii_alphanumeric() && !('♔'..='♟').contains(&letter);
        let bare = word.trim_end_matches(is_sign);
        if !bare.is_empty() {
            (word, self.end) = (bare, self.start + bare.len());
        }
        Some(Token::Move(word))
    }

    /// Nearly every token is a plain move or its number, and bytes are far quicker than letters.
    fn plain(&mut self) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        let mut start = self.end;
        while let Some(b' ' | b'\n' | b'.') = bytes.get(start) {
            start += 1;
        }
        let mut end = start;
        let token = match bytes.get(start)? {
            b'1'..=b'9' => {
                while let Some(b'0'..=b'9') = bytes.get(end) {
                    end += 1;
                }
                (bytes.get(end) == Some(&b'.')).then(|| Token::Number(&self.text[start..end]))?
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

    fn sign(&mut self) -> Option<Token<'a>> {
        let &(sign, glyph) = SIGNS.iter().find(|sign| self.rest().starts_with(sign.0))?;
        self.take(sign.len());
        Some(Token::Glyph(glyph))
    }

    fn single(&mut self, token: Token<'a>) -> Token<'a> {
        self.take(1);
        token
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            if let Some(token) = self.plain() {
                return Some(token);
            }
            self.take_until(|letter| !is_filler(letter));
            self.start = self.end;
            let letter = self.rest().chars().next()?;
            if !letter.is_ascii_alphanumeric()
                && let Some(glyph) = self.sign()
            {
                return Some(glyph);
            }
            return Some(match letter {
                '{' => self.comment(),
                '[' => self.tag(),
                '$' => self.numbered_glyph(),
                ';' => Token::Comment(&self.take_until(is_line_end)[1..]),
                '(' => self.single(Token::Open),
                ')' => self.single(Token::Close),
                '*' => self.single(Token::Result(GameResult::Open)),
                '%' => {
                    self.take_until(is_line_end);
                    continue;
                }
                '+' | '#' | '†' | '‡' | '\u{fe0e}' | '\u{fe0f}' => {
                    self.take(letter.len_utf8());
                    continue;
                }
                _ => match self.word() {
                    Some(token) => token,
                    None => continue,
                },
            });
        }
    }
}
