//! The Sokoban screen in a world of its own, driven as the frame would drive it.

use gridcade::game::{Context, Effect, Env, Event, Game, KeyPress, Options, Phase, Point, Pointer, Purpose};
use gridcade::game::{Reply, Screen, State, Thinking, Value, View};
use gridcade::sokoban::{Sokoban, worker};

pub struct Desk {
    pub env: Env,
    pub screen: Box<dyn Screen>,
    pub effects: Vec<Effect>,
    pub faults: Vec<String>,
}

/// A worker whose time never runs out.
struct Patient;

impl Thinking for Patient {
    fn now(&self) -> f64 {
        0.0
    }

    fn report(&mut self, _progress: &str) {}
}

impl Desk {
    pub fn new() -> Self {
        Self::visit(&Env::default(), &Options::default())
    }

    pub fn with_board(board: &str) -> Self {
        Self::visit(&Env::default(), &Options::default().with("board", board))
    }

    pub fn visit(env: &Env, options: &Options) -> Self {
        let mut env = env.clone();
        let mut cx = Context::new(&mut env);
        let screen = Sokoban.open(options, &mut cx);
        let effects = cx.effects;
        Self { env, screen, effects, faults: options.take_faults() }
    }

    pub fn reload(&self, address: &str) -> Self {
        Self::visit(&self.env, &Options::parse(address))
    }

    /// Opens the share link in another browser.
    pub fn pass_on(&self) -> Self {
        Self::visit(&Env::default(), &Options::parse(&self.screen.link(Purpose::Share).write()))
    }

    pub fn send(&mut self, event: Event) -> Reply {
        let mut cx = Context::new(&mut self.env);
        let reply = self.screen.update(&event, &mut cx);
        self.effects.append(&mut cx.effects);
        reply
    }

    /// Sends commands such as `levels level:2`.
    pub fn run(&mut self, commands: &str) {
        for command in commands.split(' ') {
            let (name, argument) = command.split_once(':').unwrap_or((command, ""));
            assert_ne!(self.send(Event::Command(name, argument)), Reply::Ignored, "{command}");
        }
    }

    pub fn play(&mut self, moves: &str) {
        for letter in moves.chars() {
            assert_eq!(self.send(Event::Play(&letter.to_string())), Reply::Changed, "{letter} of {moves}");
        }
    }

    pub fn press(&mut self, key: &str) -> Reply {
        self.send(Event::Key(KeyPress::new(key, "", false).unwrap()))
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::File { name: "", text });
    }

    pub fn point(&self, (x, y): (usize, usize)) -> Point {
        self.state().layout.square(x as f32, y as f32).center()
    }

    pub fn finger(&mut self, id: i32, phase: Phase, at: Point) {
        self.send(Event::Pointer(Pointer { id, phase, at, touch: true, ..Pointer::default() }));
    }

    pub fn tap(&mut self, square: (usize, usize)) {
        let at = self.point(square);
        self.finger(0, Phase::Down, at);
        self.finger(0, Phase::Up, at);
    }

    pub fn drag(&mut self, from: (usize, usize), to: (usize, usize)) {
        for (phase, square) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            self.send(Event::Pointer(Pointer { phase, at: self.point(square), ..Pointer::default() }));
        }
    }

    /// Shows frames for so many milliseconds.
    pub fn wait(&mut self, millis: u32) {
        for _ in 0..millis / 10 {
            self.env.now += 10.0;
            if self.screen.is_moving(&self.env) {
                self.send(Event::Frame);
            }
        }
    }

    /// The worker's answer to the request that is waiting, if one is.
    pub fn thought(&mut self) -> Option<String> {
        let is_for_worker = |effect: &&Effect| matches!(effect, Effect::Think(_) | Effect::StopThinking);
        let Effect::Think(request) = self.effects.iter().rfind(is_for_worker)?.clone() else { return None };
        self.effects.push(Effect::StopThinking);
        Some(worker::think(&request, &mut Patient))
    }

    pub fn answer(&mut self) {
        if let Some(text) = self.thought() {
            self.send(Event::Thought { text: &text, done: true });
        }
    }

    pub fn state(&self) -> State {
        self.screen.state(&self.env)
    }

    pub fn view(&self) -> View {
        self.screen.view(&self.env)
    }

    /// The dialog, with all its texts, to search in.
    pub fn dialog(&self) -> String {
        format!("{:?}", self.view().dialog.expect("a dialog is open"))
    }

    /// A field of the state as text; the board's rows are joined by `|`.
    pub fn field(&self, name: &str) -> String {
        fn text(value: &Value) -> String {
            match value {
                Value::Text(text) => text.clone(),
                Value::Number(number) => number.to_string(),
                Value::Bool(flag) => flag.to_string(),
                Value::List(rows) => rows.iter().map(text).collect::<Vec<_>>().join("|"),
                Value::Null | Value::Object(_) => String::new(),
            }
        }
        text(self.state().field(name).expect(name))
    }

    pub fn lurd(&self) -> String {
        self.field("lurd")
    }

    /// The last notice, announcement, copied text or download.
    pub fn last(&self, kind: &str) -> &str {
        let texts = self.effects.iter().rev().find_map(|effect| match (kind, effect) {
            ("notice", Effect::Notice(text))
            | ("announcement", Effect::Announce(text))
            | ("copy", Effect::Copy(text))
            | ("download", Effect::Download { text, .. }) => Some(text.as_str()),
            _ => None,
        });
        texts.unwrap_or_default()
    }

    /// The solutions in the only record that is saved.
    pub fn record(&self) -> Option<Vec<&str>> {
        let (_, text) = self.env.store.under("sokoban/best/").next()?;
        Some(text.lines().skip(1).collect())
    }
}
