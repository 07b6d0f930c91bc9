//! A position in small, for a list.

use super::{DARK, LIGHT, paint_piece};
use crate::chess::rules::{Color, Piece, Square};
use crate::game::{Painter, Rect};

pub fn paint_diagram(
    painter: &mut Painter,
    area: Rect,
    bottom: Color,
    piece_at: &dyn Fn(Square) -> Option<Piece>,
) {
    let cell = area.width / 8.0;
    for square in Square::all() {
        let (column, row) =
            bottom.pick((square.file(), 7 - square.rank()), (7 - square.file(), square.rank()));
        let place = Rect::new(f32::from(column) * cell, f32::from(row) * cell, cell, cell);
        painter.rect(place, if square.is_light() { LIGHT } else { DARK });
        if let Some(piece) = piece_at(square) {
            paint_piece(painter, piece, place, 0.0);
        }
    }
}
