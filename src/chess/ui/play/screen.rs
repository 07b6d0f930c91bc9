//! Play on this device, as the frame sees it.

use super::command::Command;
use super::mode::Mode;
use super::{ChessScreen, save, text};
use crate::chess::format::{describe_game, write_pgn};
use crate::chess::rules::record::GameResult;
use crate::chess::ui::{levels, text as names};
use crate::game::{
    Boast, Command as _, Context, Embedding, Env, Event, Layout, Options, Outcome, Painter, Purpose, Reply,
    Save, Screen, State, Status, Summary, Value, View, append,
};

impl Screen for ChessScreen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        self.handle(event, cx)
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        let table = self.table();
        if self.mode == Mode::Diagram {
            return table.diagram().paint_board(painter, diagram_layout(env), env.colors.squares);
        }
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
        let mut state = self.table().state(env);
        if self.mode == Mode::Diagram {
            state.layout = diagram_layout(env);
        }
        state.fields.push(("puzzle", Value::Null));
        State { status: if self.session.paused { Status::Paused } else { state.status }, ..state }
    }

    fn outcome(&self) -> Outcome {
        let (session, result) = (&self.session, self.table().record().result);
        Outcome {
            won: session.computer.map(|computer| result == GameResult::Win(!computer.color)),
            is_helped: session.is_helped,
            place: session.index_in_file().map(|index| ("index", index + 1)),
        }
    }

    fn boast(&self, env: &Env) -> Option<Boast> {
        self.result_for_friends(env)
    }

    fn link(&self, purpose: Purpose) -> Options {
        match self.mode {
            Mode::Read => self.reading_link(self.table().pgn_link(), true),
            Mode::Diagram => self.diagram_link(),
            Mode::Play | Mode::Write | Mode::Puzzle => self.game_link(purpose),
        }
    }

    /// In the full page, a diagram is a position to play from.
    fn onward_link(&self) -> Options {
        if self.mode == Mode::Diagram { self.game_link(Purpose::Embed) } else { self.link(Purpose::Embed) }
    }

    fn embedding(&self, env: &Env) -> Embedding {
        self.embed_offer(env)
    }

    fn save(&self, env: &Env) -> Option<Save> {
        (!self.puts_off_saving).then(|| save::write(&self.session, self.mode, self.author.draft, env))
    }

    fn summary(&self, env: &Env) -> Summary {
        let (session, record) = (&self.session, self.table().record());
        let (moves, described) = (record.move_count(), describe_game(record));
        let mut title = match session.computer {
            Some(computer) => text::AGAINST.with(&[&levels::number(computer.level)]),
            None if session.studied.is_none() => text::TWO_PLAYERS.into(),
            None if described.is_empty() => text::ANALYSIS.into(),
            None => described,
        };
        if record.is_chess960() {
            append(&mut title, " · ", names::CHESS960.get());
        }
        let result = match record.result {
            GameResult::Open => text::UNFINISHED.into(),
            GameResult::Win(winner) => names::WINS.with(&[&names::side(winner)]),
            GameResult::Draw => names::DRAW.into(),
        };
        Summary {
            title,
            result: text::RESULT_AND_LENGTH.with(&[&result, &moves]),
            picture: self.table().picture(env.area),
            review: (env.assist && session.can_review()).then(|| Command::Review.text()),
        }
    }

    fn export(&self, _: &Env) -> Option<(String, String)> {
        Some(("game.pgn".into(), write_pgn(self.table().record())))
    }
}

fn diagram_layout(env: &Env) -> Layout {
    Layout::fit(env.area, 8, 8, env.pixel_ratio)
}
