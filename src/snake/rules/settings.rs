//! What is fixed before a round starts, and its spelling in links and saves.

use std::fmt::{self, Display};

use super::text;
use crate::game::{Options, Rect, daily, weekday};

/// A cell's side in CSS pixels, on a board that takes the whole play area.
pub(crate) const CELL_PIXELS: f32 = 20.0;
/// The daily rounds' seeds lie above those of ordinary rounds: the first release's, and today's.
const DAILY_SEEDS: [u64; 2] = [1 << 32, 2 << 32];

/// A variation on the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    /// Leaving by one edge enters by the opposite one.
    Wrap,
    Maze,
    /// Entering one portal of a pair leaves by the other.
    Portals,
    /// Each food shortens the step.
    Speedup,
    /// No death: the edges wrap and the snake crosses itself.
    Peaceful,
    /// Two players.
    Duel,
}

impl Mode {
    pub const ALL: [Self; 7] =
        [Self::Classic, Self::Wrap, Self::Maze, Self::Portals, Self::Speedup, Self::Peaceful, Self::Duel];
    const NAMES: [&str; 7] = ["classic", "wrap", "maze", "portals", "speedup", "peaceful", "duel"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn players(self) -> usize {
        if self == Self::Duel { 2 } else { 1 }
    }

    /// Whether one snake has the board to itself, with nothing built on it.
    pub(crate) fn has_open_board(self) -> bool {
        !matches!(self, Self::Maze | Self::Portals | Self::Duel)
    }

    /// The smallest board that the mode fits.
    pub(crate) fn least_size(self) -> Size {
        if self.has_open_board() { Size::LEAST } else { Size::new(9, 9) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];
    const NAMES: [&str; 3] = ["slow", "normal", "fast"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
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
        size.filter(|&size| size == size.fitted_to(Mode::Classic))
            .ok_or_else(|| text::SIZE_RANGE.with(&[&Self::LEAST, &Self::LONGEST_SIDE]))
    }

    /// As many whole cells as fit.
    pub(crate) fn filling(area: Rect) -> Self {
        Self::new((area.width / CELL_PIXELS) as usize, (area.height / CELL_PIXELS) as usize)
    }

    /// The nearest size on which the mode can be played.
    pub(crate) fn fitted_to(self, mode: Mode) -> Self {
        let fit = |side: usize, least| side.max(least).min(Self::LONGEST_SIDE);
        Self::new(fit(self.cols, mode.least_size().cols), fit(self.rows, mode.least_size().rows))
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
    pub speed: Speed,
    pub size: Size,
    /// The size was that of the play area. For best scores, all such sizes count as one.
    pub fit: bool,
    /// How many foods lie on the board at once.
    pub foods: usize,
    /// Which maze, from 0. Only [`Mode::Maze`] reads it.
    pub maze: usize,
    pub seed: u64,
}

impl Settings {
    pub(crate) const FOODS: [&str; 3] = ["1", "3", "5"];
    pub const MAZES: [&str; 5] = ["1", "2", "3", "4", "5"];

    pub const fn classic(size: Size, seed: u64) -> Self {
        Self { mode: Mode::Classic, speed: Speed::Normal, size, fit: false, foods: 1, maze: 0, seed }
    }

    /// The round that everyone gets on a day, counted from 1970. It fits an upright phone.
    pub fn daily(day: u32) -> Self {
        const WEEK: [(Mode, Speed); 7] = [
            (Mode::Wrap, Speed::Slow),
            (Mode::Classic, Speed::Slow),
            (Mode::Classic, Speed::Normal),
            (Mode::Portals, Speed::Normal),
            (Mode::Maze, Speed::Normal),
            (Mode::Speedup, Speed::Normal),
            (Mode::Maze, Speed::Fast),
        ];
        if day < daily::FIRST_WEEK {
            return Self::first_releases_daily(day);
        }
        let (mode, speed) = WEEK[weekday(day)];
        let maze = if mode == Mode::Maze { day as usize % Self::MAZES.len() } else { 0 };
        Self { mode, speed, maze, ..Self::classic(Size::new(15, 21), DAILY_SEEDS[1] + u64::from(day)) }
    }

    fn first_releases_daily(day: u32) -> Self {
        const MODES: [Mode; 5] = [Mode::Classic, Mode::Maze, Mode::Wrap, Mode::Portals, Mode::Speedup];
        let (mode, turn) = (MODES[day as usize % MODES.len()], day as usize / MODES.len());
        let maze = if mode == Mode::Maze { turn % Self::MAZES.len() } else { 0 };
        Self { mode, maze, ..Self::classic(Size::new(17, 15), DAILY_SEEDS[0] + u64::from(day)) }
    }

    /// The day whose round this is.
    pub(crate) fn day(&self) -> Option<u32> {
        Some(self.seed as u32).filter(|&day| *self == Self::daily(day))
    }

    /// The same for the first release, which goes on with its own rounds wherever it is still open.
    pub(crate) fn first_releases_day(&self) -> Option<u32> {
        Some(self.seed as u32).filter(|&day| *self == Self::first_releases_daily(day))
    }

    /// A classic round on the whole of `area`, but for what the options say.
    pub(crate) fn read(options: &Options, area: Rect, seed: u64) -> Self {
        let mode = Mode::ALL[options.one_of("mode", &Mode::NAMES).unwrap_or(0)];
        let maze = options.one_of("maze", &Self::MAZES).filter(|_| mode == Mode::Maze).unwrap_or(0);
        let size = options.read("size", |value| {
            let size = Some(Size::parse(value)?).filter(|&size| size == size.fitted_to(mode));
            size.ok_or_else(|| text::SIZE_FOR_MODE.with(&[&mode.least_size()]))
        });
        Self {
            mode,
            maze,
            speed: Speed::ALL[options.one_of("speed", &Speed::NAMES).unwrap_or(1)],
            size: size.unwrap_or(Size::filling(area).fitted_to(mode)),
            fit: is_on(options, "fit") || size.is_none(),
            foods: 1 + 2 * options.one_of("foods", &Self::FOODS).unwrap_or(0),
            seed: options.number("seed", 0, u64::MAX).unwrap_or(seed),
        }
    }

    /// What a player chooses: all but the seed and the play area's size.
    pub(crate) fn choices(&self) -> Options {
        let mut options = Options::default().with("mode", self.mode.name());
        if self.mode == Mode::Maze {
            options.set("maze", Self::MAZES[self.maze]);
        }
        options.set("speed", self.speed.name());
        options.set("foods", &self.foods.to_string());
        if !self.fit {
            options.set("size", &self.size.to_string());
        }
        options
    }

    /// The options that [`Self::read`] gives these settings for, on any device.
    pub(crate) fn options(&self) -> Options {
        let mut options = self.choices().with("size", &self.size.to_string());
        if self.fit {
            options.set("fit", "1");
        }
        options.with("seed", &self.seed.to_string())
    }

    /// The milliseconds from one step to the next, at a score.
    pub fn step_millis(&self, score: usize) -> f64 {
        let first = [135.0, 100.0, 66.0][self.speed as usize];
        let foods_felt = if self.mode == Mode::Speedup { score.min(45) } else { 0 };
        first * 30.0 / (30 + foods_felt) as f64
    }
}

/// Reads an option that is `0` or `1`.
pub(crate) fn is_on(options: &Options, name: &str) -> bool {
    options.one_of(name, &["0", "1"]) == Some(1)
}
