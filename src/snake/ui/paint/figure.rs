//! A snake as it is drawn, in units of cells.
//!
//! The head crosses its own cell between two steps, already bent towards the next. So a turn shows
//! at once, and the picture is never behind the rules.

use super::look::Look;
use super::spine::{Spine, bearing, center, shifted, unit};
use crate::game::{Color, Dir, Painter, Point, Rect, Shape};
use crate::snake::{Board, Cell, Round, Serpent};

const WIDTH: f32 = 0.74;
const TAIL_WIDTH: f32 = 0.44;
/// The tail trails by this much, so that it covers the middle of its cell for as long as that kills.
const TAIL_LAG: f32 = 0.25;
const TAPER_LENGTH: usize = 5;
const TAPER_SLICES: usize = 20;
const HEAD_RADIUS: f32 = 0.46;
/// How far the head gets across its cell before it touches what lies in the next.
const TOUCHING: f32 = 0.56;
/// The steps for which a swallow shows. It runs two segments down the body in each.
const SWALLOW_STEPS: usize = 14;
const DARK: Color = Color::rgb(0x101010);
const ALARM: Color = Color::rgb(0xffe14d);

pub struct Figure<'a> {
    pub round: &'a Round,
    pub snake: &'a Serpent,
    pub spine: Spine<'a>,
    /// The places of its two ends on the spine.
    pub tail: f32,
    pub head: f32,
    pub facing: Point,
    pub glide: Option<f32>,
}

impl<'a> Figure<'a> {
    pub fn new(round: &'a Round, player: usize, next: Dir, glide: Option<f32>) -> Self {
        let snake = &round.snakes()[player];
        let ahead = round.ahead(snake.head(), next);
        let glide = glide.filter(|_| !snake.waits || ahead.is_ok());
        let across = glide.map_or(0.5, |share| if ahead.is_ok() { share } else { share.min(TOUCHING) });
        let will_grow = glide.is_some() && ahead.is_ok_and(|cell| round.foods().contains(&cell));
        let turned = glide.map_or(1.0, |share| 0.5 + share / 2.0);
        Self {
            round,
            snake,
            spine: Spine { board: round.board(), snake, exit: glide.map(|_| next) },
            tail: if will_grow { 0.0 } else { across } - TAIL_LAG,
            head: (snake.body.len() - 1) as f32 + across,
            facing: bearing(Point::default(), unit(snake.entry()).towards(unit(next), turned)),
            glide,
        }
    }

    /// The second player's snake is spotted, so that colour alone needn't tell the two apart.
    pub fn paint(&self, painter: &mut Painter, look: Look, player: usize) {
        let color = look.palette().snakes[player];
        if look == Look::Squares {
            self.paint_as_squares(painter, color);
        } else {
            self.paint_body(painter, color, TAPER_SLICES);
            self.paint_middles(painter, color);
            self.paint_swallows(painter, color, 0.15);
            self.paint_bite(painter);
            self.paint_head(painter, color);
        }
        if player == 1 {
            for behind in 1..self.snake.body.len() {
                painter.circle(self.spine.point(self.head - behind as f32), 0.13, DARK);
            }
        }
    }

    pub fn paint_ghost(&self, painter: &mut Painter, look: Look) {
        let opacity = if look == Look::Garden { 0.6 } else { 0.22 };
        self.stroke(painter, self.tail, self.head, Color::WHITE.alpha(opacity), 0.6);
        painter.stroke(Shape::Circle(self.spine.point(self.head), 0.34), Color::WHITE.alpha(0.6), 0.08);
    }

    pub fn stroke(&self, painter: &mut Painter, from: f32, to: f32, color: Color, width: f32) {
        painter.stroke(Shape::Path(self.spine.path(from, to)), color, width);
    }

    fn paint_as_squares(&self, painter: &mut Painter, color: Color) {
        let slide = self.head - (self.snake.body.len() - 1) as f32;
        let mut squares = Vec::new();
        (0..self.snake.body.len())
            .for_each(|index| squares.push(square(self.spine.square_point(index, slide), 0.9)));
        painter.fill(Shape::Rects(squares), color);
    }

    pub fn paint_body(&self, painter: &mut Painter, color: Color, slices: usize) {
        let taper = ((self.head - self.tail) * 0.7).min(TAPER_LENGTH as f32);
        for slice in 0..slices {
            let (from, to) = (slice as f32 / slices as f32, (slice + 1) as f32 / slices as f32);
            let width = WIDTH - (WIDTH - TAIL_WIDTH) * (1.0 - from) * (1.0 - from);
            self.stroke(painter, self.tail + taper * from, self.tail + taper * to, color, width);
        }
        self.stroke(painter, self.tail + taper, self.head, color, WIDTH);
    }

    fn paint_middles(&self, painter: &mut Painter, color: Color) {
        if self.glide.is_none() {
            // Where soft edges overlap, rounding leaves the colour one step off.
            let mut tapered = self.snake.cells();
            tapered.truncate(TAPER_LENGTH + 2);
            paint_squares(painter, self.round.board(), &tapered, 0.16, color);
        }
    }

    /// The last few meals: where each was, and how many steps ago.
    pub fn meals(&self) -> impl Iterator<Item = (Cell, f32)> {
        let recent = self.snake.body.iter().rev().take(SWALLOW_STEPS).enumerate().filter(|part| part.1.fed);
        recent.filter_map(|(steps, segment)| Some((segment.cell, steps as f32 + self.glide?)))
    }

    pub fn paint_swallows(&self, painter: &mut Painter, color: Color, bulge: f32) {
        for (_, age) in self.meals() {
            let place = self.head - 2.0 * age;
            if place > self.tail {
                let swell = (1.0 - age / SWALLOW_STEPS as f32).min((place - self.tail) / 2.0);
                painter.circle(
                    self.spine.point(place),
                    (WIDTH / 2.0 + bulge * swell).min(0.2 + place / 5.0),
                    color,
                );
            }
        }
    }

    fn paint_bite(&self, painter: &mut Painter) {
        for (cell, age) in self.meals().filter(|meal| meal.1 < 2.0) {
            let ring = Shape::Circle(center(self.round.board(), cell), 0.5 + 0.2 * age);
            painter.stroke(ring, Color::WHITE.alpha(0.7 - 0.35 * age), 0.07);
        }
    }

    /// The direction from the head to the nearest thing that it is after, and how far that is.
    pub fn gaze(&self) -> (Point, f32) {
        let (middle, mut gaze) = (self.spine.point(self.head), (self.facing, f32::MAX));
        for aim in self.round.aims() {
            let aim = center(self.round.board(), aim.cell);
            if aim.distance(middle) < gaze.1 {
                gaze = (bearing(middle, aim), aim.distance(middle));
            }
        }
        gaze
    }

    fn paint_head(&self, painter: &mut Painter, color: Color) {
        let middle = self.spine.point(self.head);
        let sideways = Point::new(-self.facing.y, self.facing.x);
        painter.circle(middle, HEAD_RADIUS, color);
        painter.circle(shifted(middle, self.facing, 0.17), 0.35, color);
        let gaze = self.gaze().0;
        for &side in &[-0.27, 0.27] {
            let eye = shifted(shifted(middle, self.facing, 0.1), sideways, side);
            painter.circle(eye, 0.175, Color::WHITE);
            if self.snake.hit.is_none() {
                painter.circle(shifted(eye, gaze, 0.07), 0.105, DARK);
                continue;
            }
            for &slant in &[Point { x: 1.0, y: 1.0 }, Point { x: 1.0, y: -1.0 }] {
                painter.line(shifted(eye, slant, -0.09), shifted(eye, slant, 0.09), DARK, 0.07);
            }
        }
    }

    /// Marks what the snake hit or, on a full board, runs a gleam along it. `ending` goes from 0 to 1.
    pub fn paint_ending(&self, painter: &mut Painter, ending: f32) {
        if self.round.is_full() && ending < 1.0 {
            let length = self.head - self.tail;
            let front = self.head - length * (ending * 1.3).min(1.0);
            self.stroke(painter, front, self.head - length * (ending * 1.3 - 0.3).max(0.0), ALARM, 0.36);
        }
        if self.snake.hit.is_none() {
            return;
        }
        let board = self.round.board();
        let contact = shifted(self.spine.point(self.head), self.facing, 0.5);
        if let Some(cell) = board.step(self.snake.head(), self.snake.heading) {
            let frame = || Shape::Rect(square(center(board, cell), 1.0), 0.2);
            painter.stroke(frame(), DARK, 0.24);
            painter.stroke(frame(), ALARM, 0.12);
        } else {
            let sideways = Point::new(self.facing.y, self.facing.x);
            painter.line(shifted(contact, sideways, -1.5), shifted(contact, sideways, 1.5), ALARM, 0.26);
        }
        if ending < 0.5 {
            painter.stroke(Shape::Circle(contact, 0.4 + 5.0 * ending), ALARM.alpha(1.0 - 2.0 * ending), 0.12);
        }
    }
}

pub fn square(center: Point, side: f32) -> Rect {
    Rect::new(center.x - side / 2.0, center.y - side / 2.0, side, side)
}

pub fn paint_squares(painter: &mut Painter, board: &Board, cells: &[Cell], side: f32, color: Color) {
    let mut squares = Vec::new();
    cells.iter().for_each(|&cell| squares.push(square(center(board, cell), side)));
    painter.fill(Shape::Rects(squares), color);
}
