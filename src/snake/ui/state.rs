//! A round as scripts see it.

use super::paint;
use super::session::Session;
use crate::game::{Env, State, Value};
use crate::snake::{Cell, Kind, saves};

pub fn of(session: &Session, env: &Env) -> State {
    let play = &session.play;
    let (round, settings, foods) = (&play.round, play.round.settings(), play.round.foods());
    let point = |cell| {
        let (x, y) = round.board().xy(cell);
        Value::List(vec![x.into(), y.into()])
    };
    let points = |cells: &[Cell]| -> Value { cells.iter().map(|&cell| point(cell)).collect() };
    let body = |player: usize| round.snakes().get(player).map_or(Value::Null, |snake| points(&snake.cells()));
    let deadly = round.things().iter().filter(|thing| thing.kind.kills()).map(|thing| thing.cell);
    let others = round.things().iter().filter(|thing| thing.kind != Kind::Food);
    let things = others
        .map(|thing| Value::Object(vec![("kind", thing.kind.name().into()), ("cell", point(thing.cell))]));
    let best = match session.best_so_far() {
        standing @ 1.. if round.goal().is_some() => saves::steps_or_standing(standing),
        score => score,
    };
    let mut fields = Vec::new();
    let mut add = |name, value| fields.push((name, value));
    add("cols", settings.size.cols.into());
    add("rows", settings.size.rows.into());
    add("ticks", round.ticks().into());
    add("body", body(0));
    add("food", foods.first().map_or(Value::Null, |&food| point(food)));
    add("foods", points(&foods));
    add("walls", round.board().walls.iter().copied().chain(deadly).map(point).collect());
    add("portals", points(&round.board().portals));
    add("things", things.collect());
    add("secondBody", body(1));
    add("mode", settings.mode_name().into());
    add("twists", settings.twists.iter().map(|twist| twist.name()).collect());
    add("rival", settings.rival.into());
    add("stage", settings.stage.map(|stage| stage + 1).into());
    add("goal", round.goal().into());
    add("stars", round.stars().into());
    add("speed", settings.speed.name().into());
    add("best", best.into());
    add("autopilot", play.is_flown().into());
    let layout = paint::layout(play, session.outfit().look, env);
    State { status: play.status(), score: round.score() as i32, layout, fields }
}
