//! A position, and how a move changes it.

use std::fmt;

use super::{Bitboard, Castling, Color, Move, Piece, Role, Setup, SetupError, Square, Tables, keys, tables};

/// A position that the rules can run: one king a side, no pawn on a back rank, and the side that
/// waits not in check. Playing a move gives a new position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    by_color: [Bitboard; 2],
    by_role: [Bitboard; 6],
    roles: [Option<Role>; 64],
    checkers: Bitboard,
    /// Pieces, of either side, that alone shield the king to move from a slider.
    shields: Bitboard,
    key: u64,
    halfmove_clock: u32,
    move_number: u32,
    turn: Color,
    /// The rooks that may still castle.
    castling: Bitboard,
    en_passant: Option<Square>,
}

impl Position {
    /// Checks a setup. Castling rights and an en passant square that can't be used are dropped.
    ///
    /// # Errors
    /// Only what the rules can't run is refused; a position that play can't reach is accepted.
    pub fn from_setup(setup: &Setup) -> Result<Position, SetupError> {
        let mut position = Position::arrange(setup);
        for color in Color::ALL {
            match position.pieces(color, Role::King).count() {
                0 => return Err(SetupError::NoKing(color)),
                1 => {}
                _ => return Err(SetupError::ManyKings(color)),
            }
        }
        if let Some(square) = (position.by_role(Role::Pawn) & Bitboard::BACK_RANKS).first() {
            return Err(SetupError::PawnOnEdge(square));
        }
        let waiting = !setup.turn;
        let attackers = position.attackers(tables(), position.king(waiting), position.occupied());
        if (attackers & position.by_color(setup.turn)).any() {
            return Err(SetupError::WaitingSideInCheck(waiting));
        }
        if let Some(square) = setup.en_passant.filter(|&square| position.was_skipped(square)) {
            position.offer_en_passant(tables(), square);
        }
        Ok(position)
    }

    /// The position's parts, to be edited or written.
    pub fn setup(&self) -> Setup {
        Setup {
            squares: std::array::from_fn(|index| self.piece_at(Square::from_index(index))),
            turn: self.turn,
            castling: self.castling,
            is_chess960: self.is_chess960(),
            en_passant: self.en_passant,
            halfmove_clock: self.halfmove_clock,
            move_number: self.move_number,
        }
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The rooks that keep their right to castle.
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling
    }

    /// The castlings to which a side keeps the right.
    pub fn castlings(&self, color: Color) -> impl Iterator<Item = Castling> + use<> {
        let king = self.king(color);
        (self.castling & self.by_color(color)).into_iter().map(move |rook| Castling::new(king, rook))
    }

    /// Whether it has a castling right that standard chess lacks. Without one, the two games are alike.
    pub fn is_chess960(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.castlings(color).any(|castling| !castling.is_standard()))
    }

    /// The square where a pawn can be taken en passant, only if that capture is legal.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The half-moves since the last capture or pawn move.
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move, from 1. It grows after Black has played.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// A hash that is equal for positions that count as repeated.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL[usize::from(self.by_color(Color::Black).has(square))];
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// The kind of piece on a square.
    pub(crate) fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    /// The squares of all pieces.
    pub fn occupied(&self) -> Bitboard {
        self.by_color[0] | self.by_color[1]
    }

    /// The squares of one side's pieces.
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.by_color[color.index()]
    }

    /// The squares of both sides' pieces of one kind.
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    /// The squares of one side's pieces of one kind.
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// Where a side's king stands.
    pub fn king(&self, color: Color) -> Square {
        Square::from_index(self.pieces(color, Role::King).0.trailing_zeros() as usize)
    }

    /// Whether the side to move is in check.
    pub fn in_check(&self) -> bool {
        self.checkers.any()
    }

    /// The pieces that give check.
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// White's lead in [`Role::points`].
    pub fn material_lead(&self) -> i32 {
        let pieces = self.occupied().into_iter().filter_map(|square| self.piece_at(square));
        pieces.map(|piece| piece.color.pick(1, -1) * piece.role.points()).sum()
    }

    /// The position after a move, which must be legal; see [`Position::try_play`].
    #[must_use]
    pub fn play(&self, mv: Move) -> Position {
        let (tables, color) = (tables(), self.turn);
        let mut next = *self;
        let Some(role) = self.role_at(mv.from) else {
            return next;
        };
        next.end_turn();
        next.remove(Piece { color, role }, mv.from);
        if let Some(Castling { king, rook }) = self.castling(mv) {
            next.remove(Piece { color, role: Role::Rook }, rook.from);
            next.put(Piece { color, role: Role::Rook }, rook.to);
            next.put(Piece { color, role }, king.to);
        } else {
            if let Some((square, role)) = self.captured(mv) {
                next.remove(Piece { color: !color, role }, square);
                next.halfmove_clock = 0;
            }
            next.put(Piece { color, role: mv.promotion.unwrap_or(role) }, mv.to);
        }

        let moved = if role == Role::King { self.by_color(color) } else { mv.from.bit() };
        let lost = self.castling & (moved | mv.to.bit());
        if lost.any() {
            next.castling ^= lost;
            next.key ^= keys::castling(self.castling) ^ keys::castling(next.castling);
        }
        if role == Role::Pawn {
            next.halfmove_clock = 0;
            if mv.from.index().abs_diff(mv.to.index()) == 16 {
                let skipped = Square::from_index((mv.from.index() + mv.to.index()) / 2);
                next.offer_en_passant(tables, skipped);
            }
        }
        next.find_checks_and_pins(tables);
        next
    }

    /// The position after a move, if it is legal.
    pub fn try_play(&self, mv: Move) -> Option<Position> {
        self.is_legal(mv).then(|| self.play(mv))
    }

    /// The position after a null move. A side in check can't pass.
    pub fn pass(&self) -> Option<Position> {
        if self.in_check() {
            return None;
        }
        let mut next = *self;
        next.end_turn();
        next.find_checks_and_pins(tables());
        Some(next)
    }

    /// The bishops and queens of both sides.
    pub(crate) fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    /// The rooks and queens of both sides.
    pub(crate) fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// The pieces of both sides that attack a square, were only `occupied` to block them.
    #[inline]
    pub(crate) fn attackers(&self, tables: &Tables, square: Square, occupied: Bitboard) -> Bitboard {
        let pawns = |color: Color| tables.pawn(!color, square) & self.pieces(color, Role::Pawn);
        pawns(Color::White)
            | pawns(Color::Black)
            | (tables.knight(square) & self.by_role(Role::Knight))
            | (tables.king(square) & self.by_role(Role::King))
            | (tables.bishop(square, occupied) & self.diagonal_sliders())
            | (tables.rook(square, occupied) & self.straight_sliders())
    }

    /// The pieces of the side to move that may not leave their line to the king.
    pub(super) fn pinned(&self) -> Bitboard {
        self.shields & self.by_color(self.turn)
    }

    /// The pawns that can legally take en passant on `target`.
    pub(super) fn en_passant_capturers(&self, tables: &Tables, target: Square) -> Bitboard {
        let victim = target.bit().ahead(!self.turn);
        let enemies = self.by_color(!self.turn) & !victim;
        let mut capturers = tables.pawn(!self.turn, target) & self.pieces(self.turn, Role::Pawn);
        for from in capturers {
            // Two pawns leave one rank at once, which no list of pins foresees.
            let occupied = self.occupied() ^ from.bit() ^ victim ^ target.bit();
            if (self.attackers(tables, self.king(self.turn), occupied) & enemies).any() {
                capturers ^= from.bit();
            }
        }
        capturers
    }

    /// Everything of a setup but its en passant square, unchecked.
    pub(super) fn arrange(setup: &Setup) -> Position {
        let castling = setup.usable_castling();
        let mut position = Position {
            by_color: [Bitboard::EMPTY; 2],
            by_role: [Bitboard::EMPTY; 6],
            roles: [None; 64],
            checkers: Bitboard::EMPTY,
            shields: Bitboard::EMPTY,
            key: keys::castling(castling) ^ setup.turn.pick(0, keys::BLACK_TO_MOVE),
            halfmove_clock: setup.halfmove_clock,
            move_number: setup.move_number.max(1),
            turn: setup.turn,
            castling,
            en_passant: None,
        };
        for square in Square::all() {
            if let Some(piece) = setup.squares[square.index()] {
                position.put(piece, square);
            }
        }
        position.find_checks_and_pins(tables());
        position
    }

    /// Whether an enemy pawn's double step could just have passed over a square.
    fn was_skipped(&self, square: Square) -> bool {
        let path = square.bit() | square.bit().ahead(self.turn);
        square.seen_by(self.turn).rank() == 5
            && (path & self.occupied()).is_empty()
            && (square.bit().ahead(!self.turn) & self.pieces(!self.turn, Role::Pawn)).any()
    }

    fn offer_en_passant(&mut self, tables: &Tables, square: Square) {
        if self.en_passant_capturers(tables, square).any() {
            self.en_passant = Some(square);
            self.key ^= keys::en_passant(square);
        }
    }

    #[inline]
    fn end_turn(&mut self) {
        if let Some(square) = self.en_passant.take() {
            self.key ^= keys::en_passant(square);
        }
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.move_number = self.move_number.saturating_add(self.turn.pick(0, 1));
        self.turn = !self.turn;
        self.key ^= keys::BLACK_TO_MOVE;
    }

    #[inline]
    fn put(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = Some(piece.role);
    }

    #[inline]
    fn remove(&mut self, piece: Piece, square: Square) {
        self.toggle(piece, square);
        self.roles[square.index()] = None;
    }

    #[inline]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.by_color[piece.color.index()] ^= square.bit();
        self.by_role[piece.role.index()] ^= square.bit();
        self.key ^= keys::piece(piece, square);
    }

    #[inline]
    fn find_checks_and_pins(&mut self, tables: &Tables) {
        let king = self.king(self.turn);
        let enemies = self.by_color(!self.turn);
        let leapers = (tables.knight(king) & self.by_role(Role::Knight))
            | (tables.pawn(self.turn, king) & self.by_role(Role::Pawn));
        let aligned = (tables.diagonals(king) & self.diagonal_sliders())
            | (tables.rank_and_file(king) & self.straight_sliders());
        self.checkers = leapers & enemies;
        self.shields = Bitboard::EMPTY;
        for slider in aligned & enemies {
            let blockers = tables.between(king, slider) & self.occupied();
            if blockers.is_empty() {
                self.checkers |= slider.bit();
            } else if !blockers.several() {
                self.shields |= blockers;
            }
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.fen())
    }
}
