//! A game's WebSocket to the relay.

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use web_sys::WebSocket;

use super::app::App;
use super::events::callback;
use super::{browser, js};
use crate::game::{Event, Socket};

const HANDLERS: [&str; 3] = ["onopen", "onmessage", "onclose"];

impl App {
    pub(super) fn connect(&mut self, game: usize) {
        self.disconnect(game);
        let Some(socket) =
            browser::relay("content").and_then(|address| WebSocket::new_with_str(&address, "mqtt").ok())
        else {
            self.arcade.tell(game, &Event::Socket(Socket::Closed));
            return;
        };
        js::set(&socket, "binaryType", &"arraybuffer".into());
        let handler = callback(move |app, event| {
            let bytes = Uint8Array::new(&js::get(&event, "data")).to_vec();
            let news = match js::text(&event, "type").as_str() {
                "open" => Socket::Opened,
                "message" => Socket::Data(&bytes),
                _ => Socket::Closed,
            };
            app.arcade.tell(game, &Event::Socket(news));
        });
        for name in HANDLERS {
            js::set(&socket, name, &handler);
        }
        self.services[game].socket = Some(socket);
    }

    pub(super) fn send(&self, game: usize, bytes: &[u8]) {
        if let Some(socket) =
            self.services[game].socket.as_ref().filter(|socket| socket.ready_state() == WebSocket::OPEN)
        {
            let _ = socket.send_with_u8_array(bytes);
        }
    }

    pub(super) fn disconnect(&mut self, game: usize) {
        if let Some(socket) = self.services[game].socket.take() {
            for name in HANDLERS {
                js::set(&socket, name, &JsValue::NULL);
            }
            js::call(&socket, "close", &[]);
        }
    }
}
