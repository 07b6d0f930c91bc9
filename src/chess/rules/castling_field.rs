//! A FEN's castling rights: `KQkq`, Shredder-FEN's files as in `GBgb`, or X-FEN's mixture.
//!
//! In X-FEN a wing's letter means its outermost rook. In standard chess it means the corner, and a
//! claim without a rook there is a slip. The text doesn't say which is meant, so a reader that
//! isn't told has to guess. Files are never in doubt.

use super::{Bitboard, Castling, Color, FenError, Role, Setup, Square, Wing};

impl Setup {
    /// Reads the field, once the pieces are in place.
    pub(super) fn read_castling(&mut self, field: &str) -> Result<(), FenError> {
        self.is_chess960 |= field.contains(|letter: char| matches!(letter.to_ascii_lowercase(), 'a'..='h'));
        self.castling = self.claims(field)?;
        let mut as_x_fen = Setup { is_chess960: true, ..*self };
        as_x_fen.castling = as_x_fen.claims(field)?;
        if self.usable_castling() != self.castling && as_x_fen.looks_like_chess960() {
            *self = as_x_fen;
        }
        Ok(())
    }

    fn claims(&self, field: &str) -> Result<Bitboard, FenError> {
        field.chars().filter(|&letter| letter != '-').try_fold(Bitboard::EMPTY, |rooks, letter| {
            let color = Color::ALL[usize::from(letter.is_ascii_lowercase())];
            let outermost =
                |wing: Wing| self.rooks(color, wing).next().unwrap_or(wing.corner(color.back_rank()));
            let rook = match letter.to_ascii_lowercase() {
                'k' => outermost(Wing::King),
                'q' => outermost(Wing::Queen),
                file @ 'a'..='h' => Square::new(file as u8 - b'a', color.back_rank()),
                _ => return Err(FenError::Castling(letter)),
            };
            Ok(rooks | rook.bit())
        })
    }

    /// Both sides have the rights that they claim, on like squares. With the rooks in the corners,
    /// both kings may as well have strayed in a standard game, unless nothing has moved yet.
    fn looks_like_chess960(&self) -> bool {
        let is_mirrored = |squares: u64| squares.swap_bytes() == squares;
        let both = |role| (self.on_back_rank(Color::White, role) | self.on_back_rank(Color::Black, role)).0;
        let is_start = Role::ALL.into_iter().all(|role| is_mirrored(both(role)))
            && self.squares[..8].iter().all(Option::is_some);
        self.usable_castling() == self.castling
            && is_mirrored(both(Role::King))
            && (is_start || is_mirrored(self.castling.0) && (self.castling & !Castling::CORNERS).any())
    }

    /// Writes the field. Chess960 gets files, but for the outermost rooks of an X-FEN.
    pub(super) fn write_castling(&self, is_x_fen: bool, fen: &mut String) {
        for color in Color::ALL {
            for rook in (0..8)
                .rev()
                .map(|file| Square::new(file, color.back_rank()))
                .filter(|&rook| self.castling.has(rook))
            {
                let is_named_by = |&wing: &Wing| match self.is_chess960 {
                    true => is_x_fen && self.rooks(color, wing).next() == Some(rook),
                    false => wing.corner(rook.rank()) == rook,
                };
                let letter = Wing::ALL
                    .into_iter()
                    .find(is_named_by)
                    .map_or(rook.file_letter(), |wing| ['k', 'q'][wing as usize]);
                fen.push(color.pick(letter.to_ascii_uppercase(), letter));
            }
        }
        if self.castling.is_empty() {
            fen.push('-');
        }
    }
}
