//! Which part of a board is in sight: zoom, pan, a quarter turn, and following the keeper.

use super::orientation::Orientation;
use super::text;
use crate::game::{Env, Event, Icon, Key, Layout, Phase, Point, Pointer, Rect, Reply, Widget};
use crate::sokoban::rules::level::Cell;
use crate::sokoban::saves::settings;

crate::commands! {
    enum Command {
        ZoomIn = "zoom-in",
        ZoomOut = "zoom-out",
    }
}

/// Zooming stops at cells of this many pixels, unless the whole board fits with larger ones.
const LARGEST_CELL: f32 = 96.0;
/// With cells below this size the wheel zooms; otherwise it is left to the page.
const SMALL_CELL: f32 = 24.0;
const ZOOM_STEP: f32 = 1.5;
/// A turn is worth it where cells are below this size, and grow by this factor.
const TURN_BELOW: f32 = 40.0;
const TURN_GAIN: f32 = 1.2;

/// The height in which a level is worth turning, if its squares are small at this width and a phone has that height.
pub fn room_to_turn((cols, rows): (usize, usize), width: f32) -> Option<f32> {
    const MOST_ROOM: f32 = 510.0;
    let (upright, turned) = (width / cols as f32, (width / rows as f32).min(MOST_ROOM / cols as f32));
    (upright < SMALL_CELL && turned >= upright * TURN_GAIN).then_some(MOST_ROOM)
}

pub struct Camera {
    pub orientation: Orientation,
    /// 1 shows the whole board.
    zoom: f32,
    /// The point of the board, in cells, at the middle of the canvas.
    center: Point,
    fingers: Vec<(i32, Point)>,
    /// A second finger came down, and not all have lifted since.
    pinching: bool,
}

impl Camera {
    pub fn new(width: usize, height: usize) -> Self {
        let orientation = Orientation { width, height, is_turned: false };
        Self { orientation, zoom: 1.0, center: Point::default(), fingers: Vec::new(), pinching: false }
    }

    pub fn gains_by_turning(&self, env: &Env) -> bool {
        let (Orientation { width, height, .. }, area) =
            (self.orientation, Rect { height: env.most_height, ..env.area });
        let [upright, turned] =
            [(width, height), (height, width)].map(|(cols, rows)| Layout::fit(area, cols, rows, 4.0).cell);
        env.device.touch && upright < TURN_BELOW && turned >= upright * TURN_GAIN
    }

    /// Turns the picture, or turns it back, as the player has chosen and the play area allows.
    pub fn orient(&mut self, env: &Env) {
        let is_turned = settings::TURN.is_on(&env.store) && self.gains_by_turning(env);
        if std::mem::replace(&mut self.orientation.is_turned, is_turned) != is_turned {
            self.zoom = 1.0;
        }
    }

    pub fn layout(&self, env: &Env) -> Layout {
        let whole = self.whole(env);
        if !self.is_zoomed() {
            return whole;
        }
        let snap = |length: f32| (length * env.pixel_ratio).round() / env.pixel_ratio;
        let cell = snap(whole.cell * self.zoom);
        let edge = |room: f32, count: usize, center: f32| {
            let spare = room - cell * count as f32;
            snap(if spare >= 0.0 { spare / 2.0 } else { (room / 2.0 - center * cell).max(spare).min(0.0) })
        };
        let (columns, rows) = self.orientation.size();
        let left = edge(env.area.width, columns, self.center.x);
        Layout { left, top: edge(env.area.height, rows, self.center.y), cell }
    }

    fn whole(&self, env: &Env) -> Layout {
        let (columns, rows) = self.orientation.size();
        Layout::fit(env.area, columns, rows, env.pixel_ratio)
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    /// Whether the board is large enough for zooming to be worth offering.
    pub fn is_large(&self, env: &Env) -> bool {
        self.whole(env).cell < SMALL_CELL || self.is_zoomed()
    }

    pub fn buttons(&self, env: &Env) -> Vec<Widget> {
        if !self.is_large(env) {
            return Vec::new();
        }
        let zoom_out = Widget::action(Command::ZoomOut, Icon("M5 12h14"), text::ZOOM_OUT);
        vec![Widget::action(Command::ZoomIn, Icon::PLUS, text::ZOOM_IN), zoom_out]
    }

    /// The level's cell under a point of the canvas.
    pub fn cell_at(&self, point: Point, env: &Env) -> Option<Cell> {
        let (x, y) = self.layout(env).cell_at(point);
        let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
        let (columns, rows) = self.orientation.size();
        (x < columns && y < rows).then(|| self.orientation.level_cell(y * columns + x))
    }

    /// Takes the events that zoom and pan. `focus` is the square that buttons and keys zoom in on.
    pub fn update(&mut self, event: &Event, focus: Point, env: &Env) -> Option<Reply> {
        let factor = match *event {
            Event::Pointer(pointer) if pointer.touch => return self.touch(&pointer, env),
            Event::Wheel { at, pixels, ctrl } if ctrl || (self.is_large(env) && !env.embedded) => {
                let step = 1.0 + pixels.abs().min(100.0) / 400.0;
                self.shift(at, at, if pixels < 0.0 { step } else { 1.0 / step }, env);
                return Some(Reply::Changed);
            }
            Event::Away(_) => {
                self.fingers.clear();
                return None;
            }
            _ if Command::of(event) == Some(Command::ZoomIn) => ZOOM_STEP,
            _ if Command::of(event) == Some(Command::ZoomOut) => 1.0 / ZOOM_STEP,
            Event::Key(press) if matches!(press.key, Key::Char('+' | '=')) => ZOOM_STEP,
            Event::Key(press) if press.key == Key::Char('-') => 1.0 / ZOOM_STEP,
            _ => return None,
        };
        self.shift(self.layout(env).square(focus.x, focus.y).center(), env.area.center(), factor, env);
        Some(Reply::Changed)
    }

    /// Two fingers are for the camera alone, until both have lifted.
    fn touch(&mut self, pointer: &Pointer, env: &Env) -> Option<Reply> {
        let known = self.fingers.iter().position(|finger| finger.0 == pointer.id);
        match (pointer.phase, known) {
            (Phase::Down, _) => {
                self.fingers.retain(|finger| finger.0 != pointer.id);
                self.fingers.push((pointer.id, pointer.at));
                self.pinching = self.fingers.len() > 1;
            }
            (Phase::Move, Some(index)) => {
                let from = std::mem::replace(&mut self.fingers[index].1, pointer.at);
                if self.fingers.len() == 2 {
                    let other = self.fingers[1 - index].1;
                    let factor = other.distance(pointer.at).max(1.0) / other.distance(from).max(1.0);
                    self.shift(other.towards(from, 0.5), other.towards(pointer.at, 0.5), factor, env);
                }
            }
            (Phase::Up | Phase::Cancel, Some(index)) => drop(self.fingers.remove(index)),
            _ => return None,
        }
        self.pinching.then_some(if pointer.phase == Phase::Move { Reply::Repaint } else { Reply::Changed })
    }

    /// Zooms by `factor`, and brings what was at `from` on the canvas to `to`.
    pub fn shift(&mut self, from: Point, to: Point, factor: f32, env: &Env) {
        let before = self.layout(env);
        self.zoom = (self.zoom * factor).min(LARGEST_CELL / self.whole(env).cell).max(1.0);
        let (cell, middle) = (self.layout(env).cell, env.area.center());
        self.center = Point::new(
            (from.x - before.left) / before.cell + (middle.x - to.x) / cell,
            (from.y - before.top) / before.cell + (middle.y - to.y) / cell,
        );
    }

    /// Pans no more than it must to keep this square away from the canvas's edges.
    pub fn follow(&mut self, square: Point, env: &Env) {
        let at = self.layout(env).square(square.x, square.y).center();
        let inner = |at: f32, room: f32| at.max(room * 0.3).min(room * 0.7);
        self.shift(at, Point::new(inner(at.x, env.area.width), inner(at.y, env.area.height)), 1.0, env);
    }
}
