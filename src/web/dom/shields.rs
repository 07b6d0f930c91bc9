//! A press that was aimed at one control must not land on another that has just taken its place.
//! So an unseen element covers the place, and takes the presses for as long as `widgets.css` says.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use crate::arcade::Page;
use crate::game::{Millis, Point, Rect, Widget};
use crate::web::{js, render};

/// How long after a press a second may follow as its double.
const DOUBLE_PRESS: Millis = 400.0;
/// How far from the first a second tap may land, in pixels.
const DOUBLE_PRESS_REACH: f32 = 24.0;
const SHIELD: &str = "shield";
/// The regions whose buttons come and go.
const REGIONS: [&str; 6] = ["toolbar", "starts", "panel", "result", "notice", "dialog-body"];
/// A list of moves changes all the time, and is too long to measure.
const CONTROLS: &str =
    ":is(#toolbar, #starts, #panel, #result, #notice) [data-command]:not(.flow *), #pad button";
/// What tells one control from another. All else goes by the id of its region.
const NAMES: [&str; 4] = ["data-command", "data-game", "data-key", "id"];

#[derive(Default)]
pub struct Shields {
    /// Each with the place that it covers, named for the control that was there.
    raised: Vec<(Element, Place)>,
    last_press: Option<(Point, Millis)>,
    is_press_shielded: bool,
}

struct Place {
    name: String,
    area: Rect,
}

/// What a press could be aimed at, just before the page changes.
pub struct Aims {
    controls: Vec<Place>,
    last_press: Option<Place>,
    is_new_dialog: bool,
}

impl Shields {
    /// A pointer has gone down, on a shield or not.
    pub fn press(&mut self, event: &JsValue, now: Millis) {
        self.is_press_shielded = shield_of(event).is_some();
        self.admit(event, now);
    }

    /// Notes a pointer's press, and tells whether it counts. One that began on a shield doesn't,
    /// though the shield be gone by its end.
    pub fn admit(&mut self, event: &JsValue, now: Millis) -> bool {
        if !self.is_press_shielded {
            self.last_press = Some((Point::new(number(event, "clientX"), number(event, "clientY")), now));
        }
        !self.is_press_shielded
    }

    /// `None` where the controls stay as they are, so that an ordinary move measures nothing.
    pub fn aims(&self, old: &Page, new: &Page, now: Millis) -> Option<Aims> {
        let is_new_dialog = !new.has_dialog_of(old);
        if old.regions.is_empty() || !is_new_dialog && commands(old) == commands(new) {
            return None;
        }
        // A new dialog does away with the shields that there are.
        let needs_shield =
            |at| is_new_dialog || element_at(at).is_some_and(|it| js::text(&it, "className") != SHIELD);
        let last_press = self.last_press.filter(|&(at, time)| now < time + DOUBLE_PRESS && needs_shield(at));
        let last_press = last_press.map(|(at, _)| Place {
            name: name_at(at),
            area: Rect::new(at.x, at.y, 0.0, 0.0).inset(-DOUBLE_PRESS_REACH),
        });
        let has_dialog = is_new_dialog || new.dialog.is_some();
        Some(Aims { controls: if has_dialog { Vec::new() } else { controls() }, last_press, is_new_dialog })
    }

    /// Covers the places that have changed hands.
    pub fn raise(&mut self, aims: Aims) {
        self.raised.retain(|(shield, _)| {
            if aims.is_new_dialog {
                shield.remove();
            }
            shield.is_connected()
        });
        let present = if aims.controls.is_empty() { Vec::new() } else { controls() };
        for new in &present {
            // A control that was gone only for a moment, as Hint is while it thinks, is the one aimed at.
            let mut is_back = false;
            for (shield, place) in &self.raised {
                if place.name == new.name && overlap(place.area, new.area).is_some() {
                    shield.remove();
                    is_back = true;
                }
            }
            for old in aims.controls.iter().filter(|old| !is_back && old.name != new.name) {
                if let Some(area) = overlap(old.area, new.area) {
                    self.cover(Place { name: old.name.clone(), area });
                }
            }
        }
        let has_changed = |place: &Place| aims.is_new_dialog || name_at(place.area.center()) != place.name;
        if let Some(place) = aims.last_press.filter(has_changed) {
            self.cover(place);
        }
    }

    fn cover(&mut self, place: Place) {
        let Ok(shield) = js::document().create_element("div") else { return };
        shield.set_class_name(SHIELD);
        let Rect { x, y, width, height } = place.area;
        for (property, pixels) in [("left", x), ("top", y), ("width", width), ("height", height)] {
            js::set_length(&shield, property, pixels.into());
        }
        // Only a dialog's own children lie above it and its backdrop.
        let _ = js::select("dialog[open]").unwrap_or_else(|| js::element("app")).append_child(&shield);
        self.raised.push((shield, place));
    }
}

pub fn shield_of(event: &JsValue) -> Option<Element> {
    js::target_within(event, &[".", SHIELD].concat())
}

fn commands(page: &Page) -> Vec<&str> {
    fn gather<'a>(widget: &'a Widget, found: &mut Vec<&'a str>) {
        found.extend(widget.attribute("data-command").map(render::command_name));
        for child in widget.children.iter().filter(|child| !child.has_class("flow")) {
            gather(child, found);
        }
    }
    let mut found = Vec::new();
    for (_, region) in page.regions.iter().filter(|(id, _)| REGIONS.contains(id)) {
        gather(region, &mut found);
    }
    found
}

fn controls() -> Vec<Place> {
    let place = |control: JsValue| {
        let bounds = control.unchecked_ref::<Element>().get_bounding_client_rect();
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|name| number(&bounds, name));
        Place { name: name_of(control.unchecked_ref()), area: Rect::new(x, y, width, height) }
    };
    let found = js::call(&js::document(), "querySelectorAll", &[&CONTROLS.into()]);
    found.map(|found| js_sys::Array::from(&found).iter().map(place).collect()).unwrap_or_default()
}

fn element_at(point: Point) -> Option<Element> {
    js::document().element_from_point(point.x, point.y)
}

fn name_at(point: Point) -> String {
    element_at(point).map(|element| name_of(&element)).unwrap_or_default()
}

fn name_of(element: &Element) -> String {
    match NAMES.iter().find_map(|attribute| element.get_attribute(attribute)) {
        Some(name) => render::command_name(&name).into(),
        None => element.parent_element().map(|parent| name_of(&parent)).unwrap_or_default(),
    }
}

fn overlap(one: Rect, other: Rect) -> Option<Rect> {
    let (x, y) = (one.x.max(other.x), one.y.max(other.y));
    let width = (one.x + one.width).min(other.x + other.width) - x;
    let height = (one.y + one.height).min(other.y + other.height) - y;
    (width > 0.0 && height > 0.0).then_some(Rect::new(x, y, width, height))
}

fn number(object: &JsValue, name: &str) -> f32 {
    js::get(object, name).as_f64().unwrap_or_default() as f32
}
