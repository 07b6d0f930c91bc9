//! Puts a painter's marks on a canvas.

use std::cell::RefCell;
use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Pen, Element, HtmlCanvasElement, Path2d};

use super::js;
use crate::game::{Color, Ink, Mark, Painter, Rect, Segment, Shape};

/// Text is set at one size and scaled, since a picture's units may be of any size.
const FONT_SIZE: f64 = 32.0;
const FONT: &str = "600 32px system-ui, sans-serif";

/// Fading shapes make ever new colours.
const MOST_STYLES: usize = 200;

#[wasm_bindgen]
extern "C" {
    /// A pen, for styles that are JavaScript strings already.
    type Styled;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Styled, style: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Styled, style: &JsValue);
}

thread_local! {
    /// Recent colours as the canvas takes them: making those strings was a fifth of a frame.
    static STYLES: RefCell<Vec<(Color, JsValue)>> = const { RefCell::new(Vec::new()) };
    static PARSED_ART: RefCell<Vec<(&'static str, Path2d)>> = const { RefCell::new(Vec::new()) };
}

/// Replaces the canvas's picture, with one of its pixels for each device pixel of `area`.
pub fn draw(canvas: &Element, area: Rect, painter: &Painter) {
    draw_scaled(canvas, area, painter, js::window().device_pixel_ratio());
}

/// The same, with `ratio` pixels for each unit. Returns the pen, ready for [`patch`].
pub fn draw_scaled(canvas: &Element, area: Rect, painter: &Painter, ratio: f64) -> Option<Pen> {
    let canvas: &HtmlCanvasElement = canvas.unchecked_ref();
    let pixels = |length: f32| (f64::from(length) * ratio).round() as u32;
    let (width, height) = (pixels(area.width), pixels(area.height));
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let pen: Pen = canvas.get_context("2d").ok()??.unchecked_into();
    // A canvas that is new, resized or restored has forgotten these.
    if pen.line_cap() != "round" {
        for (property, value) in [
            ("lineCap", "round"),
            ("lineJoin", "round"),
            ("textAlign", "center"),
            ("textBaseline", "middle"),
            ("font", FONT),
        ] {
            js::set(&pen, property, &value.into());
        }
    }
    pen.clear_rect(0.0, 0.0, width.into(), height.into());
    draw_marks(&pen, painter, ratio);
    Some(pen)
}

/// Replaces the picture within these rectangles alone.
pub fn patch(pen: &Pen, rects: &[Rect], painter: &Painter, ratio: f64) {
    pen.save();
    pen.begin_path();
    for rect in rects {
        let [x, y, width, height] =
            [rect.x, rect.y, rect.width, rect.height].map(|length| (f64::from(length) * ratio).round());
        pen.clear_rect(x, y, width, height);
        pen.rect(x, y, width, height);
    }
    pen.clip();
    draw_marks(pen, painter, ratio);
    pen.restore();
}

fn draw_marks(pen: &Pen, painter: &Painter, ratio: f64) {
    pen.save();
    let _ = pen.scale(ratio, ratio);
    let mut last_ink = None;
    for mark in painter.marks() {
        match *mark {
            Mark::Shape(ref shape, ink) => {
                if last_ink.replace(ink) != Some(ink) {
                    dip(pen, ink);
                }
                draw_shape(pen, shape, matches!(ink, Ink::Fill(_)));
            }
            Mark::Transform { origin, turn, scale, opacity } => {
                pen.save();
                let _ = pen.translate(origin.x.into(), origin.y.into());
                if turn != 0.0 {
                    let _ = pen.rotate(turn.into());
                }
                let _ = pen.scale(scale.x.into(), scale.y.into());
                if opacity < 1.0 {
                    pen.set_global_alpha(pen.global_alpha() * f64::from(opacity.max(0.0)));
                }
            }
            Mark::Restore => {
                pen.restore();
                last_ink = None;
            }
        }
    }
    pen.restore();
}

fn dip(pen: &Pen, ink: Ink) {
    let (Ink::Fill(color) | Ink::Stroke(color, _)) = ink;
    STYLES.with_borrow_mut(|styles| {
        let index = styles.iter().position(|style| style.0 == color).unwrap_or_else(|| {
            styles.truncate(styles.len() % MOST_STYLES);
            styles.push((color, format!("#{:08x}", color.0).into()));
            styles.len() - 1
        });
        let style = &styles[index].1;
        match ink {
            Ink::Fill(_) => pen.unchecked_ref::<Styled>().set_fill(style),
            Ink::Stroke(_, width) => {
                pen.unchecked_ref::<Styled>().set_stroke(style);
                pen.set_line_width(width.into());
            }
        }
    });
}

fn draw_shape(pen: &Pen, shape: &Shape, is_filled: bool) {
    pen.begin_path();
    match shape {
        Shape::Rect(rect, radius) => trace_rect(pen, *rect, *radius),
        Shape::Rects(rects) => rects.iter().for_each(|&rect| trace_rect(pen, rect, 0.0)),
        Shape::Circle(center, radius) => {
            drop(pen.arc(center.x.into(), center.y.into(), radius.max(0.0).into(), 0.0, TAU))
        }
        Shape::Path(segments) => segments.iter().for_each(|&segment| trace_segment(pen, segment)),
        Shape::Art(data) => {
            return match parsed(data) {
                Some(path) if is_filled => pen.fill_with_path_2d(&path),
                Some(path) => pen.stroke_with_path(&path),
                None => {}
            };
        }
        Shape::Text(text, at, height) | Shape::Caption(text, at, height) => {
            let scale = f64::from(*height) / FONT_SIZE;
            pen.save();
            if matches!(shape, Shape::Caption(..)) {
                js::set(pen, "textAlign", &"left".into());
            }
            let _ = pen.translate(at.x.into(), at.y.into());
            let _ = pen.scale(scale, scale);
            let _ = pen.fill_text(text, 0.0, 0.0);
            return pen.restore();
        }
    }
    if is_filled { pen.fill() } else { pen.stroke() }
}

fn trace_rect(pen: &Pen, rect: Rect, radius: f32) {
    let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(f64::from);
    let radius = f64::from(radius).min(width / 2.0).min(height / 2.0);
    if radius <= 0.0 {
        return pen.rect(x, y, width, height);
    }
    // `roundRect` is missing before Safari 16.
    let corners = [(x + width, y), (x + width, y + height), (x, y + height), (x, y), (x + width, y)];
    pen.move_to(x + radius, y);
    for pair in corners.windows(2) {
        let _ = pen.arc_to(pair[0].0, pair[0].1, pair[1].0, pair[1].1, radius);
    }
    pen.close_path();
}

fn trace_segment(pen: &Pen, segment: Segment) {
    match segment {
        Segment::Move(to) => pen.move_to(to.x.into(), to.y.into()),
        Segment::Line(to) => pen.line_to(to.x.into(), to.y.into()),
        Segment::Curve(via, to) => {
            pen.quadratic_curve_to(via.x.into(), via.y.into(), to.x.into(), to.y.into())
        }
        Segment::Close => pen.close_path(),
    }
}

fn parsed(data: &'static str) -> Option<Path2d> {
    PARSED_ART.with_borrow_mut(|parsed| {
        if let Some((_, path)) = parsed.iter().find(|entry| std::ptr::eq(entry.0, data)) {
            return Some(path.clone());
        }
        let path = Path2d::new_with_path_string(data).ok()?;
        parsed.push((data, path.clone()));
        Some(path)
    })
}
