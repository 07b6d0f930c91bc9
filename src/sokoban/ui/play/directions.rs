//! Playing forwards and backwards: changing between the two games, and joining them.

use super::state::{Assist, Play};
use crate::game::Context;
use crate::sokoban::advice::meeting;
use crate::sokoban::rules::history::History;
use crate::sokoban::rules::level::Position;
use crate::sokoban::rules::sketch::{Sketch, Square};
use crate::sokoban::ui::text;

impl Play {
    /// Puts the game of this direction on the board. The other waits as it is.
    pub(super) fn face(&mut self, is_reverse: bool) {
        if self.history.is_reverse() != is_reverse {
            let wanted =
                self.other.take().unwrap_or_else(|| History::begin(self.level().clone(), is_reverse));
            self.other = Some(std::mem::replace(&mut self.history, wanted));
        }
    }

    pub(super) fn change_direction(&mut self, cx: &mut Context) {
        self.assist.stop(cx);
        (self.playback, self.assist) = (None, Assist::default());
        let is_reverse = !self.history.is_reverse();
        self.stop_watching(cx);
        if self.is_won() && is_reverse {
            self.restart(cx);
        }
        self.face(is_reverse);
        // A game that was won earlier is not celebrated again.
        self.win = self.history.is_won().then(Default::default);
        self.jump(cx, &|_| {});
        cx.announce(if self.history.is_reverse() { text::HOW_TO_PULL } else { text::FORWARDS });
    }

    /// Where the two games have met, puts the solution that they make on the board, and returns true.
    pub(super) fn join_directions(&mut self, cx: &mut Context) -> bool {
        let has_pulled = |game: &History| game.is_reverse() && game.pushes() > 0;
        if self.watching
            || self.history.is_won()
            || !(has_pulled(&self.history) || self.other.as_ref().is_some_and(has_pulled))
        {
            return false;
        }
        let other = self.other.get_or_insert_with(|| History::new(self.history.level().clone()));
        let Some(moves) = meeting::solution(&self.history, other) else { return false };
        let credit = if other.pushes() == 0 {
            self.history.credit()
        } else {
            self.history.credit().max(other.credit())
        };
        self.face(false);
        // The reverse game has done its work, and stays in My games as it last was.
        self.other = None;
        self.load(&moves, false, credit, cx);
        self.jump(cx, &|history| history.seek(usize::MAX));
        self.assist.remark = text::JOINED.into();
        true
    }

    /// The board as it is shown. In reverse, the boxes' aims are the squares on which the level has them.
    pub(super) fn sketch(&self, position: &Position) -> Sketch {
        let (level, mut sketch) = (self.level(), self.level().sketch(position));
        for cell in level.cells().filter(|&cell| self.history.is_reverse() && level.is_floor(cell)) {
            let square = if position.boxes[cell] { Square::Box } else { sketch.squares[cell] };
            sketch.squares[cell] = square.with_goal(level.start().boxes[cell]);
        }
        sketch
    }
}
