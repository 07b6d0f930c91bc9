//! Text in and out: opened, dropped and pasted files; the clipboard, sharing and downloads.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Url};

use super::app::App;
use super::{events, js};
use crate::arcade::is_backup;
use crate::game::decode;

/// A backup may hold many files of the largest size.
const MAX_BACKUP_BYTES: f64 = 10.0 * decode::MAX_FILE_BYTES as f64;

pub fn listen() {
    let window = js::window();
    events::listen(&js::element("open"), "change", |_, event| {
        let input = js::get(&event, "target");
        read_file(js::get(&js::get(&input, "files"), "0"));
        // Or choosing the same file again would not count as a change.
        js::set(&input, "value", &"".into());
    });
    events::listen(&window, "dragover", |_, event| js::prevent_default(&event));
    events::listen(&window, "drop paste", App::receive);
}

fn read_file(file: JsValue) {
    let Some(size) = js::get(&file, "size").as_f64() else { return };
    let name = js::text(&file, "name");
    // Of a file over the limit, only the start is read: enough to tell a backup.
    let is_large = size > decode::MAX_FILE_BYTES as f64;
    let start = js::call(&file, "slice", &[&0.into(), &100.into()]).filter(|_| is_large);
    events::when_settled(
        js::call(start.as_ref().unwrap_or(&file), "arrayBuffer", &[]),
        move |app, buffer| match bytes(buffer) {
            Some(start) if is_large && is_backup(&decode::text(&start)) && size <= MAX_BACKUP_BYTES => {
                let name = name.clone();
                events::when_settled(js::call(&file, "arrayBuffer", &[]), move |app, all| {
                    app.open(&name, bytes(all))
                });
            }
            Some(_) if is_large => app.arcade.refuse_file(&name, true),
            all => app.open(&name, all),
        },
    );
}

pub fn bytes(buffer: Option<JsValue>) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&buffer?).to_vec())
}

/// A [`Decoder`](crate::game::file::Decoder) that costs no download.
pub fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    let decoder = js::construct("TextDecoder", &Array::of1(&label.into()))?;
    js::call(&decoder, "decode", &[&Uint8Array::from(bytes)])?.as_string()
}

impl App {
    fn receive(&mut self, event: JsValue) {
        let is_paste = js::text(&event, "type") == "paste";
        let transfer = js::get(&event, if is_paste { "clipboardData" } else { "dataTransfer" });
        let file = js::get(&js::get(&transfer, "files"), "0");
        let text = js::call(&transfer, "getData", &[&"text/plain".into()]).and_then(|text| text.as_string());
        let text = text.unwrap_or_default();
        // Office programs put a picture of copied text beside it.
        if file.is_object() && (!is_paste || text.is_empty()) {
            read_file(file);
        } else if js::target_within(&event, "input, textarea").is_some() || text.trim().is_empty() {
            return;
        } else if text.len() > decode::MAX_FILE_BYTES {
            self.arcade.refuse_file("", true);
        } else {
            self.arcade.open_bytes("", text.into_bytes());
        }
        js::prevent_default(&event);
    }

    fn open(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        match bytes {
            Some(bytes) => self.arcade.open_bytes(name, bytes),
            None => self.arcade.refuse_file(name, false),
        }
    }

    /// Has the next slice of a large file read in a task of its own. A timer would wait 4 ms for each.
    pub(super) fn schedule_reading(&mut self) {
        if self.arcade.reading().is_none() || std::mem::replace(&mut self.awaits_slice, true) {
            return;
        }
        let channel = js::construct("MessageChannel", &Array::new()).unwrap_or_default();
        let port = js::get(&channel, "port1");
        let read = events::callback(move |app, event| {
            js::call(&js::get(&event, "target"), "close", &[]);
            app.awaits_slice = false;
            app.arcade.read_on();
        });
        js::set(&port, "onmessage", &read);
        js::call(&js::get(&channel, "port2"), "postMessage", &[&JsValue::NULL]);
    }

    pub(super) fn download(&mut self, name: &str, text: String) {
        if drops_downloads() {
            return self.offer_selected(text);
        }
        let url = Blob::new_with_str_sequence(&Array::of1(&text.as_str().into()))
            .and_then(|blob| Url::create_object_url_with_blob(&blob));
        if let Ok(url) = url {
            save_as(name, &url.as_str().into());
            js::Timer::default()
                .set(60_000.0, &js::function(Box::new(move |_| drop(Url::revoke_object_url(&url)))));
        }
        if self.arcade.browser.framed && may_be_sandboxed() {
            self.arcade.download_in_doubt(text);
        }
    }

    /// Shows text selected, ready to copy: in the field that has it already, or in a new dialog.
    fn offer_selected(&mut self, text: String) {
        let field = || js::select("dialog[open] [readonly]");
        if field().is_none_or(|field| js::text(&field, "value") != text) {
            self.arcade.show_to_copy(text);
            self.render();
        }
        if let Some(field) = field() {
            js::focus(&field);
            js::call(&field.unchecked_into(), "select", &[]);
        }
    }
}

pub fn save_as(name: &str, url: &JsValue) {
    if let Ok(link) = js::document().create_element("a") {
        js::set(&link, "href", url);
        js::set(&link, "download", &name.into());
        js::call(&link, "click", &[]);
    }
}

/// A sandbox this strict drops downloads without a word. Of a looser one, the page can't know.
pub fn drops_downloads() -> bool {
    js::is_framed() && js::text(&js::window(), "origin") == "null"
}

/// Only a parent of the same origin lets its iframe element be seen.
fn may_be_sandboxed() -> bool {
    let frame = js::get(&js::window(), "frameElement");
    js::call(&frame, "matches", &[&"[sandbox]:not([sandbox~=allow-downloads])".into()])
        != Some(JsValue::FALSE)
}

pub fn copy(text: String) {
    // Asking for what the host's policy denies would log an error.
    let policy = js::get(&js::document(), "featurePolicy");
    let is_allowed = js::call(&policy, "allowsFeature", &[&"clipboard-write".into()]) != Some(JsValue::FALSE);
    let clipboard = js::get(&js::window().navigator(), "clipboard");
    let written = is_allowed.then(|| js::call(&clipboard, "writeText", &[&text.as_str().into()])).flatten();
    events::when_settled(written, move |app, outcome| match outcome {
        Some(_) => app.arcade.copied(),
        None => app.offer_selected(text.clone()),
    });
}

/// Offers a link through the device's share sheet, or else copies it.
pub fn share(url: String) {
    share_first_of(vec![js::object(&[("url", &url.as_str().into())])], url);
}

/// Gives the share sheet the first offer that it takes. If it takes none, the text is copied.
pub fn share_first_of(offers: Vec<JsValue>, text: String) {
    let navigator = js::window().navigator();
    // A sheet that can't be asked takes what every sheet does, which comes last.
    let is_taken = |offer: &&JsValue| js::call(&navigator, "canShare", &[offer]) == Some(JsValue::TRUE);
    let can_ask = js::get(&navigator, "canShare").is_truthy();
    let offer = if can_ask { offers.iter().find(is_taken) } else { offers.last() };
    match offer.and_then(|offer| js::call(&navigator, "share", &[offer])) {
        // Closing the sheet rejects the promise, and is no failure.
        Some(sharing) => events::when_settled(Some(sharing), |_, _| {}),
        None => copy(text),
    }
}
