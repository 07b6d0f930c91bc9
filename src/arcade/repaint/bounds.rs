//! How far a shape's ink may reach. Bounds may be too wide, but never too narrow.

use crate::game::{Mark, Point, Rect, Segment, Shape};

/// Further than any canvas reaches.
const FAR: f32 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

impl Bounds {
    pub const NOWHERE: Self = Self { left: FAR, top: FAR, right: -FAR, bottom: -FAR };
    pub const EVERYWHERE: Self = Self { left: -FAR, top: -FAR, right: FAR, bottom: FAR };

    pub fn around(Point { x, y }: Point, across: f32, down: f32) -> Self {
        Self { left: x - across, top: y - down, right: x + across, bottom: y + down }
    }

    /// A rectangle's sides may be negative.
    pub fn of_rect(rect: Rect) -> Self {
        Self::around(rect.center(), rect.width.abs() / 2.0, rect.height.abs() / 2.0)
    }

    /// Without the width of its outline. `art` knows the bounds of path data.
    pub fn of_shape(shape: &Shape, art: &mut dyn FnMut(&'static str) -> Self) -> Self {
        let mut bounds = Self::NOWHERE;
        match *shape {
            Shape::Rect(rect, _) => return Self::of_rect(rect),
            Shape::Circle(center, radius) => return Self::around(center, radius.abs(), radius.abs()),
            Shape::Art(data) => return art(data),
            Shape::Rects(ref rects) => rects.iter().for_each(|&rect| bounds.cover(Self::of_rect(rect))),
            Shape::Path(ref segments) => {
                for segment in segments {
                    match *segment {
                        Segment::Move(to) | Segment::Line(to) => bounds.reach(to),
                        Segment::Curve(via, to) => {
                            [via, to].into_iter().for_each(|point| bounds.reach(point))
                        }
                        Segment::Close => {}
                    }
                }
            }
            // Text can't be measured here. Beyond Latin letters, one may be of any size.
            Shape::Text(ref text, at, height) | Shape::Caption(ref text, at, height) => {
                if text.chars().any(|letter| letter >= '\u{300}') {
                    return Self::EVERYWHERE;
                }
                let half = (0.6 * text.len() as f32 + 0.2) * height;
                let shift = if matches!(shape, Shape::Caption(..)) { half - 0.2 * height } else { 0.0 };
                return Self::around(Point::new(at.x + shift, at.y), half, 0.9 * height);
            }
        }
        bounds
    }

    pub fn reach(&mut self, point: Point) {
        self.cover(Self::around(point, 0.0, 0.0));
    }

    pub fn cover(&mut self, other: Self) {
        // `f32::min` is a call in wasm, and this runs for every cell of a snake.
        let least = |own: f32, other: f32| if other < own { other } else { own };
        (self.left, self.top) = (least(self.left, other.left), least(self.top, other.top));
        (self.right, self.bottom) = (-least(-self.right, -other.right), -least(-self.bottom, -other.bottom));
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Where it ends up with an outline this wide, within these transforms, the outermost first.
    pub fn placed(self, outline: f32, transforms: &[&Mark]) -> Self {
        if self == Self::NOWHERE || self == Self::EVERYWHERE {
            return self;
        }
        let mut center = Point::new((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0);
        let (mut across, mut down) =
            ((self.right - self.left + outline) / 2.0, (self.bottom - self.top + outline) / 2.0);
        for mark in transforms.iter().rev() {
            let Mark::Transform { origin, turn, scale, .. } = **mark else { continue };
            center = Point::new(center.x * scale.x, center.y * scale.y);
            (across, down) = (across * scale.x.abs(), down * scale.y.abs());
            if turn != 0.0 {
                // The circle that it turns in, since sines would cost a page kilobytes.
                let corner = Point::new(center.x.abs() + across, center.y.abs() + down);
                center = Point::default();
                across = center.distance(corner);
                down = across;
            }
            center = Point::new(center.x + origin.x, center.y + origin.y);
        }
        // Smoothing touches the next pixel.
        Self::around(center, across + 1.0, down + 1.0)
    }

    /// Its part within `area`, grown to whole device pixels.
    pub fn snapped(self, area: Rect, pixel_ratio: f32) -> Self {
        let down = |length: f32| (length.max(0.0) * pixel_ratio).floor() / pixel_ratio;
        let up = |length: f32, most: f32| (length.min(most) * pixel_ratio).ceil() / pixel_ratio;
        Self {
            left: down(self.left),
            top: down(self.top),
            right: up(self.right, area.width),
            bottom: up(self.bottom, area.height),
        }
    }

    pub fn rect(self) -> Rect {
        Rect::new(self.left, self.top, self.right - self.left, self.bottom - self.top)
    }
}
