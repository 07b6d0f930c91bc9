//! Where things go on the canvas, and painting them there.

use super::Table;
use crate::chess::format::command;
use crate::chess::rules::Move;
use crate::chess::ui::board::{Grid, Scene, Sketch};
use crate::game::{Color, Env, Layout, Painter, Rect, Shape};

/// How many of an annotator's arrows and circles are drawn.
const MAX_SKETCHES: usize = 100;

const GAP: f32 = 4.0;
const GAUGE_WIDTH: f32 = 14.0;
/// The least and the most that a seat takes: above and below the board, or beside it.
const SEAT_HEIGHT: (f32, f32) = (26.0, 48.0);
const SEAT_WIDTH: (f32, f32) = (70.0, 190.0);
/// The height at which a clock is read at a glance.
const TIMED_SEAT_HEIGHT: f32 = 36.0;

pub(crate) struct Places {
    pub grid: Grid,
    /// The near player's, then the far one's.
    seats: [Rect; 2],
    pub graph: Rect,
}

impl Table {
    /// The seats go wherever they leave the larger board.
    pub(crate) fn places(&self, env: &Env) -> Places {
        let gauge = if self.advice.gauge.is_some() { GAUGE_WIDTH + GAP } else { 0.0 };
        let graph = if self.advice.graph { (env.area.height * 0.14).clamp(30.0, 90.0) } else { 0.0 };
        let (width, height) = (env.area.width - gauge, env.area.height - graph);
        // Clocks may cost the board a tenth of its width.
        let spare = if self.seats[0].face.is_some() { (height - width * 0.9) / 2.0 } else { 0.0 };
        let least_height = spare.clamp(SEAT_HEIGHT.0, TIMED_SEAT_HEIGHT);
        let stacked = width.min(height - 2.0 * least_height);
        let beside = height.min(width - SEAT_WIDTH.0);
        let side = stacked.max(beside).max(8.0);
        // On a large screen everything grows with the board.
        let scale = (side / 640.0).max(1.0);
        let (seat_width, seat_height) = if stacked >= beside {
            (0.0, ((height - side) / 2.0).min(SEAT_HEIGHT.1 * scale))
        } else {
            ((width - side).min(SEAT_WIDTH.1 * scale), 0.0)
        };
        let room = Rect::new(gauge + (width - seat_width - side) / 2.0, (height - side) / 2.0, side, side);
        let grid = Grid { layout: Layout::fit(room, 8, 8, env.pixel_ratio), bottom: self.bottom };
        let Rect { x, y, width: side, .. } = grid.bounds();
        let seats = if stacked >= beside {
            [y + side + GAP, y - seat_height].map(|y| Rect::new(x, y, side, seat_height - GAP))
        } else {
            let gap = (seat_width * 0.07).max(GAP);
            let height = (seat_width * 0.3 + 50.0 * scale).min(side / 2.0 - GAP);
            [y + side - height, y].map(|y| Rect::new(x + side + gap, y, seat_width - gap, height))
        };
        let graph =
            Rect::new(x - gauge, y + side + seat_height + GAP, gauge + side + seat_width, graph - GAP);
        Places { grid, seats, graph }
    }

    fn scene(&self, grid: Grid) -> Scene {
        let comments = &self.record.notes(self.shown).comments;
        let mut sketches = Vec::new();
        for name in ["csl", "cal"] {
            for item in command(comments, name).unwrap_or_default().split(',') {
                if let Some(sketch) = Sketch::parse(item.trim()).filter(|_| sketches.len() < MAX_SKETCHES) {
                    sketches.push(sketch);
                }
            }
        }
        if let Some(Move { from, to, .. }) = self.advice.arrow {
            sketches.push(Sketch { from, to, color: Sketch::BLUE });
        }
        let ending = self.ending.map(|ending| (ending.result, self.ended));
        Scene { grid, face_to_face: self.face_to_face, ending, sketches }
    }

    pub fn is_moving(&self, env: &Env) -> bool {
        self.board.is_moving(&self.scene(self.places(env).grid), env)
    }

    pub fn paint(&self, painter: &mut Painter, env: &Env) {
        let Places { grid, seats, .. } = self.places(env);
        self.paint_seat(painter, self.bottom, seats[0], env);
        self.paint_seat(painter, !self.bottom, seats[1], env);
        if let Some(white_share) = self.advice.gauge {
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
