//! Single moves as text: writing SAN, and reading the many ways in which people write a move.

use std::fmt;

use crate::chess::rules::{Bitboard, Letters, Move, Position, Role, Square, Wing};
use crate::game::is_invisible;

/// A move in standard algebraic notation. The longest, such as `Qa1xb2#`, has seven characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct San {
    bytes: [u8; 7],
    len: u8,
}

impl San {
    /// How a null move is written.
    pub(crate) const PASS: San = San { bytes: *b"--\0\0\0\0\0", len: 2 };

    /// Names a legal move.
    pub fn of(position: &Position, mv: Move) -> San {
        San::between(position, mv, &position.play(mv))
    }

    /// As [`San::of`], for a caller who already has the position after the move.
    pub(crate) fn between(before: &Position, mv: Move, after: &Position) -> San {
        let mut san = San::default();
        if before.castling(mv).is_some() {
            let text = if mv.to.file() > mv.from.file() { "O-O" } else { "O-O-O" };
            text.chars().for_each(|letter| san.push(letter));
        } else {
            let captures = before.captured(mv).is_some();
            match before.role_at(mv.from) {
                Some(Role::Pawn) | None if captures => san.push(mv.from.file_letter()),
                Some(Role::Pawn) | None => {}
                Some(role) => san.push_piece(before, mv, role),
            }
            if captures {
                san.push('x');
            }
            san.push(mv.to.file_letter());
            san.push(mv.to.rank_digit());
            if let Some(role) = mv.promotion {
                san.push('=');
                san.push(role.letter());
            }
        }
        if after.in_check() {
            san.push(if after.has_moves() { '+' } else { '#' });
        }
        san
    }

    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..usize::from(self.len)]).unwrap_or_default()
    }

    /// The piece's letter, and as much of its square as tells it from twins that could go there.
    fn push_piece(&mut self, position: &Position, mv: Move, role: Role) {
        self.push(role.letter());
        let twins = position.pieces(position.turn(), role) & !mv.from.bit();
        if twins.is_empty() {
            return;
        }
        let rivals = position.origins(twins, mv.to);
        if rivals.is_empty() {
            return;
        }
        let shares_file = rivals.into_iter().any(|rival| rival.file() == mv.from.file());
        let shares_rank = rivals.into_iter().any(|rival| rival.rank() == mv.from.rank());
        if shares_rank || !shares_file {
            self.push(mv.from.file_letter());
        }
        if shares_file {
            self.push(mv.from.rank_digit());
        }
    }

    fn push(&mut self, letter: char) {
        self.bytes[usize::from(self.len)] = letter as u8;
        self.len += 1;
    }
}

impl fmt::Display for San {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

/// Why a text names no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    Unreadable,
    UnknownPiece(char, Letters),
    Illegal,
    /// Not legal, and the side to move is in check.
    InCheck,
    Ambiguous,
    NeedsPromotion,
}

/// Reads a move in SAN, long algebraic or UCI notation, with letters or figurines.
///
/// ```
/// use gridcade::chess::rules::{Position, read_move};
///
/// for text in ["Nf3", "Ng1-f3", "g1f3", "♘f3"] {
///     assert_eq!(read_move(&Position::start(), text).unwrap().to_string(), "g1f3");
/// }
/// ```
pub fn read_move(position: &Position, text: &str) -> Result<Move, MoveError> {
    read_move_in(position, text, Letters::English)
}

/// As [`read_move`], with the piece letters of a language.
pub(crate) fn read_move_in(position: &Position, text: &str, letters: Letters) -> Result<Move, MoveError> {
    let illegal = if position.in_check() { MoveError::InCheck } else { MoveError::Illegal };
    let castle = |wing| {
        let castling = position.castlings(position.turn()).find(|castling| castling.wing() == wing);
        castling.map(|castling| castling.to_move()).filter(|&mv| position.is_legal(mv)).ok_or(illegal)
    };
    match significant(text, letters, &mut [0; 8])? {
        b"OO" | b"00" | b"oo" => castle(Wing::King),
        b"OOO" | b"000" | b"ooo" => castle(Wing::Queen),
        symbols => Pattern::read(symbols, letters)?.find(position)?.ok_or(illegal),
    }
}

/// As [`read_move_in`], but capitals are optional: `nf3`, `E4`, and `bc4` where no pawn can do it.
/// An English letter that the language lacks is understood too.
pub fn read_typed_move(position: &Position, text: &str, letters: Letters) -> Result<Move, MoveError> {
    let read = |text: &str| match read_move_in(position, text, letters) {
        Err(unknown @ MoveError::UnknownPiece(..)) => read_move(position, text)
            .map_err(|error| if matches!(error, MoveError::UnknownPiece(..)) { unknown } else { error }),
        own => own,
    };
    read(text).or_else(|error| {
        let mut text = text.trim().to_ascii_lowercase();
        read(&text).or_else(|_| {
            text.get_mut(..1).ok_or(error)?.make_ascii_uppercase();
            read(&text).map_err(|_| error)
        })
    })
}

/// Whether a word is written as a move is, in some position and some language.
pub(crate) fn is_move_like(word: &str) -> bool {
    read_move(&Position::start(), word) != Err(MoveError::Unreadable)
}

/// The letters and digits that identify a move, without its signs for capture, check and so on.
fn significant<'a>(text: &str, letters: Letters, symbols: &'a mut [u8; 8]) -> Result<&'a [u8], MoveError> {
    let mut len = 0;
    // Trimming by Unicode's rules is slow, and seldom needed.
    let is_bare = matches!(text.as_bytes(), [b'!'..=b'~', .., b'!'..=b'~']);
    for letter in if is_bare { text } else { text.trim() }.chars() {
        let symbol = match letter {
            'x' | '×' | 'х' | ':' | '-' | '‐'..='—' | '−' | '=' | '/' | '(' | ')' => continue,
            '+' | '#' | '!' | '?' => continue,
            _ if letter.is_ascii_alphanumeric() => letter as u8,
            '♙' | '♟' if letters == Letters::Dutch => continue,
            '♔'..='♟' => {
                *letters.alphabet().as_bytes().get((letter as usize - '♔' as usize) % 6).unwrap_or(&b'P')
            }
            // Cyrillic letters that look the same.
            'а' => b'a',
            'с' => b'c',
            'е' => b'e',
            'О' => b'O',
            _ if is_invisible(letter) => continue,
            _ => return Err(MoveError::Unreadable),
        };
        *symbols.get_mut(len).ok_or(MoveError::Unreadable)? = symbol;
        len += 1;
    }
    Ok(&symbols[..len])
}

/// What a text says about a move.
struct Pattern {
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u8>,
    to: Square,
    promotion: Option<Role>,
}

impl Pattern {
    fn read(symbols: &[u8], letters: Letters) -> Result<Pattern, MoveError> {
        // UCI's promotions are English in any language.
        let role = |symbol: u8| {
            let in_uci = symbol.is_ascii_lowercase().then(|| Role::from_letter(symbol.into())).flatten();
            in_uci
                .or(letters.role(symbol.to_ascii_uppercase()))
                .ok_or(MoveError::UnknownPiece(symbol.into(), letters))
        };
        let (symbols, promotion) = match symbols {
            [rest @ .., last] if last.is_ascii_alphabetic() => (rest, Some(*last)),
            _ => (symbols, None),
        };
        let [from @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = symbols else {
            return Err(MoveError::Unreadable);
        };
        let to = Square::new(file - b'a', rank - b'1');
        let (piece, from) = match from {
            [first @ b'A'..=b'Z', rest @ ..] => (Some(*first), rest),
            _ => (None, from),
        };
        let (file, rank) = match from {
            [] => (None, None),
            [file @ b'a'..=b'h'] => (Some(file - b'a'), None),
            [rank @ b'1'..=b'8'] if piece.is_some() => (None, Some(rank - b'1')),
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file - b'a'), Some(rank - b'1')),
            _ => return Err(MoveError::Unreadable),
        };
        let (role, promotion) = (piece.map(role).transpose()?, promotion.map(role).transpose()?);
        Ok(Pattern { role, file, rank, to, promotion })
    }

    fn find(&self, position: &Position) -> Result<Option<Move>, MoveError> {
        let mut movers = position.pieces(position.turn(), self.role.unwrap_or(Role::Pawn));
        let mut file = self.file;
        if let (Some(file), Some(rank)) = (self.file, self.rank) {
            let from = Square::new(file, rank);
            if self.role.is_none() || movers.has(from) {
                let mv = Move { from, to: self.to, promotion: self.promotion };
                if let Some(mv) = position.resolve(mv) {
                    return Ok(Some(mv));
                }
            }
        }
        if self.role.is_none_or(|role| role == Role::Pawn) {
            file = file.or(Some(self.to.file()));
        }
        if let Some(file) = file {
            movers &= Bitboard::file(file);
        }
        if let Some(rank) = self.rank {
            movers &= Bitboard::rank(rank);
        }
        let mut found = None;
        for from in position.origins(movers, self.to) {
            let mv = Move { from, to: self.to, promotion: self.promotion };
            let fits = match (position.is_promotion(from, self.to), self.promotion) {
                (true, None) => return Err(MoveError::NeedsPromotion),
                (true, Some(role)) => Role::PROMOTIONS.contains(&role),
                (false, promotion) => promotion.is_none() && position.castling(mv).is_none(),
            };
            if fits && found.replace(mv).is_some() {
                return Err(MoveError::Ambiguous);
            }
        }
        Ok(found)
    }
}
