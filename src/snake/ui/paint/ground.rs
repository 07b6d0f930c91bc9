//! What is fixed on a board: its floor, walls, portals and edge.

use super::figure::{paint_squares, square};
use super::look::Look;
use super::spine::{center, shifted, unit};
use crate::game::{Color, Dir, Painter, Point, Rect, Segment, Shape};
use crate::snake::Board;

pub const WALL: Color = Color::rgb(0x737b87);
pub const LAWN: [Color; 2] = [Color::rgb(0xbde38c), Color::rgb(0xafd97c)];
pub const LAWN_SHADE: Color = Color::rgb(0x93bf68);
pub const HEDGE: Color = Color::rgb(0x2f7446);

pub fn bounds(board: &Board) -> Rect {
    Rect::new(0.0, 0.0, board.size.cols as f32, board.size.rows as f32)
}

pub fn paint_floor(painter: &mut Painter, board: &Board, look: Look) {
    if look == Look::Garden {
        paint_lawn(painter, bounds(board));
        return paint_hedges(painter, board);
    }
    let whole = bounds(board);
    painter.rect(whole, look.palette().ground);
    if look != Look::Squares {
        let mut lines = Vec::new();
        for at in 1..board.size.cols {
            lines.push(Rect { x: at as f32 - 0.025, width: 0.05, ..whole });
        }
        for at in 1..board.size.rows {
            lines.push(Rect { y: at as f32 - 0.025, height: 0.05, ..whole });
        }
        painter.fill(Shape::Rects(lines), Color::WHITE.alpha(0.03));
    }
    paint_squares(painter, board, &board.walls, 0.92, WALL);
}

/// Stripes one way and stripes the other, which are wound against them and so cancel where they cross.
pub fn paint_lawn(painter: &mut Painter, whole: Rect) {
    let odd = |length: f32| (1..length as usize).step_by(2).map(|at| at as f32);
    let columns = odd(whole.width).map(|x| Rect { x, width: 1.0, ..whole });
    let rows = odd(whole.height).map(|y| Rect { y: y + 1.0, height: -1.0, ..whole });
    painter.rect(whole, LAWN[0]);
    painter.fill(Shape::Rects(columns.chain(rows).collect()), LAWN[1]);
}

fn paint_hedges(painter: &mut Painter, board: &Board) {
    if board.walls.is_empty() {
        return;
    }
    let (mut hedges, mut leaves) = (Vec::new(), Vec::new());
    for &wall in &board.walls {
        let (middle, (x, y)) = (center(board, wall), board.xy(wall));
        for dir in Dir::ALL {
            // Cells are in order, and a hedge runs on into the one around the board.
            let is_joined = match dir {
                Dir::Right => x + 1 == board.size.cols || board.walls.binary_search(&(wall + 1)).is_ok(),
                Dir::Down => {
                    y + 1 == board.size.rows || board.walls.binary_search(&(wall + board.size.cols)).is_ok()
                }
                Dir::Left => x == 0,
                Dir::Up => y == 0,
            };
            if is_joined || dir == Dir::Right {
                let length = if is_joined { 1.0 } else { 0.01 };
                hedges.extend([Segment::Move(middle), Segment::Line(shifted(middle, unit(dir), length))]);
            }
        }
        let leaf = |dx, dy| Point::new(middle.x + dx, middle.y + dy - 0.14 * ((x + y) % 2) as f32);
        leaves.extend([Segment::Move(leaf(-0.17, 0.1)), Segment::Curve(leaf(0.0, -0.16), leaf(0.17, 0.1))]);
    }
    painter.moved(Point::new(0.0, 0.08), 0.0, |painter| {
        painter.stroke(Shape::Path(hedges.clone()), LAWN_SHADE, 1.0);
    });
    painter.stroke(Shape::Path(hedges), HEDGE, 1.0);
    painter.stroke(Shape::Path(leaves), Color::rgb(0x55a062), 0.09);
}

/// One pair is round and the other square, so that shape tells them apart as well as colour.
pub fn paint_portals(painter: &mut Painter, board: &Board) {
    for (index, &portal) in board.portals.iter().enumerate() {
        let (color, roundness) = if index < 2 { (0xffb02e, 0.5) } else { (0xc77dff, 0.12) };
        let ring = |side| Shape::Rect(square(center(board, portal), side), side * roundness);
        painter.fill(ring(0.9), Color::BLACK);
        painter.stroke(ring(0.9), Color::rgb(color), 0.13);
        painter.stroke(ring(0.42), Color::rgb(color).alpha(0.7), 0.08);
    }
}

pub fn paint_border(painter: &mut Painter, inner: Rect, color: Color, width: f32) {
    let outer = inner.inset(-width);
    let sides = vec![
        Rect { height: width, ..outer },
        Rect { y: inner.y + inner.height, height: width, ..outer },
        Rect { x: outer.x, width, ..inner },
        Rect { x: inner.x + inner.width, width, ..inner },
    ];
    painter.fill(Shape::Rects(sides), color);
}
