//! Recognises the themes that show on the board.

use super::attacks::{attackers, attacks, between, is_en_prise, is_loose, pins, worth};
use super::solution::Ply;
use super::{Solution, Theme, Themes, lead};
use crate::chess::rules::{Bitboard, Position, Role};

/// A solution's themes, but for [`Theme::Equality`], which takes a search.
pub(super) fn motifs(solution: &Solution) -> Themes {
    let mates = solution.end().is_checkmate();
    let found = [
        (Theme::Fork, solution.sequences().any(|[ply, ..]| forks(ply))),
        (Theme::Pin, solution.steps().any(|ply| exploits_pin(&ply.after))),
        (Theme::Skewer, solution.sequences().any(skewers)),
        (
            Theme::DiscoveredAttack,
            solution.steps().any(discovers_check) || solution.sequences().any(discovers),
        ),
        (Theme::BackRankMate, mates && is_on_back_rank(solution.end())),
        (Theme::Promotion, solution.steps().any(|ply| ply.mv.promotion.is_some())),
        (Theme::Sacrifice, sacrifices(solution)),
        (Theme::mate_in(solution.steps().len()), mates),
    ];
    found.into_iter().filter_map(|(theme, is_found)| is_found.then_some(theme)).collect()
}

/// The pieces, not pawns, that the moved piece now threatens: greater ones, and loose ones that
/// can't strike first.
pub(super) fn threatened(&Ply { mv, ref after, .. }: &Ply) -> usize {
    let pieces = attacks(after, mv.to) & after.by_color(after.turn()) & !after.by_role(Role::Pawn);
    let is_threatened = |&piece: &_| {
        worth(after, piece) > worth(after, mv.to)
            || (is_loose(after, piece) && !attacks(after, piece).has(mv.to))
    };
    pieces.into_iter().filter(is_threatened).count()
}

fn forks(ply: &Ply) -> bool {
    ply.after.role_at(ply.mv.to) != Some(Role::King)
        && !is_en_prise(&ply.after, ply.mv.to)
        && threatened(ply) >= 2
}

/// Whether a pin keeps a piece of the side to move from a good capture, or from fleeing.
pub(super) fn exploits_pin(position: &Position) -> bool {
    let solver = !position.turn();
    pins(position, !solver).any(|(pinned, line)| {
        let mut spared = (attacks(position, pinned) & position.by_color(solver) & !line).into_iter();
        let mut hunters = (attackers(position, pinned, solver) & line).into_iter();
        let is_helpless = |hunter| is_loose(position, pinned) && !attacks(position, pinned).has(hunter);
        spared.any(|piece| worth(position, piece) > worth(position, pinned) || is_loose(position, piece))
            || hunters.any(|hunter| worth(position, hunter) < worth(position, pinned) || is_helpless(hunter))
    })
}

/// A greater piece steps aside, and the one behind it is taken.
fn skewers([_, reply, capture]: [&Ply; 3]) -> bool {
    let (position, Ply { mv, .. }) = (&capture.before, capture);
    position.captured(*mv).is_some()
        && reply.mv.to != mv.to
        && between(mv.from, mv.to).has(reply.mv.from)
        && worth(position, reply.mv.to) > worth(position, mv.to)
        && is_en_prise(position, mv.to)
}

pub(super) fn discovers_check(ply: &Ply) -> bool {
    (ply.after.checkers() & !ply.mv.to.bit()).any() && ply.before.castling(ply.mv).is_none()
}

/// A move opens a line, along which another piece then captures.
fn discovers([opening, reply, capture]: [&Ply; 3]) -> bool {
    let mv = capture.mv;
    capture.before.captured(mv).is_some()
        && between(mv.from, mv.to).has(opening.mv.from)
        && ![opening.mv.to, reply.mv.to].contains(&mv.to)
        && opening.mv.to != mv.from
}

/// Whether the mated king is checked along its back rank, and shut in by its own men alone.
fn is_on_back_rank(position: &Position) -> bool {
    let loser = position.turn();
    let (king, rank) = (position.king(loser), Bitboard::rank(loser.back_rank()));
    let is_walled =
        |square| position.by_color(loser).has(square) && attackers(position, square, !loser).is_empty();
    rank.has(king)
        && (position.checkers() & rank).any()
        && (attacks(position, king) & !rank).into_iter().all(is_walled)
}

/// Whether the solver is two points down on the start, even after the chance to take back.
fn sacrifices(solution: &Solution) -> bool {
    let lead = |position| lead(position, solution.solver());
    solution.sequences().any(|[.., next]| lead(&next.after) <= lead(solution.start()) - 2)
        && solution.sequences().all(|[_, reply, _]| reply.mv.promotion.is_none())
}
