//! Staged move ordering: the most promising moves first, generating no more than it must.

use super::exchange::{gain, nets_at_least};
use super::history::{History, MoveContext, is_noisy};
use super::threats::checking_squares;
use crate::chess::rules::{Bitboard, Move, Position, Role};

const SOUND_CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
/// For a quiet move out of a cheaper piece's reach, and against one into it.
const ESCAPE: i32 = 12_000;
const SAFE_CHECK: i32 = 8_000;
const LOSING_CAPTURE: i32 = -SOUND_CAPTURE;
/// Above this stand only captures and promotions not yet found to lose material.
const NOISY_FLOOR: i32 = SOUND_CAPTURE / 2;

/// The moves that wait their turn, with their priorities, for all plies of the line in hand.
pub(super) type Waiting = Vec<(Move, i32)>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    GenerateNoisy,
    Noisy,
    Rest,
}

/// The order: the hash move, sound captures, the killer, quiet moves by merit, losing captures.
pub(super) struct Picker {
    stage: Stage,
    /// This position's part of [`Waiting`].
    start: usize,
    end: usize,
    hash_move: Option<Move>,
    /// A quiet move that caused a cut-off at a sibling of this position.
    killer: Option<Move>,
    context: MoveContext,
    wants_quiets: bool,
    wants_losing_captures: bool,
}

impl Picker {
    /// A picker of every legal move.
    pub fn new(
        waiting: &Waiting,
        hash_move: Option<Move>,
        killer: Option<Move>,
        context: MoveContext,
    ) -> Picker {
        Picker {
            stage: Stage::HashMove,
            start: waiting.len(),
            end: waiting.len(),
            hash_move,
            killer,
            context,
            wants_quiets: true,
            wants_losing_captures: true,
        }
    }

    /// Leaves out the quiet moves not yet handed out.
    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Whether the last move handed out is a capture or promotion known not to lose material.
    pub fn gave_sound_capture(&self) -> bool {
        self.stage == Stage::Noisy
    }

    /// Leaves out all but the captures and promotions that don't lose material.
    pub fn keep_to_sound_captures(&mut self) {
        self.wants_quiets = false;
        self.wants_losing_captures = false;
    }

    #[inline]
    pub fn next(&mut self, position: &Position, waiting: &mut Waiting, history: &History) -> Option<Move> {
        // Deeper plies may have left their moves behind.
        waiting.truncate(self.end);
        let is_first = self.stage == Stage::HashMove;
        let mut mv = self.pick(position, waiting, history);
        if !is_first && mv.is_some() && mv == self.hash_move {
            mv = self.pick(position, waiting, history);
        }
        self.end = waiting.len();
        mv
    }

    fn pick(&mut self, position: &Position, waiting: &mut Waiting, history: &History) -> Option<Move> {
        if self.stage == Stage::HashMove {
            self.stage = Stage::GenerateNoisy;
            // Two positions may share a slot of the table, so its move needs checking.
            let usable = |&mv: &Move| (self.wants_quiets || is_noisy(position, mv)) && position.is_legal(mv);
            self.hash_move = self.hash_move.filter(usable);
            if self.hash_move.is_some() {
                return self.hash_move;
            }
        }
        if self.stage == Stage::GenerateNoisy {
            self.stage = Stage::Noisy;
            self.add_noisy(position, waiting, history);
        }
        if self.stage == Stage::Noisy {
            while let Some(mv) = self.take_best(waiting, NOISY_FLOOR) {
                if mv.promotion.is_none_or(|role| role == Role::Queen) && nets_at_least(position, mv, 0) {
                    return Some(mv);
                }
                if self.wants_losing_captures {
                    waiting.push((mv, LOSING_CAPTURE + gain(position, mv)));
                }
            }
            if !self.wants_losing_captures {
                return None;
            }
            self.stage = Stage::Rest;
            if self.wants_quiets {
                self.add_quiets(position, waiting, history);
            }
        }
        if !self.wants_quiets {
            self.drop_quiets(waiting);
        }
        self.take_best(waiting, i32::MIN)
    }

    fn drop_quiets(&self, waiting: &mut Waiting) {
        for index in (self.start..waiting.len()).rev() {
            if waiting[index].1 > LOSING_CAPTURE / 2 {
                waiting.swap_remove(index);
            }
        }
    }

    /// Removes the waiting move of the highest priority, if that is above `floor`.
    fn take_best(&self, waiting: &mut Waiting, floor: i32) -> Option<Move> {
        // With the index packed under the priority, the loop has no branch to mispredict.
        let entries = waiting[self.start..].iter().zip(0..);
        let best = entries
            .map(|(&(_, priority), index)| (i64::from(priority) << 32) + index)
            .fold(i64::MIN, i64::max);
        (best >> 32 > i64::from(floor)).then(|| waiting.swap_remove(self.start + best as u32 as usize).0)
    }

    fn add_noisy(&self, position: &Position, waiting: &mut Waiting, history: &History) {
        let enemies = position.by_color(!position.turn());
        let pawn_targets = enemies | noisy_pawn_steps(position);
        let noisy_pawns =
            pawn_targets.pawn_attacks(!position.turn()) | Bitboard::BACK_RANKS.ahead(!position.turn());
        let first = waiting.len();
        position.generate(
            noisy_pawns | !position.by_role(Role::Pawn),
            pawn_targets,
            #[inline(always)]
            |mut moves| {
                moves.targets &= if moves.role == Role::Pawn { pawn_targets } else { enemies };
                moves.each(|mv| waiting.push((mv, 0)));
            },
        );
        for (mv, priority) in &mut waiting[first..] {
            *priority = SOUND_CAPTURE + 16 * gain(position, *mv) + history.noisy_merit(position, *mv) / 4;
        }
    }

    fn add_quiets(&self, position: &Position, waiting: &mut Waiting, history: &History) {
        let (color, pawn_targets) = (position.turn(), !noisy_pawn_steps(position));
        position.generate(
            Bitboard::ALL,
            // In Chess960 a king castles onto its own rook.
            !position.by_color(!color),
            #[inline(always)]
            |moves| {
                let (role, from) = (moves.role, moves.from);
                let (exposed, checks) =
                    (self.context.threats.cheaper_than(role), checking_squares(position, role));
                let safe_checks = checks & !self.context.threats.all;
                let escape = ESCAPE * i32::from(exposed.has(from));
                let targets = moves.targets & if role == Role::Pawn { pawn_targets } else { Bitboard::ALL };
                for to in targets {
                    let mv = Move::new(from, to);
                    let outlook = escape - ESCAPE * i32::from(exposed.has(to))
                        + SAFE_CHECK * i32::from(safe_checks.has(to));
                    let merit = history.quiet_merit(color, role, mv, &self.context);
                    waiting.push((mv, if Some(mv) == self.killer { KILLER } else { merit + outlook }));
                }
            },
        );
    }
}

/// The squares where a pawn promotes by a step, or takes en passant.
fn noisy_pawn_steps(position: &Position) -> Bitboard {
    let color = position.turn();
    let promotions = position.pieces(color, Role::Pawn).ahead(color) & Bitboard::BACK_RANKS;
    promotions | position.en_passant().map_or(Bitboard::EMPTY, |square| square.bit())
}
