//! The editor's whole state, and its undo.

use super::selection::Selection;
use super::tool::Tool;
use super::verdict::Verdict;
use super::{sheet, text};
use crate::game::{Context, Effect, Millis, Point, UndoStack, Undoing};
use crate::sokoban::rules::level::{Cell, Level, LevelError};
use crate::sokoban::rules::sketch::Sketch;
use crate::sokoban::saves::drawing::{Details, Drawing};
use crate::sokoban::ui::camera::Camera;

/// The solver starts once the drawing has rested this long.
const SOLVER_DELAY: Millis = 400.0;

/// Why a drawing can't be played, without the characters that a file has for its squares.
pub(super) fn not_ready(cause: LevelError) -> String {
    text::NOT_READY.with(&[match &cause {
        LevelError::NoPlayer => &text::NO_KEEPER,
        LevelError::NoBoxes => &text::NO_BOXES,
        other => other,
    }])
}

/// A press of the mouse or a finger, while it lasts.
pub(super) struct Pen {
    pub work: Work,
    pub at: Point,
    pub before: Sketch,
}

pub(super) enum Work {
    Drawing {
        tool: Tool,
        adding: bool,
    },
    /// A frame from this cell.
    Selecting(Cell),
    /// The selection as it lay when this cell of it was taken hold of.
    Dragging(Selection, Cell),
}

pub struct Editor {
    pub(super) sketch: Sketch,
    pub(super) details: Details,
    /// The check of the sketch as it lies, so that the places named are those on screen.
    pub(super) checked: Result<Level, LevelError>,
    pub(super) verdict: Verdict,
    pub(super) is_edited: bool,
    /// Counts the drawings that were begun, so that undo can tell when it goes back to another.
    serial: usize,
    pub(super) undo: UndoStack<(Drawing, usize)>,
    pub(super) tool: Tool,
    pub(super) pen: Option<Pen>,
    pub(super) selection: Option<Selection>,
    /// Where a frame that the keyboard draws began.
    pub(super) anchor: Option<Cell>,
    pub(super) cursor: Cell,
    pub(super) camera: Camera,
}

impl Editor {
    /// An empty drawing starts as a room.
    pub fn new(Drawing { details, sketch, is_edited }: Drawing, cx: &mut Context) -> Self {
        let sketch = sheet::with_margin(&if sketch.squares.is_empty() { sheet::room() } else { sketch });
        cx.wake_in(SOLVER_DELAY);
        Self {
            details,
            checked: Level::check(sketch.clone()),
            verdict: Verdict::default(),
            is_edited,
            serial: 0,
            undo: UndoStack::default(),
            tool: Tool::Wall,
            pen: None,
            selection: None,
            anchor: None,
            cursor: sheet::middle(&sketch),
            camera: Camera::new(sketch.width, sketch.height),
            sketch,
        }
    }

    pub(super) fn drawing(&self) -> Drawing {
        Drawing { details: self.details.clone(), sketch: self.sketch.clone(), is_edited: self.is_edited }
    }

    /// Begins another drawing. Undo brings back the one that was there.
    pub(super) fn load(&mut self, details: Details, board: &Sketch, cx: &mut Context) {
        self.undo.push((self.drawing(), self.serial));
        self.restore(
            Drawing { details, sketch: sheet::with_margin(board), is_edited: false },
            self.serial + 1,
            cx,
        );
    }

    pub(super) fn step(&mut self, way: Undoing, cx: &mut Context) {
        if let Some((mut drawing, serial)) = self.undo.step(way, &(self.drawing(), self.serial)) {
            // Typing is no step, so it isn't undone either. And it stays one drawing in My games.
            if serial == self.serial {
                (drawing.details, drawing.is_edited) = (self.details.clone(), self.is_edited);
            }
            self.restore(drawing, serial, cx);
        }
    }

    fn restore(&mut self, drawing: Drawing, serial: usize, cx: &mut Context) {
        if std::mem::replace(&mut self.serial, serial) != serial {
            cx.begin();
        }
        (self.details, self.is_edited) = (drawing.details, drawing.is_edited);
        self.deselect();
        self.show(drawing.sketch);
        self.restart_solver(cx);
    }

    /// Has the solver look at the drawing, when it comes into sight or changes.
    pub(super) fn restart_solver(&mut self, cx: &mut Context) {
        self.verdict = Verdict::default();
        cx.request(Effect::StopThinking);
        cx.wake_in(SOLVER_DELAY);
    }

    pub(super) fn level(&self) -> Result<Level, String> {
        let level =
            self.checked.as_ref().map_err(|&cause| cause).and_then(|_| Level::check(self.sketch.cropped()));
        level.map_err(not_ready)
    }

    pub(super) fn deselect(&mut self) {
        (self.selection, self.anchor) = (None, None);
    }

    pub(super) fn lift_pen(&mut self, cx: &mut Context) {
        if let Some(pen) = self.pen.take() {
            let drawn = std::mem::replace(&mut self.sketch, pen.before);
            self.replace(drawn, cx);
        }
    }

    /// Changes the drawing, as one step for undo.
    pub(super) fn replace(&mut self, sketch: Sketch, cx: &mut Context) {
        if sketch != self.sketch {
            self.undo.push((self.drawing(), self.serial));
            self.is_edited = true;
            self.show(sketch);
            self.restart_solver(cx);
        }
    }

    pub(super) fn show(&mut self, sketch: Sketch) {
        if (sketch.width, sketch.height) != (self.sketch.width, self.sketch.height) {
            (self.camera, self.anchor) = (Camera::new(sketch.width, sketch.height), None);
            self.cursor = sheet::middle(&sketch);
        }
        self.checked = Level::check(sketch.clone());
        self.sketch = sketch;
    }
}
