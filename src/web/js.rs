//! Small helpers for talking to JavaScript. A call that the browser refuses is ignored, unless
//! the caller has something better to do.

use js_sys::{Array, Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Window};

/// The height of a dialog's main button, which may lie over the end of its body.
const STICKY_BUTTON: f64 = 64.0;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// An element of `index.html`.
pub fn element(id: &str) -> Element {
    document().get_element_by_id(id).unwrap_throw()
}

pub fn select(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// `performance.now()`, in a page or a worker.
pub fn now() -> f64 {
    window().performance().unwrap_throw().now()
}

/// A property, or `undefined` where reading it throws.
pub fn get(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or(JsValue::UNDEFINED)
}

pub fn text(object: &JsValue, name: &str) -> String {
    get(object, name).as_string().unwrap_or_default()
}

pub fn set(object: &JsValue, name: &str, value: &JsValue) {
    let _ = Reflect::set(object, &name.into(), value);
}

/// Calls a method that this browser may lack.
pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let list = Array::new();
    for argument in arguments {
        list.push(argument);
    }
    Reflect::apply(get(object, method).unchecked_ref::<Function>(), object, &list).ok()
}

pub fn construct(class: &str, arguments: &Array) -> Option<JsValue> {
    Reflect::construct(get(&window(), class).unchecked_ref::<Function>(), arguments).ok()
}

pub fn object(fields: &[(&str, &JsValue)]) -> JsValue {
    let object = Object::new().into();
    for (name, value) in fields {
        set(&object, name, value);
    }
    object
}

/// A JavaScript function, which an event that it sets off may call again. It is freed when the browser lets go of it.
pub fn function(work: Box<dyn Fn(JsValue)>) -> Function {
    guarded(&Closure::wrap(work).into_js_value(), false)
}

/// Every way into the wasm goes through this, so that the shell can tell the player of a trap.
/// Only a function that `may_refuse` throws errors of its own.
pub fn guarded(function: &JsValue, may_refuse: bool) -> Function {
    call(&shell(), "guard", &[function, &may_refuse.into()]).unwrap_throw().unchecked_into()
}

/// What `www/shell` lends to the wasm.
pub fn shell() -> JsValue {
    get(&window(), "gridcadeHost")
}

pub fn prevent_default(event: &JsValue) {
    event.unchecked_ref::<web_sys::Event>().prevent_default();
}

/// The nearest element around an event's target that matches.
pub fn target_within(event: &JsValue, selector: &str) -> Option<Element> {
    call(&get(event, "target"), "closest", &[&selector.into()])
        .filter(JsValue::is_object)
        .map(JsCast::unchecked_into)
}

pub fn is_preview() -> bool {
    is_framed() && text(&window(), "name") == crate::arcade::PREVIEW
}

pub fn is_framed() -> bool {
    get(&window(), "parent") != JsValue::from(window())
}

/// An iframe that takes the focus unasked makes the post jump to it.
pub fn may_take_focus() -> bool {
    !is_framed() || document().has_focus().unwrap_or(false)
}

pub fn focus(element: &Element) {
    call(element, "focus", &[&object(&[("preventScroll", &JsValue::TRUE)])]);
}

/// Scrolls the dialog alone: `scrollIntoView` would move the post around an embed too.
pub fn reveal_in_dialog(widget: &Element) {
    let Ok(Some(body)) = widget.closest("#dialog-body") else { return };
    let (inner, outer) = (widget.get_bounding_client_rect(), body.get_bounding_client_rect());
    if inner.top() < outer.top() || inner.bottom() + STICKY_BUTTON > outer.bottom() {
        body.set_scroll_top(body.scroll_top() + (inner.top() - outer.top() - outer.height() / 2.0) as i32);
    }
}

/// Sets a length through the style object, which a strict Content-Security-Policy allows.
pub fn set_length(element: &Element, property: &str, pixels: f64) {
    set(&get(element, "style"), property, &(JsValue::from(pixels) + JsValue::from("px")));
}

/// A timeout. Setting it again replaces the one before.
#[derive(Default)]
pub struct Timer(Option<i32>);

impl Timer {
    pub fn set(&mut self, delay: f64, work: &Function) {
        self.clear();
        self.0 =
            window().set_timeout_with_callback_and_timeout_and_arguments_0(work, delay.ceil() as i32).ok();
    }

    pub fn clear(&mut self) {
        if let Some(handle) = self.0.take() {
            window().clear_timeout_with_handle(handle);
        }
    }
}
