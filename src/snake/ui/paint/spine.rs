//! The line along the middle of a snake, in units of cells.

use crate::game::{Dir, Point, Segment};
use crate::snake::{Board, Cell, Serpent};

pub fn center(board: &Board, cell: Cell) -> Point {
    let (x, y) = board.xy(cell);
    Point::new(x as f32 + 0.5, y as f32 + 0.5)
}

pub fn unit(dir: Dir) -> Point {
    let (dx, dy) = dir.delta();
    Point::new(dx as f32, dy as f32)
}

pub fn shifted(point: Point, along: Point, length: f32) -> Point {
    Point::new(point.x + along.x * length, point.y + along.y * length)
}

/// The vector of length 1 from one point towards another.
pub fn bearing(from: Point, to: Point) -> Point {
    let length = from.distance(to).max(0.001);
    Point::new((to.x - from.x) / length, (to.y - from.y) / length)
}

/// Each segment holds one unit of the line, a curve from the side by which it is entered to the
/// side by which it is left. So a place on the line is a segment's index plus a fraction.
pub struct Spine<'a> {
    pub board: &'a Board,
    pub snake: &'a Serpent,
    /// The side by which the head is leaving its cell. At rest there is none, and both ends lie straight.
    pub exit: Option<Dir>,
}

impl Spine<'_> {
    /// The directions in which the line enters and leaves a segment.
    fn sides(&self, index: usize) -> (Dir, Dir) {
        let entry = self.snake.body[index].dir;
        let exit = self.snake.body.get(index + 1).map(|next| next.dir).or(self.exit).unwrap_or(entry);
        (if index == 0 && self.exit.is_none() { exit } else { entry }, exit)
    }

    /// The blossom of a segment's curve: a point of it where `a` equals `b`, and otherwise the
    /// control point of the part between them.
    fn blossom(&self, index: usize, a: f32, b: f32) -> Point {
        let (middle, (entry, exit)) = (center(self.board, self.snake.body[index].cell), self.sides(index));
        let (entry, exit) = (shifted(middle, unit(entry), -0.5), shifted(middle, unit(exit), 0.5));
        entry.towards(middle, a).towards(middle.towards(exit, a), b)
    }

    fn index_at(&self, place: f32) -> usize {
        (place as usize).min(self.snake.body.len() - 1)
    }

    pub fn point(&self, place: f32) -> Point {
        let index = self.index_at(place);
        self.blossom(index, place - index as f32, place - index as f32)
    }

    /// A point so far across a segment, where turns are square corners rather than curves.
    pub fn square_point(&self, index: usize, across: f32) -> Point {
        let (entry, exit) = self.sides(index);
        let side = if across < 0.5 { entry } else { exit };
        shifted(center(self.board, self.snake.body[index].cell), unit(side), across - 0.5)
    }

    /// The line between two places. A straight stretch is one piece, however long, and the line
    /// breaks at portals and at edges that wrap.
    pub fn path(&self, from: f32, to: f32) -> Vec<Segment> {
        let (mut path, mut pen) = (Vec::new(), Point::new(-1.0, -1.0));
        let first = self.index_at(from);
        for index in first..=self.index_at(to) {
            let (a, b) =
                (if index == first { from - index as f32 } else { 0.0 }, (to - index as f32).min(1.0));
            let start = self.blossom(index, a, a);
            if start != pen {
                path.push(Segment::Move(start));
            }
            pen = self.blossom(index, b, b);
            let (entry, exit) = self.sides(index);
            if entry != exit {
                path.push(Segment::Curve(self.blossom(index, a, b), pen));
            } else {
                path.pop_if(|last| matches!(last, Segment::Line(_)));
                path.push(Segment::Line(pen));
            }
        }
        path
    }
}
