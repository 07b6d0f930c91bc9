//! The whole state of a level in play.

use std::rc::Rc;

use crate::game::{Dir, Millis, Point, Stroke};
use crate::sokoban::advice::deadlock::Deadlock;
use crate::sokoban::advice::path::BoxPaths;
use crate::sokoban::rules::history::History;
use crate::sokoban::rules::level::{Cell, Position};
use crate::sokoban::rules::step::Move;
use crate::sokoban::saves::library::Set;
use crate::sokoban::ui::camera::Camera;
use crate::sokoban::worker::Rescue;

/// How long a win is celebrated.
pub(super) const WIN_MOMENT: Millis = 900.0;

pub struct Play {
    pub set: Rc<Set>,
    pub index: usize,
    /// The game on the board, and the one in the other direction, if that has begun.
    pub(super) history: History,
    pub(super) other: Option<History>,
    /// The player has had a hand in the moves, which makes them worth keeping.
    pub(super) is_own: bool,
    /// The moves are a saved solution being watched, which must not replace the saved game.
    pub(super) watching: bool,
    /// The two games, and whether they were the player's own, as they were before that.
    pub(super) unwatched: Option<(History, Option<History>, bool)>,
    pub(super) camera: Camera,
    pub(super) grip: Grip,
    /// The box that was picked, and where it can go.
    pub(super) picked: Option<BoxPaths>,
    pub(super) glide: Glide,
    pub(super) playback: Option<Playback>,
    /// The way the keeper turned for a blocked step.
    pub(super) bumped: Option<Dir>,
    /// Why the position is lost, and the count of moves at which that was first seen.
    pub(super) lost: Option<(Deadlock, usize)>,
    pub(super) win: Option<Win>,
    pub(super) assist: Assist,
}

#[derive(Clone, Copy)]
pub(super) struct Win {
    pub time: Millis,
    pub is_record: bool,
}

/// One that lies in the past.
impl Default for Win {
    fn default() -> Self {
        Self { time: Millis::MIN, is_record: false }
    }
}

/// What the pointers are doing.
#[derive(Default)]
pub(super) struct Grip {
    pub stroke: Stroke,
    pub mouse: Mouse,
    /// The square under the mouse.
    pub hover: Option<Cell>,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Mouse {
    #[default]
    Free,
    Pressed(Point),
    /// It went down on a box, which may have been picked already.
    Holding {
        was_picked: bool,
    },
    Panning(Point),
}

/// The picture's way along the history, from a count of moves to the present one.
#[derive(Clone, Copy, Default)]
pub(super) struct Glide {
    pub from: f32,
    pub start: Millis,
    pub duration: Millis,
    /// The camera has yet to see where it ends.
    pub unfinished: bool,
}

impl Glide {
    pub fn end(self) -> Millis {
        self.start + self.duration
    }
}

#[derive(Clone, Copy)]
pub(super) enum Playback {
    /// With the time of the next move.
    Running(Millis),
    Paused,
}

#[derive(Default)]
pub(super) struct Assist {
    /// What the worker is thinking about.
    pub waiting: Option<Wish>,
    /// A position, and moves that win from it. Hints keep to it while they can, so they never circle.
    pub plan: Option<(Position, Vec<Move>)>,
    pub shows_hint: bool,
    pub proved_lost: bool,
    pub rescue: Option<Rescue>,
    /// Progress, or the last answer.
    pub remark: String,
    /// A shorter solution than the one on the board.
    pub shorter: Option<Vec<Move>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    Hint,
    Solve,
    Improve,
}
