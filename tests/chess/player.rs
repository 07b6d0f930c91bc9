//! Someone at the chess screen, without a browser.

use gridcade::chess::Chess;
use gridcade::game::{
    Context, Effect, Env, Event, Game, KeyPress, Options, Painter, Phase, Point, Pointer, Purpose, Reply,
    Screen, State, Value, View,
};

pub struct Player {
    pub env: Env,
    screen: Box<dyn Screen>,
    pub effects: Vec<Effect>,
    pub faults: Vec<String>,
}

impl Player {
    pub fn new(link: &str) -> Player {
        let player = Player::in_world(Env::default(), link);
        assert_eq!(player.faults, [""; 0]);
        player
    }

    pub fn in_world(mut env: Env, link: &str) -> Player {
        let options = Options::parse(link);
        let mut cx = Context::new(&mut env);
        let screen = Chess::WHOLE.open(&options, &mut cx);
        Player { effects: cx.effects, env, screen, faults: options.take_faults() }
    }

    /// Another visit, with what this one has saved.
    pub fn visit(&self, link: &str) -> Player {
        Player::in_world(self.env.clone(), link)
    }

    pub fn send(&mut self, event: Event) -> Reply {
        let mut cx = Context::new(&mut self.env);
        let reply = self.screen.update(&event, &mut cx);
        self.effects.append(&mut cx.effects);
        reply
    }

    pub fn play(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            assert_eq!(self.send(Event::Play(mv)), Reply::Changed, "{mv} after {}", self.get("moves"));
        }
    }

    pub fn refuses(&mut self, mv: &str) -> bool {
        self.send(Event::Play(mv)) == Reply::Ignored
    }

    pub fn commands(&mut self, commands: &str) {
        for command in commands.split(' ') {
            let (name, argument) = command.split_once(':').unwrap_or((command, ""));
            self.send(Event::Command(name, argument));
        }
    }

    pub fn keys(&mut self, names: &str) {
        for name in names.split(' ') {
            self.send(Event::Key(KeyPress::new(name, "", false).unwrap()));
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::File { name: "", text });
    }

    pub fn wait(&mut self, millis: f64) {
        self.env.now += millis;
        self.send(Event::Wake);
    }

    /// The centre of a square, which may lie beside the board, as `i1` does.
    pub fn place(&self, square: &str) -> Point {
        let (file, rank) = (f32::from(square.as_bytes()[0]) - 97.0, f32::from(square.as_bytes()[1]) - 49.0);
        let (col, row) = if self.get("bottom") == "white" { (file, 7.0 - rank) } else { (7.0 - file, rank) };
        self.state().layout.square(col, row).center()
    }

    pub fn point(&mut self, phase: Phase, square: &str) {
        self.send(Event::Pointer(Pointer { phase, at: self.place(square), ..Pointer::default() }));
    }

    pub fn click(&mut self, squares: &str) {
        for square in squares.split(' ') {
            self.point(Phase::Down, square);
            self.point(Phase::Up, square);
        }
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.point(Phase::Down, from);
        self.point(Phase::Move, to);
        self.point(Phase::Up, to);
    }

    pub fn state(&self) -> State {
        self.screen.state(&self.env)
    }

    pub fn view(&self) -> View {
        self.screen.view(&self.env)
    }

    pub fn picture(&self) -> Painter {
        let mut painter = Painter::default();
        self.screen.paint(&mut painter, &self.env);
        painter
    }

    pub fn is_moving(&self) -> bool {
        self.screen.is_moving(&self.env)
    }

    pub fn link(&self) -> String {
        self.screen.link(Purpose::Share).write()
    }

    /// A field of the state as text; a list has spaces between its items.
    pub fn get(&self, name: &str) -> String {
        fn text(value: &Value) -> String {
            match value {
                Value::Text(text) => text.clone(),
                Value::Number(number) => number.to_string(),
                Value::List(items) => items.iter().map(text).collect::<Vec<_>>().join(" "),
                _ => String::new(),
            }
        }
        text(self.state().field(name).unwrap())
    }

    pub fn ending(&self) -> String {
        format!("{} {}", self.get("result"), self.get("reason")).trim().into()
    }

    pub fn offers(&self, command: &str) -> bool {
        let View { toolbar, panel, menu, .. } = self.view();
        [toolbar, panel, menu].concat().iter().any(|widget| widget.find(command).is_some())
    }

    fn latest(&self, pick: impl Fn(&Effect) -> Option<&String>) -> String {
        self.effects.iter().rev().find_map(pick).cloned().unwrap_or_default()
    }

    pub fn notice(&self) -> String {
        self.latest(|effect| if let Effect::Notice(text) = effect { Some(text) } else { None })
    }

    pub fn announcement(&self) -> String {
        self.latest(|effect| if let Effect::Announce(text) = effect { Some(text) } else { None })
    }

    pub fn pgn(&mut self) -> String {
        self.commands("copy-pgn");
        self.latest(|effect| if let Effect::Copy(text) = effect { Some(text) } else { None })
    }

    /// The moves of the game's PGN, without its tags.
    pub fn movetext(&mut self) -> String {
        self.pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }
}
