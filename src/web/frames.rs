//! The frame loop. It runs only while something moves or waits to be drawn.

use wasm_bindgen::JsValue;

use super::app::{App, Frames};
use super::events::callback;
use super::{canvas, js};
use crate::arcade::{Repaint, Shown};
use crate::game::{Away, Event, Millis, Rect};

/// A frame this late means that nobody could see the board.
const STALL: Millis = 500.0;

impl Frames {
    pub fn new() -> Self {
        let on_frame = callback(App::frame);
        Self {
            on_frame,
            asked_at: None,
            is_stale: false,
            was_moving: false,
            shown: Shown::default(),
            pen: None,
        }
    }
}

impl App {
    pub(super) fn schedule_frame(&mut self) {
        let frames = &mut self.frames;
        if !frames.was_moving && self.arcade.is_moving() {
            frames.was_moving = true;
            // Only the wait since the movement began can be a stall.
            frames.asked_at = frames.asked_at.and(Some(self.arcade.env.now));
        }
        if frames.asked_at.is_none() && (frames.is_stale || frames.was_moving) {
            frames.asked_at = Some(self.arcade.env.now);
            let _ = js::window().request_animation_frame(&frames.on_frame);
        }
    }

    /// Fits the canvas to its stage, on whole device pixels.
    pub(super) fn measure(&mut self) {
        let (stage, board) = (js::element("stage").get_bounding_client_rect(), js::element("board"));
        if stage.width() < 1.0 || stage.height() < 1.0 {
            return;
        }
        let ratio = js::window().device_pixel_ratio();
        let [width, height] =
            [stage.width(), stage.height()].map(|length| (length * ratio + 0.01).floor() / ratio);
        js::set_length(&board, "width", width);
        js::set_length(&board, "height", height);
        self.arcade.resize(Rect::new(0.0, 0.0, width as f32, height as f32), ratio as f32);
        // A canvas of the old size would be shown stretched until the next frame.
        if self.frames.shown.area != self.arcade.env.area {
            self.draw();
        }
    }

    fn frame(&mut self, _: JsValue) {
        if std::mem::take(&mut self.frames.was_moving) {
            if self.frames.asked_at.is_some_and(|asked_at| self.arcade.env.now - asked_at > STALL) {
                self.arcade.handle(&Event::Away(Away::Stalled));
            }
            self.arcade.handle(&Event::Frame);
        }
        // While a frame is still on record as awaited, settling asks for no other.
        self.settle();
        self.draw();
        (self.frames.asked_at, self.frames.is_stale) = (None, false);
    }

    /// A phone may drop a canvas's pixels, above all while the page is hidden.
    pub(super) fn draw_anew(&mut self) {
        self.frames.shown.forget();
        self.frames.is_stale = true;
    }

    fn draw(&mut self) {
        let (frames, area, ratio) = (&mut self.frames, self.arcade.env.area, self.arcade.env.pixel_ratio);
        match (frames.shown.change_to(self.arcade.paint(), area, ratio), &frames.pen) {
            (Repaint::Whole(picture), _) => {
                frames.pen = canvas::draw_scaled(&js::element("board"), area, picture, ratio.into())
            }
            (Repaint::Patches(rects, picture), Some(pen)) => {
                canvas::patch(pen, &rects, &picture, ratio.into())
            }
            _ => {}
        }
    }
}
