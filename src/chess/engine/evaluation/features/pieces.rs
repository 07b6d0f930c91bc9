//! Where the pieces stand, how freely they move, and what they threaten.

use super::king::surroundings;
use super::pawns::ahead_of;
use super::reach::Reach;
use super::{Tally, terms};
use crate::chess::engine::evaluation::endings::steps_from_centre;
use crate::chess::rules::{Bitboard, Color, Piece, Position, Role, Square, Tables};

/// Counts what can be told of each piece by itself, and gathers the side's attacks on the way.
#[inline(always)]
pub(super) fn count_pieces(
    position: &Position,
    tables: &Tables,
    color: Color,
    tally: &mut impl Tally,
) -> Reach {
    let king = position.king(color);
    let pawns = position.pieces(color, Role::Pawn);
    let mut reach = Reach::default();
    reach.include(Role::Pawn, pawns.pawn_attacks(color));
    reach.include(Role::King, tables.king(king));

    let mirror = if king.file() < 4 { 7 } else { 0 };
    let view = |square: Square| Square::new(square.file() ^ mirror, square.seen_by(color).rank());
    count_place(Role::King, view(king), tally);
    for pawn in pawns {
        count_place(Role::Pawn, view(pawn), tally);
    }
    let pawn_count = pawns.count() as i32;
    tally.add(terms::MATERIAL, 0, pawn_count);

    let stuck_pawns = pawns & position.occupied().ahead(!color);
    let safe = !(position.pieces(!color, Role::Pawn).pawn_attacks(!color) | stuck_pawns | king.bit());
    let target = surroundings(tables, position.king(!color));
    // Pieces that stand in a battery lend each other their lines.
    let queens = position.pieces(color, Role::Queen);
    let rooks = position.pieces(color, Role::Rook);
    let kinds = [
        (Role::Knight, terms::KNIGHT_MOBILITY, Bitboard::EMPTY),
        (Role::Bishop, terms::BISHOP_MOBILITY, queens),
        (Role::Rook, terms::ROOK_MOBILITY, queens | rooks),
        (Role::Queen, terms::QUEEN_MOBILITY, Bitboard::EMPTY),
    ];
    for (slot, (role, mobility_curve, see_through)) in kinds.into_iter().enumerate() {
        for square in position.pieces(color, role) {
            let attacks = tables.attacks(Piece { color, role }, square, position.occupied() ^ see_through);
            let mobility = (attacks & safe).count();
            reach.include(role, attacks);
            count_place(role, view(square), tally);
            tally.add(terms::MATERIAL, role.index(), 1);
            tally.add(terms::WITH_PAWNS, slot, pawn_count - 5);
            tally.add(terms::MOBILITY, slot, mobility as i32 - 5);
            tally.add(mobility_curve, mobility as usize, 1);
            if role <= Role::Bishop {
                tally.add(terms::KING_DISTANCE, 0, i32::from(square.distance(king)));
            }
            if (attacks & target).any() {
                let squares = (attacks & target).count() as i32;
                reach.king_attack += 2 + squares;
                tally.add(terms::KING_PRESSURE, slot, squares);
            }
        }
    }

    count_minor_posts(position, color, stuck_pawns, tally);
    for file in rooks.into_iter().map(Square::file).map(Bitboard::file) {
        if (file & pawns).is_empty() {
            tally.add(terms::ROOK_FILE, usize::from((file & position.by_role(Role::Pawn)).is_empty()), 1);
        }
    }
    reach
}

#[inline(always)]
fn count_place(role: Role, square: Square, tally: &mut impl Tally) {
    tally.add(terms::RANK, 8 * role.index() + usize::from(square.rank()), 1);
    tally.add(terms::FILE, 8 * role.index() + usize::from(square.file()), 1);
    if role != Role::Pawn {
        tally.add(terms::OFF_CENTRE, role.index() - 1, steps_from_centre(square) - 3);
    } else if square.rank() <= 4 {
        tally.add(terms::PAWN_SQUARE, square.index() - 8, 1);
    }
}

#[inline(always)]
fn count_minor_posts(position: &Position, color: Color, stuck_pawns: Bitboard, tally: &mut impl Tally) {
    let pawns = position.pieces(color, Role::Pawn);
    let (knights, bishops) = (position.pieces(color, Role::Knight), position.pieces(color, Role::Bishop));
    let contested = ahead_of(position.pieces(!color, Role::Pawn), !color).beside();
    let forward = ahead_of(Bitboard::rank(color.pick(2, 5)), color);
    let outposts = pawns.pawn_attacks(color) & forward & !contested;
    for square in (knights | bishops) & outposts {
        tally.add(terms::OUTPOST, usize::from(bishops.has(square)), 1);
    }
    let covered = (knights | bishops).ahead(color) & position.by_role(Role::Pawn);
    tally.add(terms::MINOR_BEHIND_PAWN, 0, covered.count() as i32);
    tally.add(terms::BISHOP_PAIR, 0, i32::from(bishops.several()));
    for bishop in bishops {
        let shade = if bishop.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT };
        tally.add(terms::BISHOP_PAWNS, 0, (pawns & shade & !stuck_pawns).count() as i32);
        tally.add(terms::BISHOP_PAWNS, 1, (stuck_pawns & shade).count() as i32);
    }
}

#[inline(always)]
pub(super) fn count_threats(
    position: &Position,
    color: Color,
    own: &Reach,
    enemy: &Reach,
    tally: &mut impl Tally,
) {
    let victims = position.by_color(!color) & !position.by_role(Role::King);
    let pieces = victims & !position.by_role(Role::Pawn);
    let unguarded = victims & !enemy.of(Role::Pawn);
    let threats = [
        (terms::PAWN_THREAT, own.of(Role::Pawn) & pieces),
        (terms::MINOR_THREAT, (own.of(Role::Knight) | own.of(Role::Bishop)) & (pieces | unguarded)),
        (terms::ROOK_THREAT, own.of(Role::Rook) & (unguarded | (pieces & position.by_role(Role::Queen)))),
    ];
    for (term, squares) in threats {
        for square in squares {
            tally.add(term, position.role_at(square).map_or(0, Role::index), 1);
        }
    }
    for square in victims & own.all & !enemy.all {
        tally.add(terms::HANGING, usize::from(pieces.has(square)), 1);
    }
    let steps = position.pieces(color, Role::Pawn).ahead(color) & !position.occupied();
    let safe_steps = steps & !enemy.of(Role::Pawn) & (own.all | !enemy.all);
    tally.add(terms::PAWN_PUSH_THREAT, 0, (safe_steps.pawn_attacks(color) & pieces).count() as i32);
}
