//! Endings that features and network misjudge: mating a bare king, and leads that can't win.

use crate::chess::rules::{Bitboard, Color, Position, Role, Square};

/// The [`winnable`] of a position with no sign of a draw.
pub const FULLY_WINNABLE: i32 = 64;

/// Lifts a certain win above the same lead with play left in it.
const CERTAIN_WIN: i32 = 1_000;

/// Whether one side has a bare king, and the other the pieces to force mate.
pub fn is_mating_drill(position: &Position) -> bool {
    mating_drill(position).is_some()
}

/// The score of such a position for the side to move. It grows as the bare king is driven to a
/// corner and the other king comes near.
#[inline(always)]
pub(super) fn mating_drill(position: &Position) -> Option<i32> {
    let loser = Color::ALL.into_iter().find(|&color| !position.by_color(color).several())?;
    let winner = !loser;
    let bishops = position.by_role(Role::Bishop);
    let (light, dark) = ((bishops & Bitboard::LIGHT).any(), (bishops & !Bitboard::LIGHT).any());
    let king = position.king(loser);
    let cornered = if position.straight_sliders().any() || (light && dark) {
        20 * steps_from_centre(king)
    } else if bishops.any() && position.by_role(Role::Knight).any() {
        // Bishop and knight mate only in a corner of the bishop's colour.
        let file = if light { 7 - king.file() } else { king.file() };
        40 * i32::from((file + king.rank()).abs_diff(7)) + 5 * steps_from_centre(king)
    } else {
        return None;
    };
    let hunter = position.king(winner);
    let gap = i32::from(hunter.file().abs_diff(king.file()) + hunter.rank().abs_diff(king.rank()));
    let pawns = position.by_role(Role::Pawn).into_iter();
    let advance: i32 = pawns.map(|pawn| i32::from(pawn.seen_by(winner).rank())).sum();
    let score = CERTAIN_WIN + 130 * position.material_lead().abs() + 10 * advance + cornered - 10 * gap;
    Some(if position.turn() == winner { score } else { -score })
}

/// How much of `leader`'s lead counts, out of [`FULLY_WINNABLE`].
#[inline(always)]
pub fn winnable(position: &Position, leader: Color) -> i32 {
    let pawns = position.pieces(leader, Role::Pawn);
    let pieces =
        |color| position.by_color(color) & !position.by_role(Role::Pawn) & !position.by_role(Role::King);
    let (own, other) = (pieces(leader), pieces(!leader));
    let bishops = position.by_role(Role::Bishop);

    if pawns.is_empty() {
        let points = |pieces: Bitboard| -> i32 {
            pieces.into_iter().filter_map(|square| position.role_at(square)).map(Role::points).sum()
        };
        let only_knights = (own & !position.by_role(Role::Knight)).is_empty();
        if points(own) <= 3 || (only_knights && own.count() == 2) {
            return 1;
        }
        return if points(own) - points(other) <= 3 { 12 } else { FULLY_WINNABLE };
    }
    if (own & !bishops).is_empty() && holds_the_corner(position, leader) {
        return 2;
    }
    let one_bishop_each = (own | other) == bishops && own.any() && other.any() && bishops.count() == 2;
    if one_bishop_each && (bishops & Bitboard::LIGHT).count() == 1 {
        return 20 + 4 * pawns.count().min(8) as i32;
    }
    (44 + 5 * pawns.count() as i32).min(FULLY_WINNABLE)
}

/// Whether `leader`'s pawns all head for a corner that the other king holds, and from which no
/// bishop can drive it.
fn holds_the_corner(position: &Position, leader: Color) -> bool {
    [0, 7].into_iter().any(|file| {
        let corner = Square::new(file, (!leader).back_rank());
        let mut bishops = position.pieces(leader, Role::Bishop).into_iter();
        (position.pieces(leader, Role::Pawn) & !Bitboard::file(file)).is_empty()
            && position.king(!leader).distance(corner) <= 1
            && bishops.all(|bishop| bishop.is_light() != corner.is_light())
    })
}

/// From 0 on the four central squares to 6 in a corner.
fn steps_from_centre(square: Square) -> i32 {
    let outward = |line: u8| i32::from(line.max(7 - line) - 4);
    outward(square.file()) + outward(square.rank())
}
