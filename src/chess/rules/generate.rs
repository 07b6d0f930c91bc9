//! Legal move generation. Checks and pins are known beforehand, so no move is tried and taken back.

use super::{Bitboard, Castling, Color, Move, Position, Role, Square, Tables, tables};

/// The legal moves of one piece.
#[derive(Clone, Copy)]
pub(crate) struct PieceMoves {
    pub role: Role,
    pub from: Square,
    pub targets: Bitboard,
}

impl PieceMoves {
    fn promotes(self) -> bool {
        self.role == Role::Pawn && (self.targets & Bitboard::BACK_RANKS).any()
    }

    fn count(self) -> u32 {
        self.targets.count() * if self.promotes() { 4 } else { 1 }
    }

    /// Calls `visit` with each move; a promotion is four moves.
    #[inline]
    pub(crate) fn each(self, mut visit: impl FnMut(Move)) {
        let choices: &[Option<Role>] = if self.promotes() {
            &const { [Some(Role::Queen), Some(Role::Rook), Some(Role::Bishop), Some(Role::Knight)] }
        } else {
            &[None]
        };
        for to in self.targets {
            for &promotion in choices {
                visit(Move { from: self.from, to, promotion });
            }
        }
    }
}

impl Position {
    /// Every legal move.
    ///
    /// ```
    /// assert_eq!(gridcade::chess::rules::Position::start().legal_moves().len(), 20);
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        self.legal_moves_between(Bitboard::ALL, Bitboard::ALL)
    }

    /// The legal moves from one set of squares to another. Small sets make it quick.
    pub fn legal_moves_between(&self, from: Bitboard, to: Bitboard) -> Vec<Move> {
        let mut moves = Vec::new();
        self.generate_shared(from, to, &mut |piece| piece.each(|mv| moves.push(mv)));
        moves
    }

    /// The squares of `from` whose pieces may move to a square.
    pub(super) fn origins(&self, from: Bitboard, to: Square) -> Bitboard {
        let mut origins = Bitboard::EMPTY;
        self.generate_shared(from, to.bit(), &mut |piece| {
            if piece.targets.any() {
                origins |= piece.from.bit();
            }
        });
        origins
    }

    /// The squares that the piece on `from` may move to.
    pub fn targets(&self, from: Square) -> Bitboard {
        self.reachable(from.bit(), Bitboard::ALL)
    }

    /// Whether the side to move has a legal move.
    pub fn has_moves(&self) -> bool {
        self.reachable(Bitboard::ALL, Bitboard::ALL).any()
    }

    /// The number of move sequences of a length, by which move generators are compared.
    pub fn perft(&self, depth: u32) -> u64 {
        let mut count = 0;
        match depth {
            0 => count = 1,
            1 => self.generate(Bitboard::ALL, Bitboard::ALL, |piece| {
                count += u64::from(piece.count());
            }),
            _ => self.generate_shared(Bitboard::ALL, Bitboard::ALL, &mut |piece| {
                piece.each(|mv| count += self.play(mv).perft(depth - 1));
            }),
        }
        count
    }

    /// The squares of `to` that some piece in `from` may move to.
    pub(super) fn reachable(&self, from: Bitboard, to: Bitboard) -> Bitboard {
        let mut targets = Bitboard::EMPTY;
        self.generate_shared(from, to, &mut |piece| targets |= piece.targets);
        targets
    }

    /// One copy of the generator for all callers that are in no hurry.
    #[inline(never)]
    fn generate_shared(&self, from: Bitboard, to: Bitboard, visit: &mut dyn FnMut(PieceMoves)) {
        self.generate(from, to, visit);
    }

    /// Calls `visit` for each piece in `from`, with its legal moves into `to`, which may be none.
    #[inline]
    pub(crate) fn generate(&self, from: Bitboard, to: Bitboard, mut visit: impl FnMut(PieceMoves)) {
        let (tables, color, occupied) = (tables(), self.turn(), self.occupied());
        let king = self.king(color);
        let movers = from & self.by_color(color);
        let open = to & !self.by_color(color);
        let mut visit = |role, from, targets| visit(PieceMoves { role, from, targets });

        if movers.has(king) {
            visit(Role::King, king, self.king_targets(tables, to));
        }
        let useful = match self.checkers().first() {
            None => open,
            Some(_) if self.checkers().several() => Bitboard::EMPTY,
            Some(checker) => open & (tables.between(king, checker) | checker.bit()),
        };
        let pinned = self.pinned();
        let allowed = |from| {
            if pinned.has(from) { useful & tables.line(king, from) } else { useful }
        };

        for from in movers & self.by_role(Role::Pawn) {
            let captures = tables.pawn(color, from) & occupied;
            visit(Role::Pawn, from, (captures | pawn_pushes(color, from, occupied)) & allowed(from));
        }
        if let Some(target) = self.en_passant().filter(|&target| to.has(target)) {
            for from in movers & self.en_passant_capturers(tables, target) {
                visit(Role::Pawn, from, target.bit());
            }
        }
        for from in movers & self.by_role(Role::Knight) & !pinned {
            visit(Role::Knight, from, tables.knight(from) & useful);
        }
        for from in movers & self.by_role(Role::Bishop) {
            visit(Role::Bishop, from, tables.bishop(from, occupied) & allowed(from));
        }
        for from in movers & self.by_role(Role::Rook) {
            visit(Role::Rook, from, tables.rook(from, occupied) & allowed(from));
        }
        for from in movers & self.by_role(Role::Queen) {
            let attacks = tables.bishop(from, occupied) | tables.rook(from, occupied);
            visit(Role::Queen, from, attacks & allowed(from));
        }
    }

    fn king_targets(&self, tables: &Tables, to: Bitboard) -> Bitboard {
        let (own, king) = (self.by_color(self.turn()), self.king(self.turn()));
        // The king can't hide from a slider behind the square that it leaves.
        let others = self.occupied() ^ king.bit();
        let mut targets = Bitboard::EMPTY;
        for step in tables.king(king) & to & !own {
            if self.is_safe_for_king(tables, step, others) {
                targets |= step.bit();
            }
        }
        let steps = targets & !others;
        for rook in self.castling_rooks() & own {
            if (tables.between(king, rook) & others).is_empty() && !self.in_check() {
                let castling = Castling::new(king, rook);
                if self.can_castle_now(tables, castling, steps) {
                    targets |= castling.to_move().to.bit() & to;
                }
            }
        }
        targets
    }

    /// For a king that is not in check, with nothing between it and its rook, and some `safe` steps.
    #[inline]
    fn can_castle_now(&self, tables: &Tables, Castling { king, rook }: Castling, safe: Bitboard) -> bool {
        // Nor can it hide behind its rook.
        let others = self.occupied() ^ king.from.bit() ^ rook.from.bit();
        let way = (tables.between(king.from, king.to) & !safe) | king.to.bit();
        ((way | rook.to.bit()) & others).is_empty()
            && way.into_iter().all(|square| self.is_safe_for_king(tables, square, others))
    }

    #[inline]
    fn is_safe_for_king(&self, tables: &Tables, square: Square, occupied: Bitboard) -> bool {
        let color = self.turn();
        let enemies = self.by_color(!color);
        let leapers = (tables.pawn(color, square) & self.by_role(Role::Pawn))
            | (tables.knight(square) & self.by_role(Role::Knight))
            | (tables.king(square) & self.by_role(Role::King));
        let diagonal = tables.diagonals(square) & self.diagonal_sliders() & enemies;
        let straight = tables.rank_and_file(square) & self.straight_sliders() & enemies;
        (leapers & enemies).is_empty()
            && (diagonal | straight)
                .into_iter()
                .all(|slider| (tables.between(square, slider) & occupied).any())
    }
}

/// The empty squares that a pawn can walk to.
#[inline]
pub(super) fn pawn_pushes(color: Color, from: Square, occupied: Bitboard) -> Bitboard {
    let single = from.bit().ahead(color) & !occupied;
    let third_rank = Bitboard::rank(color.pick(2, 5));
    single | ((single & third_rank).ahead(color) & !occupied)
}
