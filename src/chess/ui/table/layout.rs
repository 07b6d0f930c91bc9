//! Where things go on the canvas, and painting them there.

use super::Table;
use crate::chess::rules::Move;
use crate::chess::ui::board::{Grid, Hue, Scene, Sketch};
use crate::game::{Color, Env, Layout, Painter, Rect, Shape};

const GAP: f32 = 2.0;
const GAUGE_WIDTH: f32 = 6.0;
/// The least and the most that a player's line takes.
const LINE_HEIGHT: (f32, f32) = (24.0, 36.0);
/// A canvas this high can spare the height at which a clock is read at a glance.
const HIGH_CANVAS: f32 = 560.0;
const ROOMY_LINE_HEIGHT: f32 = 32.0;
/// On a lower canvas that is wide enough, the players share one line.
const LOW_CANVAS: f32 = 340.0;
const SHARED_LINE_HEIGHT: f32 = 20.0;
const GRAPH_HEIGHT: (f32, f32) = (26.0, 90.0);

pub(crate) struct Places {
    pub grid: Grid,
    /// The near player's, then the far one's.
    seats: Option<[Rect; 2]>,
    pub graph: Rect,
}

/// How the canvas's height is shared out.
struct Shares {
    side: f32,
    /// How many lines the players have between them.
    lines: u8,
    /// The least and the most height of each.
    line: (f32, f32),
    graph: f32,
}

impl Shares {
    fn of(width: f32, height: f32, has_players: bool, has_graph: bool) -> Shares {
        // On a large screen everything grows with the board.
        let scale = (width.min(height) / 720.0).max(1.0);
        let own_line = if height > HIGH_CANVAS { ROOMY_LINE_HEIGHT } else { LINE_HEIGHT.0 } * scale;
        let taken_by = |lines: u8| [0.0, SHARED_LINE_HEIGHT, 2.0 * own_line][usize::from(lines)];
        let is_shared = height < LOW_CANVAS && height - own_line < width;
        let mut lines = if has_players { 2 - u8::from(is_shared) } else { 0 };
        let (mut side, mut graph) = (width.min(height - taken_by(lines)), 0.0);
        if has_graph {
            graph = (height * 0.14).clamp(GRAPH_HEIGHT.0, GRAPH_HEIGHT.1);
            if height <= HIGH_CANVAS {
                // A small board keeps its size: the graph takes its room from the players.
                let spare = height - (side / 8.0).floor() * 8.0;
                while lines > 0 && spare - taken_by(lines) < GRAPH_HEIGHT.0 {
                    lines -= 1;
                }
                graph = graph.min(spare - taken_by(lines)).max(GRAPH_HEIGHT.0);
            }
            side = side.min(height - taken_by(lines) - graph);
        }
        let least = if lines == 1 { SHARED_LINE_HEIGHT } else { own_line };
        Shares { side: side.max(8.0), lines, line: (least, LINE_HEIGHT.1 * scale), graph }
    }
}

impl Table {
    fn gauge(&self) -> Option<u32> {
        self.advice.gauge.or_else(|| self.recorded_gauge())
    }

    pub(crate) fn places(&self, env: &Env) -> Places {
        let gauge = if self.gauge().is_some() { GAUGE_WIDTH + GAP } else { 0.0 };
        let (width, height) = (env.area.width - gauge, env.area.height);
        let Shares { side, lines, line, graph } =
            Shares::of(width, height, !self.hides_players, self.advice.graph);
        let top = (height - graph - side - if lines == 1 { line.0 } else { 0.0 }) / 2.0;
        let room = Rect::new(gauge + (width - side) / 2.0, top, side, side);
        let grid = Grid { layout: Layout::fit(room, 8, 8, env.pixel_ratio), bottom: self.bottom };
        let Rect { x, y, width: side, .. } = grid.bounds();
        let line = if lines == 0 { 0.0 } else { (height - graph - y - side).min(line.1) };
        let seats = if lines == 1 {
            let half = env.area.width.min(side + 120.0) / 2.0;
            [GAP - half, 3.0 * GAP]
                .map(|offset| Rect::new(env.area.center().x + offset, y + side, half - 4.0 * GAP, line))
        } else {
            [y + side, y - line].map(|y| Rect::new(x, y, side, line))
        };
        let graph = Rect::new(x - gauge, y + side + line + GAP / 2.0, gauge + side, graph - GAP);
        Places { grid, seats: (lines > 0).then_some(seats), graph }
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
        if let Some([near, far]) = seats {
            self.paint_seat(painter, self.bottom, near, env);
            self.paint_seat(painter, !self.bottom, far, env);
        }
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
