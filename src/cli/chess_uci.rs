//! `gridcade chess uci`: the engine for chess programs that speak the Universal Chess Interface.
//!
//! This thread reads commands. Each search runs on another, so that `stop` and `isready` are
//! answered while it thinks.

mod command;
mod output;
mod thought;

use std::hash::{BuildHasher, RandomState};
use std::io::BufRead;
use std::process::ExitCode;

use anyhow::Result;

use crate::chess::engine::{DEFAULT_MEGABYTES, Engine, Game, Level, book_move};
use crate::chess::rules::Position;
use crate::game::Rng;
use command::{Command, Go, MAX_MEGABYTES};
use output::say;
use thought::Thought;

pub fn run() -> Result<ExitCode> {
    let mut session = Session::new();
    for line in std::io::stdin().lock().split(b'\n') {
        match Command::parse(&String::from_utf8_lossy(&line?)) {
            Ok(Command::Quit) => {
                session.stop();
                break;
            }
            Ok(command) => session.obey(command),
            Err(error) => say(&format!("info string {error:#}")),
        }
    }
    // Input from a pipe may end while the search that it asked for goes on.
    session.wait();
    Ok(ExitCode::SUCCESS)
}

struct Session {
    /// Absent while `thought` has it, and until it is first needed.
    engine: Option<Engine>,
    thought: Option<Thought>,
    /// Absent after a position that couldn't be read: a move for the one before would be illegal.
    game: Option<Game>,
    megabytes: usize,
    level: Level,
    own_book: bool,
    rng: Rng,
}

impl Session {
    fn new() -> Session {
        Session {
            engine: None,
            thought: None,
            game: Some(Game::new(Position::start())),
            megabytes: DEFAULT_MEGABYTES,
            level: Level::STRONGEST,
            own_book: true,
            rng: Rng::new(RandomState::new().hash_one(())),
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Uci => introduce(),
            Command::IsReady => {
                if self.thought.is_none() {
                    self.engine = Some(self.take_engine());
                }
                say("readyok");
            }
            Command::NewGame => self.forget(),
            Command::Hash(megabytes) => {
                self.megabytes = megabytes;
                self.forget();
            }
            Command::Level(level) => self.level = level,
            Command::OwnBook(own_book) => self.own_book = own_book,
            Command::Position(game) => {
                self.game = game.inspect_err(|error| say(&format!("info string {error:#}"))).ok();
            }
            Command::Go(go) => self.go(go),
            Command::Stop | Command::Quit => self.stop(),
            Command::Nothing => {}
        }
    }

    fn go(&mut self, go: Go) {
        self.wait();
        let Some(game) = self.game.clone() else { return say("bestmove 0000") };
        let (position, seed) = (game.position(), self.rng.next_u64());
        let mut limits = go.limits(position);
        // Only a search on the clock is sure to be play, and not analysis.
        let plays_by_book = self.own_book && self.level.knows_openings() && limits.target_ms.is_some();
        if plays_by_book && limits.candidates.is_empty() {
            limits.candidates.extend(book_move(position, seed));
        }
        let limits = self.level.restrict(limits, position, seed);
        self.thought = Some(Thought::start(self.take_engine(), game, limits, &go));
    }

    fn take_engine(&mut self) -> Engine {
        self.engine.take().unwrap_or_else(|| Engine::new(self.megabytes))
    }

    fn forget(&mut self) {
        self.wait();
        self.engine = None;
    }

    fn stop(&mut self) {
        if let Some(thought) = &self.thought {
            thought.interrupt();
        }
        self.wait();
    }

    fn wait(&mut self) {
        if let Some(thought) = self.thought.take() {
            self.engine = thought.finish();
        }
    }
}

fn introduce() {
    let strongest = Level::STRONGEST.number();
    say(concat!("id name Gridcade ", env!("CARGO_PKG_VERSION")));
    say("id author The Gridcade project");
    say(&format!("option name Hash type spin default {DEFAULT_MEGABYTES} min 1 max {MAX_MEGABYTES}"));
    say(&format!("option name Level type spin default {strongest} min 1 max {strongest}"));
    say("option name OwnBook type check default true");
    say("uciok");
}
