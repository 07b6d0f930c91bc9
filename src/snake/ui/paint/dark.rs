//! Darkness, with a pool of light round each head.

use super::spine::{bearing, shifted};
use crate::game::{Color, Painter, Point, Rect, Segment, Shape};

const NIGHT: Color = Color::rgb(0x060a1c);
const VEILS: usize = 5;
const CORNERS: usize = 24;
/// The cosine and sine of the angle between two corners.
const TURN: Point = Point::new(0.965_926, 0.258_819);

/// Each veil has a larger hole than the last, so that the light fades.
pub fn paint(painter: &mut Painter, board: Rect, heads: &[Point], sight: f32) {
    let Rect { x, y, width, height } = board.inset(-100.0);
    for veil in 0..VEILS {
        let corners = [(x + width, y), (x + width, y + height), (x, y + height)];
        let mut path = vec![Segment::Move(Point::new(x, y))];
        path.extend(corners.map(|(x, y)| Segment::Line(Point::new(x, y))));
        add_holes(&mut path, heads, sight - 0.7 + 0.33 * veil as f32);
        painter.fill(Shape::Path(path), NIGHT.alpha(0.2 + 0.14 * veil as f32));
    }
}

/// Holes are wound against the veil. Two that overlap become one outline, or their overlap would be dark.
fn add_holes(path: &mut Vec<Segment>, heads: &[Point], radius: f32) {
    let (first, last) = (heads[0], heads[heads.len() - 1]);
    for (index, &head) in heads.iter().enumerate() {
        let other = (heads.len() > 1).then_some(if index == 0 { last } else { first });
        let mut spoke = other.map_or(Point::new(1.0, 0.0), |other| bearing(head, other));
        let mut is_joined = index == 1 && first.distance(last) < 2.0 * radius;
        for _ in 0..CORNERS {
            let corner = shifted(head, spoke, radius);
            if other.is_none_or(|other| other.distance(corner) >= radius) {
                let is_begun = std::mem::replace(&mut is_joined, true);
                path.push(if is_begun { Segment::Line(corner) } else { Segment::Move(corner) });
            }
            spoke = Point::new(spoke.x * TURN.x + spoke.y * TURN.y, spoke.y * TURN.x - spoke.x * TURN.y);
        }
    }
}
