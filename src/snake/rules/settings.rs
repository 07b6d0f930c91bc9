//! What is fixed before a round starts.

use std::fmt::{self, Display};

use super::text;
use super::twist::{Twist, Twists};
use crate::game::{Rect, daily, weekday};

/// A cell's side in CSS pixels, on a board that takes the whole play area.
pub(crate) const CELL_PIXELS: f32 = 20.0;
/// The daily rounds' seeds lie above those of ordinary rounds: the first release's, and today's.
const DAILY_SEEDS: [u64; 2] = [1 << 32, 2 << 32];

/// Who plays, and what ends the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    /// No death: the edges wrap, the snake crosses itself, and it waits at a wall.
    Peaceful,
    /// Two snakes.
    Duel,
}

impl Mode {
    pub fn players(self) -> usize {
        if self == Self::Duel { 2 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Gentle,
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Gentle, Self::Slow, Self::Normal, Self::Fast];
    pub(super) const NAMES: [&str; 4] = ["gentle", "slow", "normal", "fast"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// From one step to the next.
    pub fn millis(self) -> f64 {
        [175.0, 135.0, 100.0, 66.0][self as usize]
    }
}

/// Where a board's size came from. For best scores, all sizes of one kind that follows the play area count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Fixed,
    /// As many small cells as the play area holds.
    Area,
    /// The garden's large cells, in the play area's shape.
    Large,
}

/// A board's sides, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub cols: usize,
    pub rows: usize,
}

impl Size {
    const LEAST: Self = Self::new(4, 2);
    const LONGEST_SIDE: usize = 256;

    pub const fn new(cols: usize, rows: usize) -> Self {
        Self { cols, rows }
    }

    /// Reads `COLSxROWS`.
    pub fn parse(value: &str) -> Result<Self, String> {
        let sides = value.trim().split_once(['x', 'X', '×']);
        let size = sides.and_then(|(cols, rows)| Some(Self::new(cols.parse().ok()?, rows.parse().ok()?)));
        size.filter(|&size| size == size.between(Self::LEAST, Self::LONGEST_SIDE))
            .ok_or_else(|| text::SIZE_RANGE.with(&[&Self::LEAST, &Self::LONGEST_SIDE]))
    }

    /// As many whole cells as fit.
    pub(crate) fn filling(area: Rect) -> Self {
        Self::new((area.width / CELL_PIXELS) as usize, (area.height / CELL_PIXELS) as usize)
    }

    /// About as many cells on any screen, so that scores compare, and never a thin strip.
    fn of_large_cells(area: Rect) -> Self {
        const CELLS: f32 = 184.0;
        const FLATTEST: f32 = 1.7;
        let shape = (area.width.max(1.0) / area.height.max(1.0)).clamp(1.0 / FLATTEST, FLATTEST);
        Self::new(((CELLS * shape).sqrt() + 0.5) as usize, ((CELLS / shape).sqrt() + 0.5) as usize)
    }

    fn between(self, least: Self, longest_side: usize) -> Self {
        Self::new(self.cols.clamp(least.cols, longest_side), self.rows.clamp(least.rows, longest_side))
    }

    pub fn cells(self) -> usize {
        self.cols * self.rows
    }
}

impl Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.cols, self.rows)
    }
}

/// Everything that, with the moves, decides a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub mode: Mode,
    pub twists: Twists,
    pub speed: Speed,
    pub size: Size,
    pub fit: Fit,
    /// How many foods lie on the board at once.
    pub foods: usize,
    /// Which maze, from 0. Only [`Twist::Maze`] reads it.
    pub maze: usize,
    /// The strength, from 1, of the computer that steers a duel's second snake.
    pub rival: Option<usize>,
    /// The stage of the journey, from 0. It decides all else but the speed.
    pub stage: Option<usize>,
    pub seed: u64,
}

impl Settings {
    pub const MAZES: usize = 5;
    pub const RIVALS: usize = 3;
    /// The numbers of foods to choose from. That at an index is twice the index, plus one.
    pub(crate) const FOODS: [&str; 3] = ["1", "3", "5"];

    pub const fn classic(size: Size, seed: u64) -> Self {
        Self {
            mode: Mode::Classic,
            twists: Twists::NONE,
            speed: Speed::Normal,
            size,
            fit: Fit::Fixed,
            foods: 1,
            maze: 0,
            rival: None,
            stage: None,
            seed,
        }
    }

    /// The round that everyone gets on a day, counted from 1970. It fits an upright phone.
    pub fn daily(day: u32) -> Self {
        const WEEK: [(Twists, Speed); 7] = [
            (Twists::of(Twist::Wrap), Speed::Slow),
            (Twists::NONE, Speed::Slow),
            (Twists::NONE, Speed::Normal),
            (Twists::of(Twist::Portals), Speed::Normal),
            (Twists::of(Twist::Maze), Speed::Normal),
            (Twists::of(Twist::Speedup), Speed::Normal),
            (Twists::of(Twist::Maze), Speed::Fast),
        ];
        if day < daily::FIRST_WEEK {
            return Self::first_releases_daily(day);
        }
        let ((twists, speed), maze) = (WEEK[weekday(day)], day as usize % Self::MAZES);
        Self { twists, speed, maze, ..Self::classic(Size::new(15, 21), DAILY_SEEDS[1] + u64::from(day)) }
            .tidied()
    }

    fn first_releases_daily(day: u32) -> Self {
        const TURNS: [Option<Twist>; 5] =
            [None, Some(Twist::Maze), Some(Twist::Wrap), Some(Twist::Portals), Some(Twist::Speedup)];
        let twists = TURNS[day as usize % TURNS.len()].map_or(Twists::NONE, Twists::of);
        let maze = day as usize / TURNS.len() % Self::MAZES;
        Self { twists, maze, ..Self::classic(Size::new(17, 15), DAILY_SEEDS[0] + u64::from(day)) }.tidied()
    }

    /// The day whose round this is.
    pub(crate) fn day(&self) -> Option<u32> {
        Some(self.seed as u32).filter(|&day| *self == Self::daily(day))
    }

    /// The same for the first release, which goes on with its own rounds wherever it is still open.
    pub(crate) fn first_releases_day(&self) -> Option<u32> {
        Some(self.seed as u32).filter(|&day| *self == Self::first_releases_daily(day))
    }

    /// How many people steer.
    pub(crate) fn people(&self) -> usize {
        if self.rival.is_some() { 1 } else { self.mode.players() }
    }

    /// Whether one snake has the board to itself, in plain sight and with nothing but food on it.
    pub(crate) fn has_open_board(&self) -> bool {
        let harmless = Twists::of(Twist::Wrap).with(Twist::Speedup);
        self.mode != Mode::Duel && self.stage.is_none() && self.twists.is_within(harmless)
    }

    /// The smallest board that the rules fit, and the longest side. Twists that put things on the
    /// board search it whenever those change, so its size bounds the time that a stranger's link can take.
    pub(super) fn size_limits(&self) -> (Size, usize) {
        let least = if self.has_open_board() { Size::LEAST } else { Size::new(9, 9) };
        (least, if self.twists.is_within(Twists::MODES) { Size::LONGEST_SIDE } else { 64 })
    }

    /// With the nearest size that the rules allow, and without what they don't read.
    pub(crate) fn tidied(self) -> Self {
        let (least, longest_side) = self.size_limits();
        Self {
            size: if self.stage.is_some() { self.size } else { self.size.between(least, longest_side) },
            maze: if self.twists.contains(Twist::Maze) { self.maze } else { 0 },
            rival: self.rival.filter(|_| self.mode == Mode::Duel),
            ..self
        }
    }

    /// With the size that suits a play area, unless it is fixed.
    pub(crate) fn fitted_to(self, area: Rect) -> Self {
        let size = match self.fit {
            Fit::Fixed => self.size,
            Fit::Area => Size::filling(area),
            Fit::Large => Size::of_large_cells(area),
        };
        Self { size, ..self }.tidied()
    }
}
