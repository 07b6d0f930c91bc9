//! A painter's marks as PNG, to download or to share.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsValue;

use super::app::App;
use super::{canvas, files, js};
use crate::game::{Painter, Rect, shared_text};

/// Unlike `toBlob`, this answers within the press, which Safari asks of a download and of sharing.
fn data_url(picture: &Painter, area: Rect, scale: f32) -> Option<JsValue> {
    let sheet = js::document().create_element("canvas").ok()?;
    canvas::draw_scaled(&sheet, area, picture, scale.into());
    js::call(&sheet, "toDataURL", &[])
}

fn file(picture: &Painter, area: Rect) -> Option<JsValue> {
    let url = data_url(picture, area, 1.0)?.as_string()?;
    let binary = js::call(&js::window(), "atob", &[&url.split_once(',')?.1.into()])?.as_string()?;
    let bytes: Vec<_> = binary.chars().map(|byte| byte as u8).collect();
    let (parts, kind) =
        (Array::of1(&Uint8Array::from(&bytes[..])), js::object(&[("type", &"image/png".into())]));
    js::construct("File", &Array::of3(&parts, &"gridcade.png".into(), &kind))
}

/// Offers a text with the picture if the share sheet takes one, and else alone.
pub fn share(text: String, picture: &Painter, area: Rect) {
    let words = JsValue::from(&text);
    let with_picture =
        file(picture, area).map(|file| js::object(&[("text", &words), ("files", &Array::of1(&file))]));
    files::share_first_of(with_picture.into_iter().chain([js::object(&[("text", &words)])]).collect(), text);
}

impl App {
    pub(super) fn download_picture(&mut self, name: &str, picture: &Painter, area: Rect, scale: f32) {
        if files::drops_downloads() {
            self.dom.toast(shared_text::NO_DOWNLOADS.get());
        } else if let Some(url) = data_url(picture, area, scale) {
            files::save_as(name, &url);
        }
    }
}
