//! The board under a player's hand. It turns clicks, drags and keys into a chosen move, and
//! leaves playing it to its owner.

mod diagram;
mod drag;
mod grid;
mod motion;
mod paint;
mod pieces;
mod pointer;
mod sketch;

pub use diagram::paint_diagram;
use drag::Drag;
pub(crate) use grid::{DARK, Grid, LIGHT, Press};
use motion::Motion;
pub(crate) use paint::Scene;
pub(crate) use pieces::{paint_piece, paint_side_disc};
pub(crate) use sketch::Hue;
pub use sketch::Sketch;

use super::notation::Notation;
use super::text;
use crate::chess::rules::{Bitboard, Castling, Color, Move, Position, Role, Square};
use crate::game::{Context, Dir, Millis, Text};

pub(crate) struct Board {
    position: Position,
    last_move: Option<Move>,
    /// Whose pieces may be picked up. Out of turn, their moves are premoves.
    mover: Option<Color>,
    selected: Option<Square>,
    cursor: Option<Square>,
    drag: Option<Drag>,
    /// A pawn's move that waits for the choice of a piece.
    promotion: Option<Move>,
    premove: Option<Move>,
    /// Where the player has just put a piece down, so that it needs no glide.
    dropped: Option<Square>,
    /// When the king's safety forbade the latest attempt at a move, and how.
    refused: Option<(Millis, Text)>,
    /// What the player has drawn in this position.
    pub sketches: Vec<Sketch>,
    /// While there is one, any press draws.
    pen: Option<Hue>,
    /// The square on which the keyboard has begun an arrow.
    pen_down: Option<Square>,
    motion: Motion,
}

impl Board {
    pub fn new(position: Position) -> Board {
        Board {
            position,
            last_move: None,
            mover: None,
            selected: None,
            cursor: None,
            drag: None,
            promotion: None,
            premove: None,
            dropped: None,
            refused: None,
            sketches: Vec::new(),
            pen: None,
            pen_down: None,
            motion: Motion::default(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Changes the position; the pieces glide if it is told the time. Only a piece that is held
    /// while the opponent moves stays in the hand.
    pub fn show(&mut self, position: Position, last_move: Option<Move>, now: Option<Millis>) {
        self.motion = now.map(|now| Motion::between(&self.position, &position, now)).unwrap_or_default();
        if let Some(dropped) = self.dropped.take() {
            self.motion.glides.retain(|glide| glide.1 != dropped);
            self.motion.fades.retain(|fade| fade.0 != dropped);
        }
        let is_reply =
            self.is_premoving() && last_move.and_then(|mv| self.position.try_play(mv)) == Some(position);
        if !is_reply {
            self.premove = None;
        }
        (self.position, self.last_move, self.promotion, self.refused) = (position, last_move, None, None);
        self.selected = self.selected.filter(|&square| is_reply && self.is_movable(square));
        self.drag = self.drag.filter(|_| self.selected.is_some());
        self.sketches.clear();
        self.pen_down = None;
    }

    pub fn pen(&self) -> Option<Hue> {
        self.pen
    }

    pub fn set_pen(&mut self, pen: Option<Hue>) {
        self.pen = pen;
        self.cancel();
    }

    /// The first press on a square begins an arrow, and the second ends it.
    fn press_pen(&mut self, to: Square, hue: Hue, cx: &mut Context) {
        match self.pen_down.take() {
            Some(from) => Sketch { from, to, hue }.toggle_in(&mut self.sketches),
            None => {
                self.pen_down = Some(to);
                cx.announce(text::ARROW_BEGUN.with(&[&to]));
            }
        }
    }

    pub fn set_mover(&mut self, mover: Option<Color>) {
        if std::mem::replace(&mut self.mover, mover) != mover {
            self.cancel();
        }
    }

    /// Drops whatever is half done, and tells whether anything was.
    pub fn cancel(&mut self) -> bool {
        (self.drag, self.refused) = (None, None);
        let was_drawing = self.pen_down.take().is_some();
        was_drawing
            | self.selected.take().is_some()
            | self.promotion.take().is_some()
            | self.premove.take().is_some()
    }

    pub fn selected(&self) -> Option<Square> {
        self.selected
    }

    /// Where the selected piece may go.
    pub fn targets(&self) -> Bitboard {
        match self.selected {
            Some(from) if self.is_premoving() => self.position.premove_targets(from),
            Some(from) => self.position.targets(from),
            None => Bitboard::EMPTY,
        }
    }

    pub fn can_move(&self) -> bool {
        self.mover == Some(self.position.turn())
    }

    fn is_premoving(&self) -> bool {
        self.mover == Some(!self.position.turn())
    }

    fn is_movable(&self, square: Square) -> bool {
        self.mover.is_some_and(|mover| self.position.by_color(mover).has(square))
    }

    pub fn is_promoting(&self) -> bool {
        self.promotion.is_some()
    }

    pub fn refusal(&self) -> Option<Text> {
        self.refused.map(|(_, reason)| reason)
    }

    /// Whether the selected piece is a king that may yet castle as only Chess960 does.
    pub fn holds_shuffled_king(&self) -> bool {
        let castlings = self.mover.into_iter().flat_map(|mover| self.position.castlings(mover));
        castlings
            .map(Castling::onto_rook)
            .any(|mv| Some(mv.from) == self.selected && self.meant_castling(mv) == Some(mv))
    }

    /// The premove, once its turn has come and if it is legal then.
    pub fn take_premove(&mut self) -> Option<Move> {
        let can_move = self.can_move();
        self.position.resolve(self.premove.take_if(|_| can_move)?)
    }

    pub fn has_cursor(&self) -> bool {
        self.cursor.is_some()
    }

    pub fn hide_cursor(&mut self) -> bool {
        self.cursor.take().is_some()
    }

    /// Moves the keyboard's cursor, or brings it out on the king's pawn.
    pub fn move_cursor(&mut self, grid: Grid, dir: Dir, cx: &mut Context) {
        let home = Square::new(4, self.mover.unwrap_or(grid.bottom).pick(1, 6));
        let square = self.cursor.map_or(self.selected.unwrap_or(home), |square| grid.step(square, dir));
        self.cursor = Some(square);
        cx.announce(self.describe(square));
    }

    pub fn press_cursor(&mut self, cx: &mut Context) -> Option<Move> {
        self.press(self.cursor?, cx)
    }

    /// A click on a square: it selects, moves, reselects or cancels.
    pub fn press(&mut self, square: Square, cx: &mut Context) -> Option<Move> {
        (self.refused, self.dropped) = (None, None);
        if let Some(hue) = self.pen {
            self.press_pen(square, hue, cx);
            return None;
        }
        if self.is_promoting() {
            let role = self.choice_at(square);
            return self.promote(role, cx);
        }
        self.premove = None;
        let previous = self.selected.take();
        if let Some(from) = previous {
            match self.meaning(from, square) {
                // A premove onto one's own piece, to take back on it, needs a drag.
                Some(mv) if !self.is_movable(mv.to) || self.meant_castling(mv).is_some() => {
                    return self.propose(mv, cx);
                }
                _ => self.refuse_if_check(from, square, cx),
            }
        }
        if previous != Some(square) && self.is_movable(square) {
            self.selected = Some(square);
            let mut targets = String::new();
            for target in self.targets() {
                text::append(&mut targets, ", ", &self.as_target(target, target.to_string()));
            }
            let row = if targets.is_empty() { text::CANNOT_MOVE } else { text::CAN_GO_TO };
            cx.announce(row.with(&[&text::on_square(square, self.position.piece_at(square)), &targets]));
            if targets.is_empty() && self.position.in_check() {
                self.refused = Some((cx.now, text::CHECK_FORBIDS));
            }
        }
        None
    }

    /// Ends the choice of a piece. With none, the pawn goes back.
    pub fn promote(&mut self, role: Option<Role>, cx: &mut Context) -> Option<Move> {
        let mv = self.promotion.take()?;
        let role = role.filter(|role| Role::PROMOTIONS.contains(role))?;
        self.dropped = Some(mv.to);
        self.propose(Move { promotion: Some(role), ..mv }, cx)
    }

    /// The four pieces on offer, down the file from the pawn's new square.
    fn choices(&self) -> impl Iterator<Item = (Square, Role)> {
        let to = self.promotion.map(|mv| mv.to);
        (0..).zip(Role::PROMOTIONS).filter_map(move |(step, role)| {
            Some((to?.offset(0, if to?.rank() == 0 { step } else { -step })?, role))
        })
    }

    fn choice_at(&self, square: Square) -> Option<Role> {
        self.choices().find(|choice| choice.0 == square).map(|choice| choice.1)
    }

    /// The move, but for its promotion, that is meant by taking a piece to a square.
    fn meaning(&self, from: Square, to: Square) -> Option<Move> {
        let mv = Move::new(from, to);
        if self.can_move() {
            return if self.position.targets(from).has(to) { Some(mv) } else { self.position.resolve(mv) };
        }
        self.meant_castling(mv).or(self.position.premove_targets(from).has(to).then_some(mv))
    }

    fn meant_castling(&self, mv: Move) -> Option<Move> {
        self.position.meant_castling(self.mover?, mv)
    }

    fn propose(&mut self, mv: Move, cx: &mut Context) -> Option<Move> {
        if mv.promotion.is_none() && self.position.is_promotion(mv.from, mv.to) {
            self.promotion = Some(mv);
            cx.announce(text::promotion_prompt(Notation::of(cx).letters));
        } else if self.can_move() {
            return Some(mv);
        } else {
            (self.premove, self.dropped) = (Some(mv), None);
            cx.announce(text::PREMOVE.with(&[&mv.from, &mv.to]));
        }
        None
    }

    /// Shows the king where nothing but check stands in the way of a move, or Chess960's castling fails.
    fn refuse_if_check(&mut self, from: Square, to: Square, cx: &mut Context) {
        let (position, mv) = (&self.position, Move::new(from, to));
        if self.can_move() && self.is_movable(to) && self.meant_castling(mv) == Some(mv) {
            return self.refuse(text::CANNOT_CASTLE, cx);
        }
        if !self.can_move() || self.is_movable(to) || !position.premove_targets(from).has(to) {
            return;
        }
        let files = i32::from(to.file()) - i32::from(from.file());
        let ranks = i32::from(to.rank()) - i32::from(from.rank());
        let distance = files.abs().max(ranks.abs());
        let is_clear = |steps: i32| {
            let mut path =
                (1..=steps).filter_map(|step| from.offset(files.signum() * step, ranks.signum() * step));
            path.all(|square| !position.occupied().has(square))
        };
        let is_otherwise_sound = match position.role_at(from) {
            Some(Role::Knight) => true,
            Some(Role::Pawn) if files == 0 => is_clear(distance),
            Some(Role::Pawn) => position.occupied().has(to) || position.en_passant() == Some(to),
            Some(Role::King) if distance == 2 => is_clear(if files < 0 { 3 } else { 2 }),
            _ => is_clear(distance - 1),
        };
        if is_otherwise_sound {
            self.refuse(text::CHECK_FORBIDS, cx);
        }
    }

    fn refuse(&mut self, reason: Text, cx: &mut Context) {
        self.refused = Some((cx.now, reason));
        cx.announce(reason);
        cx.vibrate(40);
    }

    /// Words for a target of the selected piece, which say so if it castles there.
    fn as_target(&self, square: Square, words: String) -> String {
        let castles = self.selected.and_then(|from| self.meant_castling(Move::new(from, square))).is_some();
        if castles { text::CASTLING_TARGET.with(&[&words]) } else { words }
    }

    /// A square in words.
    pub fn describe(&self, square: Square) -> String {
        if let Some(role) = self.choice_at(square) {
            return text::PROMOTE_TO.with(&[&text::role(role)]);
        }
        let content = text::on_square(square, self.position.piece_at(square));
        if self.selected == Some(square) {
            text::SELECTED.with(&[&content])
        } else if self.targets().has(square) {
            self.as_target(square, text::TARGET.with(&[&content]))
        } else {
            content
        }
    }
}
