//! Downloads a painter's marks as PNG.

use super::app::App;
use super::{canvas, js};
use crate::game::{Painter, Rect, shared_text};

impl App {
    pub(super) fn download_picture(&mut self, name: &str, picture: &Painter, area: Rect, scale: f32) {
        // A sandbox this strict drops downloads without a word.
        if self.arcade.browser.framed && js::text(&js::window(), "origin") == "null" {
            return self.dom.toast(shared_text::NO_DOWNLOADS.get());
        }
        let [Ok(sheet), Ok(link)] = ["canvas", "a"].map(|tag| js::document().create_element(tag)) else {
            return;
        };
        canvas::draw_scaled(&sheet, area, picture, scale.into());
        // Unlike `toBlob`, this answers within the press, which Safari asks of a download.
        if let Some(url) = js::call(&sheet, "toDataURL", &[]) {
            js::set(&link, "href", &url);
            js::set(&link, "download", &name.into());
            js::call(&link, "click", &[]);
        }
    }
}
