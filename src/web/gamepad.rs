//! Gamepads, which have no events for their buttons and must be polled.

use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::app::App;
use super::events::{self, callback};
use super::input::{REPEAT_DELAY, REPEAT_INTERVAL, is_untouched_embed};
use super::js;
use crate::game::{Dir, Event, KeyPress, Millis};

const POLL_INTERVAL: Millis = 8.0;
/// How far a stick leans, of 1, before it counts.
const STICK_THRESHOLD: f64 = 0.55;

// Buttons of the standard mapping.
const A: u32 = 0;
const B: u32 = 1;
const SELECT: u32 = 8;
const START: u32 = 9;
/// In the order of `Dir::ALL`.
const CROSS: [u32; 4] = [12, 15, 13, 14];

pub fn listen() {
    events::listen(&js::window(), "gamepadconnected", App::poll_gamepads);
}

impl App {
    fn poll_gamepads(&mut self, _: JsValue) {
        let Some(pads) = js::call(&js::window().navigator(), "getGamepads", &[]) else { return };
        let pads = Array::from(&pads);
        // Under another mapping an axis may rest at its end, and no button's meaning is known.
        let connected = pads.iter().filter(|pad| pad.is_object() && js::text(pad, "mapping") == "standard");
        let Some(held) = connected.map(|pad| buttons(&pad)).reduce(|all, one| all | one) else { return };
        let pressed = held & !std::mem::replace(&mut self.gamepads.held, held);
        // Every frame of a page reads the same pads, but only one is being played.
        if held != 0 && js::may_take_focus() && !is_untouched_embed() {
            self.obey_gamepads(held, pressed);
        }
        let poll = self.gamepads.poll.get_or_insert_with(|| callback(App::poll_gamepads));
        self.gamepads.timer.set(POLL_INTERVAL, poll);
    }

    fn obey_gamepads(&mut self, held: u32, pressed: u32) {
        let now = self.arcade.env.now;
        for (dir, button) in Dir::ALL.into_iter().zip(CROSS) {
            let repeat = pressed >> button & 1 == 0;
            if held >> button & 1 == 1 && (!repeat || now >= self.gamepads.next_repeat) {
                self.gamepads.next_repeat = now + if repeat { REPEAT_INTERVAL } else { REPEAT_DELAY };
                if self.is_choosing() {
                    self.move_focus(dir);
                } else {
                    self.arcade.handle(&Event::Steer { dir, repeat });
                }
            }
        }
        for button in [A, B, SELECT, START].into_iter().filter(|button| pressed >> button & 1 == 1) {
            self.press(button);
        }
    }

    fn is_choosing(&self) -> bool {
        self.dom.has_dialog() || self.arcade.game().is_none()
    }

    fn press(&mut self, button: u32) {
        let command = match button {
            A if self.is_choosing() => {
                // Later, so that the click's own event finds the page free.
                let target = js::select(":is(a, button, input):focus").or_else(|| js::select("#picker a"));
                let click = js::function(Box::new(move |_| {
                    drop(target.as_ref().map(|it| js::call(it, "click", &[])))
                }));
                return js::Timer::default().set(0.0, &click);
            }
            A => {
                if let Some(enter) = KeyPress::new("Enter", "Enter", false) {
                    self.arcade.handle(&Event::Key(enter));
                }
                return;
            }
            _ if self.dom.has_dialog() => "close",
            B => "undo",
            START => "pause",
            _ if self.arcade.has_picker() => "picker",
            _ => "menu",
        };
        self.arcade.run(command);
    }
}

/// The buttons that are down, with the left stick as the cross.
fn buttons(pad: &JsValue) -> u32 {
    let (buttons, axes): (Array, Array) =
        (js::get(pad, "buttons").unchecked_into(), js::get(pad, "axes").unchecked_into());
    let is_down = |&index: &u32| js::get(&buttons.get(index), "pressed").is_truthy();
    let down = (0..buttons.length().min(16)).filter(is_down).fold(0, |bits, index| bits | 1 << index);
    let [x, y] = [0, 1].map(|axis| axes.get(axis).as_f64().unwrap_or_default());
    let lean = Dir::along(x as f32, y as f32);
    if x.abs().max(y.abs()) > STICK_THRESHOLD { down | 1 << CROSS[lean as usize] } else { down }
}
