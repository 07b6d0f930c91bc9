//! The level editor.

mod drawing;
mod view;

use std::rc::Rc;

use super::camera::Camera;
use super::paint::point_of;
use super::{link, squares, text};
use crate::game::{Away, Context, Dir, Effect, Env, Event, Key, KeyPress, Millis, Options, Painter, Phase};
use crate::game::{Point, Pointer, Purpose, Reply, Screen, State, View};
use crate::sokoban::format;
use crate::sokoban::rules::level::{Cell, Level, LevelError};
use crate::sokoban::rules::sketch::{Sketch, Square};
use crate::sokoban::saves::library;
use crate::sokoban::saves::library::{Set, Source};
use crate::sokoban::worker;
use crate::sokoban::worker::Request;
use drawing::Tool;

const DRAFT: &str = "sokoban/draft";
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
    earlier: Vec<Sketch>,
    undone: Vec<Sketch>,
    tool: Tool,
    pen: Option<Pen>,
    cursor: Cell,
    camera: Camera,
}

impl Editor {
    /// With the saved draft, or an empty room.
    pub fn open(cx: &mut Context) -> Self {
        let saved = cx.load(DRAFT, |text| {
            let (title, board) = text.split_once('\n')?;
            Some((title.into(), Sketch::parse(board).ok()?))
        });
        let saved = saved.filter(|(_, sketch)| !sketch.squares.is_empty());
        let (title, sketch) = saved.unwrap_or_else(|| (String::new(), drawing::room()));
        let sketch = drawing::with_margin(&sketch);
        Self {
            title,
            checked: Level::check(sketch.clone()),
            verdict: String::new(),
            earlier: Vec::new(),
            undone: Vec::new(),
            tool: Tool::Wall,
            pen: None,
            cursor: sketch.height / 2 * sketch.width + sketch.width / 2,
            camera: Camera::new(sketch.width, sketch.height),
            sketch,
        }
    }

    /// Takes a level to work on. Undo brings back the drawing that was there.
    fn load(&mut self, title: &str, board: &Sketch, cx: &mut Context) {
        self.title = title.into();
        self.replace(drawing::with_margin(board), cx);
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

    fn command(&mut self, name: &str, argument: &str, cx: &mut Context) -> Reply {
        let index = argument.parse().unwrap_or(usize::MAX);
        self.lift_pen(cx);
        match name {
            "undo" | "redo" => {
                let (earlier, undone) = (&mut self.earlier, &mut self.undone);
                let (from, to) = if name == "undo" { (earlier, undone) } else { (undone, earlier) };
                if let Some(sketch) = from.pop() {
                    to.push(self.sketch.clone());
                    self.show(sketch);
                    self.changed(cx);
                }
            }
            "new-level" => {
                self.load("", &drawing::room(), cx);
            }
            "tool" if index < Tool::ALL.len() => {
                self.tool = Tool::ALL[index];
                cx.announce(self.tool.name());
            }
            "square" if index < self.sketch.squares.len() => {
                self.cursor = index;
                self.use_tool(self.tool, cx);
            }
            "keep" => match self.level() {
                Ok(level) => {
                    library::keep(&self.title, &level, cx);
                    self.verdict = text::KEPT.into();
                    cx.announce(text::KEPT);
                }
                Err(fault) => cx.notice(fault),
            },
            "copy-level" => cx.request(Effect::Copy(self.sketch.cropped().text("\n") + "\n")),
            _ => return Reply::Ignored,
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
            (_, _, Some(command)) => return self.command(command, "", cx),
            (Key::Space | Key::Enter, ..) => self.use_tool(self.tool, cx),
            (Key::Erase, ..) => self.use_tool(Tool::Erase, cx),
            (Key::Char(digit @ '1'..='5'), ..) => {
                return self.command("tool", &(digit as usize - '1' as usize).to_string(), cx);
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
            self.earlier.push(self.sketch.clone());
            self.undone.clear();
            self.show(sketch);
            self.changed(cx);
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

    fn changed(&mut self, cx: &mut Context) {
        self.save(cx);
        self.resume(cx);
    }

    fn save(&self, cx: &mut Context) {
        cx.save(DRAFT, &[&library::short(&self.title), "\n", &self.sketch.cropped().text("\n")].concat());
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
            Event::Command(name, argument) => return self.command(name, argument, cx),
            Event::Input("title", title) => {
                self.title = title.into();
                self.save(cx);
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
        ];
        State { layout: self.camera.layout(env), fields, ..State::default() }
    }

    fn link(&self, _purpose: Purpose) -> Options {
        link::to_board(&self.sketch.cropped().text("|").replace(' ', "-"), &library::short(&self.title))
    }
}

impl Editor {
    /// The level as a set to try, or why it can't be played.
    pub fn draft(&self) -> Result<Rc<Set>, String> {
        Ok(Set::single(Source::Draft, &self.title, &self.level()?))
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
