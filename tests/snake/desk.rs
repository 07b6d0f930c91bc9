//! Someone at Snake's screen.

use gridcade::arcade::{Browser, GAMES};
use gridcade::game::{Env, Event, KeyPress, Phase, Point, Pointer, Status, Value};

use crate::driver::{Disk, Tab};

pub type Desk = Tab;

impl Tab {
    pub fn open(options: &str) -> Self {
        Self::open_in(&Disk::default(), &Env::default(), options)
    }

    pub fn open_in(disk: &Disk, env: &Env, options: &str) -> Self {
        Self::start(GAMES, disk, env, Browser::default(), &format!("game=snake&{options}"))
    }

    /// Presses keys, named by their codes.
    pub fn keys(&mut self, codes: &str) {
        for code in codes.split(' ') {
            let name = code.strip_prefix("Key").unwrap_or(code).replace("Space", " ");
            self.send(Event::Key(KeyPress::new(&name, code, false).unwrap()));
        }
    }

    pub fn touch(&mut self, id: i32, phase: Phase, x: f32, y: f32) {
        self.send(Event::Pointer(Pointer {
            id,
            phase,
            at: Point::new(x, y),
            touch: true,
            ..Pointer::default()
        }));
    }

    pub fn tap(&mut self) {
        self.touch(0, Phase::Down, 50.0, 50.0);
        self.touch(0, Phase::Up, 50.0, 50.0);
    }

    pub fn frame(&mut self, millis: f64) {
        self.frames(1, millis);
    }

    /// Runs frames until the round has taken so many more steps, or has stopped.
    pub fn steps(&mut self, count: usize) {
        let goal = self.number("ticks") + count;
        while self.number("ticks") < goal && self.status() == Status::Playing {
            self.frame(25.0);
        }
    }

    /// Steers to the food until the score is reached, on a board whose edges wrap or are far.
    pub fn eat_until(&mut self, score: i32) {
        while self.state().score < score {
            let ((x, y), (food_x, food_y)) = (self.head(), point(self.state().field("food").unwrap()));
            let wishes = [(food_x > x, "r"), (food_x < x, "l"), (food_y > y, "d"), (food_y < y, "u")];
            let (neck_x, neck_y) = self.cells("body").into_iter().nth_back(1).unwrap();
            let back = [(neck_x > x, "r"), (neck_x < x, "l"), (neck_y > y, "d"), (neck_y < y, "u")];
            let wish = wishes.into_iter().find(|wish| wish.0 && !back.contains(wish));
            self.send(Event::Play(wish.map_or(if neck_y == y { "d" } else { "r" }, |wish| wish.1)));
            self.steps(1);
            assert_eq!(self.status(), Status::Playing);
        }
    }

    pub fn run_to_the_end(&mut self) {
        while self.status() == Status::Playing {
            self.frame(50.0);
        }
    }

    pub fn status(&self) -> Status {
        self.state().status
    }

    pub fn field(&self, name: &str) -> Value {
        self.state().field(name).unwrap().clone()
    }

    pub fn number(&self, name: &str) -> usize {
        let Value::Number(number) = self.field(name) else { panic!("{name} is no number") };
        number as usize
    }

    pub fn cells(&self, name: &str) -> Vec<(usize, usize)> {
        let Value::List(cells) = self.field(name) else { panic!("{name} is no list") };
        cells.iter().map(point).collect()
    }

    pub fn head(&self) -> (usize, usize) {
        self.cells("body").pop().unwrap()
    }
}

fn point(value: &Value) -> (usize, usize) {
    let Value::List(pair) = value else { panic!("{value:?} is no point") };
    let [Value::Number(x), Value::Number(y)] = pair[..] else { panic!("{value:?} is no point") };
    (x as usize, y as usize)
}
