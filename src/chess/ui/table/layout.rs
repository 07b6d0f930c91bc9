//! Where things go on the canvas, and painting them there.

use super::Table;
use crate::chess::rules::Move;
use crate::chess::ui::board::{Grid, Hue, Scene, Sketch};
use crate::game::{Color, Env, Layout, Painter, Rect, Shape};

const GAP: f32 = 3.0;
const GAUGE_WIDTH: f32 = 9.0;
/// The least and the most that a player's line takes.
const LINE_HEIGHT: (f32, f32) = (24.0, 36.0);
/// A canvas this high can spare the height at which a clock is read at a glance.
const HIGH_CANVAS: f32 = 560.0;
const ROOMY_LINE_HEIGHT: f32 = 32.0;
/// On a lower canvas that is wide enough, the players share one line.
const LOW_CANVAS: f32 = 340.0;

pub(crate) struct Places {
    pub grid: Grid,
    /// The near player's, then the far one's.
    seats: [Rect; 2],
    pub graph: Rect,
}

impl Table {
    fn gauge(&self) -> Option<u32> {
        self.advice.gauge.or_else(|| self.recorded_gauge())
    }

    pub(crate) fn places(&self, env: &Env) -> Places {
        let gauge = if self.gauge().is_some() { GAUGE_WIDTH + GAP } else { 0.0 };
        let graph = if self.advice.graph { (env.area.height * 0.14).clamp(30.0, 90.0) } else { 0.0 };
        let (width, height) = (env.area.width - gauge, env.area.height - graph);
        // On a large screen everything grows with the board.
        let scale = (width.min(height) / 720.0).max(1.0);
        let shares_line = height < LOW_CANVAS && height < width;
        let lines = if shares_line { 1.0 } else { 2.0 };
        let least = if shares_line {
            20.0
        } else if height > HIGH_CANVAS {
            ROOMY_LINE_HEIGHT
        } else {
            LINE_HEIGHT.0
        } * scale;
        let side = width.min(height - lines * least).max(8.0);
        let top = (height - side - if shares_line { least } else { 0.0 }) / 2.0;
        let room = Rect::new(gauge + (width - side) / 2.0, top, side, side);
        let grid = Grid { layout: Layout::fit(room, 8, 8, env.pixel_ratio), bottom: self.bottom };
        let Rect { x, y, width: side, .. } = grid.bounds();
        let line = (height - y - side).min(LINE_HEIGHT.1 * scale);
        let seats = if shares_line {
            let half = env.area.width.min(side + 120.0) / 2.0;
            [GAP - half, GAP]
                .map(|offset| Rect::new(env.area.center().x + offset, y + side, half - 2.0 * GAP, line))
        } else {
            [y + side, y - line].map(|y| Rect::new(x, y, side, line))
        };
        Places { grid, seats, graph: Rect::new(x - gauge, y + side + line, gauge + side, graph - GAP) }
    }

    fn scene(&self, grid: Grid) -> Scene {
        let mut sketches = self.recorded_sketches();
        if let Some(Move { from, to, .. }) = self.advice.arrow {
            sketches.push(Sketch { from, to, hue: Hue::Blue });
        }
        if sketches.is_empty() && !self.is_authoring {
            sketches.extend(self.choice_sketches());
        }
        let ending = self.ending.map(|ending| (ending.result, self.ended));
        Scene { grid, face_to_face: self.face_to_face, ending, sketches, verdict: self.verdict() }
    }

    pub fn is_moving(&self, env: &Env) -> bool {
        self.board.is_moving(&self.scene(self.places(env).grid), env)
    }

    pub fn paint(&self, painter: &mut Painter, env: &Env) {
        let Places { grid, seats, .. } = self.places(env);
        self.paint_seat(painter, self.bottom, seats[0], env);
        self.paint_seat(painter, !self.bottom, seats[1], env);
        if let Some(white_share) = self.gauge() {
            paint_gauge(painter, grid, white_share);
        }
        self.board.paint(painter, &self.scene(grid), env);
    }
}

/// The evaluation bar: each side's colour reaches as far as its chances do.
fn paint_gauge(painter: &mut Painter, grid: Grid, white_share: u32) {
    let board = grid.bounds();
    let bar = Rect { x: board.x - GAP - GAUGE_WIDTH, width: GAUGE_WIDTH, ..board };
    let height = bar.height * white_share as f32 / 1000.0;
    let grey = Color::rgb(0x8a8f98);
    painter.rect(bar, Color::rgb(0x3b3734));
    painter.rect(Rect { y: bar.y + grid.bottom.pick(bar.height - height, 0.0), height, ..bar }, Color::WHITE);
    painter.rect(Rect { y: bar.center().y - 1.0, height: 2.0, ..bar }, grey);
    painter.stroke(Shape::Rect(bar.inset(0.5), 0.0), grey, 1.0);
}
