//! The letters by which each language names the pieces.

use super::Role;
use crate::game::Lang;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Letters {
    #[default]
    English,
    Portuguese,
    Spanish,
    French,
    Italian,
    German,
    Dutch,
}

impl Letters {
    pub const ALL: [Self; 7] = [
        Self::English,
        Self::Portuguese,
        Self::Spanish,
        Self::French,
        Self::Italian,
        Self::German,
        Self::Dutch,
    ];

    pub fn of(lang: Lang) -> Self {
        Self::ALL[lang as usize]
    }

    pub fn code(self) -> &'static str {
        ["en", "pt", "es", "fr", "it", "de", "nl"][self as usize]
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|letters| letters.code().eq_ignore_ascii_case(code))
    }

    /// Those of the king, the queen, the rook, the bishop and the knight.
    pub fn alphabet(self) -> &'static str {
        ["KQRBN", "RDTBC", "RDTAC", "RDTFC", "RDTAC", "KDTLS", "KDTLP"][self as usize]
    }

    /// As `K, Q, R, B, N`.
    pub fn list(self) -> String {
        self.alphabet().chars().map(String::from).collect::<Vec<_>>().join(", ")
    }

    /// The piece that a capital names. `P` is the pawn, unless it is the Dutch knight.
    pub fn role(self, capital: u8) -> Option<Role> {
        let &[king, queen, rook, bishop, knight] = self.alphabet().as_bytes() else { return None };
        Some(match capital {
            _ if capital == knight => Role::Knight,
            _ if capital == bishop => Role::Bishop,
            _ if capital == rook => Role::Rook,
            _ if capital == queen => Role::Queen,
            _ if capital == king => Role::King,
            b'P' => Role::Pawn,
            _ => return None,
        })
    }

    /// A move in English SAN, with these letters.
    pub fn spell(self, san: &str) -> String {
        respell(san, self.alphabet())
    }
}

/// A move in English SAN, with pictures for its letters.
pub fn with_figurines(san: &str) -> String {
    respell(san, "♔♕♖♗♘")
}

fn respell(san: &str, alphabet: &str) -> String {
    let own =
        |letter| alphabet.chars().nth(Letters::English.alphabet().chars().position(|known| known == letter)?);
    san.chars().map(|letter| own(letter).unwrap_or(letter)).collect()
}
