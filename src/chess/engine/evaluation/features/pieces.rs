//! Where the pieces stand, how freely they move, and what they threaten.

use super::king::surroundings;
use super::pawns::Spans;
use super::reach::Reach;
use super::tally::{Tally, size};
use super::terms;
use crate::chess::rules::{Bitboard, Color, Piece, Position, Role, Tables};

/// Notes what can be told of each piece by itself, and gathers the side's attacks on the way.
#[inline(always)]
pub(super) fn note_pieces(
    position: &Position,
    tables: &Tables,
    color: Color,
    spans: &Spans,
    tally: &mut Tally,
) -> Reach {
    let (king, enemy_king) = (position.king(color), position.king(!color));
    let pawns = position.pieces(color, Role::Pawn);
    let guarded = pawns.pawn_attacks(color);
    let mut reach = Reach::default();
    reach.include(Role::Pawn, guarded);
    reach.include(Role::King, tables.king(king));

    let stuck_pawns = pawns & position.occupied().ahead(!color);
    let safe = !(position.pieces(!color, Role::Pawn).pawn_attacks(!color) | stuck_pawns | king.bit());
    let (target, chased) = (surroundings(tables, enemy_king), spans.front(!color).beside());
    let (knights, bishops) = (position.pieces(color, Role::Knight), position.pieces(color, Role::Bishop));
    let (rooks, queens) = (position.pieces(color, Role::Rook), position.pieces(color, Role::Queen));
    tally.add(terms::ARMY, [size(knights), size(bishops), size(rooks), size(queens)]);
    tally.add(terms::CASTLING, [size(position.castling_rooks() & position.by_color(color))]);
    // Pieces that stand in a battery lend each other their lines.
    let kinds = [
        (Role::Knight, knights, Bitboard::EMPTY),
        (Role::Bishop, bishops, queens),
        (Role::Rook, rooks, queens | rooks),
        (Role::Queen, queens, Bitboard::EMPTY),
    ];
    for (piece, (role, squares, see_through)) in kinds.into_iter().enumerate() {
        for square in squares {
            let attacks = tables.attacks(Piece { color, role }, square, position.occupied() ^ see_through);
            reach.include(role, attacks);
            tally.add(terms::MOBILITY, [piece, size(attacks & safe)]);
            let (files, ranks) =
                (square.file().abs_diff(enemy_king.file()), square.rank().abs_diff(enemy_king.rank()));
            tally.add(terms::BY_ENEMY_KING, [piece, usize::from(files), usize::from(ranks)]);
            tally.add(terms::BY_OWN_KING, [piece, usize::from(square.distance(king) - 1)]);
            let is = |set: Bitboard| usize::from(set.has(square));
            let (half, file) = (
                usize::from(square.seen_by(color).rank() / 4),
                2 * is(spans.back(color)) + is(spans.front(!color)),
            );
            tally.add(terms::POST, [piece, half, file, 2 * is(guarded) + is(!chased)]);
            let pressure = size(attacks & target);
            reach.king_attack += pressure + 2 * usize::from(pressure > 0);
            tally.add(terms::KING_PRESSURE, [piece, pressure]);
            if role == Role::Bishop {
                let shade = if square.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT };
                tally.add(
                    terms::BISHOP_PAWNS,
                    [size(pawns & shade & !stuck_pawns), size(stuck_pawns & shade)],
                );
            }
        }
    }
    reach
}

#[inline(always)]
pub(super) fn note_threats(position: &Position, color: Color, [own, enemy]: [&Reach; 2], tally: &mut Tally) {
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
