//! How the browser's events reach the app, and what follows each.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::{AddEventListenerOptions, EventTarget};

use super::app::App;
use super::js;
use crate::game::Reply;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Hands over the app that all events are for.
pub fn install(app: App) {
    APP.set(Some(app));
}

/// Runs one event's work, then brings the page up to date. An event that this very work
/// sets off, such as the click on a file input, is dropped.
pub fn with_app(work: &mut dyn FnMut(&mut App)) {
    APP.with(|app| {
        if let Ok(mut app) = app.try_borrow_mut()
            && let Some(app) = app.as_mut()
        {
            app.arcade.env.now = app.arcade.env.now.max(js::now());
            app.arcade.env.wall_clock = js_sys::Date::now();
            app.arcade.env.device.utc_offset = utc_offset();
            app.arcade.keep_time();
            work(app);
            app.settle();
        }
    });
}

/// It changes with summer time, and on a journey.
fn utc_offset() -> i32 {
    -js_sys::Date::new_0().get_timezone_offset() as i32
}

/// Wakes the app at each full minute, for the countdown and for midnight.
pub fn watch_the_clock() {
    const MINUTE: u64 = 60_000;
    let delay = MINUTE - js_sys::Date::now() as u64 % MINUTE;
    js::Timer::default().set(delay as f64, &callback(|_, _| watch_the_clock()));
}

/// A JavaScript function that runs `work` on its first argument.
pub fn callback(work: impl Fn(&mut App, JsValue) + 'static) -> Function {
    js::function(Box::new(move |argument| with_app(&mut |app| work(app, argument.clone()))))
}

/// Listens for events of these kinds, separated by spaces.
pub fn listen(target: &EventTarget, kinds: &str, work: fn(&mut App, JsValue)) {
    let (listener, options) = (callback(work), AddEventListenerOptions::new());
    options.set_passive(false);
    for kind in kinds.split(' ') {
        let _ =
            target.add_event_listener_with_callback_and_add_event_listener_options(kind, &listener, &options);
    }
}

/// Runs `work` on a promise's value, or on `None` if there is no promise or it is rejected.
pub fn when_settled(promise: Option<JsValue>, work: impl Fn(&mut App, Option<JsValue>) + 'static) {
    settle_with(promise, Rc::new(work));
}

type Outcome = Rc<dyn Fn(&mut App, Option<JsValue>)>;

fn settle_with(promise: Option<JsValue>, work: Outcome) {
    let on_failure = work.clone();
    let promise = promise.unwrap_or_else(|| js_sys::Promise::reject(&JsValue::NULL).into());
    let handlers =
        [callback(move |app, value| work(app, Some(value))), callback(move |app, _| on_failure(app, None))];
    js::call(&promise, "then", &[&handlers[0], &handlers[1]]);
}

impl App {
    /// Draws the widgets and carries out the requests, until neither leads to more.
    pub(super) fn settle(&mut self) {
        loop {
            let (requests, damage) = (self.arcade.take_requests(), self.arcade.take_damage());
            if requests.is_empty() && damage == Reply::Ignored {
                break;
            }
            if damage == Reply::Changed {
                self.render();
            }
            self.frames.is_stale |= damage != Reply::Ignored;
            for request in requests {
                self.carry_out(request);
            }
            // After the requests, so that the parent hears of a move before the end that it brings.
            if damage == Reply::Changed {
                self.tell_parent();
            }
        }
        if self.parent.is_due && !self.arcade.is_reading() {
            self.publish();
        }
        self.schedule_frame();
        self.schedule_reading();
    }
}
