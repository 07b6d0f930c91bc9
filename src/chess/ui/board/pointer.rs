//! Dragging pieces, and drawing with the right button or the pen.

use super::drag::Drag;
use super::{Board, Grid, Hue};
use crate::chess::rules::Move;
use crate::game::{Context, Phase, Pointer, Reply};

impl Board {
    pub fn point(&mut self, pointer: &Pointer, grid: Grid, cx: &mut Context) -> (Reply, Option<Move>) {
        let drag = self.drag.as_mut().filter(|drag| drag.down.id == pointer.id);
        match (pointer.phase, drag) {
            (Phase::Move, Some(drag)) => {
                drag.at = pointer.at;
                drag.lifted |= drag.down.at.distance(pointer.at) > if pointer.touch { 8.0 } else { 3.0 };
                (Reply::Repaint, None)
            }
            (Phase::Up, Some(&mut drag)) => {
                self.drag = None;
                (Reply::Changed, self.release(Drag { at: pointer.at, ..drag }, grid, cx))
            }
            (Phase::Cancel, Some(_)) => {
                self.let_go();
                (Reply::Changed, None)
            }
            (Phase::Down, drag) => {
                let is_second_finger = drag.is_none() && self.drag.is_some() && pointer.touch;
                if is_second_finger {
                    (Reply::Ignored, None)
                } else {
                    (Reply::Changed, self.grab(pointer, grid, cx))
                }
            }
            _ => (Reply::Ignored, None),
        }
    }

    /// Ends a drag without a move.
    pub fn let_go(&mut self) {
        self.drag = None;
    }

    fn grab(&mut self, pointer: &Pointer, grid: Grid, cx: &mut Context) -> Option<Move> {
        (self.cursor, self.drag) = (None, None);
        let Some(from) = grid.square_at(pointer.at) else {
            self.cancel();
            return None;
        };
        let deselects = self.selected == Some(from);
        let pen = self.pen.or(pointer.secondary.then_some(Hue::Green));
        let pen = pen.map(|hue| if pointer.shift { Hue::Red } else { hue });
        let drag = Drag { down: *pointer, from, at: pointer.at, lifted: false, deselects, pen };
        if pen.is_some() {
            self.cancel();
            self.drag = Some(drag);
            return None;
        }
        self.sketches.clear();
        let chosen = if deselects { None } else { self.press(from, cx) };
        self.drag = self.selected.and(Some(drag));
        chosen
    }

    fn release(&mut self, drag: Drag, grid: Grid, cx: &mut Context) -> Option<Move> {
        if let Some(sketch) = drag.sketch(grid) {
            sketch.toggle_in(&mut self.sketches);
        }
        let to = grid.square_at(drag.at);
        let stays = to == Some(drag.from) || (!drag.lifted && drag.down.at.distance(drag.at) < 8.0);
        let from = self.selected.take_if(|_| !stays || (drag.deselects && !drag.lifted))?;
        let to = to.filter(|_| !stays)?;
        let Some(mv) = self.meaning(from, to) else {
            self.refuse_if_check(from, to, cx);
            return None;
        };
        self.dropped = Some(to);
        self.propose(mv, cx)
    }
}
