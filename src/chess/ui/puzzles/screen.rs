//! Exercises and puzzles, as the frame sees them.

use super::attempt::Phase;
use super::commands::EMBED_ONE;
use super::plan::Plan;
use super::{PuzzleScreen, Source, text};
use crate::chess::rules::Color;
use crate::chess::ui::board::paint_diagram;
use crate::game::{
    Boast, Context, Cover, Embedding, Env, Event, Layout, Options, Outcome, Painter, Purpose, Reply, Save,
    Screen, State, Status, Summary, Value, View, Widget,
};

crate::texts! {
    ONLY_THIS = "Only the exercise on the board" | "Só o exercício do tabuleiro" | "Solo el ejercicio del tablero";
}

impl PuzzleScreen {
    /// The exercise's place from 1, and how many there are.
    fn place(&self) -> (usize, usize) {
        match &self.source {
            Source::File(series) => (series.index + 1, series.len()),
            Source::Builtin(trainer) => {
                (trainer.current.as_ref().map_or(0, |current| current.index + 1), trainer.count)
            }
        }
    }
}

impl Screen for PuzzleScreen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        self.handle(event, cx)
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        match &self.attempt {
            Some(attempt) => attempt.table.paint(painter, env),
            None => paint_diagram(painter, env.area.inset(24.0), Color::White, &|_| None),
        }
    }

    fn view(&self, env: &Env) -> View {
        self.controls(env)
    }

    fn is_moving(&self, env: &Env) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.table.is_moving(env))
    }

    fn reading(&self) -> Option<usize> {
        if let Source::File(series) = &self.source { series.library.progress() } else { None }
    }

    fn state(&self, env: &Env) -> State {
        let Some(attempt) = &self.attempt else {
            let layout = Layout::fit(env.area, 8, 8, env.pixel_ratio);
            return State { layout, fields: vec![("puzzle", Value::Null)], ..State::default() };
        };
        let (mut state, (index, count)) = (attempt.table.state(env), self.place());
        state.status = match attempt.phase {
            _ if attempt.is_over() => Status::Over,
            Phase::Solving if !attempt.has_moves() => Status::Ready,
            _ => Status::Playing,
        };
        let puzzle = vec![
            ("index", index.into()),
            ("count", count.into()),
            ("solved", attempt.mark.is_solved.into()),
            ("mistakes", (attempt.mark.mistakes as usize).into()),
            ("helped", attempt.mark.is_helped.into()),
        ];
        state.fields.push(("puzzle", Value::Object(puzzle)));
        state
    }

    fn outcome(&self) -> Outcome {
        let mark = self.attempt.as_ref().map(|attempt| attempt.mark).unwrap_or_default();
        Outcome {
            won: Some(mark.is_solved),
            is_helped: mark.is_helped,
            place: Some(("index", self.place().0)),
        }
    }

    fn boast(&self, env: &Env) -> Option<Boast> {
        self.result_for_friends(env)
    }

    fn link(&self, _: Purpose) -> Options {
        match (&self.source, &self.attempt) {
            (Source::File(series), Some(attempt)) => series.link(attempt),
            (Source::Builtin(_), Some(_)) => Plan::Numbered(self.place().0.saturating_sub(1)).address(),
            (_, None) => Plan::Fitting(None).address(),
        }
    }

    fn embedding(&self, env: &Env) -> Embedding {
        let mut embedding = Embedding {
            link: self.link(Purpose::Embed),
            emphasis: self.view(env).emphasis,
            choices: Vec::new(),
        };
        if let Source::File(series) = &self.source
            && series.len() > 1
        {
            embedding.choices.push(Widget::switch(EMBED_ONE, ONLY_THIS, self.embeds_one));
            // A reader starts at the first.
            embedding.link =
                if self.embeds_one { series.lone_link() } else { embedding.link.without("index") };
        }
        embedding
    }

    fn save(&self, _: &Env) -> Option<Save> {
        match &self.source {
            Source::File(series) => Some(series.save(self.attempt.as_ref()?)),
            Source::Builtin(trainer) => Some(trainer.save(self.attempt.as_ref())),
        }
    }

    fn summary(&self, env: &Env) -> Summary {
        let (title, result) = match (&self.source, &self.attempt) {
            (Source::File(series), Some(attempt)) if series.len() == 1 => {
                (attempt.task(env), super::series::describe(series.marks.get(0)))
            }
            (Source::File(series), _) => (text::EXERCISES.into(), series.standing()),
            (Source::Builtin(_), _) => (text::PUZZLES.into(), String::new()),
        };
        let picture =
            self.attempt.as_ref().map(|attempt| attempt.table.picture(env.area)).unwrap_or_default();
        Summary { title, result, picture, review: None }
    }

    fn covers(&self) -> Cover {
        if self.covers_game() { Cover::Whole } else { Cover::Nothing }
    }
}
