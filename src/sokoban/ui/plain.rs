//! The plain look: flat shapes in strong contrast, which stay clear on small squares. Each kind is a few marks.

use crate::game::{Color, Painter, Point, Rect, Segment, Shape};

pub const FLOOR: Color = Color::rgb(0xf1ede2);
pub const REVERSE_FLOOR: Color = Color::rgb(0xe4ddf7);
pub const WALL: Color = Color::rgb(0x5b6679);
const GOAL_FLOOR: Color = Color::rgb(0xc4e8cb);
const GOAL: Color = Color::rgb(0x14753a);
const KEEPER: Color = Color::rgb(0x1257d6);

fn blocks(painter: &mut Painter, squares: &[Rect], margin: f32, color: Color) {
    // On whole pixels where there are enough, so that edges stay sharp.
    let inset = |square: &Rect| {
        square.inset(if square.width < 8.0 { square.width * margin } else { (square.width * margin).round() })
    };
    painter.fill(Shape::Rects(squares.iter().map(inset).collect()), color);
}

/// A disc in each square, of this share of its side.
pub fn dots(painter: &mut Painter, squares: &[Rect], share: f32, color: Color) {
    let Some(first) = squares.first() else { return };
    let dot = |middle: Point| [Segment::Move(middle), Segment::Line(Point::new(middle.x + 0.01, middle.y))];
    painter.stroke(
        Shape::Path(squares.iter().flat_map(|square| dot(square.center())).collect()),
        color,
        first.width * share,
    );
}

pub fn goals(painter: &mut Painter, squares: &[Rect]) {
    blocks(painter, squares, 0.0, GOAL_FLOOR);
    dots(painter, squares, 0.42, GOAL);
}

/// A box on a goal is green, and the goal's dot shows through it.
pub fn boxes(painter: &mut Painter, squares: &[Rect], are_on_goals: bool) {
    let [edge, face] = if are_on_goals { [0x0b4a23, 0x1f9c4d] } else { [0x6b3a05, 0xf2a024] }.map(Color::rgb);
    blocks(painter, squares, 0.05, edge);
    blocks(painter, squares, 0.16, face);
    if are_on_goals {
        dots(painter, squares, 0.36, Color::WHITE);
    }
}

pub fn keeper(painter: &mut Painter, square: Rect) {
    // On the largest boards it is larger than its square, or it couldn't be found.
    let (middle, side) = (square.center(), square.width.max(7.0));
    painter.circle(middle, side * 0.5, Color::WHITE);
    painter.circle(middle, side * 0.44, KEEPER);
    let eye = |dx: f32| Rect::new(middle.x + side * (dx - 0.5), middle.y - side * 0.58, side, side);
    dots(painter, &[eye(-0.16), eye(0.16)], 0.18, Color::WHITE);
}
