//! Play on this device, as the frame sees it.

use super::command::Command;
use super::{ChessScreen, save, text};
use crate::chess::format::{describe_game, write_pgn};
use crate::chess::rules::record::GameResult;
use crate::chess::ui::text as names;
use crate::game::{
    Command as _, Context, Env, Event, Options, Painter, Purpose, Reply, Save, Screen, State, Status,
    Summary, View,
};

impl Screen for ChessScreen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        self.take(event, cx)
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        let table = self.table();
        if let Some(review) = &self.analyst.review {
            review.paint(painter, table, env);
        }
        table.paint(painter, env);
    }

    fn view(&self, env: &Env) -> View {
        self.controls(env)
    }

    fn is_moving(&self, env: &Env) -> bool {
        self.table().is_moving(env)
    }

    fn reading(&self) -> Option<usize> {
        self.library.as_ref()?.progress()
    }

    fn state(&self, env: &Env) -> State {
        let state = self.table().state(env);
        State { status: if self.session.paused { Status::Paused } else { state.status }, ..state }
    }

    /// The game, and while it is unfinished the computer that plays in it.
    fn link(&self, _: Purpose) -> Options {
        let link = self.table().link();
        match self.session.computer.filter(|_| !self.table().is_finished()) {
            Some(_) => link.merged(&self.session.terms().write().only(&["opponent", "side"])),
            None => link,
        }
    }

    fn save(&self, env: &Env) -> Option<Save> {
        Some(save::write(&self.session, env))
    }

    fn summary(&self, env: &Env) -> Summary {
        let (session, record) = (&self.session, self.table().record());
        let (moves, described) = (record.ply(record.end()).div_ceil(2), describe_game(record));
        let title = match session.computer {
            Some(computer) => text::AGAINST.with(&[&computer.level.number()]),
            None if session.studied.is_none() => text::TWO_PLAYERS.into(),
            None if described.is_empty() => text::ANALYSIS.into(),
            None => described,
        };
        let result = match record.result {
            GameResult::Open => text::UNFINISHED.into(),
            GameResult::Win(winner) => names::WINS.with(&[&names::side(winner)]),
            GameResult::Draw => names::DRAW.into(),
        };
        Summary {
            title,
            result: text::GAME_DETAILS.with(&[&result, &moves]),
            picture: self.table().picture(env.area),
            review: (env.assist && session.can_review()).then(|| Command::Review.text()),
        }
    }

    fn export(&self, _: &Env) -> Option<(String, String)> {
        Some(("game.pgn".into(), write_pgn(self.table().record())))
    }
}
