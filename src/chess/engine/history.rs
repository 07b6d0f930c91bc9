//! The history heuristic and correction history: which moves cause cut-offs, and how the evaluation errs.
//!
//! A move's history score is called its merit.

use super::threats::Threats;
use crate::chess::rules::{Color, Move, Position, Role, Square};

/// Every kind of piece, of either colour, on every square.
const ARRIVALS: usize = 2 * 6 * 64;
/// Merits stay within this, either way.
const MAX_MERIT: i32 = 16_384;
const STRUCTURE_BITS: u32 = 13;
/// Corrections are kept in this fraction of a hundredth of a pawn.
const CORRECTION_GRAIN: i32 = 128;
const MAX_CORRECTION: i32 = 48 * CORRECTION_GRAIN;

/// A move reduced to which piece arrives where.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival(u16);

impl Arrival {
    /// Stands for a null move or for none: no white pawn ever arrives on a1.
    pub const NONE: Arrival = Arrival(0);

    pub fn of(position: &Position, mv: Move) -> Arrival {
        Arrival::of_role(position.turn(), position.role_at(mv.from).unwrap_or(Role::Pawn), mv)
    }

    fn of_role(color: Color, role: Role, mv: Move) -> Arrival {
        Arrival(((color.index() * 6 + role.index()) * 64 + mv.to.index()) as u16)
    }

    pub fn is_none(self) -> bool {
        self.0 == Arrival::NONE.0
    }

    pub fn square(self) -> Option<Square> {
        (!self.is_none()).then(|| Square::from_index(self.index()))
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What a quiet move's merit depends on, beside the move itself.
#[derive(Clone, Copy, Default)]
pub(super) struct MoveContext {
    /// The last move and the one before it.
    pub recent: [Arrival; 2],
    pub threats: Threats,
}

pub(super) struct History {
    /// By side, threats, origin and destination.
    quiet: Vec<i16>,
    /// By an earlier move and the move that follows it.
    continuation: Vec<i16>,
    /// Capture history: by the move and its victim.
    noisy: Vec<i16>,
    /// By side to move and a hash of the pawns, of one side's pieces, or of the last two moves.
    correction: Vec<i16>,
}

impl History {
    pub fn new() -> History {
        History {
            quiet: vec![0; 2 * 4 * 64 * 64],
            continuation: vec![0; ARRIVALS * ARRIVALS],
            noisy: vec![0; ARRIVALS * 6],
            correction: vec![0; 8 << STRUCTURE_BITS],
        }
    }

    #[inline]
    pub fn quiet_merit(&self, color: Color, role: Role, mv: Move, context: &MoveContext) -> i32 {
        let [reply, follow_up] = continuation_indices(Arrival::of_role(color, role, mv), context.recent);
        let continuations = i32::from(self.continuation[reply]) + i32::from(self.continuation[follow_up]);
        i32::from(self.quiet[quiet_index(color, mv, context)]) + continuations
    }

    pub fn noisy_merit(&self, position: &Position, mv: Move) -> i32 {
        i32::from(self.noisy[noisy_index(position, mv)])
    }

    /// Raises a move's merit, or lowers it for a negative `bonus`.
    pub fn reward(&mut self, position: &Position, mv: Move, context: &MoveContext, bonus: i32) {
        if is_noisy(position, mv) {
            nudge(&mut self.noisy[noisy_index(position, mv)], bonus);
        } else {
            self.reward_quiet(self.entries(position, mv, context), bonus);
        }
    }

    /// Where a quiet move's merit is kept, so that a later ply can reward it.
    pub fn entries(&self, position: &Position, mv: Move, context: &MoveContext) -> Entries {
        let continuations = continuation_indices(Arrival::of(position, mv), context.recent);
        Entries { quiet: quiet_index(position.turn(), mv, context), continuations }
    }

    pub fn reward_quiet(&mut self, entries: Entries, bonus: i32) {
        nudge(&mut self.quiet[entries.quiet], bonus);
        for index in entries.continuations {
            nudge(&mut self.continuation[index], bonus);
        }
    }

    /// Like [`History::reward_quiet`], for a lesson that holds whatever moves came before.
    pub fn reward_alone(&mut self, entries: Entries, bonus: i32) {
        nudge(&mut self.quiet[entries.quiet], bonus);
    }

    /// By how much searches have lately differed from the evaluation in positions like this one.
    pub fn correction(&self, position: &Position, recent: [Arrival; 2]) -> i32 {
        let parts = structure_indices(position, recent).map(|index| i32::from(self.correction[index]));
        (4 * parts[0] + 3 * (parts[1] + parts[2] + parts[3])) / (4 * CORRECTION_GRAIN)
    }

    /// Notes that a search of some depth scored a position `error` above its corrected evaluation.
    pub fn correct(&mut self, position: &Position, recent: [Arrival; 2], depth: i32, error: i32) {
        let step = (error * depth.min(12)).clamp(-MAX_CORRECTION / 4, MAX_CORRECTION / 4);
        for index in structure_indices(position, recent) {
            let old = i32::from(self.correction[index]);
            self.correction[index] = (old + step - old * step.abs() / MAX_CORRECTION) as i16;
        }
    }
}

/// The places of one quiet move in a [`History`].
#[derive(Clone, Copy)]
pub(super) struct Entries {
    quiet: usize,
    continuations: [usize; 2],
}

/// What a move's merit gains by a cut-off at some depth.
pub(super) fn bonus(depth: i32) -> i32 {
    (280 * depth - 130).min(2_000)
}

/// Whether a move captures or promotes.
pub(super) fn is_noisy(position: &Position, mv: Move) -> bool {
    mv.promotion.is_some() || position.captured(mv).is_some()
}

/// Moves a merit by less the nearer it is to its bound, so that old lessons fade.
fn nudge(merit: &mut i16, bonus: i32) {
    *merit += (bonus - i32::from(*merit) * bonus.abs() / MAX_MERIT) as i16;
}

fn quiet_index(color: Color, mv: Move, context: &MoveContext) -> usize {
    ((color.index() * 4 + context.threats.along(mv)) * 64 + mv.from.index()) * 64 + mv.to.index()
}

fn continuation_indices(arrival: Arrival, recent: [Arrival; 2]) -> [usize; 2] {
    recent.map(|earlier| earlier.index() * ARRIVALS + arrival.index())
}

fn noisy_index(position: &Position, mv: Move) -> usize {
    Arrival::of(position, mv).index() * 6 + position.role_at(mv.to).map_or(0, Role::index)
}

fn structure_indices(position: &Position, recent: [Arrival; 2]) -> [usize; 4] {
    let pawns = position.by_role(Role::Pawn);
    let pieces = |color| position.by_color(color) & !pawns;
    let last_moves = (recent[0].index() * ARRIVALS + recent[1].index()) as u64;
    let structures = [pawns.0, pieces(Color::White).0, pieces(Color::Black).0, last_moves];
    std::array::from_fn(|kind| {
        let bits = structures[kind];
        let hash = (bits ^ (bits >> 29)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - STRUCTURE_BITS);
        ((kind * 2 + position.turn().index()) << STRUCTURE_BITS) + hash as usize
    })
}
