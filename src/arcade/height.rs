//! The height at which an embed looks best in a column. The lengths are those of `www/styles`.
//!
//! `www/embed/element.css` reserves the same heights before the wasm has come.

use super::Arcade;
use crate::game::{Emphasis, Purpose, Screen, Value};

const LEAST_HEIGHT: f32 = 280.0;
/// Height to width, of a board that takes any shape.
const USUAL_SHAPE: f32 = 0.875;
/// A flatter board gets this much all the same, for the levels that follow it.
const FLATTEST_SHAPE: f32 = 0.6;

impl Arcade {
    /// In whole CSS pixels. It doesn't change during play, but may with the board's shape.
    pub fn height_for(&self, width: f32) -> f32 {
        self.height_as((!self.has_picker).then(|| self.view().emphasis), width, self.env.device.touch)
    }

    /// For the game on screen in this form or, without one, for all games with their picker.
    pub(super) fn height_as(&self, emphasis: Option<Emphasis>, width: f32, is_touch: bool) -> f32 {
        let view = self.view();
        let height = match (emphasis, self.screen()) {
            (Some(Emphasis::Picture), _) => width.min(420.0) + 36.0,
            (Some(Emphasis::Board), Some(screen)) => {
                let labels = if view.labels_over_board { 0.0 } else { 48.0 };
                let has_pad = view.pad && is_touch && self.settings.pad_side().is_some();
                let (toolbar, pad) = (44.0, if has_pad { 46.0 } else { 0.0 });
                let shape = self.shape(screen).unwrap_or(USUAL_SHAPE).max(FLATTEST_SHAPE);
                board_height(width, width * shape + labels + toolbar + pad)
            }
            // Chess needs the most, so a picker's other games fit too.
            _ => table_height(width),
        };
        height.max(LEAST_HEIGHT).ceil()
    }

    /// Height to width, unless the board fills whatever room it gets.
    fn shape(&self, screen: &dyn Screen) -> Option<f32> {
        let state = screen.state(&self.env);
        match (state.field("board"), state.field("cols"), state.field("rows")) {
            (Some(Value::List(rows)), ..) => {
                let length = |row: &Value| if let Value::Text(row) = row { row.len() } else { 0 };
                Some(rows.len() as f32 / rows.iter().map(length).max()?.max(1) as f32)
            }
            (_, Some(Value::Number(cols)), Some(Value::Number(rows))) => {
                screen.link(Purpose::Embed).get("size").map(|_| (rows / cols) as f32)
            }
            _ => None,
        }
    }
}

/// A square board has its moves below it in a narrow column, and beside it in a wider one.
fn table_height(width: f32) -> f32 {
    if width < 480.0 { (width + 286.0).min(690.0) } else { (width * 3.0 / 5.0 + 104.0).min(580.0) }
}

/// A lower frame would be arranged as `Side`, and a higher one as `Tall`. Both leave the board less.
fn board_height(width: f32, wanted: f32) -> f32 {
    wanted.max((width - 176.0).min(500.0)).min(536.0)
}
