//! The wait while the worker makes the level of the day.

use super::contract::{LevelDialog, Outcome};
use crate::game::{Context, Dialog, Env, Event, Widget};
use crate::sokoban::rules::level::Level;
use crate::sokoban::saves::bests::Score;
use crate::sokoban::saves::library;
use crate::sokoban::ui::play::Play;
use crate::sokoban::ui::text;
use crate::sokoban::worker::{Answer, Request};

pub(super) struct Daily {
    day: u32,
}

impl Daily {
    pub fn ask(cx: &mut Context) -> Self {
        let day = cx.today();
        cx.think(Request::Daily { day }.encode());
        Self { day }
    }
}

impl LevelDialog for Daily {
    fn update(&mut self, event: &Event, _play: &mut Play, cx: &mut Context) -> Outcome {
        let answer = match *event {
            Event::Thought { text, done: true } => Answer::decode(text),
            Event::ThoughtFailed => None,
            _ => return Outcome::Ignored,
        };
        let Some(Answer::Daily { board, steps, pushes }) = answer else { return Outcome::Closed };
        let par = Score { moves: steps as usize, pushes: pushes as usize };
        Level::parse(&board).map_or(Outcome::Closed, |level| {
            Outcome::Level(library::keep_daily(self.day, &level, par, cx), 0)
        })
    }

    fn dialog(&self, _play: &Play, _env: &Env) -> Dialog {
        Dialog::new(text::DAILY, vec![Widget::text(text::MAKING_DAILY)])
    }
}
