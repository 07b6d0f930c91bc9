//! The wait while the worker makes the level of a day.

use std::rc::Rc;

use super::command::Command;
use super::text;
use crate::game::{Context, Event, Icon, State, View, Widget, shared_text};
use crate::sokoban::rules::level::Level;
use crate::sokoban::saves::bests::Score;
use crate::sokoban::saves::library::{self, Set};
use crate::sokoban::worker::{Answer, Request};

pub struct PendingDaily {
    pub day: u32,
    has_failed: bool,
}

impl PendingDaily {
    pub fn start(day: u32, cx: &mut Context) -> Self {
        cx.think(Request::Daily { day }.encode());
        Self { day, has_failed: false }
    }

    /// The level, once it has come.
    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Option<Rc<Set>> {
        match *event {
            Event::Thought { text, done: true } => {
                self.has_failed = true;
                let Answer::Daily { board, steps, pushes } = Answer::decode(text)? else { return None };
                let par = Score { moves: steps as usize, pushes: pushes as usize };
                return Some(library::keep_daily(self.day, &Level::parse(&board).ok()?, par, cx));
            }
            Event::ThoughtFailed => self.has_failed = true,
            _ if self.has_failed && Command::of(event) == Some(Command::Restart) => {
                *self = Self::start(self.day, cx)
            }
            _ => {}
        }
        None
    }

    pub fn view(&self) -> View {
        let again = Widget::action(Command::Restart, Icon::RESTART, shared_text::RESTART).primary();
        View {
            score: text::DAILY.into(),
            message: if self.has_failed { text::NO_DAILY } else { text::MAKING_DAILY }.into(),
            toolbar: self.has_failed.then_some(again).into_iter().collect(),
            has_nothing_to_lose: true,
            ..View::default()
        }
    }

    pub fn state(&self) -> State {
        State {
            fields: vec![("thinking", (!self.has_failed).into()), ("editing", false.into())],
            ..State::default()
        }
    }
}
