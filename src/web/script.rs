//! `window.gridcade`, and the same calls as messages from an embedding page.

use js_sys::Array;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use super::app::App;
use super::events::with_app;
use super::js;
use crate::game::{Event, Options, Reply, State, Status, Value, daily};

const CALLS: [&str; 6] = ["state", "open", "play", "command", "height", "listen"];

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Number(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(fields) => serializer.collect_map(fields.iter().map(|(name, value)| (name, value))),
        }
    }
}

fn open_to_scripts() {
    let (window, interface) = (js::window(), js::object(&[]));
    for name in CALLS {
        let call = move |first, second| {
            answer(name, &first, &second).map_err(|cause| js_sys::Error::new(&cause).into())
        };
        let call: Box<dyn Fn(JsValue, JsValue) -> Result<JsValue, JsValue>> = Box::new(call);
        js::set(&interface, name, &js::guarded(&Closure::wrap(call).into_js_value(), true));
    }
    js::set(&window, "gridcade", &interface);
    let _ = window.add_event_listener_with_callback("message", &js::function(Box::new(answer_message)));
    with_app(&mut |app| app.post_event("ready"));
    if let Ok(ready) = web_sys::Event::new("gridcade-ready") {
        let _ = window.dispatch_event(&ready);
    }
}

fn answer(call: &str, first: &JsValue, second: &JsValue) -> Result<JsValue, String> {
    // The interface is for programs, so its own errors are in English only.
    let mut result = Err(String::from("Gridcade is busy with another event."));
    with_app(&mut |app| result = app.answer(call, first, second));
    result
}

fn answer_message(event: JsValue) {
    let (window, data) = (js::window(), js::get(&event, "data"));
    let parent = js::get(&window, "parent");
    if parent == JsValue::from(window)
        || js::get(&event, "source") != parent
        || js::text(&data, "target") != "gridcade"
    {
        return;
    }
    let arguments = js::get(&data, "args");
    let outcome = match answer(&js::text(&data, "call"), &js::get(&arguments, "0"), &js::get(&arguments, "1"))
    {
        Ok(result) => ("result", result),
        Err(cause) => ("error", cause.into()),
    };
    post(&js::object(&[("id", &js::get(&data, "id")), (outcome.0, &outcome.1)]));
}

fn post(message: &JsValue) {
    js::set(message, "source", &"gridcade".into());
    js::call(&js::get(&js::window(), "parent"), "postMessage", &[message, &"*".into()]);
}

/// A script's value as a link would give it.
fn as_parameter(value: &JsValue) -> Option<String> {
    match value.as_bool() {
        _ if value.is_null() || value.is_undefined() => None,
        Some(flag) => Some(if flag { "1" } else { "0" }.into()),
        None => Some(
            js::call(&js::window(), "String", &[value]).and_then(|text| text.as_string()).unwrap_or_default(),
        ),
    }
}

impl App {
    /// Opens the page to scripts, once. They wait for the file that its address names.
    pub(super) fn publish(&mut self) {
        if !self.arcade.awaits_file() && !std::mem::replace(&mut self.parent.is_published, true) {
            // After this event, since a listener may call in at once.
            js::call(&js::window(), "queueMicrotask", &[&js::function(Box::new(|_| open_to_scripts()))]);
        }
    }

    fn answer(&mut self, call: &str, first: &JsValue, second: &JsValue) -> Result<JsValue, String> {
        let argument = as_parameter(first);
        let reply = match call {
            "state" => return Ok(self.state()),
            "height" => {
                let width = first.as_f64().filter(|width| width.is_finite() && *width > 0.0);
                let width = width.ok_or("The call “height” takes a width in pixels.")?;
                return Ok(self.arcade.height_for(width as f32).into());
            }
            "open" => {
                let mut options = Options::default();
                // Not `instanceof`, which fails for an object of a same-origin parent.
                let names = js::call(&js::get(&js::window(), "Object"), "keys", &[second]);
                for name in names.map_or_else(Array::new, JsCast::unchecked_into).iter() {
                    let name = name.as_string().unwrap_or_default();
                    if let Some(value) = as_parameter(&js::get(second, &name)) {
                        options.set(&name, &value);
                    }
                }
                if let Some(game) = argument {
                    options.set("game", &game);
                }
                return self.arcade.open(options).map(|()| JsValue::NULL);
            }
            "play" => self.arcade.handle(&Event::Play(&argument.unwrap_or_default())),
            "command" => self.arcade.run_for_script(&argument.unwrap_or_default()),
            "listen" if argument.as_deref() == Some("move") => {
                self.parent.hears_moves = true;
                return Ok(JsValue::TRUE);
            }
            "listen" => return Err("Only “move” can be listened for. The other events come unasked.".into()),
            _ => return Err(format!("Unknown call “{call}”. The calls are {}.", CALLS.join(", "))),
        };
        Ok((reply != Reply::Ignored).into())
    }

    fn state(&mut self) -> JsValue {
        // A script may ask straight after it has resized the frame.
        self.measure();
        let (state, board) = (self.arcade.state(), js::element("board").get_bounding_client_rect());
        let view = vec![
            ("left", Value::Number(board.left() + f64::from(state.layout.left))),
            ("top", Value::Number(board.top() + f64::from(state.layout.top))),
            ("cell", Value::Number(state.layout.cell.into())),
        ];
        let mut fields = vec![
            ("game", self.arcade.game().into()),
            ("status", state.status.name().into()),
            ("score", state.score.into()),
            ("streak", daily::streak(&self.arcade.env).into()),
            ("view", Value::Object(view)),
        ];
        fields.extend(state.fields);
        let serializer = serde_wasm_bindgen::Serializer::json_compatible();
        Value::Object(fields).serialize(&serializer).unwrap_or(JsValue::NULL)
    }

    /// Posts `score` and `over` when they have come about.
    pub(super) fn tell_parent(&mut self) {
        let Some((game, status, score)) = self.parent.told else { return };
        let (state, is_same_game) = (self.arcade.state(), self.arcade.game() == game);
        self.parent.told = Some((self.arcade.game(), state.status, state.score));
        if is_same_game && state.score != score {
            self.post_event("score");
        }
        if is_same_game && state.status == Status::Over && status != Status::Over {
            self.post_event("over");
        }
    }

    pub(super) fn post_move(&self, made: &str) {
        if self.parent.hears_moves && self.arcade.browser.framed {
            let message = self.report("move", &self.arcade.state());
            js::set(&message, "move", &made.into());
            post(&message);
        }
    }

    fn post_event(&mut self, event: &str) {
        if !self.arcade.browser.framed {
            return;
        }
        let state = self.arcade.state();
        self.parent.told = Some((self.arcade.game(), state.status, state.score));
        let message = self.report(event, &state);
        if let Some(outcome) = self.arcade.screen().filter(|_| event == "over").map(|screen| screen.outcome())
        {
            js::set(&message, "won", &outcome.won.map_or(JsValue::NULL, JsValue::from));
            js::set(&message, "helped", &outcome.is_helped.into());
            if let Some((name, number)) = outcome.place {
                js::set(&message, name, &(number as u32).into());
            }
        }
        post(&message);
    }

    fn report(&self, event: &str, state: &State) -> JsValue {
        js::object(&[
            ("event", &event.into()),
            ("game", &self.arcade.game().map_or(JsValue::NULL, JsValue::from)),
            ("status", &state.status.name().into()),
            ("score", &state.score.into()),
        ])
    }
}
