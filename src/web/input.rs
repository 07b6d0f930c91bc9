//! Keys, pointers, buttons and fields.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use super::app::App;
use super::dom::shields::shield_of;
use super::events::{self, callback};
use super::js;
use crate::game::{Dir, Event, Key, KeyPress, Phase, Point, Pointer, Reply};

/// When a held direction first repeats, and how often after that.
pub const REPEAT_DELAY: f64 = 280.0;
pub const REPEAT_INTERVAL: f64 = 110.0;
/// Where `www/styles/frame.css` lets a swipe scroll the post.
const UNSTARTED_EMBED: &str = ".framed #app:not([data-engaged]) #board:not(.holds-touch)";

pub fn listen() {
    let (window, board, pad) = (js::window(), js::element("board"), js::element("pad"));
    listen_to_shields();
    events::listen(&window, "keydown", App::key_down);
    events::listen(&window, "click", App::click);
    events::listen(&window, "input change", App::input);
    events::listen(&window, "pointerdown", |app, _| app.dom.set_flag("data-tabbing", false));
    events::listen(&window, "pointerup pointercancel", App::pointer_lifted);
    events::listen(&board, "pointerdown pointermove pointerup pointercancel", App::pointer);
    events::listen(&js::element("toolbar"), "pointerdown focusin click", |app, event| {
        if let Some(link) = js::target_within(&event, "#full-page") {
            js::set(&link, "href", &app.arcade.full_page_link().into());
        }
    });
    events::listen(&board, "wheel", App::wheel);
    events::listen(&pad, "pointerdown pointerup", App::press_pad);
    for element in [board, pad] {
        events::listen(&element, "contextmenu", |_, event| js::prevent_default(&event));
    }
    events::listen(&js::element("dialog"), "cancel close", |app, event| {
        // The arcade closes it. Should the browser insist, the arcade follows.
        js::prevent_default(&event);
        let is_open = js::get(&js::element("dialog"), "open").is_truthy();
        if app.dom.has_dialog() && is_open == (js::text(&event, "type") == "cancel") {
            app.arcade.run("close");
        }
    });
}

fn listen_to_shields() {
    let window = js::window();
    events::listen(&window, "pointerdown", |app, event| app.dom.shields.press(&event, app.arcade.env.now));
    // The focus stays where it is.
    events::listen(&window, "mousedown", |_, event| {
        if shield_of(&event).is_some() {
            js::prevent_default(&event);
        }
    });
    events::listen(&window, "animationend", |_, event| shield_of(&event).iter().for_each(Element::remove));
}

impl App {
    fn key_down(&mut self, event: JsValue) {
        self.unlock_sound();
        let key: &KeyboardEvent = event.unchecked_ref();
        // Autofill sends key events that have no key.
        let (name, code) = (js::text(key, "key"), js::text(key, "code"));
        if name == "Tab" {
            self.dom.set_flag("data-tabbing", true);
        }
        if let Some(field) = js::target_within(key, "input, textarea, select") {
            let attribute = match name.as_str() {
                "Enter" if js::text(&field, "type") == "text" => "data-key",
                "Enter" => "data-enter",
                "PageUp" => "data-page-up",
                "PageDown" => "data-page-down",
                _ => return,
            };
            if let Some(command) = field.get_attribute(attribute) {
                // The command may move the focus to a button, which this same key would then press.
                js::prevent_default(key);
                self.arcade.run(&command);
            }
            return;
        }
        let Some(press) = KeyPress::new(&name, &code, key.ctrl_key() || key.meta_key()) else { return };
        let is_on_button = js::target_within(key, "a, button").is_some();
        let presses_button = is_on_button && matches!(press.key, Key::Enter | Key::Space);
        if self.dom.has_dialog() || key.alt_key() || presses_button {
            return;
        }
        if let Some(pixels) = scroll_by_key(press.key)
            && let Some(text) = js::select(".has-prose .flow:focus")
        {
            // By hand, or at its end the post around an embed would scroll too.
            js::prevent_default(key);
            return drop(js::call(&text, "scrollBy", &[&0.into(), &pixels.into()]));
        }
        if self.arcade.game().is_none() {
            if let Key::Arrow(dir) = press.key {
                js::prevent_default(key);
                self.move_focus(dir);
            }
            return;
        }
        let reply = self.arcade.handle(&Event::Key(KeyPress {
            repeat: key.repeat(),
            shift: key.shift_key(),
            ..press
        }));
        // A blocked move is still the game's key: it must not scroll the post.
        if reply != Reply::Ignored || matches!(press.key, Key::Arrow(_) | Key::Space) {
            js::prevent_default(key);
            self.dom.set_flag("data-engaged", true);
            // The player is back at the game, so the next Enter or Space is the game's too.
            if is_on_button {
                js::focus(&js::element("board"));
            }
        }
    }

    fn click(&mut self, event: JsValue) {
        let mouse: &MouseEvent = event.unchecked_ref();
        let is_by_pointer = js::get(mouse, "detail").is_truthy();
        if is_by_pointer && !self.dom.shields.admit(mouse, self.arcade.env.now) {
            js::prevent_default(mouse);
        } else if let Some(link) = js::target_within(mouse, "#home, #picker a") {
            if !(mouse.ctrl_key() || mouse.meta_key() || mouse.shift_key()) {
                js::prevent_default(mouse);
                self.arcade.run(&["game:", &link.get_attribute("data-game").unwrap_or_default()].concat());
            }
        } else if let Some(button) = js::target_within(mouse, "[data-command]:not([aria-disabled])") {
            // After a click the keys should play, not press the button again.
            if is_by_pointer && !self.dom.has_dialog() {
                js::focus(&js::element("board"));
            }
            self.arcade.run(&button.get_attribute("data-command").unwrap_or_default());
        } else if let Some(field) = js::target_within(mouse, "[readonly]") {
            js::call(&field, "select", &[]);
        } else if let Some(dir) =
            pad_direction(mouse).filter(|_| js::text(mouse, "pointerType").is_empty() && !is_by_pointer)
        {
            self.arcade.handle(&Event::Steer { dir, repeat: false });
        } else if js::get(mouse, "target") == JsValue::from(js::element("dialog")) {
            // Only the backdrop is the dialog itself.
            self.arcade.run("close");
        }
    }

    fn input(&mut self, event: JsValue) {
        let Some(control) = js::target_within(&event, "[data-key]") else { return };
        // A colour counts once it is chosen, and not at each shade that the pointer passes.
        if (js::text(&control, "type") == "color") != (js::text(&event, "type") == "change") {
            return;
        }
        let value = match js::text(&control, "type").as_str() {
            "checkbox" => if js::get(&control, "checked").is_truthy() { "1" } else { "0" }.into(),
            _ => js::text(&control, "value"),
        };
        self.arcade.handle(&Event::Input(&control.get_attribute("data-key").unwrap_or_default(), &value));
    }

    fn pointer(&mut self, event: JsValue) {
        let (event, board) = (event.unchecked_ref::<PointerEvent>(), js::element("board"));
        let phase = match event.type_().as_str() {
            "pointerdown" => Phase::Down,
            "pointermove" => Phase::Move,
            "pointerup" => Phase::Up,
            _ => Phase::Cancel,
        };
        let touch = event.pointer_type() != "mouse";
        if phase == Phase::Down {
            let _ = board.set_pointer_capture(event.pointer_id());
        }
        // A finger that comes down on an embed may only be scrolling past it.
        if phase == Phase::Move && touch && js::select(UNSTARTED_EMBED).is_some() {
            return;
        }
        if phase == Phase::Down && !touch || phase == Phase::Up && !self.dom.has_dialog() {
            js::focus(&board);
        }
        let secondary = event.button() == 2;
        let pointer = Pointer {
            phase,
            id: event.pointer_id(),
            at: on_board(event),
            touch,
            secondary,
            shift: event.shift_key(),
        };
        self.arcade.handle(&Event::Pointer(pointer));
    }

    fn pointer_lifted(&mut self, event: JsValue) {
        self.pad_repeat.clear();
        if js::text(&event, "type") == "pointerup" {
            self.unlock_sound();
            self.dom.set_flag("data-engaged", true);
            if js::text(&event, "pointerType") == "touch" && !self.arcade.env.device.touch {
                self.arcade.env.device.touch = true;
                self.arcade.refresh();
            }
        }
    }

    fn unlock_sound(&mut self) {
        if self.arcade.wants_sound()
            && let Some(started) = self.speaker.unlock()
        {
            events::when_settled(Some(started), |_, _| {});
        }
    }

    fn wheel(&mut self, event: JsValue) {
        let wheel: &web_sys::WheelEvent = event.unchecked_ref();
        if !js::may_take_focus() {
            return;
        }
        let pixels = wheel.delta_y() as f32 * if wheel.delta_mode() == 0 { 1.0 } else { 32.0 };
        if self.arcade.handle(&Event::Wheel { at: on_board(wheel), pixels, ctrl: wheel.ctrl_key() })
            != Reply::Ignored
        {
            js::prevent_default(wheel);
        }
    }

    fn press_pad(&mut self, event: JsValue) {
        let Some(dir) = pad_direction(&event) else { return };
        // That keeps the focus out of an iframe, so it is taken below.
        js::prevent_default(&event);
        // A finger on an untouched embed may be scrolling the post. If so, it ends in a cancel, not a lift.
        let awaits_lift = js::text(&event, "pointerType") != "mouse" && is_untouched_embed();
        if awaits_lift == (js::text(&event, "type") == "pointerup") {
            js::focus(&js::element("board"));
            self.hold_pad(dir, false);
        }
    }

    fn hold_pad(&mut self, dir: Dir, repeat: bool) {
        self.arcade.handle(&Event::Steer { dir, repeat });
        let delay = if repeat { REPEAT_INTERVAL } else { REPEAT_DELAY };
        self.pad_repeat.set(delay, &callback(move |app, _| app.hold_pad(dir, true)));
    }

    /// Moves the focus among the picker's cards or a dialog's controls.
    pub(super) fn move_focus(&mut self, dir: Dir) {
        let selector =
            if self.dom.has_dialog() { "#dialog :is(button, input)" } else { "#picker a, #today button" };
        let Some(found) = js::call(&js::document(), "querySelectorAll", &[&selector.into()]) else { return };
        let controls = js_sys::Array::from(&found);
        let count = controls.length() as i32;
        let next = match controls.index_of(&js::get(&js::document(), "activeElement"), 0) {
            -1 => 0,
            index if matches!(dir, Dir::Right | Dir::Down) => (index + 1) % count,
            index => (index + count - 1) % count,
        };
        self.dom.set_flag("data-tabbing", true);
        let control = controls.get(next as u32).unchecked_into();
        js::focus(&control);
        super::dom::scroll_to(&control);
    }
}

/// How far a key scrolls a text that has the focus, in pixels.
fn scroll_by_key(key: Key) -> Option<i32> {
    match key {
        Key::Arrow(Dir::Up) => Some(-40),
        Key::Arrow(Dir::Down) => Some(40),
        _ => None,
    }
}

/// Whether this is an embed that the reader hasn't engaged, or has left since.
pub fn is_untouched_embed() -> bool {
    js::select(".framed #app:not([data-engaged])").is_some()
}

fn on_board(event: &MouseEvent) -> Point {
    let board = js::element("board").get_bounding_client_rect();
    let along = |name, edge: f64| (js::get(event, name).as_f64().unwrap_or_default() - edge) as f32;
    Point::new(along("clientX", board.left()), along("clientY", board.top()))
}

fn pad_direction(event: &JsValue) -> Option<Dir> {
    Dir::from_letter(js::target_within(event, "[data-dir]")?.get_attribute("data-dir")?.chars().next()?)
}
