//! A floor plan: the outline, rooms and goals of a level, without its boxes.

use anyhow::Context;
use gridcade::sokoban::rules::level::{Cell, Level};

pub struct FloorPlan {
    pub name: String,
    /// With a box on each goal.
    pub level: Level,
    /// Whether the boxes share the symmetry of the walls.
    pub is_even: bool,
    /// Whether boxes may begin next to goals.
    pub is_close: bool,
    /// By cell: its images under the plan's symmetries, itself among them.
    pub orbits: Vec<Vec<Cell>>,
}

impl FloorPlan {
    pub fn read(text: &str) -> anyhow::Result<Self> {
        let (header, board) = text.split_once('\n').context("no board")?;
        let words: Vec<_> = header.split_whitespace().skip(1).collect();
        let level = Level::parse(&board.replace('.', "*"))?;
        Ok(Self {
            name: words.first().context("no name")?.to_string(),
            is_even: words.contains(&"even"),
            is_close: words.contains(&"close"),
            orbits: orbits(&level),
            level,
        })
    }

    /// The eight cells around one, clockwise from above. `None` at the board's edge.
    pub fn ring(&self, cell: Cell) -> Option<[Cell; 8]> {
        let width = self.level.width();
        let is_inner = (1..width - 1).contains(&(cell % width))
            && (1..self.level.height() - 1).contains(&(cell / width));
        is_inner.then(|| {
            let (up, down) = (cell - width, cell + width);
            [up, up + 1, cell + 1, down + 1, down, down - 1, cell - 1, up - 1]
        })
    }

    pub fn is_by_a_goal(&self, cell: Cell) -> bool {
        self.ring(cell).into_iter().flatten().chain([cell]).any(|near| self.level.is_goal(near))
    }
}

fn orbits(level: &Level) -> Vec<Vec<Cell>> {
    let (width, height) = (level.width(), level.height());
    let image = |cell: Cell, turn: usize| {
        let x = if turn & 1 == 0 { cell % width } else { width - 1 - cell % width };
        let y = if turn & 2 == 0 { cell / width } else { height - 1 - cell / width };
        if turn & 4 == 0 { y * width + x } else { x * width + y }
    };
    let ground = |cell| (level.is_floor(cell), level.is_goal(cell));
    let symmetries: Vec<_> = (0..if width == height { 8 } else { 4 })
        .filter(|&turn| level.cells().all(|cell| ground(cell) == ground(image(cell, turn))))
        .collect();
    let orbit = |cell| {
        let mut images: Vec<_> = symmetries.iter().map(|&turn| image(cell, turn)).collect();
        images.sort_unstable();
        images.dedup();
        images
    };
    level.cells().map(orbit).collect()
}
