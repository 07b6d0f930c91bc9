//! Points, rectangles and where a board lies, in CSS pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The point that lies this share of the way to `to`.
    pub fn towards(self, to: Self, share: f32) -> Self {
        Self::new(self.x + (to.x - self.x) * share, self.y + (to.y - self.y) * share)
    }

    pub fn distance(self, to: Self) -> f32 {
        let (dx, dy) = (to.x - self.x, to.y - self.y);
        (dx * dx + dy * dy).sqrt()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn center(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Smaller by `margin` on every side.
    pub fn inset(self, margin: f32) -> Self {
        Self::new(self.x + margin, self.y + margin, self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.x + self.width).contains(&point.x) && (self.y..self.y + self.height).contains(&point.y)
    }
}

/// A board's top left corner and cell size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub left: f32,
    pub top: f32,
    pub cell: f32,
}

impl Layout {
    /// The largest board that fits `area`, centred, with its cells on whole device pixels.
    pub fn fit(area: Rect, cols: usize, rows: usize, pixel_ratio: f32) -> Self {
        let largest = (area.width / cols.max(1) as f32).min(area.height / rows.max(1) as f32);
        let cell = ((largest * pixel_ratio + 0.001).floor() / pixel_ratio).max(1.0 / pixel_ratio);
        Self::centered(area, cols, rows, cell, pixel_ratio)
    }

    /// A board with cells of this size, centred, its corner on a whole device pixel.
    pub(crate) fn centered(area: Rect, cols: usize, rows: usize, cell: f32, pixel_ratio: f32) -> Self {
        let snap = |length: f32| (length * pixel_ratio).floor() / pixel_ratio;
        let center = area.center();
        Self {
            left: snap(center.x - cell * cols as f32 / 2.0),
            top: snap(center.y - cell * rows as f32 / 2.0),
            cell,
        }
    }

    /// The square of a cell, which may be on its way between two.
    pub fn square(self, col: f32, row: f32) -> Rect {
        Rect::new(self.left + col * self.cell, self.top + row * self.cell, self.cell, self.cell)
    }

    /// The column and row under a point, which may lie outside the board.
    pub fn cell_at(self, point: Point) -> (i32, i32) {
        (
            ((point.x - self.left) / self.cell).floor() as i32,
            ((point.y - self.top) / self.cell).floor() as i32,
        )
    }
}
