//! The two sides and their pieces.

use std::ops::Not;

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// Moves first, up the board.
    White,
    /// Moves second, down the board.
    Black,
}

impl Color {
    /// Both sides, White first.
    pub const ALL: [Color; 2] = [Color::White, Color::Black];

    /// 0 for White and 1 for Black.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The one of two values that belongs to this side.
    pub fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }

    /// `white` or `black`, as tags, links and saves spell it.
    pub fn name(self) -> &'static str {
        self.pick("white", "black")
    }

    /// The rank, from 0, where this side's king starts.
    pub fn back_rank(self) -> u8 {
        self.pick(0, 7)
    }
}

impl Not for Color {
    type Output = Color;

    fn not(self) -> Color {
        self.pick(Color::Black, Color::White)
    }
}

/// A kind of piece, from the least valuable to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// Every role, in the order of [`Role::index`].
    pub const ALL: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];

    /// What a pawn may become, the usual choice first.
    pub(crate) const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// From 0 for a pawn to 5 for a king.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The English initial, in upper case.
    pub fn letter(self) -> char {
        char::from(b"PNBRQK"[self.index()])
    }

    /// Reads an English initial in either case.
    pub fn from_letter(letter: char) -> Option<Role> {
        let letter = letter.to_ascii_uppercase();
        Role::ALL.into_iter().find(|role| role.letter() == letter)
    }

    /// The value in pawns that players count with.
    pub fn points(self) -> i32 {
        [1, 3, 3, 5, 9, 0][self.index()]
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// Its letter in FEN: upper case for White, lower case for Black.
    pub fn letter(self) -> char {
        let letter = self.role.letter();
        self.color.pick(letter, letter.to_ascii_lowercase())
    }

    /// Reads a FEN letter.
    pub fn from_letter(letter: char) -> Option<Piece> {
        let role = Role::from_letter(letter)?;
        let color = Color::ALL[usize::from(letter.is_ascii_lowercase())];
        Some(Piece { color, role })
    }
}
