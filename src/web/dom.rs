//! Keeps `index.html` in step with the arcade's page: regions, the dialog, focus and announcements.

pub mod shields;

use wasm_bindgen::JsValue;
use web_sys::Element;

use super::app::{App, Dom};
use super::events::callback;
use super::{js, render};
use crate::game::Widget;

/// How long a confirmation shows.
const TOAST_MILLIS: f64 = 2500.0;
/// What is left of a list above or below the item that it was scrolled to, in pixels.
const SCROLL_MARGIN: f64 = 4.0;
const AFTER_A_FRAME: f64 = 35.0;
/// How many announcements the live region holds.
const LIVE_LINES: u32 = 3;

impl Dom {
    pub fn has_dialog(&self) -> bool {
        self.shown.dialog.is_some()
    }

    /// Sets a state that only the style sheet cares for.
    pub fn set_flag(&self, attribute: &str, on: bool) {
        let _ = js::element("app").toggle_attribute_with_force(attribute, on);
    }

    /// Adds a line to the live region. Unlike a change of text, that is read out even if it repeats.
    pub fn announce(&self, text: &str) {
        let live = js::element("live");
        if let Some(oldest) = live.first_element_child().filter(|_| live.child_element_count() >= LIVE_LINES)
        {
            oldest.remove();
        }
        if let Ok(line) = js::document().create_element("p") {
            line.set_text_content(Some(text));
            let _ = live.append_child(&line);
        }
    }

    pub fn toast(&mut self, text: &str) {
        render::set_text(&js::element("toast"), text);
        self.toast_end.set(TOAST_MILLIS, &callback(|_, _| js::element("toast").set_text_content(None)));
    }
}

impl App {
    pub(super) fn render(&mut self) {
        let page = self.arcade.page();
        let shown = std::mem::take(&mut self.dom.shown);
        let focused = js::document().active_element();
        let row = focused
            .as_ref()
            .filter(|_| shown.dialog.is_some())
            .and_then(|element| element.closest(".saved").ok()?);
        let aims = self.dom.shields.aims(&shown, &page, self.arcade.env.now);
        let (blank, mut lists) = (Widget::default(), Vec::new());
        for (index, (id, new)) in page.regions.iter().enumerate() {
            let adopted = (shown.regions.is_empty() && *id == "picker").then(shell_picker);
            let old = shown.regions.get(index).map(|region| &region.1).or(adopted.as_ref()).unwrap_or(&blank);
            if old != new {
                let mut current = None;
                render::patch(&js::element(id), old, new, &mut current);
                lists.extend(current);
                self.dom.needs_measuring |= *id == "root";
            }
        }
        if page.squares != shown.squares {
            render::patch_squares(shown.squares.as_ref(), page.squares.as_ref());
        }
        if self.dom.needs_measuring {
            // In another arrangement, the present move is somewhere else.
            lists.extend(js::select("#panel .flow [aria-current]"));
        }
        if !page.has_dialog_of(&shown) {
            show_dialog(page.dialog.is_some());
        }
        // Focus that was in the page stays in it, though its element is gone.
        let is_lost =
            focused.is_some_and(|element| !element.is_connected()) && js::select("#app :focus").is_none();
        if is_lost && js::may_take_focus() {
            // In a list it stays in its row, where Undo takes the place of Delete.
            let heir =
                row.filter(|row| row.is_connected()).and_then(|row| row.query_selector("button").ok()?);
            let region = if page.dialog.is_some() { "dialog-body" } else { "board" };
            js::focus(&heir.unwrap_or_else(|| js::element(region)));
        }
        if page.dialog.is_some() {
            lists.iter().for_each(scroll_to);
        } else if !lists.is_empty() {
            // Measuring now would force a layout into the move. After the next frame it is free.
            self.dom.scroll.set(AFTER_A_FRAME, &callback(move |_, _| lists.iter().for_each(scroll_to)));
        }
        if page.message != shown.message && !page.message.is_empty() {
            self.dom.announce(&page.message);
        }
        self.dom.shown = page;
        if std::mem::take(&mut self.dom.needs_measuring) || self.arcade.awaits_size() {
            self.measure();
            tint_browser();
        }
        if let Some(aims) = aims {
            self.dom.shields.raise(aims);
        }
    }
}

/// The links that the shell shows before the wasm has come. They are kept, and so is a finger or the focus on one.
fn shell_picker() -> Widget {
    Widget::default()
        .holding(vec![Widget::element("a"); js::element("picker").child_element_count() as usize])
}

/// Gives a phone's own bars the page's colour.
fn tint_browser() {
    let Some(meta) = js::select("meta[name=theme-color]") else { return };
    if let Some(style) = js::call(&js::window(), "getComputedStyle", &[&js::get(&js::document(), "body")]) {
        let _ = meta.set_attribute("content", &js::text(&style, "backgroundColor"));
    }
}

fn show_dialog(is_open: bool) {
    let dialog = js::element("dialog");
    // All else is inert behind a modal dialog, so notices and announcements move into it.
    let _ = if is_open { dialog.clone() } else { js::element("app") }.append_child(&js::element("alerts"));
    if is_open && !js::may_take_focus() {
        let _ = dialog.set_attribute("open", "");
    } else if is_open {
        js::call(&dialog, "showModal", &[]);
        let body = js::element("dialog-body");
        js::set(&body, "scrollTop", &JsValue::from(0));
        js::focus(&body);
    } else {
        js::call(&dialog, "close", &[]);
        // Back on the menu's button, the next Space would open it again rather than play.
        if js::select("[data-tabbing]").is_none() && js::may_take_focus() {
            js::focus(&js::element("board"));
        }
    }
}

/// Scrolls an element's own list. `scrollIntoView` would scroll the host of an embed too.
pub fn scroll_to(element: &Element) {
    let Ok(Some(list)) = element.closest(".flow, #dialog-body") else { return };
    let (item, frame) = (element.get_bounding_client_rect(), list.get_bounding_client_rect());
    // What is said of the item comes into sight with it, as far as it fits.
    let edges = |selector| Some(list.query_selector(selector).ok()??.get_bounding_client_rect());
    let top =
        edges(".leads-in").map_or(item.top(), |words| words.top().max(item.bottom() - frame.height() / 2.0));
    let bottom = edges(".follows").map_or(item.bottom(), |words| words.bottom());
    if top < frame.top() || bottom + SCROLL_MARGIN > frame.bottom() {
        // More room is left below, since reading goes on there.
        let above = ((frame.height() - (bottom - top)) / 4.0).max(SCROLL_MARGIN);
        js::call(&list, "scrollBy", &[&JsValue::from(0), &(top - frame.top() - above).into()]);
    }
}
