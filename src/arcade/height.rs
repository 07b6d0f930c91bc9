//! The height at which an embed looks best in a column. The lengths are those of `www/styles`.
//!
//! `www/embed/element.css` reserves the same heights before the wasm has come.

use super::Arcade;
use super::layout::Arrangement;
use crate::game::{Emphasis, Purpose, Rect, Screen, Value};

const LEAST_HEIGHT: f32 = 280.0;
/// Height to width, of a board that takes any shape.
const USUAL_SHAPE: f32 = 0.875;
/// A flatter board gets this much all the same, for the levels that follow it.
const FLATTEST_SHAPE: f32 = 0.5;
/// Above this, a narrow frame is arranged as `Tall`, which leaves the board less.
const HIGHEST_FOR_BOARD: f32 = 536.0;
/// What `Side` takes beside the board, at least.
const SIDE_COLUMN: f32 = 256.0;
/// In `Tall`: the bar on top, the labels with the toolbar, and the pad in one row.
const AROUND_TALL_BOARD: [f32; 3] = [48.0, 116.0, 46.0];
const LARGE_CELL: f32 = 32.0;

impl Arcade {
    /// In whole CSS pixels. It doesn't change during play, but may with the board's shape.
    pub fn height_for(&self, width: f32) -> f32 {
        // Until its file has come, nothing speaks for another height.
        if self.current.is_some_and(|index| self.slots[index].awaited.is_some()) {
            return self.browser.viewport.height.max(LEAST_HEIGHT);
        }
        self.height_as((!self.has_picker).then(|| self.view().emphasis), width, self.env.device.touch)
    }

    /// For the game on screen in this form or, without one, for all games with their picker.
    pub(super) fn height_as(&self, emphasis: Option<Emphasis>, width: f32, is_touch: bool) -> f32 {
        let height = match (emphasis, self.screen()) {
            (Some(Emphasis::Picture), _) => width.min(420.0) + 36.0,
            (Some(Emphasis::Board), Some(screen)) => self.board_height(width, screen, is_touch),
            // Chess needs the most, so a picker's other games fit too.
            _ => table_height(width),
        };
        height.max(LEAST_HEIGHT).ceil()
    }

    fn board_height(&self, width: f32, screen: &dyn Screen, is_touch: bool) -> f32 {
        let (view, size) = (self.view(), self.board_size(screen));
        let has_pad = view.pad && is_touch && self.settings.pad_side().is_some();
        if let Some(room) = screen.room_to_turn(width).filter(|_| is_touch) {
            return room + self.around_tall_board();
        }
        let labels = if view.labels_over_board { 0.0 } else { 48.0 };
        let (toolbar, pad) = (44.0, if has_pad { 46.0 } else { 0.0 });
        let shape = size.map_or(USUAL_SHAPE, |(cols, rows)| rows / cols).max(FLATTEST_SHAPE);
        let stacked = (width * shape + labels + toolbar + pad).min(HIGHEST_FOR_BOARD);

        let fills_a_column = has_pad || !view.panel.is_empty();
        let viewport = Rect::new(0.0, 0.0, width, stacked);
        if Arrangement::of_game(viewport, Emphasis::Board, fills_a_column) != Arrangement::Side {
            return stacked;
        }
        // A flat board stays beside that column if it is large enough there. Otherwise it needs the whole width.
        let room = width - SIDE_COLUMN;
        if size.is_some_and(|(cols, _)| room / cols >= LARGE_CELL) {
            room * shape
        } else {
            (width - 176.0).min(500.0)
        }
    }

    fn around_tall_board(&self) -> f32 {
        let [head, always, pad] = AROUND_TALL_BOARD;
        always + if self.has_picker { head } else { 0.0 } + self.settings.pad_side().map_or(0.0, |_| pad)
    }

    /// See [`Env::most_height`](crate::game::Env::most_height).
    pub(super) fn most_height(&self) -> f32 {
        let (viewport, present) = (self.browser.viewport, self.env.area.height);
        let is_tall = Arrangement::of(viewport) == Arrangement::Tall;
        if is_tall { present.max(viewport.height - self.around_tall_board()) } else { present }
    }

    /// Columns and rows, unless the board fills whatever room it gets.
    fn board_size(&self, screen: &dyn Screen) -> Option<(f32, f32)> {
        if let Some((cols, rows)) = screen.tallest_board() {
            return Some((cols as f32, rows as f32));
        }
        let state = screen.state(&self.env);
        match (state.field("board"), state.field("cols"), state.field("rows")) {
            (Some(Value::List(rows)), ..) => {
                let length = |row: &Value| if let Value::Text(row) = row { row.len() } else { 0 };
                Some((rows.iter().map(length).max()?.max(1) as f32, rows.len() as f32))
            }
            (_, Some(&Value::Number(cols)), Some(&Value::Number(rows))) => {
                screen.link(Purpose::Embed).get("size").map(|_| (cols as f32, rows as f32))
            }
            _ => None,
        }
    }
}

/// A square board has its moves below it in a narrow column, and beside it in a wider one.
fn table_height(width: f32) -> f32 {
    if width < 480.0 { (width + 286.0).min(690.0) } else { (width * 3.0 / 5.0 + 104.0).min(580.0) }
}
