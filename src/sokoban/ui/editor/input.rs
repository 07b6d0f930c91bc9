//! The editor's keys, mouse and fingers.

use super::command::Command;
use super::selection::Selection;
use super::state::{Editor, Pen, Work};
use super::tool::{self, Tool};
use crate::game::{Context, Dir, Key, KeyPress, Phase, Point, Pointer, Reply};
use crate::sokoban::rules::level::{Cell, Level};
use crate::sokoban::rules::sketch::{Sketch, Square};
use crate::sokoban::ui::squares;

impl Editor {
    pub(super) fn key(&mut self, press: KeyPress, cx: &mut Context) -> Reply {
        self.lift_pen(cx);
        match (press.key, press.steer, press.undo_or_redo()) {
            (_, Some(dir), _) if self.selection.is_some() && !press.shift => {
                let (dx, dy) = dir.delta();
                self.change_selection(&|selection| selection.shift(dx as isize, dy as isize), cx);
            }
            (_, Some(dir), _) => {
                let from = self.cursor;
                self.move_cursor(dir, cx);
                if press.shift && self.tool == Tool::Select {
                    self.select_to_cursor(from, cx);
                } else if press.shift {
                    self.type_square(self.tool.applied(self.sketch.squares[self.cursor], true), cx);
                }
            }
            (_, _, Some(way)) => self.step(way, cx),
            (Key::Escape, ..) if self.selection.as_ref().is_some_and(|it| it.is_copy) => {
                return self.command(Command::Clear, cx);
            }
            (Key::Space | Key::Enter | Key::Escape, ..) if self.selection.is_some() => self.deselect(),
            (Key::Erase, ..) if self.selection.is_some() => return self.command(Command::Clear, cx),
            (Key::Space | Key::Enter, ..) => self.use_tool(self.tool, cx),
            (Key::Erase, ..) => self.use_tool(Tool::Erase, cx),
            (Key::Char(digit @ '1'..='6'), ..) => {
                return self.command(Command::Tool(digit as usize - '1' as usize), cx);
            }
            (Key::Char(typed), ..) if !typed.is_ascii_alphabetic() => {
                let Some(square) = Square::read(typed) else { return Reply::Ignored };
                self.type_square(square, cx);
            }
            _ => {
                let commands = [
                    ('r', Command::Rotate),
                    ('m', Command::Mirror),
                    ('f', Command::Flip),
                    ('c', Command::Duplicate),
                ];
                let found =
                    commands.into_iter().find(|(letter, _)| press.shortcut == Some(*letter) && !press.ctrl);
                return found.map_or(Reply::Ignored, |(_, command)| self.command(command, cx));
            }
        }
        Reply::Changed
    }

    pub(super) fn move_cursor(&mut self, dir: Dir, cx: &mut Context) {
        let (Sketch { width, height, .. }, (dx, dy)) = (&self.sketch, dir.delta());
        let along = |at: usize, by: i32, count: usize| at.saturating_add_signed(by as isize).min(count - 1);
        self.cursor =
            along(self.cursor / width, dy, *height) * width + along(self.cursor % width, dx, *width);
        self.camera.follow(self.camera.orientation.point(self.cursor), cx);
        self.announce_cursor(cx);
    }

    fn announce_cursor(&self, cx: &mut Context) {
        let name = squares::name(self.sketch.squares[self.cursor]);
        cx.announce(format!("{name}, {}", self.sketch.place(self.cursor)));
    }

    /// Puts the tool's thing under the cursor, or takes it away if it is there. Select frames up to the cursor.
    pub(super) fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        if tool == Tool::Select {
            return self.select_to_cursor(self.cursor, cx);
        }
        let square = self.sketch.squares[self.cursor];
        self.type_square(tool.applied(square, !tool.is_on(square)), cx);
    }

    fn type_square(&mut self, square: Square, cx: &mut Context) {
        self.deselect();
        let mut sketch = self.sketch.clone();
        tool::put(&mut sketch, self.cursor, square);
        self.replace(sketch, cx);
        self.announce_cursor(cx);
    }

    pub(super) fn pointer(&mut self, pointer: &Pointer, cx: &mut Context) -> Reply {
        if pointer.phase == Phase::Down {
            self.lift_pen(cx);
            let Some(cell) = self.camera.cell_at(pointer.at, cx) else { return Reply::Repaint };
            self.pen = Some(Pen {
                work: self.work_at(cell, pointer.secondary),
                at: pointer.at,
                before: self.sketch.clone(),
            });
        }
        let Some(mut pen) = self.pen.take() else { return Reply::Ignored };
        if pointer.phase != Phase::Cancel {
            self.follow_pen(&pen, pointer.at, cx);
            self.checked = Level::check(self.sketch.clone());
        }
        pen.at = pointer.at;
        self.pen = Some(pen);
        match pointer.phase {
            Phase::Move => return Reply::Repaint,
            Phase::Up | Phase::Cancel => self.lift_pen(cx),
            Phase::Down => {}
        }
        Reply::Changed
    }

    fn work_at(&mut self, cell: Cell, is_secondary: bool) -> Work {
        let tool = if is_secondary { Tool::Erase } else { self.tool };
        let held = self.selection.take().filter(|selection| tool == Tool::Select && selection.contains(cell));
        self.anchor = None;
        match held {
            Some(selection) => Work::Dragging(selection, cell),
            None if tool == Tool::Select => Work::Selecting(cell),
            // A stroke of walls often starts on one, so only the other tools take their thing away.
            None => {
                Work::Drawing { tool, adding: tool == Tool::Wall || !tool.is_on(self.sketch.squares[cell]) }
            }
        }
    }

    fn follow_pen(&mut self, pen: &Pen, to: Point, cx: &Context) {
        let (layout, &Sketch { width, height, .. }) = (self.camera.layout(cx), &pen.before);
        let (x, y) = layout.cell_at(to);
        match &pen.work {
            &Work::Drawing { tool, adding } => {
                // A quick stroke reports few points: fill the line between them.
                let steps = ((3.0 * pen.at.distance(to) / layout.cell) as usize).clamp(1, 600);
                for step in 1..=steps {
                    if let Some(cell) =
                        self.camera.cell_at(pen.at.towards(to, step as f32 / steps as f32), cx)
                    {
                        let square = tool.applied(self.sketch.squares[cell], adding);
                        tool::put(&mut self.sketch, cell, square);
                        self.cursor = cell;
                    }
                }
            }
            &Work::Selecting(from) => {
                self.cursor =
                    (y.max(0) as usize).min(height - 1) * width + (x.max(0) as usize).min(width - 1);
                self.selection = Some(Selection::between(&self.sketch, from, self.cursor));
            }
            Work::Dragging(selection, from) => {
                let mut moved = selection.clone();
                moved.shift(
                    (x as isize).saturating_sub((from % width) as isize),
                    (y as isize).saturating_sub((from / width) as isize),
                );
                (self.sketch, self.cursor) = (moved.sheet(), moved.y * width + moved.x);
                self.selection = Some(moved);
            }
        }
    }

    /// Frames the squares from where that began to the cursor.
    fn select_to_cursor(&mut self, from: Cell, cx: &mut Context) {
        self.selection =
            Some(Selection::between(&self.sketch, *self.anchor.get_or_insert(from), self.cursor));
        cx.announce(self.selection_words());
    }
}
