//! A picture as a list of marks, which the browser's side puts on a canvas.

use super::{Color, Point, Rect};

/// A piece of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve: its control point, then its end.
    Curve(Point, Point),
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rectangle and the radius of its corners.
    Rect(Rect, f32),
    /// Many rectangles as one mark, which is far quicker than a mark each.
    Rects(Vec<Rect>),
    Circle(Point, f32),
    Path(Vec<Segment>),
    /// SVG path data, which is parsed only once. Place it with [`Painter::transformed`].
    Art(&'static str),
    /// Bold text in the system font: its centre and its height.
    Text(String, Point, f32),
    /// The same, from the middle of its left end.
    Caption(String, Point, f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Fill(Color),
    /// An outline of this width, with round ends and joins.
    Stroke(Color, f32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Shape(Shape, Ink),
    /// Until the matching `Restore`: moved, turned clockwise in radians, scaled, and faded.
    Transform {
        origin: Point,
        turn: f32,
        scale: Point,
        opacity: f32,
    },
    Restore,
}

/// Collects a picture. Only where it differs from the last is the canvas drawn again.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Painter {
    marks: Vec<Mark>,
}

impl From<Vec<Mark>> for Painter {
    fn from(marks: Vec<Mark>) -> Self {
        Self { marks }
    }
}

impl Painter {
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Paints another picture's marks.
    pub(crate) fn include(&mut self, picture: &Self) {
        self.marks.extend_from_slice(&picture.marks);
    }

    pub fn fill(&mut self, shape: Shape, color: Color) {
        self.marks.push(Mark::Shape(shape, Ink::Fill(color)));
    }

    pub fn stroke(&mut self, shape: Shape, color: Color, width: f32) {
        self.marks.push(Mark::Shape(shape, Ink::Stroke(color, width)));
    }

    pub(crate) fn rect(&mut self, rect: Rect, color: Color) {
        self.fill(Shape::Rect(rect, 0.0), color);
    }

    pub fn circle(&mut self, center: Point, radius: f32, color: Color) {
        self.fill(Shape::Circle(center, radius), color);
    }

    pub fn line(&mut self, from: Point, to: Point, color: Color, width: f32) {
        self.stroke(Shape::Path(vec![Segment::Move(from), Segment::Line(to)]), color, width);
    }

    pub fn text(&mut self, text: impl Into<String>, center: Point, height: f32, color: Color) {
        self.fill(Shape::Text(text.into(), center, height), color);
    }

    /// Paints with zero at `origin`, turned clockwise by `turn` radians, and scaled. A negative
    /// scale mirrors.
    pub(crate) fn transformed(
        &mut self,
        origin: Point,
        turn: f32,
        scale: Point,
        paint: impl FnOnce(&mut Self),
    ) {
        self.marks.push(Mark::Transform { origin, turn, scale, opacity: 1.0 });
        paint(self);
        self.marks.push(Mark::Restore);
    }

    /// The same, at its own size.
    pub fn moved(&mut self, origin: Point, turn: f32, paint: impl FnOnce(&mut Self)) {
        self.transformed(origin, turn, Point::new(1.0, 1.0), paint);
    }

    /// Paints art that was drawn on a square of `side` units into `rect`.
    pub fn within(&mut self, rect: Rect, side: f32, paint: impl FnOnce(&mut Self)) {
        self.transformed(
            Point::new(rect.x, rect.y),
            0.0,
            Point::new(rect.width / side, rect.height / side),
            paint,
        );
    }

    /// Paints each mark with this opacity.
    pub(crate) fn faded(&mut self, opacity: f32, paint: impl FnOnce(&mut Self)) {
        self.marks.push(Mark::Transform {
            origin: Point::default(),
            turn: 0.0,
            scale: Point::new(1.0, 1.0),
            opacity,
        });
        paint(self);
        self.marks.push(Mark::Restore);
    }
}
