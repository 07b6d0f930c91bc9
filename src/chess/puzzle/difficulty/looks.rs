//! What a person sees without calculating: the kind of a move, and what else catches the eye.

use super::scale::{count, flag, points};
use crate::chess::puzzle::attacks::{attackers, attacks, is_en_prise, is_loose, pins};
use crate::chess::puzzle::material::{exchange, gain, lead};
use crate::chess::puzzle::motifs::{discovers_check, exploits_pin, motifs, threatened};
use crate::chess::puzzle::solution::{Ply, Solution};
use crate::chess::puzzle::theme::Theme;
use crate::chess::rules::{Color, Move, Position, Role, Square};

pub(super) const NEIGHBOUR_INPUTS: usize = 10;

/// Of the whole puzzle: its length and themes, the material, and the kings' safety.
pub(super) fn of_puzzle(solution: &Solution) -> Vec<f32> {
    let (start, end, solver) = (solution.start(), solution.end(), solution.solver());
    let (themes, steps) = (motifs(solution), solution.steps().len());
    let mut inputs = vec![
        count(steps),
        flag(steps == 1),
        flag(steps == 2),
        flag(end.is_checkmate()),
        points(lead(start, solver)),
        points(lead(end, solver)),
        points(lead(end, solver) - lead(start, solver)),
        flag(start.castling_rooks().any()),
        flag(start.occupied() == start.by_role(Role::Pawn) | start.by_role(Role::King)),
        count(
            solution
                .steps()
                .fold(0, |squares, ply| squares | ply.mv.from.bit().0 & start.by_color(solver).0)
                .count_ones() as usize,
        ),
    ];
    inputs.extend(
        Theme::ALL
            .iter()
            .take_while(|&&theme| theme != Theme::MateIn1)
            .map(|&theme| flag(themes.contains(theme))),
    );
    inputs.extend(Role::ALL[..5].iter().map(|&role| count(start.by_role(role).count() as usize)));
    inputs.extend([start, end].into_iter().flat_map(|position| king_danger(position, !solver)));
    inputs.extend(king_danger(start, solver));
    inputs
}

fn king_danger(position: &Position, color: Color) -> [f32; 4] {
    let king = position.king(color);
    let (ring, own) = (attacks(position, king), position.by_color(color));
    let besiegers = ring
        .into_iter()
        .fold(position.checkers() & !own, |all, square| all | attackers(position, square, !color));
    [
        count(usize::from(king.seen_by(color).rank())),
        count((ring & !own).count() as usize),
        count(besiegers.count() as usize),
        count(ring.into_iter().filter(|&square| attackers(position, square, !color).any()).count()),
    ]
}

/// Of the move itself.
pub(super) fn of_move(ply: &Ply) -> Vec<f32> {
    let &Ply { ref before, mv, ref after } = ply;
    let (solver, net) = (before.turn(), exchange(before, mv));
    let (rank, king) = (|square: Square| square.seen_by(solver).rank(), before.king(!solver));
    let mut inputs = Role::ALL.map(|role| flag(before.role_at(mv.from) == Some(role))).to_vec();
    inputs.extend([
        flag(after.in_check()),
        flag(after.is_checkmate()),
        flag(discovers_check(ply)),
        flag(after.checkers().several()),
        flag(gain(before, mv) > 0),
        flag(gain(before, mv) == 0 && !after.in_check()),
        points(gain(before, mv)),
        points(net.max(0)),
        points(net.min(0)),
        flag(net < 0),
        flag(mv.promotion.is_some()),
        flag(mv.promotion.is_some_and(|role| role != Role::Queen)),
        flag(rank(mv.to) < rank(mv.from)),
        flag(rank(mv.to) == rank(mv.from)),
        flag(mv.to.file() == mv.from.file()),
        flag(rank(mv.to) == 7),
        f32::from(rank(mv.to)),
        count(mv.from.distance(mv.to).into()),
        count(mv.to.distance(king).into()),
        count(mv.from.distance(king).into()),
        flag(is_en_prise(before, mv.from)),
        flag(is_en_prise(after, mv.to)),
        flag(is_loose(after, mv.to)),
        count(attackers(after, mv.to, !solver).count() as usize),
        count(threatened(ply)),
        flag(exploits_pin(after)),
        count(pins(after, !solver).count()),
    ]);
    inputs
}

/// Of the other moves: the solver's, and what each side threatens before and after this one.
pub(super) fn of_choices(ply: &Ply) -> Vec<f32> {
    let mut inputs = vec![flag(ply.before.in_check())];
    inputs.extend(forcing(&ply.before, Some(ply.mv)));
    inputs.extend(forcing(&ply.after, None));
    for position in [ply.before, ply.after] {
        inputs.extend(position.pass().map_or([0.0; 7], |passed| forcing(&passed, None)));
    }
    let moves = ply.before.legal_moves();
    inputs.push(count(moves.iter().filter(|mv| mv.to == ply.mv.to).count()));
    inputs.push(count(
        moves.iter().filter(|&&mv| mv.from == ply.mv.from && ply.before.play(mv).in_check()).count(),
    ));
    inputs
}

/// How many moves, checks and captures there are, and what the best of them gives.
fn forcing(position: &Position, except: Option<Move>) -> [f32; 7] {
    let moves: Vec<_> = position.legal_moves().into_iter().filter(|&mv| Some(mv) != except).collect();
    let checks: Vec<_> = moves.iter().copied().filter(|&mv| position.play(mv).in_check()).collect();
    let captures: Vec<_> = moves.iter().copied().filter(|&mv| gain(position, mv) > 0).collect();
    [
        count(moves.len()),
        count(checks.len()),
        count(checks.iter().filter(|&&mv| exchange(position, mv) >= 0).count()),
        flag(checks.iter().any(|&mv| position.play(mv).is_checkmate())),
        count(captures.len()),
        points(captures.iter().map(|&mv| exchange(position, mv)).fold(0, i32::max)),
        points(captures.iter().map(|&mv| gain(position, mv)).fold(0, i32::max)),
    ]
}

/// Of the opponent's move before or after the solver's, and how the two bear on each other.
pub(super) fn of_neighbour(ply: &Ply, neighbour: Option<&Ply>) -> [f32; NEIGHBOUR_INPUTS] {
    let Some(&Ply { ref before, mv, ref after }) = neighbour else { return [0.0; NEIGHBOUR_INPUTS] };
    [
        1.0,
        flag(mv.to == ply.mv.to),
        flag(after.in_check()),
        flag(before.role_at(mv.from) == Some(Role::King)),
        points(before.role_at(mv.from).map_or(0, Role::points)),
        points(gain(before, mv)),
        points(exchange(before, mv).min(0)),
        flag(attacks(before, mv.from).has(ply.mv.to)),
        flag(attacks(after, mv.to).has(ply.mv.from)),
        flag(attacks(&ply.after, ply.mv.to).has(mv.to)),
    ]
}
