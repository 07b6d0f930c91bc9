//! The safety of the kings.

use super::pawns::ahead_of;
use super::reach::Reach;
use super::tally::{Tally, size};
use super::terms;
use crate::chess::rules::{Bitboard, Color, Position, Role, Square, Tables};

/// Nine squares about a king, moved in from the edge.
#[inline(always)]
pub(super) fn surroundings(tables: &Tables, king: Square) -> Bitboard {
    let centre = Square::new(king.file().clamp(1, 6), king.rank().clamp(1, 6));
    tables.king(centre) | centre.bit()
}

/// Notes the pawns of both sides in front of `color`'s king.
#[inline(always)]
pub(super) fn note_shelter(position: &Position, color: Color, tally: &mut impl Tally) {
    let king = position.king(color);
    let front = ahead_of(Bitboard::rank(king.rank()), color);
    let centre = king.file().clamp(1, 6);
    for file in centre - 1..centre + 2 {
        let ranks_to_pawn = |owner| {
            let pawns = (position.pieces(owner, Role::Pawn) & front & Bitboard::file(file)).0;
            let nearest = color.pick(pawns, pawns.swap_bytes());
            Bitboard(nearest).first().map_or(0, |pawn| usize::from(pawn.rank() - king.seen_by(color).rank()))
        };
        tally.add(
            terms::SHELTER,
            [usize::from(file != king.file()), ranks_to_pawn(color), ranks_to_pawn(!color)],
        );
    }
}

/// Notes `color`'s attack on the other king.
#[inline(always)]
pub(super) fn note_attack(
    position: &Position,
    tables: &Tables,
    color: Color,
    [own, enemy]: [&Reach; 2],
    tally: &mut impl Tally,
) {
    let (king, enemies) = (position.king(!color), position.by_color(!color));
    let thinly_held = !enemy.twice & (!enemy.all | enemy.of(Role::King) | enemy.of(Role::Queen));
    let holes = size(surroundings(tables, king) & own.all & thinly_held);
    tally.add(terms::KING_HOLES, [holes, size(enemy.of(Role::King) & !enemies & !own.all)]);

    let (diagonal, straight) =
        (tables.bishop(king, position.occupied()), tables.rook(king, position.occupied()));
    let open = !position.by_color(color);
    let knight = tables.knight(king) & own.of(Role::Knight) & open;
    let bishop = diagonal & own.of(Role::Bishop) & open;
    let rook = straight & own.of(Role::Rook) & open;
    let queen = (diagonal | straight) & own.of(Role::Queen) & open;
    let safe = !enemy.all | (thinly_held & own.twice);
    let any = |squares: Bitboard| usize::from(squares.any());
    let checks = [any(knight & safe), any(bishop & safe), any(rook & safe), any(queen & safe)];
    let turn = usize::from(position.turn() == color);
    tally.add(terms::SAFE_CHECK, [turn, checks[0], checks[1], checks[2], checks[3]]);
    tally.add(terms::UNSAFE_CHECK, [any(knight & !safe), any(bishop & !safe), any(rook & !safe)]);
    let attack = own.king_attack + 2 * holes + 4 * checks.iter().sum::<usize>();
    tally.add(terms::KING_DANGER, [any(position.pieces(color, Role::Queen)), attack / 2]);

    let snipers = (tables.diagonals(king) & position.diagonal_sliders())
        | (tables.rank_and_file(king) & position.straight_sliders());
    for sniper in snipers & !open {
        let shields = tables.between(king, sniper) & position.occupied();
        if let Some(shield) = (shields & enemies).first().filter(|_| !shields.several()) {
            tally.add(terms::PIN, [position.role_at(shield).map_or(0, Role::index)]);
        }
    }
}
