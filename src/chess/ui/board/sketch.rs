//! Arrows and circles over the board.

use super::Grid;
use crate::chess::rules::Square;
use crate::game::{Color, Painter, Point, Segment, Shape};

/// The colours that PGN can hold, and a faint one of our own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hue {
    Green,
    Red,
    Blue,
    Yellow,
    Faint,
}

impl Hue {
    pub const IN_PGN: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    fn letter(self) -> &'static str {
        ["G", "R", "B", "Y", "G"][self as usize]
    }

    pub fn color(self) -> Color {
        let (color, opacity) =
            [(0x15781b, 0.7), (0xa02020, 0.7), (0x0b4fc4, 0.62), (0xe68f00, 0.75), (0x1b2838, 0.3)]
                [self as usize];
        Color::rgb(color).alpha(opacity)
    }
}

/// An arrow or, where it ends on its own start, a circle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sketch {
    pub(crate) from: Square,
    pub(crate) to: Square,
    pub(crate) hue: Hue,
}

impl Sketch {
    /// Reads `Ge2e4` or `Rd5`, as in PGN's `%cal` and `%csl` commands. Another colour is green.
    pub fn parse(text: &str) -> Option<Sketch> {
        let text = text.trim();
        let hue = Hue::IN_PGN.into_iter().find(|hue| text.starts_with(hue.letter())).unwrap_or(Hue::Green);
        let from = Square::parse(text.get(1..3)?)?;
        let to = if text.len() == 3 { from } else { Square::parse(text.get(3..)?)? };
        Some(Sketch { from, to, hue })
    }

    pub(crate) fn text(self) -> String {
        let to = if self.is_circle() { String::new() } else { self.to.to_string() };
        format!("{}{}{to}", self.hue.letter(), self.from)
    }

    pub(crate) fn is_circle(self) -> bool {
        self.from == self.to
    }

    /// Adds it, in place of any on the same squares. Where it is there already, it goes instead.
    pub(crate) fn toggle_in(self, sketches: &mut Vec<Sketch>) {
        let is_new = !sketches.contains(&self);
        sketches.retain(|old| (old.from, old.to) != (self.from, self.to));
        sketches.extend(is_new.then_some(self));
    }

    pub(crate) fn paint(self, painter: &mut Painter, grid: Grid) {
        let cell = grid.layout.cell;
        let (from, to) = (grid.rect(self.from).center(), grid.rect(self.to).center());
        if self.is_circle() {
            return painter.stroke(Shape::Circle(from, cell * 0.45), self.hue.color(), cell * 0.07);
        }
        let length = from.distance(to) / cell;
        let (dx, dy) = ((to.x - from.x) / length, (to.y - from.y) / length);
        let corner = |along: f32, across: f32| {
            Point::new(from.x + dx * along - dy * across, from.y + dy * along + dx * across)
        };
        let (tail, neck) = (0.25, length - 0.45);
        let rest =
            [(neck, 0.085), (neck, 0.27), (length, 0.0), (neck, -0.27), (neck, -0.085), (tail, -0.085)];
        let mut outline = vec![Segment::Move(corner(tail, 0.085))];
        for &(along, across) in &rest {
            outline.push(Segment::Line(corner(along, across)));
        }
        painter.fill(Shape::Path(outline), self.hue.color());
    }
}
