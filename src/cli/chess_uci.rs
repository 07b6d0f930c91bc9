//! `gridcade chess uci`: the engine for chess programs that speak the Universal Chess Interface.
//!
//! This thread reads commands. Each search runs on another, so that `stop` and `isready` are
//! answered while it thinks.

mod command;
mod go;
mod output;
mod search_thread;
mod settings;
mod wdl;

use std::hash::{BuildHasher, RandomState};
use std::io::BufRead;
use std::process::ExitCode;

use anyhow::Result;

use crate::chess::engine::{Game, Limits, Team, book_move};
use crate::chess::rules::Position;
use crate::game::Rng;
use command::{Command, NULL_MOVE, parse_position};
use go::Go;
use output::Say;
use search_thread::SearchThread;
use settings::Settings;

pub fn run() -> Result<ExitCode> {
    serve_uci(std::io::stdin().lock(), output::print)?;
    Ok(ExitCode::SUCCESS)
}

/// Obeys the commands of `input` until it ends or says `quit`.
pub fn serve_uci(input: impl BufRead, say: Say) -> std::io::Result<()> {
    let mut session = Session::new(say);
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let words: Vec<&str> = line.trim_start_matches('\u{feff}').split_whitespace().collect();
        match Command::parse(&words) {
            Ok(Command::Quit) => {
                session.stop();
                break;
            }
            command => command
                .and_then(|command| session.obey(command))
                .unwrap_or_else(|error| say(&format!("info string {error:#}"))),
        }
    }
    // Input from a pipe may end while the search that it asked for goes on.
    session.wait();
    Ok(())
}

struct Session {
    /// Absent while `search` has it, and until it is first needed.
    team: Option<Team>,
    search: Option<SearchThread>,
    /// Absent after a position that couldn't be read: a move for the one before would be illegal.
    game: Option<Game>,
    settings: Settings,
    rng: Rng,
    say: Say,
}

impl Session {
    fn new(say: Say) -> Session {
        Session {
            team: None,
            search: None,
            game: Some(Game::new(Position::start())),
            settings: Settings::default(),
            rng: Rng::new(RandomState::new().hash_one(())),
            say,
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Uci => introduce(self.say),
            Command::IsReady => {
                if self.search.is_none() {
                    self.team = Some(self.take_team());
                }
                (self.say)("readyok");
            }
            Command::NewGame => self.forget(),
            Command::SetOption { name, value } => {
                let size = self.settings.team_size();
                self.settings.set(&name, &value)?;
                if self.settings.team_size() != size {
                    self.forget();
                }
            }
            Command::Position(words) => {
                self.game = None;
                self.game = Some(parse_position(words, self.settings.is_chess960)?);
            }
            Command::Go(go) => self.go(&go),
            Command::PonderHit => self.search.iter().for_each(SearchThread::stop_pondering),
            Command::Stop | Command::Quit => self.stop(),
            Command::Nothing => {}
        }
        Ok(())
    }

    fn go(&mut self, go: &Go) {
        self.wait();
        let Some(game) = self.game.clone() else { return (self.say)(&format!("bestmove {NULL_MOVE}")) };
        let (position, seed, level) = (game.position(), self.rng.next_u64(), self.settings.strength());
        let mut limits = Limits { lines: self.settings.lines, ..go.limits(position, &self.settings) };
        // Only a search on the clock is sure to be play, and not analysis.
        let plays_by_book = self.settings.own_book && level.knows_openings() && limits.target_ms.is_some();
        if plays_by_book && limits.candidates.is_empty() {
            limits.candidates.extend(book_move(position, seed));
        }
        let limits = level.restrict(limits, position, seed);
        self.search = Some(SearchThread::start(self.take_team(), game, limits, go, self.settings, self.say));
    }

    fn take_team(&mut self) -> Team {
        let (megabytes, threads) = self.settings.team_size();
        self.team.take().unwrap_or_else(|| Team::new(megabytes, threads))
    }

    fn forget(&mut self) {
        self.wait();
        self.team = None;
    }

    fn stop(&mut self) {
        if let Some(search) = &self.search {
            search.interrupt();
        }
        self.wait();
    }

    fn wait(&mut self) {
        if let Some(search) = self.search.take() {
            self.team = search.finish();
        }
    }
}

fn introduce(say: Say) {
    say(concat!("id name Gridcade ", env!("CARGO_PKG_VERSION")));
    say("id author The Gridcade project");
    Settings::declarations().for_each(|line| say(&line));
    say("uciok");
}
