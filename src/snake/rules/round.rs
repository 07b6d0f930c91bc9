//! The rules, one core for every mode. Replays depend on them, so they must never change.

use super::board::{Board, Cell};
use super::settings::{Mode, Settings, Size};
use crate::game::{Dir, Rng};

const START_LENGTH: usize = 3;

/// One cell of a snake, and the direction in which the head entered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub cell: Cell,
    pub dir: Dir,
    /// Whether it found food there.
    pub fed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Wall,
    Snake,
}

/// One player's snake.
#[derive(Debug, PartialEq, Eq)]
pub struct Serpent {
    /// Tail first, head last.
    pub body: Vec<Segment>,
    /// The direction of the last step, the fatal one too.
    pub heading: Dir,
    /// Whether the last step ate, and so left the tail in place.
    pub ate: bool,
    pub hit: Option<Obstacle>,
    /// Every step so far.
    pub moves: Vec<Dir>,
}

impl Serpent {
    pub fn head(&self) -> Cell {
        self.body[self.body.len() - 1].cell
    }

    /// Tail first, head last.
    pub fn cells(&self) -> Vec<Cell> {
        self.body.iter().map(|segment| segment.cell).collect()
    }

    pub fn score(&self) -> usize {
        self.body.len() - START_LENGTH
    }

    fn turn(&mut self, dir: Dir) {
        if dir != self.heading.opposite() {
            self.heading = dir;
        }
        self.moves.push(self.heading);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ground {
    Floor,
    Food,
    /// A wall or a portal.
    Built,
    /// So many segments: more than one only where the snake may cross itself.
    Snake(u32),
}

/// A round, at some step.
#[derive(Debug, PartialEq, Eq)]
pub struct Round {
    settings: Settings,
    board: Board,
    snakes: Vec<Serpent>,
    foods: Vec<Cell>,
    ground: Vec<Ground>,
    rng: Rng,
}

impl Round {
    /// A board too small or too large for the mode gives way to the nearest that fits.
    pub fn new(mut settings: Settings) -> Box<Self> {
        settings.size = settings.size.fitted_to(settings.mode);
        let board = Board::new(&settings);
        let mut ground = vec![Ground::Floor; settings.size.cells()];
        for built in [&board.walls, &board.portals] {
            built.iter().for_each(|&cell| ground[cell] = Ground::Built);
        }
        let (x, y) = start(&settings);
        let mut snakes = Vec::new();
        for &dir in &[Dir::Right, Dir::Left][..settings.mode.players()] {
            let mut body = Vec::new();
            for cell in board.cell(x, y)..board.cell(x + START_LENGTH, y) {
                let cell = if dir == Dir::Right { cell } else { board.opposite(cell) };
                ground[cell] = Ground::Snake(1);
                body.push(Segment { cell, dir, fed: false });
            }
            snakes.push(Serpent { body, heading: dir, ate: false, hit: None, moves: Vec::new() });
        }
        let rng = Rng::new(settings.seed);
        let mut round = Box::new(Self { settings, board, snakes, foods: Vec::new(), ground, rng });
        for _ in 0..settings.foods {
            round.place_food();
        }
        round
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn snakes(&self) -> &[Serpent] {
        &self.snakes
    }

    /// The oldest first.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The steps taken, a fatal one too.
    pub fn ticks(&self) -> usize {
        self.snakes[0].moves.len()
    }

    /// The moves of the step that followed so many others, if it was played.
    pub(crate) fn moves_after(&self, ticks: usize) -> Option<[Dir; 2]> {
        Some([*self.snakes.first()?.moves.get(ticks)?, *self.snakes.last()?.moves.get(ticks)?])
    }

    /// Foods eaten; of two players, by the one who ate more.
    pub fn score(&self) -> usize {
        self.snakes.iter().map(Serpent::score).max().unwrap_or(0)
    }

    pub fn is_full(&self) -> bool {
        let length: usize = self.snakes.iter().map(|snake| snake.body.len()).sum();
        length + self.board.walls.len() + self.board.portals.len() >= self.ground.len()
    }

    pub fn is_over(&self) -> bool {
        self.is_full() || self.snakes.iter().any(|snake| snake.hit.is_some())
    }

    /// Who won a finished duel: the survivor, or else the one who ate more.
    pub fn winner(&self) -> Option<usize> {
        let [first, second] = self.snakes.as_slice() else { return None };
        let merit = |snake: &Serpent| (snake.hit.is_none(), snake.score());
        (merit(first) != merit(second)).then(|| usize::from(merit(first) < merit(second)))
    }

    /// The cell that a step from `from` reaches, or what it hits. The tail has not moved yet, so it kills too.
    pub fn ahead(&self, from: Cell, dir: Dir) -> Result<Cell, Obstacle> {
        let cell = self.board.step(from, dir).ok_or(Obstacle::Wall)?;
        match self.ground[cell] {
            Ground::Built => Err(Obstacle::Wall),
            Ground::Snake(_) if self.settings.mode != Mode::Peaceful => Err(Obstacle::Snake),
            _ => Ok(cell),
        }
    }

    /// Moves all snakes at once, each by its entry in `dirs`. One that is told to reverse goes straight on.
    pub fn step(&mut self, dirs: &[Dir]) {
        if self.is_over() {
            return;
        }
        let mut targets = [Err(Obstacle::Wall); 2];
        for (player, target) in targets[..self.snakes.len()].iter_mut().enumerate() {
            let snake = &mut self.snakes[player];
            snake.turn(dirs.get(player).copied().unwrap_or(snake.heading));
            let (head, heading) = (snake.head(), snake.heading);
            *target = self.ahead(head, heading);
        }
        if targets[0].is_ok() && targets[0] == targets[1] {
            targets = [Err(Obstacle::Snake); 2];
        }
        let foods_before = self.foods.len();
        for (player, &target) in targets[..self.snakes.len()].iter().enumerate() {
            self.advance(player, target);
        }
        for _ in self.foods.len()..foods_before {
            self.place_food();
        }
        if self.is_full() {
            self.foods.clear();
        }
    }

    fn advance(&mut self, player: usize, target: Result<Cell, Obstacle>) {
        let snake = &mut self.snakes[player];
        snake.hit = target.err();
        snake.ate = target.is_ok_and(|cell| self.ground[cell] == Ground::Food);
        let Ok(cell) = target else { return };
        snake.body.push(Segment { cell, dir: snake.heading, fed: snake.ate });
        self.ground[cell] = match self.ground[cell] {
            Ground::Snake(count) => Ground::Snake(count + 1),
            _ => Ground::Snake(1),
        };
        if snake.ate {
            self.foods.retain(|&food| food != cell);
        } else {
            let tail = snake.body.remove(0);
            self.ground[tail.cell] = match self.ground[tail.cell] {
                Ground::Snake(count @ 2..) => Ground::Snake(count - 1),
                _ => Ground::Floor,
            };
        }
    }

    /// Draws any cell, and a free one in its place if it is taken. That is an even choice among the
    /// free cells, and rounds with one seed share their foods wherever they have room for them.
    fn place_food(&mut self) {
        let drawn = self.rng.below(self.ground.len());
        let second_draw = u64::from(self.rng.next_u32());
        let mut free = (0..self.ground.len()).filter(|&cell| self.ground[cell] == Ground::Floor);
        let chosen = if self.ground[drawn] == Ground::Floor {
            Some(drawn)
        } else {
            free.nth(((second_draw * free.clone().count() as u64) >> 32) as usize)
        };
        if let Some(cell) = chosen {
            self.ground[cell] = Ground::Food;
            self.foods.push(cell);
        }
    }
}

/// Where the first player's tail starts.
fn start(settings: &Settings) -> (usize, usize) {
    let Size { cols, rows } = settings.size;
    match settings.mode {
        Mode::Duel => (1, rows / 3),
        Mode::Maze | Mode::Portals => (1, rows / 2),
        _ if cols >= 6 && rows >= 6 => (3, 5),
        _ => (0, rows / 2),
    }
}
