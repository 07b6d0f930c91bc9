//! The level editor.

mod command;
mod drawing;
mod view;

use super::camera::Camera;
use super::paint::point_of;
use super::squares::Press;
use super::{link, paint, squares, text};
use crate::game::{Away, Context, Dir, Effect, Env, Event, Key, KeyPress, Millis, Options, Painter, Phase};
use crate::game::{Cover, Save, Summary, UndoStack, Undoing};
use crate::game::{Point, Pointer, Purpose, Reply, Screen, State, View};
use crate::sokoban::format;
use crate::sokoban::rules::level::{Cell, Level, LevelError};
use crate::sokoban::rules::sketch::{Sketch, Square};
use crate::sokoban::saves::kept::{self, Drawing, LevelInPlay};
use crate::sokoban::saves::library;
use crate::sokoban::saves::library::{Set, Source};
use crate::sokoban::worker;
use crate::sokoban::worker::Request;
use command::Command;
use drawing::Tool;

/// The solver starts once the drawing has rested this long.
const SOLVER_DELAY: Millis = 400.0;
const SOLVER_SECONDS: u32 = 10;

/// A press of the mouse or a finger, while it draws.
struct Pen {
    tool: Tool,
    adding: bool,
    at: Point,
    before: Sketch,
}

pub struct Editor {
    sketch: Sketch,
    title: String,
    /// The check of the sketch as it lies, so that the places named are those on screen.
    checked: Result<Level, LevelError>,
    /// What the solver has found, or other news.
    verdict: String,
    is_edited: bool,
    /// Counts the drawings that were begun, so that undo can tell when it goes back to another.
    sheet: usize,
    undo: UndoStack<(Drawing, usize)>,
    tool: Tool,
    pen: Option<Pen>,
    cursor: Cell,
    camera: Camera,
}

impl Editor {
    /// An empty drawing starts as a room.
    pub fn new(Drawing { title, sketch, is_edited }: Drawing, cx: &mut Context) -> Self {
        let sketch = drawing::with_margin(&if sketch.squares.is_empty() { drawing::room() } else { sketch });
        cx.wake_in(SOLVER_DELAY);
        Self {
            title,
            checked: Level::check(sketch.clone()),
            verdict: String::new(),
            is_edited,
            sheet: 0,
            undo: UndoStack::default(),
            tool: Tool::Wall,
            pen: None,
            cursor: sketch.height / 2 * sketch.width + sketch.width / 2,
            camera: Camera::new(sketch.width, sketch.height),
            sketch,
        }
    }

    fn drawing(&self) -> Drawing {
        Drawing { title: self.title.clone(), sketch: self.sketch.clone(), is_edited: self.is_edited }
    }

    /// Begins another drawing. Undo brings back the one that was there.
    fn load(&mut self, title: &str, board: &Sketch, cx: &mut Context) {
        self.undo.push((self.drawing(), self.sheet));
        self.restore(
            Drawing { title: title.into(), sketch: drawing::with_margin(board), is_edited: false },
            self.sheet + 1,
            cx,
        );
    }

    fn step(&mut self, way: Undoing, cx: &mut Context) {
        if let Some((mut drawing, sheet)) = self.undo.step(way, &(self.drawing(), self.sheet)) {
            // Typing a title is no step, so it isn't undone either.
            if sheet == self.sheet {
                drawing.title = self.title.clone();
            }
            self.restore(drawing, sheet, cx);
        }
    }

    fn restore(&mut self, drawing: Drawing, sheet: usize, cx: &mut Context) {
        if std::mem::replace(&mut self.sheet, sheet) != sheet {
            cx.begin();
        }
        (self.title, self.is_edited) = (drawing.title, drawing.is_edited);
        self.show(drawing.sketch);
        self.resume(cx);
    }

    /// Has the solver look at the drawing, when it comes into sight or changes.
    fn resume(&mut self, cx: &mut Context) {
        self.verdict.clear();
        cx.request(Effect::StopThinking);
        cx.wake_in(SOLVER_DELAY);
    }

    fn level(&self) -> Result<Level, String> {
        let level =
            self.checked.as_ref().map_err(|&cause| cause).and_then(|_| Level::check(self.sketch.cropped()));
        level.map_err(|cause| text::NOT_READY.with(&[&cause]))
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Reply {
        self.lift_pen(cx);
        match (command, self.level()) {
            (Command::Undo, _) => self.step(Undoing::Undo, cx),
            (Command::Redo, _) => self.step(Undoing::Redo, cx),
            (Command::NewLevel, _) => self.load("", &drawing::room(), cx),
            (Command::Tool(index), _) => {
                let Some(&tool) = Tool::ALL.get(index) else { return Reply::Ignored };
                self.tool = tool;
                cx.announce(tool.name());
            }
            (Command::Keep | Command::Try, Err(fault)) => cx.notice(fault),
            (Command::Keep, Ok(level)) => {
                library::keep(&self.title, &level, cx);
                cx.request(Effect::Confirm(text::KEPT.into()));
            }
            (Command::Try, Ok(level)) => {
                let Some(trial) = LevelInPlay::new(Set::single(Source::Draft, &self.title, &level), 0) else {
                    return Reply::Ignored;
                };
                cx.request(Effect::StopThinking);
                cx.request(Effect::Push(kept::write(&trial.set, 0, &trial.history, false).record));
            }
            (Command::Done, _) => cx.request(Effect::Pop(String::new())),
            (Command::CopyLevel, _) => cx.request(Effect::Copy(self.sketch.cropped().text("\n") + "\n")),
        }
        Reply::Changed
    }

    fn key(&mut self, press: KeyPress, cx: &mut Context) -> Reply {
        self.lift_pen(cx);
        match (press.key, press.steer, press.undo_or_redo()) {
            (_, Some(dir), _) => {
                self.move_cursor(dir, cx);
                if press.shift {
                    self.type_square(self.tool.applied(self.sketch.squares[self.cursor], true), cx);
                }
            }
            (_, _, Some(way)) => self.step(way, cx),
            (Key::Space | Key::Enter, ..) => self.use_tool(self.tool, cx),
            (Key::Erase, ..) => self.use_tool(Tool::Erase, cx),
            (Key::Char(digit @ '1'..='5'), ..) => {
                return self.command(Command::Tool(digit as usize - '1' as usize), cx);
            }
            (Key::Char(typed), ..) if !typed.is_ascii_alphabetic() => {
                let Some(square) = Square::read(typed) else { return Reply::Ignored };
                self.type_square(square, cx);
            }
            _ => return Reply::Ignored,
        }
        Reply::Changed
    }

    fn move_cursor(&mut self, dir: Dir, cx: &mut Context) {
        let (Sketch { width, height, .. }, (dx, dy)) = (&self.sketch, dir.delta());
        let along = |at: usize, by: i32, count: usize| at.saturating_add_signed(by as isize).min(count - 1);
        self.cursor =
            along(self.cursor / width, dy, *height) * width + along(self.cursor % width, dx, *width);
        self.camera.follow(point_of(self.cursor, *width), cx);
        self.announce_cursor(cx);
    }

    fn announce_cursor(&self, cx: &mut Context) {
        let name = squares::name(self.sketch.squares[self.cursor]);
        cx.announce(format!("{name}, {}", self.sketch.place(self.cursor)));
    }

    /// Puts the tool's thing under the cursor, or takes it away if it is there.
    fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        let square = self.sketch.squares[self.cursor];
        self.type_square(tool.applied(square, !tool.is_on(square)), cx);
    }

    fn type_square(&mut self, square: Square, cx: &mut Context) {
        let mut sketch = self.sketch.clone();
        drawing::put(&mut sketch, self.cursor, square);
        self.replace(sketch, cx);
        self.announce_cursor(cx);
    }

    fn pointer(&mut self, pointer: &Pointer, cx: &mut Context) -> Reply {
        if pointer.phase == Phase::Down {
            self.lift_pen(cx);
            let Some(cell) = self.camera.cell_at(pointer.at, cx) else { return Reply::Repaint };
            let tool = if pointer.secondary { Tool::Erase } else { self.tool };
            // A stroke of walls often starts on one, so only the other tools take their thing away.
            let adding = tool == Tool::Wall || !tool.is_on(self.sketch.squares[cell]);
            self.pen = Some(Pen { tool, adding, at: pointer.at, before: self.sketch.clone() });
        }
        let Some(pen) = &mut self.pen else { return Reply::Ignored };
        if pointer.phase != Phase::Cancel {
            // A quick stroke reports few points: fill the line between them.
            let from = std::mem::replace(&mut pen.at, pointer.at);
            let steps =
                ((3.0 * from.distance(pointer.at) / self.camera.layout(cx).cell) as usize).clamp(1, 600);
            for step in 1..=steps {
                if let Some(cell) =
                    self.camera.cell_at(from.towards(pointer.at, step as f32 / steps as f32), cx)
                {
                    let square = pen.tool.applied(self.sketch.squares[cell], pen.adding);
                    drawing::put(&mut self.sketch, cell, square);
                    self.cursor = cell;
                }
            }
            self.checked = Level::check(self.sketch.clone());
        }
        match pointer.phase {
            Phase::Move => return Reply::Repaint,
            Phase::Up | Phase::Cancel => self.lift_pen(cx),
            Phase::Down => {}
        }
        Reply::Changed
    }

    fn lift_pen(&mut self, cx: &mut Context) {
        if let Some(pen) = self.pen.take() {
            let drawn = std::mem::replace(&mut self.sketch, pen.before);
            self.replace(drawn, cx);
        }
    }

    /// Changes the drawing, as one step for undo.
    fn replace(&mut self, sketch: Sketch, cx: &mut Context) {
        if sketch != self.sketch {
            self.undo.push((self.drawing(), self.sheet));
            self.is_edited = true;
            self.show(sketch);
            self.resume(cx);
        }
    }

    fn show(&mut self, sketch: Sketch) {
        if (sketch.width, sketch.height) != (self.sketch.width, self.sketch.height) {
            self.camera = Camera::new(sketch.width, sketch.height);
            self.cursor = sketch.height / 2 * sketch.width + sketch.width / 2;
        }
        self.checked = Level::check(sketch.clone());
        self.sketch = sketch;
    }
}

impl Screen for Editor {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        // Here plus and minus are squares, not zoom.
        let types_square = matches!(event, Event::Key(press) if matches!(press.key, Key::Char('-' | '+')));
        let focus = point_of(self.cursor, self.sketch.width);
        if let Some(reply) = (!types_square).then(|| self.camera.update(event, focus, cx)).flatten() {
            // The first finger of a pinch didn't mean to draw.
            if let Some(pen) = self.pen.take() {
                self.show(pen.before);
                return Reply::Changed;
            }
            return reply;
        }
        let Sketch { width, height, .. } = self.sketch;
        match *event {
            Event::Pointer(pointer) => return self.pointer(&pointer, cx),
            Event::Key(press) => return self.key(press, cx),
            Event::Steer { dir, .. } => self.move_cursor(dir, cx),
            Event::Command(..) => match (Command::of(event), Press::of(event)) {
                (Some(command), _) => return self.command(command, cx),
                (_, Some(Press::Square(cell))) if cell < self.sketch.squares.len() => {
                    self.lift_pen(cx);
                    self.cursor = cell;
                    self.use_tool(self.tool, cx);
                }
                _ => return Reply::Ignored,
            },
            Event::Input("title", title) => {
                (self.title, self.is_edited) = (title.into(), true);
            }
            Event::Input(side @ ("width" | "height"), length) => {
                let length = length.parse().unwrap_or(0);
                let (width, height) = if side == "width" { (length, height) } else { (width, length) };
                self.show(drawing::resized(&self.sketch, width, height));
            }
            Event::Wake if cx.assist && self.pen.is_none() => {
                let Ok(level) = self.level() else { return Reply::Ignored };
                cx.think(Request::Solve { level, moves: String::new(), seconds: SOLVER_SECONDS }.encode());
            }
            Event::Thought { text, done } => {
                self.verdict = verdict(text);
                if done {
                    cx.announce(self.verdict.as_str());
                }
            }
            Event::File { text, .. } => {
                // A lone board is pasted here to be mended, so it may have faults.
                let collection = format::read(text).unwrap_or_default();
                let [entry] = &collection.entries[..] else { return Reply::Ignored };
                let Ok(board) = Sketch::parse(&entry.board) else { return Reply::Ignored };
                self.load(&entry.title, &board, cx);
                self.is_edited = true;
            }
            Event::Back(Away::Hidden) => self.resume(cx),
            Event::Away(_) => self.lift_pen(cx),
            Event::ThoughtFailed => self.verdict.clear(),
            Event::Resize => {}
            _ => return Reply::Ignored,
        }
        Reply::Changed
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        self.paint_sheet(painter, env);
    }

    fn view(&self, env: &Env) -> View {
        self.controls(env)
    }

    fn state(&self, env: &Env) -> State {
        let fields = vec![
            ("board", self.sketch.rows().into_iter().collect()),
            ("moves", 0.into()),
            ("pushes", 0.into()),
            ("lurd", "".into()),
            ("deadlock", false.into()),
            ("editing", true.into()),
        ];
        State { layout: self.camera.layout(env), fields, ..State::default() }
    }

    fn save(&self, _: &Env) -> Option<Save> {
        Some(self.drawing().write())
    }

    fn summary(&self, env: &Env) -> Summary {
        let mut picture = Painter::default();
        match self.level() {
            Ok(level) => paint::thumbnail(&mut picture, env.area, &level),
            Err(_) => self.paint_sheet(&mut picture, env),
        }
        let title = library::short(&self.title);
        let result = if title.is_empty() { String::new() } else { text::DRAWING.into() };
        Summary {
            title: if title.is_empty() { text::DRAWING.into() } else { title },
            result,
            picture,
            review: None,
        }
    }

    fn export(&self, _: &Env) -> Option<(String, String)> {
        let (title, rows) = (library::short(&self.title), self.sketch.cropped().text("\n"));
        let name = [if title.is_empty() { text::DRAWING.get() } else { &title }, ".xsb"].concat();
        Some((name, if title.is_empty() { rows + "\n" } else { format!("{rows}\nTitle: {title}\n") }))
    }

    fn covers(&self) -> Cover {
        Cover::Whole
    }

    fn runs_by_itself(&self) -> bool {
        self.pen.is_some()
    }

    fn link(&self, _purpose: Purpose) -> Options {
        link::to_board(&self.sketch.cropped().text("|").replace(' ', "-"), &library::short(&self.title))
    }
}

/// The solver's answer in words.
fn verdict(answer: &str) -> String {
    match worker::Answer::decode(answer) {
        Some(worker::Answer::Progress { positions, .. }) => text::THINKING.with(&[&positions]),
        Some(worker::Answer::Solved { moves, fewest_pushes }) => {
            let pushes = moves.bytes().filter(u8::is_ascii_uppercase).count();
            [
                text::SOLVABLE.with(&[&pushes]).as_str(),
                " ",
                if fewest_pushes { text::FEWEST.get() } else { "" },
            ]
            .concat()
        }
        Some(worker::Answer::Lost { .. }) => text::UNSOLVABLE.into(),
        _ => text::NOT_FOUND.into(),
    }
}
