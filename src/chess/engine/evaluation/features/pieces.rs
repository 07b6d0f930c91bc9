//! Where the pieces stand, how freely they move, and what they threaten.

use super::king::surroundings;
use super::pawns::Spans;
use super::reach::Reach;
use super::tally::{Tally, size};
use super::terms;
use crate::chess::rules::{Bitboard, Color, Piece, Position, Role, Tables};

/// What all of a side's pieces are measured against.
struct Ground<'a> {
    position: &'a Position,
    tables: &'a Tables,
    spans: &'a Spans,
    color: Color,
    /// By its own pawns.
    guarded: Bitboard,
    stuck_pawns: Bitboard,
    safe: Bitboard,
    /// The enemy king's surroundings.
    target: Bitboard,
}

/// Notes what can be told of each piece by itself, and gathers the side's attacks on the way.
#[inline(always)]
pub(super) fn note_pieces(
    position: &Position,
    tables: &Tables,
    color: Color,
    spans: &Spans,
    tally: &mut impl Tally,
) -> Reach {
    let (king, pawns) = (position.king(color), position.pieces(color, Role::Pawn));
    let (guarded, stuck_pawns) = (pawns.pawn_attacks(color), pawns & position.occupied().ahead(!color));
    let safe = !(position.pieces(!color, Role::Pawn).pawn_attacks(!color) | stuck_pawns | king.bit());
    let target = surroundings(tables, position.king(!color));
    let ground = Ground { position, tables, spans, color, guarded, stuck_pawns, safe, target };

    let (knights, bishops) = (position.pieces(color, Role::Knight), position.pieces(color, Role::Bishop));
    let (rooks, queens) = (position.pieces(color, Role::Rook), position.pieces(color, Role::Queen));
    tally.add(terms::ARMY, [size(knights), size(bishops), size(rooks), size(queens)]);
    tally.add(terms::CASTLING, [size(position.castling_rooks() & position.by_color(color))]);

    let mut reach = Reach::default();
    reach.include(Role::Pawn, guarded);
    reach.include(Role::King, tables.king(king));
    // A copy for each role saves a jump that is hard to predict.
    ground.note(Role::Knight, Bitboard::EMPTY, &mut reach, tally);
    ground.note(Role::Bishop, queens, &mut reach, tally);
    ground.note(Role::Rook, queens | rooks, &mut reach, tally);
    ground.note(Role::Queen, Bitboard::EMPTY, &mut reach, tally);
    reach
}

impl Ground<'_> {
    /// Notes the pieces of one role. They see through their `battery`.
    #[inline(always)]
    fn note(&self, role: Role, battery: Bitboard, reach: &mut Reach, tally: &mut impl Tally) {
        let &Ground { position, color, spans, stuck_pawns, .. } = self;
        let (king, enemy_king) = (position.king(color), position.king(!color));
        let piece = role.index() - Role::Knight.index();
        for square in position.pieces(color, role) {
            let attacks = self.tables.attacks(Piece { color, role }, square, position.occupied() ^ battery);
            reach.include(role, attacks);
            tally.add(terms::MOBILITY, [piece, size(attacks & self.safe)]);
            let (files, ranks) =
                (square.file().abs_diff(enemy_king.file()), square.rank().abs_diff(enemy_king.rank()));
            tally.add(terms::BY_ENEMY_KING, [piece, usize::from(files), usize::from(ranks)]);
            tally.add(terms::BY_OWN_KING, [piece, usize::from(square.distance(king) - 1)]);
            let is = |set: Bitboard| usize::from(set.has(square));
            let half = usize::from(square.seen_by(color).rank() / 4);
            let file = 2 * is(spans.back(color)) + is(spans.front(!color));
            tally.add(
                terms::POST,
                [piece, half, file, 2 * is(self.guarded) + is(!spans.front(!color).beside())],
            );
            let pressure = size(attacks & self.target);
            reach.king_attack += pressure + 2 * usize::from(pressure > 0);
            tally.add(terms::KING_PRESSURE, [piece, pressure]);
            if role == Role::Bishop {
                let shade = if square.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT };
                let pawns = position.pieces(color, Role::Pawn) & shade;
                tally.add(terms::BISHOP_PAWNS, [size(pawns & !stuck_pawns), size(pawns & stuck_pawns)]);
            }
        }
    }
}

#[inline(always)]
pub(super) fn note_threats(
    position: &Position,
    color: Color,
    [own, enemy]: [&Reach; 2],
    tally: &mut impl Tally,
) {
    let turn = usize::from(position.turn() == color);
    let victims = position.by_color(!color) & !position.by_role(Role::King);
    let pieces = victims & !position.by_role(Role::Pawn);
    let by_pawns = own.of(Role::Pawn);
    let by_minors = by_pawns | own.of(Role::Knight) | own.of(Role::Bishop);
    let by_rooks = by_minors | own.of(Role::Rook);
    let by_queens = by_rooks | own.of(Role::Queen);
    let well_guarded = enemy.of(Role::Pawn) | enemy.twice | (enemy.all & !own.twice);
    for square in victims & own.all & (pieces | by_pawns | !enemy.of(Role::Pawn)) {
        let is = |set: Bitboard| usize::from(set.has(square));
        let attacker = 4 - is(by_pawns) - is(by_minors) - is(by_rooks) - is(by_queens);
        let victim = position.role_at(square).map_or(0, Role::index);
        tally.add(terms::THREAT, [turn, victim, attacker, is(enemy.all) + is(well_guarded)]);
    }
    let steps = position.pieces(color, Role::Pawn).ahead(color) & !position.occupied();
    let safe_steps = steps & !enemy.of(Role::Pawn) & (own.all | !enemy.all);
    tally.add(terms::PAWN_PUSH_THREAT, [turn, size(safe_steps.pawn_attacks(color) & pieces)]);
    let far_half = Bitboard(color.pick(u64::MAX << 32, u64::MAX >> 32));
    tally.add(terms::SPACE, [size(own.all & far_half & !enemy.of(Role::Pawn)) / 2]);
    tally.add(terms::CONTEST, [size(own.all & enemy.all & !well_guarded)]);
}
