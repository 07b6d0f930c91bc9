//! A move, and its UCI text.

use std::fmt::{self, Write};

use super::{Role, Square};

/// A move. Castling is the king's two steps or, from Chess960's other squares, the king onto its rook.
///
/// ```
/// use gridcade::chess::rules::{Move, Role};
///
/// let promotion = Move::parse_uci("e7e8n").unwrap();
/// assert_eq!(promotion.promotion, Some(Role::Knight));
/// assert_eq!(promotion.to_string(), "e7e8n");
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it goes.
    pub to: Square,
    /// What a pawn becomes on its last rank.
    pub promotion: Option<Role>,
}

impl Move {
    /// A move that is no promotion.
    pub const fn new(from: Square, to: Square) -> Move {
        Move { from, to, promotion: None }
    }

    /// Reads UCI text such as `g1f3` or `e7e8q`, legal or not.
    pub fn parse_uci(text: &str) -> Option<Move> {
        let promotion = match *text.as_bytes().get(4..)? {
            [] => None,
            [letter] => {
                let role = Role::from_letter(char::from(letter));
                Some(role.filter(|role| Role::PROMOTIONS.contains(role))?)
            }
            _ => return None,
        };
        Some(Move { from: Square::parse(text.get(..2)?)?, to: Square::parse(text.get(2..4)?)?, promotion })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.from.fmt(out)?;
        self.to.fmt(out)?;
        match self.promotion {
            Some(role) => out.write_char(role.letter().to_ascii_lowercase()),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
