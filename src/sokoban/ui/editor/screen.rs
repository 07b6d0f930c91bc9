//! The editor as the frame sees it.

use super::command::Command;
use super::state::Editor;
use super::verdict::Verdict;
use super::{sheet, text};
use crate::game::{
    Away, Context, Cover, Env, Event, Key, Options, Painter, Purpose, Reply, Save, Screen, State, Summary,
    View,
};
use crate::sokoban::format;
use crate::sokoban::rules::sketch::Sketch;
use crate::sokoban::saves::bests::Bests;
use crate::sokoban::saves::drawing::Details;
use crate::sokoban::saves::library::{self, Source};
use crate::sokoban::ui::squares::Press;
use crate::sokoban::ui::{link, paint};
use crate::sokoban::worker::Request;

const SOLVER_SECONDS: u32 = 10;

impl Screen for Editor {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        // Here plus and minus are squares, not zoom.
        let types_square = matches!(event, Event::Key(press) if matches!(press.key, Key::Char('-' | '+')));
        let focus = self.camera.orientation.point(self.cursor);
        if let Some(reply) = (!types_square).then(|| self.camera.update(event, focus, cx)).flatten() {
            // The first finger of a pinch didn't mean to draw.
            if let Some(pen) = self.pen.take() {
                self.deselect();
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
            Event::Input(key @ ("title" | "author" | "comment" | "set"), typed) => {
                let Details { title, author, comment, set, .. } = &mut self.details;
                *match key {
                    "title" => title,
                    "author" => author,
                    "comment" => comment,
                    _ => set,
                } = typed.into();
                self.is_edited = true;
            }
            Event::Input(side @ ("width" | "height"), length) => {
                let length = length.parse().unwrap_or(0);
                let (width, height) = if side == "width" { (length, height) } else { (width, length) };
                self.lift_pen(cx);
                self.deselect();
                self.show(sheet::resized(&self.sketch, width, height));
                self.restart_solver(cx);
            }
            Event::Wake if cx.assist && self.pen.is_none() => {
                let Ok(level) = self.level() else { return Reply::Ignored };
                cx.think(Request::Solve { level, moves: String::new(), seconds: SOLVER_SECONDS }.encode());
            }
            Event::Thought { text, done } => {
                let (Ok(on_sheet), Ok(level)) = (&self.checked, self.level()) else { return Reply::Ignored };
                self.verdict =
                    Verdict::of(text, on_sheet, Bests::of(&level, &cx.store).unwrap_or_default().solutions);
                if done {
                    cx.announce(self.verdict.words.as_str());
                }
            }
            Event::File { text, .. } => {
                // A lone board is pasted here to be mended, so it may have faults.
                let collection = format::read(text).unwrap_or_default();
                let [entry] = &collection.entries[..] else { return Reply::Ignored };
                let Ok(board) = Sketch::parse(&entry.board) else { return Reply::Ignored };
                self.lift_pen(cx);
                self.load(Details { set: self.details.set.clone(), ..Details::of(entry) }, &board, cx);
                self.is_edited = true;
            }
            Event::Back(Away::Hidden) => self.restart_solver(cx),
            Event::Away(_) => self.lift_pen(cx),
            Event::ThoughtFailed => self.verdict = Verdict::default(),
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
            ("reverse", false.into()),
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
        let title = library::short(&self.details.title);
        let result = if title.is_empty() { String::new() } else { text::DRAWING.into() };
        Summary {
            title: if title.is_empty() { text::DRAWING.into() } else { title },
            result,
            picture,
            review: None,
        }
    }

    fn export(&self, _: &Env) -> Option<(String, String)> {
        let entry = self.details.entry(self.sketch.cropped().text("\n"));
        let name = [if entry.title.is_empty() { text::DRAWING.get() } else { &entry.title }, ".xsb"].concat();
        Some((name, entry.board.clone() + "\n" + &format::write_details(&entry)))
    }

    fn covers(&self) -> Cover {
        Cover::Whole
    }

    fn runs_by_itself(&self) -> bool {
        self.pen.is_some()
    }

    fn link(&self, _purpose: Purpose) -> Options {
        self.level()
            .map(|level| link::to_level(&self.details.lone_set(Source::Draft, &level), 0))
            .unwrap_or_default()
    }
}
