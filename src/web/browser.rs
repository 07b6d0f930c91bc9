//! What the browser says of itself, its window and its address, and when that changes.

use std::cell::Cell;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::app::App;
use super::events::{self, callback};
use super::js;
use crate::arcade::{Browser, Edition, PHONE_WIDTH};
use crate::game::{Away, Device, Env, Event, Lang, Login, Rect};

const LIGHT: &str = "(prefers-color-scheme: light)";
const STILL: &str = "(prefers-reduced-motion: reduce)";
const TOUCH: &str = "(pointer: coarse)";

pub fn env() -> Env {
    let device = Device {
        // The Embed dialog's preview of a phone shows what a phone's reader gets.
        touch: matches(TOUCH) || js::is_preview() && describe().viewport.width <= PHONE_WIDTH as f32,
        reduced_motion: matches(STILL),
        page_url: full_page(),
        relay: relay("content").map(|_| Login { user: relay("data-user"), password: relay("data-password") }),
        ..Device::default()
    };
    let entropy = |bytes: &mut [u8]| {
        js::window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(bytes)).unwrap_throw();
    };
    let pixel_ratio = js::window().device_pixel_ratio() as f32;
    Env { device, entropy, pixel_ratio, wall_clock: js_sys::Date::now(), ..Env::default() }
}

pub fn describe() -> Browser {
    let (window, navigator) = (js::window(), js::window().navigator());
    let length = |name| js::get(&window, name).as_f64().unwrap_or_default() as f32;
    Browser {
        lang: navigator
            .languages()
            .iter()
            .find_map(|tag| Lang::from_tag(&tag.as_string()?))
            .unwrap_or_default(),
        prefers_light: matches(LIGHT),
        edition: edition(),
        framed: js::is_framed(),
        is_preview: js::is_preview(),
        can_full_screen: js::get(&js::document(), "fullscreenEnabled").is_truthy(),
        can_vibrate: js::get(&navigator, "vibrate").is_truthy(),
        can_share: js::get(&navigator, "share").is_truthy(),
        viewport: Rect::new(0.0, 0.0, length("innerWidth"), length("innerHeight")),
        decoder: Some(super::files::decode_as),
    }
}

/// The shell keeps the address, as the frame of a `<grid-cade>` has none of its own.
fn address(part: &str) -> String {
    js::call(&js::get(&js::shell(), "address"), part, &[])
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}

pub fn show_address(parameters: &str, is_new_step: bool) {
    js::call(&js::get(&js::shell(), "address"), "show", &[&parameters.into(), &is_new_step.into()]);
}

/// Empty for an element that knows of no site.
fn full_page() -> String {
    let own = address("page");
    if own.is_empty() { own } else { edition().full_page(&own) }
}

fn edition() -> Edition {
    match js::element("root").get_attribute("data-edition").as_deref() {
        Some("full") => Edition::Full,
        Some("post") => Edition::Post,
        _ => Edition::Alone,
    }
}

/// An attribute of the tag that names the relay. Only the host can name one, never a link.
pub fn relay(attribute: &str) -> Option<String> {
    let value = js::select("meta[name=gridcade-relay]")?.get_attribute(attribute)?;
    Some(value.trim().into()).filter(|value: &String| !value.is_empty())
}

pub fn listen() {
    let window = js::window();
    events::listen(&window, "popstate", |app, _| app.follow_address());
    events::listen(&window, "resize", App::look_again);
    for query in [LIGHT, STILL] {
        on_change(query, App::look_again);
    }
    watch_pixel_ratio();
    events::listen(&window, "blur", |app, _| {
        app.dom.set_flag("data-engaged", false);
        app.pad_repeat.clear();
        app.arcade.handle(&Event::Away(Away::Distracted));
    });
    events::listen(&window, "focus", |app, _| {
        app.arcade.handle(&Event::Back(Away::Distracted));
    });
    events::listen(&window, "pagehide", |app, _| {
        app.arcade.handle(&Event::Away(Away::Hidden));
    });
    events::listen(&js::document(), "visibilitychange", |app, _| {
        let is_hidden = js::document().hidden();
        app.draw_anew();
        app.arcade.handle(&if is_hidden { Event::Away(Away::Hidden) } else { Event::Back(Away::Hidden) });
    });
    events::listen(&js::element("board"), "contextrestored", |app, _| app.draw_anew());
    if let Ok(observer) = web_sys::ResizeObserver::new(&callback(|app, _| app.measure())) {
        observer.observe(&js::element("stage"));
    }
    if js::is_framed() {
        watch_scrolling();
    }
}

fn watch_scrolling() {
    let was_in_sight = Cell::new(false);
    let look = callback(move |app, entries| {
        let is_in_sight = js::get(&Array::from(&entries).pop(), "isIntersecting").is_truthy();
        if was_in_sight.replace(is_in_sight) && !is_in_sight {
            app.arcade.handle(&Event::Away(Away::ScrolledOff));
        }
    });
    if let Some(observer) = js::construct("IntersectionObserver", &Array::of1(&look)) {
        js::call(&observer, "observe", &[&js::element("app")]);
    }
}

impl App {
    pub(super) fn follow_address(&mut self) {
        self.arcade.navigate(&address("query"), &address("fragment"));
    }

    fn look_again(&mut self, _: JsValue) {
        let mut browser = describe();
        // An on-screen keyboard must not rearrange the page, and take away the field being typed in.
        if js::select(":is(input,textarea):focus").is_some()
            && browser.viewport.width == self.arcade.browser.viewport.width
        {
            browser.viewport = self.arcade.browser.viewport;
        }
        self.arcade.browser = browser;
        self.arcade.env.device.reduced_motion = matches(STILL);
        self.arcade.refresh();
        self.dom.needs_measuring = true;
    }
}

/// Moving to another monitor changes the ratio, and nothing else.
fn watch_pixel_ratio() {
    let ratio = JsValue::from(js::window().device_pixel_ratio());
    let query = JsValue::from("(resolution:") + ratio + JsValue::from("dppx)");
    on_change(&query.as_string().unwrap_or_default(), |app, event| {
        js::set(&js::get(&event, "target"), "onchange", &JsValue::NULL);
        watch_pixel_ratio();
        app.look_again(event);
    });
}

fn on_change(query: &str, work: fn(&mut App, JsValue)) {
    if let Ok(Some(list)) = js::window().match_media(query) {
        js::set(&list, "onchange", &callback(work));
    }
}

fn matches(query: &str) -> bool {
    js::window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}
