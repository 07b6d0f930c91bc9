//! Builds the app, and has it listen to the page.

use super::app::{App, Dom, Frames, Gamepads, Parent, Services};
use super::events::{self, callback, with_app};
use super::{browser, files, gamepad, input, js, sound, storage};
use crate::arcade::{Arcade, LocalStorage};
use crate::game::Game;

/// How long scripts are kept waiting for saves that are on their way. The player is not.
const PATIENCE_MILLIS: f64 = 1000.0;

/// Runs the page with these games.
pub fn start(games: &[&'static dyn Game]) {
    let local = storage::Local::open();
    let can_save = local.is_allowed();
    events::install(App {
        arcade: Arcade::new(games, browser::env(), browser::describe(), Box::new(local)),
        dom: Dom::default(),
        frames: Frames::new(),
        speaker: sound::Speaker::default(),
        gamepads: Gamepads::default(),
        pad_repeat: js::Timer::default(),
        parent: Parent::default(),
        awaits_slice: false,
        services: games.iter().map(|_| Services::default()).collect(),
    });
    with_app(&mut |app| {
        app.follow_address();
        // The reader of a post needn't hear of it before they play.
        if !can_save && !app.arcade.browser.framed {
            app.arcade.saving_failed();
        }
    });
    browser::listen();
    input::listen();
    files::listen();
    gamepad::listen();
    storage::listen();
    events::watch_the_clock();
    js::Timer::default().set(PATIENCE_MILLIS, &callback(|app, _| app.publish()));
    with_app(&mut |app| app.parent.is_due = true);
}
