//! The score, the best, the hint and the message.

use super::paint::{self, Look};
use super::play::{Phase, Play};
use super::session::Session;
use super::{journey, names, result, text};
use crate::game::{Env, Rect, Status, Text, View, append, date_text, shared_text};
use crate::snake::{Round, Speed, saves};

pub fn of(session: &Session, env: &Env) -> View {
    // A challenge's target is the point of the round, so it gets a strip where nothing can hide it.
    let is_challenge = session.play.ghost.is_some() || session.has_figure_to_beat();
    let is_over_board = session.outfit().look != Look::Garden && !is_challenge;
    let mut view = View {
        score: score(&session.play.round),
        best: standing(session, is_over_board, env),
        hint: hint(session, is_over_board, env),
        message: message(session, env),
        labels_over_board: is_over_board,
        ..View::default()
    };
    if is_over_board {
        view.labels_in_the_way = in_the_way(&view, &session.play, env);
    }
    view
}

fn score(round: &Round) -> String {
    let mut score = round.snakes()[0].score().to_string();
    match (round.snakes(), round.goal()) {
        ([_, second], _) => append(&mut score, " – ", &second.score().to_string()),
        (_, Some(goal)) => score = shared_text::PLACE.with(&[&score, &goal]),
        _ => {}
    }
    text::SCORE.with(&[&score])
}

/// The labels' sizes are estimates, after `www/styles/frame.css`.
fn in_the_way(view: &View, play: &Play, env: &Env) -> [bool; 4] {
    let width =
        |label: &str, letter: f32| 14.0 + letter * label.lines().map(str::len).max().unwrap_or(0) as f32;
    let (area, layout) = (env.area, paint::layout(play, Look::Classic, env));
    let (best_width, hint_width) = (width(&view.best, 9.5), width(&view.hint, 8.5));
    let places = [
        Rect::new(0.0, 0.0, width(&view.score, 14.0), 46.0),
        Rect::new(area.width - best_width, 0.0, best_width, 18.0 + 21.0 * view.best.lines().count() as f32),
        Rect::new((area.width - hint_width) / 2.0, area.height - 64.0, hint_width, 64.0),
    ];
    let middles = || play.round.aims().map(|aim| paint::square_of(&play.round, aim.cell, layout).center());
    let [score, best, hint] =
        places.map(|place| middles().any(|middle| place.inset(-layout.cell / 2.0).contains(middle)));
    // Whoever goes on after a pause must see where the snake is heading.
    let head = paint::square_of(&play.round, play.round.snakes()[0].head(), layout).center();
    let is_held = play.phase == Phase::Paused || play.count().is_some();
    [score, best, hint, is_held && (head.y - area.height / 2.0).abs() < 40.0 + layout.cell / 2.0]
}

/// The rules that run, the best score, the ghost's, and why this round doesn't count.
fn standing(session: &Session, is_over_board: bool, env: &Env) -> String {
    let (Play { round, ghost, aided, .. }, mut label) = (&session.play, String::new());
    let sets_no_record = *aided && !session.play.is_watched() && session.play.status() != Status::Over;
    let mut add = |part: &str| append(&mut label, if is_over_board { "\n" } else { " · " }, part);
    if is_over_board {
        add(&names::of_rules(round.settings()));
    }
    if sets_no_record && !is_over_board {
        // The strip has room for no more.
        return text::NO_RECORD.into();
    }
    if round.goal().is_some() && round.ticks() == 0 && ghost.is_none() {
        add(&journey::limit_line(round));
    } else if round.goal().is_some() {
        add(&journey::STEPS.with(&[&round.ticks()]));
    } else if session.best_so_far() > 0 && ghost.is_none() {
        let line = if session.is_record() && session.best > 0 { shared_text::NEW_RECORD } else { text::BEST };
        add(&line.with(&[&session.best_so_far()]));
    }
    match ghost {
        // The frame tells of the figure that the link gives.
        Some(ghost) if session.has_figure_to_beat() => add(&text::GHOST.with(&[&ghost.round.score()])),
        Some(ghost) if ghost.whole.stars() > 0 => add(&text::TO_BEAT.with(&[&ghost.whole.ticks()])),
        Some(ghost) => {
            add(&text::TO_BEAT.with(&[&ghost.whole.score()]));
            add(&text::GHOST.with(&[&ghost.round.score()]));
        }
        None => {}
    }
    if sets_no_record {
        add(text::NO_RECORD.get());
    }
    session.past_day(env).inspect(|&day| add(&date_text(day, '-')));
    label
}

pub fn offers_slow(session: &Session, env: &Env) -> bool {
    let is_first_round = session.play.phase == Phase::Ready && saves::is_newcomer(&env.store);
    let is_contest = session.play.ghost.is_some() || session.settings.day().is_some();
    env.device.touch && is_first_round && session.settings.speed == Speed::Normal && !is_contest
}

/// Before a round, its rule and how to start. In a strip of its own, it then goes on to name the round.
fn hint(session: &Session, is_over_board: bool, env: &Env) -> String {
    let (round, mut hint) = (&session.play.round, String::new());
    let (settings, is_ready) = (round.settings(), session.play.phase == Phase::Ready);
    let mut add = |part: &str| {
        let separator = if hint.ends_with('.') { " " } else { " · " };
        append(&mut hint, separator, part);
    };
    if is_over_board && !is_ready {
        return hint;
    }
    if settings.day().is_some() {
        add(text::DAILY.get());
    }
    if !is_over_board {
        add(&names::of_rules(settings));
    }
    if !is_ready {
        add(&journey::limit_line(round));
        return hint;
    }
    if settings.people() == 1 {
        names::explanations(settings).into_iter().for_each(&mut add);
    }
    if let Some(goal) = round.goal().filter(|_| settings.rival.is_some()) {
        add(&journey::GOAL.with(&[&goal]));
    }
    let start = match (settings.people() == 2, env.device.touch) {
        // A later stage's tip needs the room, and so do two rules.
        _ if (settings.stage > Some(0) || names::explanations(settings).len() > 1) && !env.embedded => {
            return hint;
        }
        (true, false) => text::START_DUEL_KEYS,
        (true, true) => text::START_DUEL_TOUCH,
        (false, false) => text::START_KEYS,
        // Until an embed is tapped, a swipe scrolls the post around it.
        (false, true) if env.embedded => text::START_EMBED,
        (false, true) if offers_slow(session, env) && env.area.width >= 356.0 => text::START_SLOW,
        (false, true) => text::START_TOUCH,
    };
    add(start.get());
    hint
}

fn message(session: &Session, env: &Env) -> String {
    let (Play { round, aided, phase, .. }, mut message) = (&session.play, String::new());
    let mut line = |line: &str| append(&mut message, "\n", line);
    let by_device = |touch: Text, keys| if env.device.touch { touch } else { keys }.get();
    if let Some(count) = session.play.count() {
        line(&count.to_string());
    } else if *phase == Phase::Paused {
        line(text::PAUSED.get());
        line(by_device(text::RESUME_TOUCH, text::RESUME_KEYS));
    } else if session.play.status() == Status::Over {
        let headline = match round.is_full() {
            _ if round.stars() > 0 => journey::DONE,
            _ if round.settings().rival.is_some() && round.is_won() => text::YOU_WIN,
            true if *aided || round.snakes().len() > 1 => text::BOARD_FULL,
            true => text::YOU_WIN,
            false => text::GAME_OVER,
        };
        line(headline.get());
        if let Some(remark) = remark(session) {
            line(&remark.with(&[&round.winner().map_or(0, |player| player + 1)]));
        }
        line(match journey::next_stage(round).filter(|_| !aided) {
            _ if result::is_a_friends_round(session) => by_device(text::RACE_TOUCH, text::RACE_KEYS),
            Some(_) => by_device(journey::NEXT_TOUCH, journey::NEXT_KEYS),
            None => by_device(text::RESTART_TOUCH, text::RESTART_KEYS),
        });
    }
    message
}

/// What is to be said of a finished round.
fn remark(session: &Session) -> Option<Text> {
    let Play { round, ghost, aided, given, .. } = &session.play;
    let beat_ghost =
        ghost.as_ref().is_some_and(|ghost| saves::standing(round) > saves::standing(&ghost.whole));
    match round.winner() {
        Some(player) if round.settings().rival.is_some() => (player == 1).then_some(text::RIVAL_WINS),
        Some(_) => Some(text::PLAYER_WINS),
        None if round.snakes().len() > 1 => Some(text::DRAW),
        None if !round.is_over() => Some(text::ODD_BOARD),
        None if *aided && round.ticks() > *given => Some(text::NOT_COUNTED),
        None if *aided => None,
        None if beat_ghost => Some(text::GHOST_BEATEN),
        None => (session.is_record() && (round.goal().is_none() || session.best > 0))
            .then_some(shared_text::NEW_RECORD),
    }
}
