//! The browser's side: it turns the page's events into the arcade's, and carries out what the
//! arcade asks. It holds no rule and nothing of any one game. Unstable.

mod browser;
mod canvas;
mod database;
mod dom;
mod files;
mod frames;
mod gamepad;
mod input;
mod js;
mod render;
mod requests;
mod script;
mod socket;
mod sound;
mod storage;
mod thinking;
mod worker;

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::arcade::{Arcade, LocalStorage};
use crate::game::{Game, Reply};
pub use thinking::WorkerHost;

/// How long scripts are kept waiting for saves that are on their way. The player is not.
const PATIENCE_MILLIS: f64 = 1000.0;

/// The arcade and the browser's objects that serve it.
struct App {
    arcade: Arcade,
    dom: dom::Dom,
    frames: frames::Frames,
    speaker: sound::Speaker,
    gamepads: gamepad::Gamepads,
    pad_repeat: js::Timer,
    parent: script::Parent,
    /// For each game.
    services: Vec<Services>,
}

/// What one game may be waiting for.
#[derive(Default)]
struct Services {
    alarm: js::Timer,
    worker: worker::Worker,
    socket: Option<web_sys::WebSocket>,
}

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Runs the page with these games.
pub fn start(games: &[&'static dyn Game]) {
    let local = storage::Local::open();
    let can_save = local.is_allowed();
    APP.set(Some(App {
        arcade: Arcade::new(games, browser::env(), browser::describe(), Box::new(local)),
        dom: dom::Dom::default(),
        frames: frames::Frames::new(),
        speaker: sound::Speaker::default(),
        gamepads: gamepad::Gamepads::default(),
        pad_repeat: js::Timer::default(),
        parent: script::Parent::default(),
        services: games.iter().map(|_| Services::default()).collect(),
    }));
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
    js::Timer::default().set(PATIENCE_MILLIS, &callback(|app, _| app.publish()));
    with_app(&mut |app| app.parent.is_due = true);
}

/// Runs one event's work, then brings the page up to date. An event that this very work
/// sets off, such as the click on a file input, is dropped.
fn with_app(work: &mut dyn FnMut(&mut App)) {
    APP.with(|app| {
        if let Ok(mut app) = app.try_borrow_mut()
            && let Some(app) = app.as_mut()
        {
            app.arcade.env.now = app.arcade.env.now.max(js::now());
            app.arcade.env.wall_clock = js_sys::Date::now();
            work(app);
            app.settle();
        }
    });
}

/// A JavaScript function that runs `work` on its first argument.
fn callback(work: impl Fn(&mut App, JsValue) + 'static) -> Function {
    js::function(Box::new(move |argument| with_app(&mut |app| work(app, argument.clone()))))
}

impl App {
    /// Draws the widgets and carries out the requests, until neither leads to more.
    fn settle(&mut self) {
        loop {
            let (requests, damage) = (self.arcade.take_requests(), self.arcade.take_damage());
            if requests.is_empty() && damage == Reply::Ignored {
                break;
            }
            if damage == Reply::Changed {
                self.render();
                self.tell_parent();
            }
            self.frames.is_stale |= damage != Reply::Ignored;
            for request in requests {
                self.carry_out(request);
            }
        }
        if self.parent.is_due && !self.arcade.is_reading() {
            self.publish();
        }
        self.schedule_frame();
    }
}
