//! A position's parts before they are checked, as an editor or a FEN gives them.

use super::{Bitboard, Castling, Color, Piece, Role, Square, Wing};

/// Any arrangement of pieces. [`Position::from_setup`](super::Position::from_setup) checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The pieces, by [`Square::index`].
    pub squares: [Option<Piece>; 64],
    /// The side to move.
    pub turn: Color,
    /// The squares of the rooks that are claimed to have the right to castle.
    pub castling: Bitboard,
    /// Whether king and rook may castle from anywhere on their back rank.
    pub is_chess960: bool,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// The half-moves since the last capture or pawn move.
    pub halfmove_clock: u32,
    /// The number of the move, from 1.
    pub move_number: u32,
}

impl Setup {
    /// A bare board with White to move.
    pub const EMPTY: Setup = Setup {
        squares: [None; 64],
        turn: Color::White,
        castling: Bitboard::EMPTY,
        is_chess960: false,
        en_passant: None,
        halfmove_clock: 0,
        move_number: 1,
    };

    /// Each side's wings, in the order of FEN.
    pub(crate) const WINGS: [(Color, Wing); 4] = [
        (Color::White, Wing::King),
        (Color::White, Wing::Queen),
        (Color::Black, Wing::King),
        (Color::Black, Wing::Queen),
    ];

    /// Whether the king and a rook stand where they could castle on a wing.
    pub(crate) fn could_castle(&self, color: Color, wing: Wing) -> bool {
        self.rooks(color, wing).next().is_some()
    }

    /// Whether they also claim that right.
    pub(crate) fn may_castle(&self, color: Color, wing: Wing) -> bool {
        self.claimant(color, wing).is_some()
    }

    /// Gives the right to the wing's outermost rook, or takes it from all.
    pub(crate) fn allow_castling(&mut self, color: Color, wing: Wing, is_allowed: bool) {
        for (place, rook) in self.rooks(color, wing).enumerate() {
            self.castling &= !rook.bit();
            if is_allowed && place == 0 {
                self.castling |= rook.bit();
            }
        }
    }

    /// The claims that the pieces bear out: at most one for each wing.
    pub(crate) fn usable_castling(&self) -> Bitboard {
        let rooks = Setup::WINGS.into_iter().filter_map(|(color, wing)| self.claimant(color, wing));
        rooks.fold(Bitboard::EMPTY, |all, rook| all | rook.bit())
    }

    fn claimant(&self, color: Color, wing: Wing) -> Option<Square> {
        self.rooks(color, wing).find(|&rook| self.castling.has(rook))
    }

    /// The rooks that could castle on a wing, from the corner inwards.
    pub(super) fn rooks(&self, color: Color, wing: Wing) -> impl Iterator<Item = Square> + use<> {
        let (rooks, is_chess960) = (self.on_back_rank(color, Role::Rook), self.is_chess960);
        self.on_back_rank(color, Role::King).first().into_iter().flat_map(move |king| {
            let fits = move |&rook: &Square| is_chess960 || Castling::new(king, rook).is_standard();
            wing.squares(king).filter(move |&square| rooks.has(square)).filter(fits)
        })
    }

    pub(super) fn on_back_rank(&self, color: Color, role: Role) -> Bitboard {
        let stands = |square: &Square| self.squares[square.index()] == Some(Piece { color, role });
        Bitboard::rank(color.back_rank())
            .into_iter()
            .filter(stands)
            .fold(Bitboard::EMPTY, |all, square| all | square.bit())
    }
}
