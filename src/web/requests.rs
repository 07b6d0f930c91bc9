//! Hands each of the arcade's requests to the part of the browser that does it.

use wasm_bindgen::JsValue;

use super::app::App;
use super::events::{self, callback};
use super::{browser, files, js, pictures, storage};
use crate::arcade::Request;
use crate::game::{Effect, Event};

impl App {
    pub(super) fn carry_out(&mut self, request: Request) {
        match request {
            Request::Effect(game, effect) => self.cause(game, effect),
            Request::Address { address, push } => browser::show_address(&address, push),
            Request::FocusButton(command) => focus(&format!("#dialog-body [data-command='{command}']")),
            Request::FocusBoard if !js::may_take_focus() => {}
            Request::FocusBoard => {
                js::focus(&js::element(if self.arcade.game().is_some() { "board" } else { "home" }))
            }
            Request::RetryWorkers => (0..self.services.len()).for_each(|game| self.start_worker(game)),
            Request::Reload => drop(js::call(&js::get(&js::window(), "location"), "reload", &[])),
            Request::FetchFile(game, src) => {
                let fetching = js::call(&js::shell(), "fetchSource", &[&src.as_str().into()]);
                events::when_settled(fetching, move |app, answer| {
                    let cause = answer.as_ref().and_then(JsValue::as_string);
                    let bytes = files::bytes(answer.filter(|_| cause.is_none()));
                    app.arcade.file_fetched(game, &src, bytes.ok_or(cause.unwrap_or_default()));
                });
            }
            Request::Transact(ticket, transaction) => self.transact(ticket, transaction),
            Request::Persist => storage::persist(),
            Request::Toast(text) => self.dom.toast(&text),
        }
    }

    fn cause(&mut self, game: usize, effect: Effect) {
        match effect {
            Effect::Sound(notes) => drop(self.speaker.play(notes)),
            Effect::Vibrate(millis) => {
                // Before the first tap the browser refuses, with an error in the console.
                let navigator = js::window().navigator();
                if js::get(&js::get(&navigator, "userActivation"), "hasBeenActive") != JsValue::FALSE {
                    js::call(&navigator, "vibrate", &[&millis.into()]);
                }
            }
            Effect::Announce(text) => self.dom.announce(&text),
            Effect::Moved(made) => self.post_move(&made),
            Effect::WakeIn(delay) => {
                // A timer may fire a little before the clock says that it should.
                let due = self.arcade.env.now + delay;
                let wake = callback(move |app, _| {
                    app.arcade.env.now = app.arcade.env.now.max(due);
                    app.arcade.tell(game, &Event::Wake);
                });
                self.services[game].alarm.set(delay, &wake);
            }
            Effect::Think(request) => self.think(game, request),
            Effect::StopThinking => self.stop_thinking(game),
            Effect::Fetch(name) => {
                events::when_settled(
                    js::call(&js::shell(), "fetchData", &[&name.into()]),
                    move |app, text| {
                        // The shell gives `false` for a file that the host no longer has.
                        let is_outdated = text == Some(JsValue::FALSE);
                        app.arcade.fetched(
                            game,
                            text.and_then(|text| text.as_string()).as_deref(),
                            is_outdated,
                        );
                    },
                );
            }
            Effect::Connect => self.connect(game),
            Effect::Send(bytes) => self.send(game, &bytes),
            Effect::Disconnect => self.disconnect(game),
            Effect::Copy(text) => files::copy(text),
            Effect::ShareLink(url) => files::share(url),
            Effect::ShareResult { text, picture, area } => pictures::share(text, &picture, area),
            Effect::Download { name, text } => self.download(&name, text),
            Effect::DownloadPicture { name, picture, area, scale } => {
                self.download_picture(&name, &picture, area, scale)
            }
            Effect::ChooseFile => drop(js::call(&js::element("open"), "click", &[])),
            Effect::Focus(key) => focus(&format!("[data-key='{key}'], [data-command='{key}']")),
            Effect::ToggleFullScreen => {
                let change = match js::select(":fullscreen") {
                    Some(_) => js::call(&js::document(), "exitFullscreen", &[]),
                    None => js::call(&js::element("root"), "requestFullscreen", &[]),
                };
                events::when_settled(change, |_, _| {});
            }
            // The arcade carries the others out itself.
            _ => {}
        }
    }
}

fn focus(selector: &str) {
    if let Some(widget) = js::select(selector).filter(|_| js::may_take_focus()) {
        js::focus(&widget);
        js::reveal_in_dialog(&widget);
    }
}
