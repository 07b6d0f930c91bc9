//! The 64 squares on the screen: where they lie, how they look, and how they are read out.

use crate::chess::rules::{Color, Square};
use crate::chess::ui::text;
use crate::game::{self, Command as _, Dir, Layout, Painter, Point, Rect, Shape, Spoken, Squares};

crate::commands! {
    pub enum Press {
        Square(String) = "square",
    }
}

pub const LIGHT: game::Color = game::Color::rgb(0xf0d9b5);
pub const DARK: game::Color = game::Color::rgb(0xb58863);

#[derive(Clone, Copy)]
pub struct Grid {
    pub layout: Layout,
    /// The side that is nearest the player.
    pub bottom: Color,
}

impl Grid {
    pub fn bounds(self) -> Rect {
        let Layout { left, top, cell } = self.layout;
        Rect::new(left, top, 8.0 * cell, 8.0 * cell)
    }

    pub fn rect(self, square: Square) -> Rect {
        let (col, row) = self.cell(square);
        self.layout.square(col as f32, row as f32)
    }

    pub fn square_at(self, point: Point) -> Option<Square> {
        let (col, row) = self.layout.cell_at(point);
        self.square_in(col, row)
    }

    /// A square of the board's cell size around a point.
    pub fn around(self, point: Point) -> Rect {
        Rect::new(point.x, point.y, 0.0, 0.0).inset(-self.layout.cell / 2.0)
    }

    /// The neighbour in a direction of the screen; at the edge, the square itself.
    pub fn step(self, square: Square, dir: Dir) -> Square {
        let ((col, row), (right, down)) = (self.cell(square), dir.delta());
        self.square_in(col + right, row + down).unwrap_or(square)
    }

    fn cell(self, square: Square) -> (i32, i32) {
        let (file, rank) = (i32::from(square.file()), i32::from(square.rank()));
        self.bottom.pick((file, 7 - rank), (7 - file, rank))
    }

    fn square_in(self, col: i32, row: i32) -> Option<Square> {
        let (file, rank) =
            self.bottom.pick((col, 7_i32.saturating_sub(row)), (7_i32.saturating_sub(col), row));
        Square::try_new(file, rank)
    }

    pub fn paint(self, painter: &mut Painter, squares: Option<[game::Color; 2]>) {
        let [light, dark] = squares.unwrap_or([LIGHT, DARK]);
        let inks =
            squares.map_or([0x7a5230, 0x2e1c0c].map(game::Color::rgb), |own| own.map(game::Color::ink));
        painter.rect(self.bounds(), light);

        let height = (self.layout.cell * 0.17).clamp(7.0, 20.0);
        for square in Square::all() {
            if !square.is_light() {
                painter.rect(self.rect(square), dark);
            }
            let ink = inks[usize::from(!square.is_light())];
            let inner = self.rect(square).inset(height * 0.45);
            let (col, row) = self.cell(square);
            if col == 0 {
                painter.text(square.rank_digit(), Point::new(inner.x, inner.y + height * 0.25), height, ink);
            }
            if row == 7 {
                let corner = Point::new(inner.x + inner.width, inner.y + inner.height - height * 0.15);
                painter.text(square.file_letter(), corner, height, ink);
            }
        }
    }

    /// A frame inside a square's edge.
    pub fn outline(self, painter: &mut Painter, square: Square, color: game::Color, share: f32) {
        let width = self.layout.cell * share;
        painter.stroke(Shape::Rect(self.rect(square).inset(width / 2.0), width), color, width);
    }

    /// The keyboard's cursor, which shows on any square.
    pub fn paint_cursor(self, painter: &mut Painter, square: Square) {
        self.outline(painter, square, game::Color::WHITE, 0.1);
        self.outline(painter, square, game::Color::rgb(0x0b4fc4), 0.065);
    }

    /// The board for screen readers. Pressing a square sends `square:e4`.
    pub fn widget(self, caption: &str, describe: &dyn Fn(Square) -> String) -> Squares {
        let squares = (0..64).filter_map(|place| self.square_in(place % 8, place / 8));
        let spoken = |square: Square| Spoken { words: describe(square).into(), number: Some(square.index()) };
        Squares {
            label: format!("{} {caption}", text::BOARD),
            columns: 8,
            cells: squares.map(spoken).collect(),
            command: |index| Press::Square(Square::from_index(index).to_string()).text(),
        }
    }
}
