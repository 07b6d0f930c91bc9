//! The positions in which a game starts.

use std::sync::LazyLock;

use super::{Color, Piece, Position, Role, Setup, Square};

/// The places of the two knights among five free squares; the second counts without the first.
const KNIGHTS: [[usize; 2]; 10] =
    [[0, 0], [0, 1], [0, 2], [0, 3], [1, 1], [1, 2], [1, 3], [2, 2], [2, 3], [3, 3]];

impl Position {
    /// The position in which a standard game starts.
    pub fn start() -> Position {
        use Role::{Bishop, King, Knight, Queen, Rook};
        // Readers of PGN ask for it at every turn.
        static START: LazyLock<Position> = LazyLock::new(|| {
            Position::behind_pawns([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook])
        });
        *START
    }

    /// A start of Chess960 by its usual number, which is taken modulo 960.
    ///
    /// ```
    /// use gridcade::chess::rules::Position;
    ///
    /// assert!(Position::chess960(0).fen().starts_with("bbqnnrkr/"));
    /// assert_eq!(Position::chess960(518), Position::start());
    /// ```
    pub fn chess960(number: u32) -> Position {
        let number = (number % 960) as usize;
        let mut officers = [Role::Rook; 8];
        officers[number % 4 * 2 + 1] = Role::Bishop;
        officers[number / 4 % 4 * 2] = Role::Bishop;
        let [first, second] = KNIGHTS[number / 96];
        // The two squares that are left at the end keep their rooks.
        for (role, place) in
            [(Role::Queen, number / 16 % 6), (Role::Knight, first), (Role::Knight, second), (Role::King, 1)]
        {
            if let Some(free) = officers.iter_mut().filter(|officer| **officer == Role::Rook).nth(place) {
                *free = role;
            }
        }
        Position::behind_pawns(officers)
    }

    /// Whether a game of standard chess or of Chess960 could start so: mirrored pieces behind their pawns.
    pub fn is_start(&self) -> bool {
        let officers =
            std::array::from_fn(|file| self.role_at(Square::from_index(file)).unwrap_or(Role::Pawn));
        *self == Position::behind_pawns(officers)
    }

    fn behind_pawns(officers: [Role; 8]) -> Position {
        let mut setup = Setup { is_chess960: true, ..Setup::EMPTY };
        for square in Square::all().take(16) {
            let role = officers.get(square.index()).copied().unwrap_or(Role::Pawn);
            for color in Color::ALL {
                setup.squares[square.seen_by(color).index()] = Some(Piece { color, role });
                if role == Role::Rook {
                    setup.castling |= square.seen_by(color).bit();
                }
            }
        }
        Position::arrange(&setup)
    }
}
