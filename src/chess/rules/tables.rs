//! Attack tables. They are filled at first use, so they cost no download.
//!
//! Sliding pieces use kindergarten bitboards: a multiplication gathers the six inner squares of
//! a line into an index, and two tables of 4 KB serve every line of the board.

use std::sync::LazyLock;

use super::{Bitboard, Color, Piece, Role, Square};

const A_FILE: u64 = Bitboard::file(0).0;
const B_FILE: u64 = Bitboard::file(1).0;
/// Turns the inner squares of the a-file into the top six bits of a product.
const C2_H7_DIAGONAL: u64 = 0x0080_4020_1008_0400;

const KNIGHT_JUMPS: [(i32, i32); 4] = [(1, 2), (2, 1), (2, -1), (1, -2)];
/// A rank, a file and the two diagonals; each also runs the opposite way.
const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub(crate) struct Tables {
    knight: [Bitboard; 64],
    king: [Bitboard; 64],
    pawn: [[Bitboard; 64]; 2],
    /// For each square, the rest of its line in each of the `DIRECTIONS`.
    lines: [[Bitboard; 4]; 64],
    /// By file and blockers: the attacks along a rank, repeated on all eight ranks.
    across: [[u64; 64]; 8],
    /// By rank and blockers: the attacks along the a-file.
    upright: [[u64; 64]; 8],
    between: Box<[[Bitboard; 64]; 64]>,
}

pub(crate) fn tables() -> &'static Tables {
    static TABLES: LazyLock<Box<Tables>> = LazyLock::new(Tables::new);
    &TABLES
}

impl Tables {
    fn new() -> Box<Tables> {
        let mut tables = Box::new(Tables {
            knight: [Bitboard::EMPTY; 64],
            king: [Bitboard::EMPTY; 64],
            pawn: [[Bitboard::EMPTY; 64]; 2],
            lines: [[Bitboard::EMPTY; 4]; 64],
            across: [[0; 64]; 8],
            upright: [[0; 64]; 8],
            between: Box::new([[Bitboard::EMPTY; 64]; 64]),
        });
        for square in Square::all() {
            tables.fill_square(square);
        }
        for place in 0..8 {
            for inner in 0..64 {
                tables.fill_line(place, inner << 1);
            }
        }
        tables
    }

    fn fill_square(&mut self, square: Square) {
        let at = square.index();
        for color in Color::ALL {
            self.pawn[color.index()][at] = square.bit().pawn_attacks(color);
        }
        for (line, direction) in DIRECTIONS.into_iter().enumerate() {
            self.knight[at] |= slide(square, KNIGHT_JUMPS[line], Bitboard::ALL);
            self.king[at] |= slide(square, direction, Bitboard::ALL);
            self.lines[at][line] = slide(square, direction, Bitboard::EMPTY);
            for other in self.lines[at][line] {
                self.between[at][other.index()] =
                    slide(square, direction, other.bit()) & slide(other, direction, square.bit());
            }
        }
    }

    /// Fills in a slider at `place` along a line whose blockers are the bits of `pattern`.
    fn fill_line(&mut self, place: u8, pattern: u64) {
        let on_rank = Bitboard(pattern);
        self.across[usize::from(place)][across_index(on_rank)] =
            slide(Square::new(place, 0), (1, 0), on_rank).0 * A_FILE;

        let mut on_file = Bitboard::EMPTY;
        for blocker in on_rank {
            on_file |= Square::new(0, blocker.file()).bit();
        }
        self.upright[usize::from(place)][upright_index(on_file.0)] =
            slide(Square::new(0, place), (0, 1), on_file).0;
    }

    pub(crate) fn pawn(&self, color: Color, square: Square) -> Bitboard {
        self.pawn[color.index()][square.index()]
    }

    pub(crate) fn knight(&self, square: Square) -> Bitboard {
        self.knight[square.index()]
    }

    pub(crate) fn king(&self, square: Square) -> Bitboard {
        self.king[square.index()]
    }

    #[inline]
    pub(crate) fn bishop(&self, square: Square, occupied: Bitboard) -> Bitboard {
        self.along(2, square, occupied) | self.along(3, square, occupied)
    }

    #[inline]
    pub(crate) fn rook(&self, square: Square, occupied: Bitboard) -> Bitboard {
        let blockers = upright_index((occupied.0 >> square.file()) & A_FILE);
        let on_file = self.upright[usize::from(square.rank())][blockers] << square.file();
        Bitboard(on_file) | self.along(0, square, occupied)
    }

    /// The squares that a piece attacks.
    #[inline(always)]
    pub(crate) fn attacks(&self, piece: Piece, square: Square, occupied: Bitboard) -> Bitboard {
        match piece.role {
            Role::Pawn => self.pawn(piece.color, square),
            Role::Knight => self.knight(square),
            Role::Bishop => self.bishop(square, occupied),
            Role::Rook => self.rook(square, occupied),
            Role::Queen => self.bishop(square, occupied) | self.rook(square, occupied),
            Role::King => self.king(square),
        }
    }

    /// What a bishop attacks on an empty board.
    pub(crate) fn diagonals(&self, square: Square) -> Bitboard {
        let [_, _, rising, falling] = self.lines[square.index()];
        rising | falling
    }

    /// What a rook attacks on an empty board.
    pub(crate) fn rank_and_file(&self, square: Square) -> Bitboard {
        let [rank, file, _, _] = self.lines[square.index()];
        rank | file
    }

    /// The squares strictly between two on one line; otherwise none.
    pub(crate) fn between(&self, one: Square, other: Square) -> Bitboard {
        self.between[one.index()][other.index()]
    }

    /// The line from `origin` through `other`, without `origin`; none if they are not aligned.
    pub(super) fn line(&self, origin: Square, other: Square) -> Bitboard {
        let mut lines = self.lines[origin.index()].into_iter();
        lines.find(|line| line.has(other)).unwrap_or_default()
    }

    /// A slider's attacks along a line that has at most one square on each file.
    #[inline]
    fn along(&self, line: usize, square: Square, occupied: Bitboard) -> Bitboard {
        let line = self.lines[square.index()][line];
        line & Bitboard(self.across[usize::from(square.file())][across_index(occupied & line)])
    }
}

fn across_index(blockers: Bitboard) -> usize {
    (blockers.0.wrapping_mul(B_FILE) >> 58) as usize
}

fn upright_index(blockers_on_a_file: u64) -> usize {
    (blockers_on_a_file.wrapping_mul(C2_H7_DIAGONAL) >> 58) as usize
}

/// The squares reached by repeating a step, and its opposite, up to and including a blocker.
fn slide(from: Square, (files, ranks): (i32, i32), blockers: Bitboard) -> Bitboard {
    let mut reached = Bitboard::EMPTY;
    for sign in [1, -1] {
        let mut square = from;
        while let Some(next) = square.offset(sign * files, sign * ranks) {
            reached |= next.bit();
            if blockers.has(next) {
                break;
            }
            square = next;
        }
    }
    reached
}
