//! The buttons around the board, and the view as a whole.

use super::command::Command;
use super::play::{Phase, Play};
use super::result::GHOST;
use super::session::Session;
use super::{choices, journey, labels, result, starts, text};
use crate::game::{Env, Icon, Status, Text, View, Widget, shared_text};

const SNAIL: Icon = Icon("M2 19h13a4 4 0 0 0 4-4V9m0 0 3-3m-3 3-2-3M9 7a6 6 0 1 0 .01 0M9 13h.01");
const TOOLBAR_LENGTH: usize = 4;
const FOR_THE_MENU: usize = 11;

pub fn of(session: &Session, records: &[usize], env: &Env) -> View {
    let play = &session.play;
    let mut view = View {
        restarts_at_a_touch: true,
        pad: play.round.settings().people() == 1,
        holds_touch: play.status() == Status::Playing && !play.is_watched(),
        starts: starts::widgets(session, env),
        choices: choices::widgets(session, records, env),
        result: is_over(session, env).then(|| result::card(session)),
        measure: Some(result::measure(&play.round)),
        ..labels::of(session, env)
    };
    add_buttons(&mut view, session, env);
    if play.whole_round().ticks() > 0 {
        view.sharing.push(Widget::text(text::SHARING).quiet());
    }
    view
}

pub fn offers_autopilot(play: &Play, env: &Env) -> bool {
    env.assist && play.round.settings().has_open_board()
}

/// Where a button is shown.
type Occasion = fn(&Session, &Env) -> bool;

/// The most wanted come first. Of those before [`FOR_THE_MENU`], the first that are shown fill the toolbar.
const BUTTONS: [(Occasion, Command, Icon, Text); 17] = [
    (is_over, Command::Replay, Icon::PLAY, shared_text::REPLAY),
    (|session, _| session.play.phase == Phase::Paused, Command::Pause, Icon::PLAY, shared_text::RESUME),
    (|session, env| !is_over(session, env), Command::Pause, Icon::PAUSE, shared_text::PAUSE),
    (|_, _| true, Command::Restart, Icon::RESTART, shared_text::RESTART),
    (|session, _| session.play.is_watched(), Command::Faster, Icon::FAST, text::HASTE),
    (|session, _| session.play.is_replay(), Command::Replay, Icon::PLAY, shared_text::REPLAY),
    (|session, _| session.play.is_flown(), Command::Autopilot, Icon::ROBOT, text::AUTOPILOT),
    (|session, _| session.settings.stage.is_some(), Command::Modes, Icon::GRID, journey::STAGES),
    (|_, _| true, Command::Modes, Icon::GRID, text::MODES),
    (is_over, Command::Race, GHOST, text::RACE),
    (labels::offers_slow, Command::Slow, SNAIL, text::SLOW),
    (|session, env| offers_autopilot(&session.play, env), Command::Autopilot, Icon::ROBOT, text::AUTOPILOT),
    (|_, _| true, Command::Replay, Icon::PLAY, shared_text::REPLAY),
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
    for (index, (is_occasion, command, icon, label)) in BUTTONS.into_iter().enumerate() {
        if !is_occasion(session, env) || shown.contains(&command) {
            continue;
        }
        shown.push(command.clone());
        let button = Widget::action(command.clone(), icon, label.with(&[&play.haste]));
        let place = if view.toolbar.len() < TOOLBAR_LENGTH && index < FOR_THE_MENU {
            &mut view.toolbar
        } else {
            &mut view.menu
        };
        place.push(match command {
            Command::Pause => button.disabled(play.phase == Phase::Ready).makes_way(),
            Command::Restart | Command::Slow => button.makes_way(),
            Command::Replay => button.pressed(play.is_replay()).disabled(play.whole_round().ticks() == 0),
            Command::Autopilot => button.pressed(play.is_flown()),
            Command::Modes => button.opens_choices().leaves_start(),
            Command::Daily | Command::Usual => button.leaves_start(),
            _ => button,
        });
    }
}
