//! Someone at Sokoban's screen.

use gridcade::game::{Effect, Event, KeyPress, Options, Phase, Point, Pointer, Reply};
use gridcade::sokoban::worker;

use crate::driver::worker::Reports;
use crate::driver::{Disk, Tab};

pub type Desk = Tab;

impl Tab {
    pub fn new() -> Self {
        Self::open("")
    }

    pub fn open(parameters: &str) -> Self {
        Self::at(&Disk::default(), &format!("game=sokoban&{parameters}"))
    }

    pub fn with_board(board: &str) -> Self {
        Self::open(&Options::default().with("board", board).write())
    }

    /// Opens the share link in another browser.
    pub fn pass_on(&self) -> Self {
        Self::open(&self.link())
    }

    /// Sends commands such as `levels level:2`, which must all apply.
    pub fn run(&mut self, commands: &str) {
        for command in commands.split(' ') {
            assert_ne!(self.command(command), Reply::Ignored, "{command}");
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
        self.frames(millis / 10, 10.0);
    }

    /// The worker's answer to the request that is waiting, if one is.
    pub fn thought(&mut self) -> Option<String> {
        let request = self.question()?.to_string();
        self.effects.push(Effect::StopThinking);
        Some(worker::think(&request, &mut Reports::default()))
    }

    pub fn answer(&mut self) {
        if let Some(text) = self.thought() {
            self.send(Event::Thought { text: &text, done: true });
        }
    }

    /// A field of the state as text; the board's rows are joined by `|`.
    pub fn field(&self, name: &str) -> String {
        self.text_of(name, "|")
    }

    /// The options of the level browser's list.
    pub fn listed_sets(&self) -> Vec<String> {
        let dialog = self.dialog();
        let options = dialog.split("tag: \"option\"").skip(1);
        options.map(|rest| rest.split("text: \"").nth(1).unwrap().split('"').next().unwrap().into()).collect()
    }

    pub fn choose_set(&mut self, title: &str) {
        let index = self.listed_sets().iter().position(|listed| listed == title).expect(title);
        self.send(Event::Input("set", &index.to_string()));
    }

    pub fn lurd(&self) -> String {
        self.field("lurd")
    }

    /// The solutions in the only record that is saved.
    pub fn record(&self) -> Option<Vec<&str>> {
        let (_, text) = self.env.store.under("sokoban/best/").next()?;
        Some(text.lines().skip(1).collect())
    }
}
