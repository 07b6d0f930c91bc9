//! The labels and buttons around the board.

use super::command::Command;
use std::fmt::Display;

use super::play::{Play, Stage};
use super::result::GHOST;
use super::session::Session;
use super::{choices, result, text};
use crate::game::{Env, Icon, Status, Text, View, Widget, date_text, shared_text};
use crate::snake::rules::settings::{Mode, Speed};
use crate::snake::saves;

const SNAIL: Icon = Icon("M2 19h13a4 4 0 0 0 4-4V9m0 0 3-3m-3 3-2-3M9 7a6 6 0 1 0 .01 0M9 13h.01");
const TOOLBAR_LENGTH: usize = 4;

pub fn of(session: &Session, env: &Env) -> View {
    let play = &session.play;
    let snakes = play.round.snakes();
    let mut view = View {
        score: text::SCORE.with(&[&snakes[0].score()]),
        hint: hint(session, env),
        labels_over_board: true,
        pad: snakes.len() == 1,
        holds_touch: play.status() == Status::Playing && !play.is_watched(),
        choices: choices::widgets(session),
        result: is_over(session, env).then(|| result::card(session)),
        measure: Some(result::MEASURE),
        ..View::default()
    };
    if let [_, second] = snakes {
        append(&mut view.score, " – ", &second.score());
    }
    write_standing(&mut view.best, session, env);
    write_message(&mut view.message, session, env);
    add_buttons(&mut view, session, env);
    if play.whole_round().ticks() > 0 {
        view.sharing.push(Widget::text(text::SHARING).quiet());
    }
    view
}

fn append(label: &mut String, separator: &str, part: &dyn Display) {
    crate::game::append(label, separator, &part.to_string());
}

pub fn offers_autopilot(play: &Play, env: &Env) -> bool {
    env.assist && play.round.settings().mode.has_open_board()
}

fn offers_slow(session: &Session, env: &Env) -> bool {
    let is_first_round = session.play.stage == Stage::Ready && saves::is_newcomer(&env.store);
    let is_contest = session.play.ghost.is_some() || session.settings.day().is_some();
    env.device.touch && is_first_round && session.settings.speed == Speed::Normal && !is_contest
}

/// Where a button is shown.
type Occasion = fn(&Session, &Env) -> bool;

/// The most wanted come first. The first that are shown fill the toolbar, and the rest go into the menu.
const BUTTONS: [(Occasion, Command, Icon, Text); 16] = [
    (is_over, Command::Replay, Icon::PLAY, text::REPLAY),
    (|session, _| session.play.stage == Stage::Paused, Command::Pause, Icon::PLAY, shared_text::RESUME),
    (|session, env| !is_over(session, env), Command::Pause, Icon::PAUSE, shared_text::PAUSE),
    (|_, _| true, Command::Restart, Icon::RESTART, shared_text::RESTART),
    (|session, _| session.play.is_watched(), Command::Faster, Icon::FAST, text::HASTE),
    (|session, _| session.play.is_replay(), Command::Replay, Icon::PLAY, text::REPLAY),
    (|session, _| session.play.is_flown(), Command::Autopilot, Icon::ROBOT, text::AUTOPILOT),
    (|_, _| true, Command::Modes, Icon::GRID, text::MODES),
    (is_over, Command::Race, GHOST, text::RACE),
    (offers_slow, Command::Slow, SNAIL, text::SLOW),
    (|session, env| offers_autopilot(&session.play, env), Command::Autopilot, Icon::ROBOT, text::AUTOPILOT),
    (|_, _| true, Command::Replay, Icon::PLAY, text::REPLAY),
    (|session, _| session.play.whole_round().ticks() > 0, Command::Race, GHOST, text::RACE),
    (|session, _| session.best_so_far() > 0, Command::RaceBest, Icon::STAR, text::RACE_BEST),
    (|session, _| session.settings.day().is_none(), Command::Daily, Icon::CALENDAR, text::DAILY),
    (|session, _| !session.is_own(), Command::Usual, Icon::PERSON, text::USUAL),
];

fn is_over(session: &Session, _: &Env) -> bool {
    session.play.status() == Status::Over
}

/// A command gets one button, at its first occasion.
fn add_buttons(view: &mut View, session: &Session, env: &Env) {
    let play = &session.play;
    let mut shown = Vec::new();
    for (is_occasion, command, icon, label) in BUTTONS {
        if !is_occasion(session, env) || shown.contains(&command) {
            continue;
        }
        shown.push(command.clone());
        let button = Widget::action(command.clone(), icon, label.with(&[&play.haste]));
        let place = if view.toolbar.len() < TOOLBAR_LENGTH { &mut view.toolbar } else { &mut view.menu };
        place.push(match command {
            Command::Pause => button.disabled(play.stage == Stage::Ready),
            Command::Replay => button.pressed(play.is_replay()).disabled(play.whole_round().ticks() == 0),
            Command::Autopilot => button.pressed(play.is_flown()),
            Command::Slow => button.primary(),
            Command::Modes => button.opens_choices().leaves_start(),
            Command::Daily | Command::Usual => button.leaves_start(),
            _ => button,
        });
    }
}

/// The best score, the ghost's, and why this round doesn't count.
fn write_standing(label: &mut String, session: &Session, env: &Env) {
    if session.best_so_far() > 0 {
        let line = if session.is_record() && session.best > 0 { text::NEW_RECORD } else { text::BEST };
        *label = line.with(&[&session.best_so_far()]);
    }
    if let Some(ghost) = &session.play.ghost {
        append(label, "\n", &text::GHOST.with(&[&ghost.round.score()]));
    }
    if session.play.aided && !session.play.is_watched() && !is_over(session, env) {
        append(label, "\n", &text::NO_RECORD);
    }
    if let Some(day) = session.past_day(env) {
        append(label, "\n", &date_text(day, '-'));
    }
}

fn hint(session: &Session, env: &Env) -> String {
    let (mut hint, settings) = (String::new(), session.play.round.settings());
    if session.play.stage != Stage::Ready {
        return hint;
    }
    if settings.day().is_some() {
        append(&mut hint, "", &text::DAILY);
        append(&mut hint, " · ", choices::MODE_NAMES[settings.mode as usize]);
    }
    let start = match (settings.mode == Mode::Duel, env.device.touch) {
        (true, false) => &text::START_DUEL_KEYS,
        (true, true) => &text::START_DUEL_TOUCH,
        (false, false) => &text::START_KEYS,
        // Until an embed is tapped, a swipe scrolls the post around it.
        (false, true) if env.embedded => &text::START_EMBED,
        (false, true) if offers_slow(session, env) => &text::START_SLOW,
        (false, true) => &text::START_TOUCH,
    };
    append(&mut hint, " · ", start);
    hint
}

fn write_message(message: &mut String, session: &Session, env: &Env) {
    let Play { round, aided, stage, .. } = &session.play;
    let mut line = |line: &dyn Display| append(message, "\n", line);
    if let Some(count) = session.play.count() {
        line(&count);
    } else if *stage == Stage::Paused {
        line(&text::PAUSED);
        line(if env.device.touch { &text::RESUME_TOUCH } else { &text::RESUME_KEYS });
    } else if is_over(session, env) {
        line(match round.is_full() {
            true if *aided || round.snakes().len() > 1 => &text::BOARD_FULL,
            true => &text::YOU_WIN,
            false => &text::GAME_OVER,
        });
        if let Some(remark) = remark(session) {
            line(&remark.with(&[&round.winner().map_or(0, |player| player + 1)]));
        }
        line(if env.device.touch { &text::RESTART_TOUCH } else { &text::RESTART_KEYS });
    }
}

/// What is to be said of a finished round.
fn remark(session: &Session) -> Option<&'static Text> {
    let Play { round, ghost, aided, given, .. } = &session.play;
    let beat_ghost = ghost.as_ref().is_some_and(|ghost| round.score() > ghost.whole.score());
    match round.winner() {
        Some(_) => Some(&text::PLAYER_WINS),
        None if round.snakes().len() > 1 => Some(&text::DRAW),
        None if !round.is_over() => Some(&text::ODD_BOARD),
        None if *aided && round.ticks() > *given => Some(&text::NOT_COUNTED),
        None if *aided => session.is_shared().then_some(&text::SHARED),
        None if beat_ghost => Some(&text::GHOST_BEATEN),
        None => session.is_record().then_some(&text::NEW_RECORD),
    }
}
