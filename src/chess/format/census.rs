//! Which piece letters a text uses: what narrows down its language before any move is played.

use super::lines::window;
use super::tokens::{Token, Tokens};
use crate::chess::rules::Letters;
use crate::chess::rules::san::is_move_like;
use crate::game::Lang;

/// How much of a text is looked through for a telling letter.
const REACH: usize = 400_000;
/// So many moves of a knight or a queen in English, and none in another language, settle it.
const ENOUGH: usize = 30;

#[derive(Default)]
pub(super) struct Census {
    capitals: Vec<u8>,
    /// Where the first letter is that English lacks.
    pub first_foreign: Option<usize>,
}

impl Census {
    pub fn take(text: &str) -> Self {
        let (mut census, mut tokens, mut telling) = (Self::default(), Tokens::new(window(text, REACH), 0), 0);
        while telling < ENOUGH
            && let Some(token) = tokens.next()
        {
            let word = match token {
                Token::Move(word) => word,
                // The moves of an EPD line follow its FEN.
                Token::Position(line) => {
                    tokens.end -= line.len() - line.find(' ').unwrap_or(line.len());
                    continue;
                }
                _ => continue,
            };
            let capital = word.bytes().find(|byte| byte.is_ascii_uppercase() && *byte != b'O');
            let Some(capital) = capital.filter(|_| is_move_like(word)) else { continue };
            if !Letters::English.alphabet().as_bytes().contains(&capital) {
                census.first_foreign.get_or_insert(tokens.start);
            }
            telling += usize::from(!b"KRB".contains(&capital));
            if !census.capitals.contains(&capital) {
                census.capitals.push(capital);
            }
        }
        census
    }

    /// The languages that may be meant beside English. Of two that read alike, the first is named.
    pub fn candidates(&self) -> Vec<Letters> {
        let is_telling = |letters: &Letters| {
            let alphabet = letters.alphabet().as_bytes();
            let has_own =
                self.capitals.iter().any(|capital| !b"KRB".contains(capital) && alphabet.contains(capital));
            has_own
                || alphabet[0] == b'R'
                    && self.capitals.contains(&b'R')
                    && !self.capitals.iter().any(|capital| b"KQN".contains(capital))
        };
        let mut order = vec![
            Letters::of(Lang::current()),
            Letters::Spanish,
            Letters::Portuguese,
            Letters::French,
            Letters::German,
            Letters::Dutch,
        ];
        if self.names_dutch_knight() {
            order.rotate_right(1);
        }
        order.retain(|letters| *letters != Letters::English && is_telling(letters));
        order
    }

    /// English rarely has `P` for a pawn, so where the moves are legal both ways it is the Dutch knight.
    pub fn names_dutch_knight(&self) -> bool {
        self.capitals.contains(&b'P') && !self.capitals.contains(&b'N')
    }
}
