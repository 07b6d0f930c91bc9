//! Paints a board, for play, the editor and thumbnails.
//!
//! Only what is in sight is painted, ground is batched into a few marks, and small or crowded
//! boards take the plain look, so that the largest board costs little more than an ordinary one.

use std::ops::Range;

use super::art::Pose;
use super::{art, plain};
use crate::game::{Color, Env, Layout, Painter, Point, Rect, Shape};
use crate::sokoban::rules::level::{Cell, Level, Position};
use crate::sokoban::rules::sketch::{Sketch, Square};
use crate::sokoban::saves::settings;

const FLOOR: Color = Color::rgb(0x394355);
const TILE: Color = Color::rgb(0x404b5f);
const REVERSE_TILE: Color = Color::rgb(0x52447a);
const BRICK: Color = Color::rgb(0xb4553f);
const MORTAR: Color = Color::rgb(0x612f27);
const COURSES: usize = 3;
/// The bricks need cells of this many pixels, and no more than so many squares or figures in sight.
const DETAIL_CELL: f32 = 20.0;
const DETAIL_SQUARES: usize = 2000;
const DETAIL_FIGURES: usize = 200;

/// A board and the place where it is shown.
pub struct Scene<'a> {
    pub sketch: &'a Sketch,
    pub is_floor: &'a dyn Fn(Cell) -> bool,
    pub layout: Layout,
    pub area: Rect,
    pub pixel_ratio: f32,
    pub is_plain: bool,
    /// The floor has another colour in reverse play.
    pub is_reverse: bool,
}

/// A level's start, as large as fits.
pub fn thumbnail(painter: &mut Painter, area: Rect, level: &Level) {
    thumbnail_at(painter, area, level, level.start());
}

pub fn thumbnail_at(painter: &mut Painter, area: Rect, level: &Level, position: &Position) {
    let pixel_ratio = if level.width().max(level.height()) as f32 > area.height / 2.0 { 4.0 } else { 1.0 };
    let layout = Layout::fit(area, level.width(), level.height(), pixel_ratio);
    let sketch = &level.sketch(position);
    let is_floor = &|cell| level.is_floor(cell);
    let scene = Scene::new(sketch, is_floor, layout, area, pixel_ratio, false);
    scene.paint(painter);
    scene.keeper(painter, scene.square(position.keeper), Pose::STANDING);
}

/// A corner of a level in one look, for the choice between them.
pub fn sample(painter: &mut Painter, area: Rect, is_plain: bool) {
    let sketch = &Sketch::parse("#####|#@$.*").unwrap_or_default();
    let scene = Scene::new(sketch, &|cell| cell > 5, Layout::fit(area, 5, 2, 1.0), area, 1.0, is_plain);
    scene.paint(painter);
    scene.keeper(painter, scene.square(6), Pose::STANDING);
}

impl<'a> Scene<'a> {
    /// On the canvas, in the look that the player has chosen.
    pub fn on_canvas(
        sketch: &'a Sketch,
        is_floor: &'a dyn Fn(Cell) -> bool,
        layout: Layout,
        env: &Env,
    ) -> Self {
        Self::new(sketch, is_floor, layout, env.area, env.pixel_ratio, settings::PLAIN.is_on(&env.store))
    }

    fn new(
        sketch: &'a Sketch,
        is_floor: &'a dyn Fn(Cell) -> bool,
        layout: Layout,
        area: Rect,
        pixel_ratio: f32,
        wants_plain: bool,
    ) -> Self {
        let scene = Self { sketch, is_floor, layout, area, pixel_ratio, is_plain: true, is_reverse: false };
        let is_crowded = || {
            let (mut squares, mut figures) = (0, 0);
            scene.for_each_cell(&mut |cell| {
                squares += 1;
                figures += usize::from(sketch.squares[cell].has_goal() || sketch.squares[cell].has_box());
            });
            squares > DETAIL_SQUARES || figures > DETAIL_FIGURES
        };
        Self { is_plain: wants_plain || layout.cell < DETAIL_CELL || is_crowded(), ..scene }
    }

    /// All but the keeper.
    pub fn paint(&self, painter: &mut Painter) {
        let squares = &self.sketch.squares;
        let is_wall = |cell: Cell| squares[cell] == Square::Wall;
        let plain_floor = if self.is_reverse { plain::REVERSE_FLOOR } else { plain::FLOOR };
        painter.fill(Shape::Rects(self.runs(self.is_floor)), if self.is_plain { plain_floor } else { FLOOR });
        painter.fill(Shape::Rects(self.runs(&is_wall)), if self.is_plain { plain::WALL } else { BRICK });
        let goals = self.squares(&|cell| squares[cell].has_goal() && !squares[cell].has_box());
        if self.is_plain {
            plain::goals(painter, &goals);
        } else {
            self.tiles_and_bricks(painter, &is_wall);
            figures(painter, &goals, &art::goal);
        }
        self.boxes(painter, &self.squares(&|cell| squares[cell] == Square::Box), false);
        self.boxes(painter, &self.squares(&|cell| squares[cell] == Square::BoxOnGoal), true);
    }

    pub fn boxes(&self, painter: &mut Painter, squares: &[Rect], are_on_goals: bool) {
        if self.is_plain {
            plain::boxes(painter, squares, are_on_goals);
        } else {
            figures(painter, squares, &|painter| art::wooden_crate(painter, are_on_goals));
        }
    }

    pub fn keeper(&self, painter: &mut Painter, square: Rect, pose: Pose) {
        if self.is_plain {
            plain::keeper(painter, square);
        } else {
            painter.within(square, art::SIDE, |painter| art::keeper(painter, pose));
        }
    }

    /// The colour of a mark, which must stand out from a light floor or a dark one.
    pub fn mark_color(&self) -> Color {
        Color::rgb(if self.is_plain { 0x1257d6 } else { 0x8fd0ff })
    }

    /// A frame round a square.
    pub fn ring(&self, painter: &mut Painter, cell: Cell, color: Color) {
        let width = (self.layout.cell * 0.06).max(2.0);
        painter.stroke(Shape::Rect(self.square(cell).inset(width / 2.0), width * 1.5), color, width);
    }

    /// A plain block in each square, short of its edges by this share of a cell.
    pub fn blocks(&self, painter: &mut Painter, squares: &[Rect], margin: f32, color: Color) {
        let blocks = squares.iter().map(|square| square.inset(self.layout.cell * margin));
        painter.fill(Shape::Rects(blocks.collect()), color);
    }

    pub fn square(&self, cell: Cell) -> Rect {
        self.layout.square((cell % self.sketch.width) as f32, (cell / self.sketch.width) as f32)
    }

    /// The squares in sight of the cells that are `wanted`.
    pub fn squares(&self, wanted: &dyn Fn(Cell) -> bool) -> Vec<Rect> {
        let mut squares = Vec::new();
        self.for_each_cell(&mut |cell| {
            if wanted(cell) {
                squares.push(self.square(cell));
            }
        });
        squares
    }

    /// The same, with neighbours in a row joined.
    fn runs(&self, wanted: &dyn Fn(Cell) -> bool) -> Vec<Rect> {
        let ((columns, rows), mut runs) = (self.in_sight(), Vec::new());
        for first in rows.map(|y| y * self.sketch.width) {
            let (mut start, end) = (first + columns.start, first + columns.end);
            for cell in first + columns.start..=end {
                if cell == end || !wanted(cell) {
                    if cell > start {
                        runs.push(Rect {
                            width: (cell - start) as f32 * self.layout.cell,
                            ..self.square(start)
                        });
                    }
                    start = cell + 1;
                }
            }
        }
        runs
    }

    fn for_each_cell(&self, visit: &mut dyn FnMut(Cell)) {
        let (columns, rows) = self.in_sight();
        for first in rows.map(|y| y * self.sketch.width) {
            (first + columns.start..first + columns.end).for_each(&mut *visit);
        }
    }

    fn in_sight(&self) -> (Range<usize>, Range<usize>) {
        let Rect { x, y, width, height } = self.area;
        let (left, top) = self.layout.cell_at(Point::new(x, y));
        let (right, bottom) = self.layout.cell_at(Point::new(x + width, y + height));
        let range =
            |first: i32, last: i32, count: usize| first.max(0) as usize..count.min(last.max(0) as usize + 1);
        (range(left, right, self.sketch.width), range(top, bottom, self.sketch.height))
    }

    fn tiles_and_bricks(&self, painter: &mut Painter, is_wall: &dyn Fn(Cell) -> bool) {
        let Sketch { width, height, .. } = *self.sketch;
        let size = self.layout.cell;
        let snap = |length: f32| (length * self.pixel_ratio).round().max(1.0) / self.pixel_ratio;
        let joint = snap(size * 0.03);
        let [mut tiles, mut pale, mut dark, mut gleam, mut joints, mut shade] = [const { Vec::new() }; 6];
        self.for_each_cell(&mut |cell| {
            let (column, row) = (cell % width, cell / width);
            let Rect { x, y, .. } = self.square(cell);
            let (wall_above, wall_left) = (row > 0 && is_wall(cell - width), column > 0 && is_wall(cell - 1));
            if (self.is_floor)(cell) && !is_wall(cell) {
                tiles.push(self.square(cell).inset(snap(size * 0.02)));
                shade.extend(wall_above.then(|| Rect::new(x, y, size, snap(size * 0.13))));
                shade.extend(wall_left.then(|| Rect::new(x, y, snap(size * 0.07), size)));
            }
            if !is_wall(cell) {
                return;
            }
            for course in 0..COURSES {
                let depth = |course: usize| snap(size * course as f32 / COURSES as f32);
                let (top, bottom) = (if course == 0 { y } else { y + depth(course) }, y + depth(course + 1));
                // In running bond, every other course starts half a brick later.
                let number = row * COURSES + course;
                let is_shifted = number % 2 == 1;
                let half = snap(size / 2.0);
                for (side, left, length) in [(0, x, half), (1, x + half, size - half)] {
                    let brick = (column * 2 + side + usize::from(is_shifted)) / 2;
                    let face = Rect::new(left, top, length, bottom - top);
                    match (brick * 7 + number * 11 + brick * number) % 5 {
                        0 => pale.push(face),
                        1 => dark.push(face),
                        _ => {}
                    }
                    if is_shifted == (side == 1) || (side == 0 && !wall_left) {
                        joints.push(Rect { width: joint, ..face });
                    }
                }
                gleam.push(Rect::new(x, top, size, joint));
                joints.push(Rect::new(x, bottom - joint, size, joint));
            }
            if column + 1 == width || !is_wall(cell + 1) {
                joints.push(Rect::new(x + size - joint, y, joint, size));
            }
            if row + 1 == height || !is_wall(cell + width) {
                shade.push(Rect::new(x, y + size - 3.0 * joint, size, 3.0 * joint));
            }
            joints.extend((!wall_above).then(|| Rect::new(x, y, size, joint)));
        });
        let layers = [
            (tiles, if self.is_reverse { REVERSE_TILE } else { TILE }),
            (pale, Color::rgb(0xc2664b)),
            (dark, Color::rgb(0xa44a38)),
            (gleam, Color::WHITE.alpha(0.16)),
            (joints, MORTAR),
            (shade, art::SHADOW),
        ];
        for (rects, color) in layers {
            painter.fill(Shape::Rects(rects), color);
        }
    }
}

/// One figure of the art in each square.
pub fn figures(painter: &mut Painter, squares: &[Rect], figure: &dyn Fn(&mut Painter)) {
    for &square in squares {
        painter.within(square, art::SIDE, figure);
    }
}
