//! Arrows and circles over the board.

use super::Grid;
use crate::chess::rules::Square;
use crate::game::{Color, Painter, Point, Segment, Shape};

/// An arrow or, where it ends on its own start, a circle.
#[derive(Clone, Copy, PartialEq)]
pub struct Sketch {
    pub from: Square,
    pub to: Square,
    pub color: Color,
}

impl Sketch {
    pub const GREEN: Color = Color::rgb(0x15781b).alpha(0.7);
    pub const RED: Color = Color::rgb(0xa02020).alpha(0.7);
    pub const BLUE: Color = Color::rgb(0x0b4fc4).alpha(0.62);
    const YELLOW: Color = Color::rgb(0xe68f00).alpha(0.75);

    /// Reads `Ge2e4` or `Rd5`, as in PGN's `%cal` and `%csl` commands.
    pub fn parse(text: &str) -> Option<Sketch> {
        let color = match text.get(..1)? {
            "R" => Sketch::RED,
            "B" => Sketch::BLUE,
            "Y" => Sketch::YELLOW,
            _ => Sketch::GREEN,
        };
        let from = Square::parse(text.get(1..3)?)?;
        Some(Sketch { from, to: text.get(3..).and_then(Square::parse).unwrap_or(from), color })
    }

    pub fn paint(self, painter: &mut Painter, grid: Grid) {
        let cell = grid.layout.cell;
        let (from, to) = (grid.rect(self.from).center(), grid.rect(self.to).center());
        if self.from == self.to {
            return painter.stroke(Shape::Circle(from, cell * 0.45), self.color, cell * 0.07);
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
        painter.fill(Shape::Path(outline), self.color);
    }
}
