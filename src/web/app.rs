//! The whole state of the browser's side.

use js_sys::Function;
use wasm_bindgen::JsValue;

use super::dom::shields::Shields;
use super::js::Timer;
use super::sound::Speaker;
use crate::arcade::{Arcade, Page, Shown};
use crate::game::{Millis, Status};

/// The arcade and the browser's objects that serve it.
pub(super) struct App {
    pub arcade: Arcade,
    pub dom: Dom,
    pub frames: Frames,
    pub speaker: Speaker,
    pub gamepads: Gamepads,
    pub pad_repeat: Timer,
    pub parent: Parent,
    /// The next slice of a large file has been asked for.
    pub awaits_slice: bool,
    /// For each game.
    pub services: Vec<Services>,
}

/// What one game may be waiting for.
#[derive(Default)]
pub(super) struct Services {
    pub alarm: Timer,
    pub worker: Worker,
    pub socket: Option<web_sys::WebSocket>,
}

#[derive(Default)]
pub(super) struct Dom {
    pub shown: Page,
    /// The stage may have changed its size, or its game.
    pub needs_measuring: bool,
    pub shields: Shields,
    pub toast_end: Timer,
    pub scroll: Timer,
}

pub(super) struct Frames {
    pub on_frame: Function,
    /// When the frame that is awaited was asked for.
    pub asked_at: Option<Millis>,
    /// The picture may have changed since it was drawn.
    pub is_stale: bool,
    /// The last frame was in mid-movement, so one more must show its end.
    pub was_moving: bool,
    pub shown: Shown,
    pub pen: Option<web_sys::CanvasRenderingContext2d>,
}

#[derive(Default)]
pub(super) struct Gamepads {
    pub timer: Timer,
    pub poll: Option<Function>,
    /// A bit for each button that is down.
    pub held: u32,
    pub next_repeat: Millis,
}

/// What the parent page last heard.
#[derive(Default)]
pub(super) struct Parent {
    /// The page has started.
    pub is_due: bool,
    pub is_published: bool,
    pub hears_moves: bool,
    /// `None` until it has been told `ready`.
    pub told: Option<(Option<&'static str>, Status, i32)>,
}

/// A game's worker, started at first need.
#[derive(Default)]
pub(super) struct Worker {
    pub handle: Option<JsValue>,
    /// The request that has no answer yet. If there is a worker, it is at work on it.
    pub request: Option<String>,
    /// The worker has died on this request once already.
    pub has_died: bool,
    /// Counts the starts, so that one that was overtaken can be told from the latest.
    pub starts: u32,
    pub is_starting: bool,
    /// How many starts in a row have failed.
    pub failures: usize,
    pub next_try: Timer,
}
