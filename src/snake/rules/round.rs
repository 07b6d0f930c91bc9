//! A round, a step at a time: one core for every mode and twist.

use super::board::{Board, Cell};
use super::field::{Field, Ground};
use super::serpent::{Obstacle, START_LENGTH, Serpent};
use super::settings::{Fit, Mode, Settings, Size};
use super::stage::Stage;
use super::thing::{Kind, Thing};
use super::twists::{self, Rule};
use crate::game::Dir;

/// A round, at some step.
#[derive(Debug, PartialEq, Eq)]
pub struct Round {
    settings: Settings,
    field: Field,
    /// The score that ends it.
    goal: Option<usize>,
    /// How many foods have been put out. Twists that wrap them take turns.
    served: usize,
    /// No cell in reach is left for a food.
    is_exhausted: bool,
}

impl Round {
    /// A board too small or too large for the rules gives way to the nearest that fits.
    pub fn new(settings: Settings) -> Box<Self> {
        Self::set_up(settings.tidied(), settings.stage.map(Stage::of_journey))
    }

    pub fn of_stage(stage: Stage) -> Box<Self> {
        Self::set_up(stage.settings(), Some(stage))
    }

    fn set_up(settings: Settings, stage: Option<Stage>) -> Box<Self> {
        let mut board = Board::new(settings.size);
        board.wraps = settings.mode == Mode::Peaceful;
        twists::rules(settings.twists).for_each(|rule| (rule.build)(&mut board, &settings));
        let (head, dir) =
            stage.and_then(Stage::start).unwrap_or_else(|| (usual_start(&settings), Dir::Right));
        let behind = |cell| board.neighbour(cell, dir.opposite()).unwrap_or(cell);
        let cells = [behind(behind(head)), behind(head), head];
        let mut snakes = vec![Serpent::new(cells, dir)];
        if settings.mode == Mode::Duel {
            snakes.push(Serpent::new(cells.map(|cell| board.opposite(cell)), dir.opposite()));
        }
        // No snake starts in front of a maze's wall.
        let (row, heads) = (|cell| cell / settings.size.cols, snakes.iter().map(Serpent::head));
        board
            .walls
            .retain(|&wall| heads.clone().all(|head| row(head) != row(wall) || head.abs_diff(wall) > 3));
        stage.inspect(|stage| stage.build(&mut board));

        let mut field = Field::new(board, snakes, settings.seed);
        stage.into_iter().flat_map(Stage::things).for_each(|(kind, cell)| field.lay(kind, cell));
        if !settings.is_plain() {
            field.survey();
        }
        let goal = stage.and_then(Stage::goal);
        let mut round = Box::new(Self { settings, field, goal, served: 0, is_exhausted: false });
        round.restock(settings.foods);
        round
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn board(&self) -> &Board {
        &self.field.board
    }

    pub fn snakes(&self) -> &[Serpent] {
        &self.field.snakes
    }

    /// The oldest first.
    pub fn foods(&self) -> Vec<Cell> {
        self.field.cells_of(Kind::Food)
    }

    /// The foods, and all else that comes and goes.
    pub fn things(&self) -> &[Thing] {
        self.field.things()
    }

    /// The things that a hungry snake makes for.
    pub(crate) fn aims(&self) -> impl DoubleEndedIterator<Item = &Thing> {
        self.things().iter().filter(|thing| thing.kind.is_aim())
    }

    /// What has gone in the last few steps.
    pub(crate) fn traces(&self) -> &[Thing] {
        self.field.traces()
    }

    /// The steps taken, a fatal one too.
    pub fn ticks(&self) -> usize {
        self.field.ticks()
    }

    /// The moves of the step that followed so many others, if it was played.
    pub(crate) fn moves_after(&self, ticks: usize) -> Option<[Dir; 2]> {
        Some([*self.snakes().first()?.moves.get(ticks)?, *self.snakes().last()?.moves.get(ticks)?])
    }

    /// The player's; of two players, the higher.
    pub fn score(&self) -> usize {
        if self.settings.people() == 1 { self.snakes()[0].score() } else { self.field.top_score() }
    }

    pub(crate) fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The milliseconds until the next step.
    pub fn step_millis(&self) -> f64 {
        self.rules().fold(self.settings.speed.millis(), |millis, rule| millis * (rule.pace)(&self.field))
    }

    /// How many cells far a snake sees, if not all the board.
    pub(crate) fn sight(&self) -> Option<usize> {
        self.rules().find_map(|rule| rule.sight)
    }

    pub fn is_full(&self) -> bool {
        let (board, length) =
            (self.board(), self.snakes().iter().map(|snake| snake.body.len()).sum::<usize>());
        self.is_exhausted || length + board.walls.len() + board.portals.len() >= board.size.cells()
    }

    /// Whether the board is full or the goal is met.
    fn is_complete(&self) -> bool {
        self.is_full() || self.goal.is_some_and(|goal| self.field.top_score() >= goal)
    }

    pub fn is_over(&self) -> bool {
        self.is_complete() || self.snakes().iter().any(|snake| snake.hit.is_some())
    }

    /// Who won a finished duel: the survivor, or else the one who ate more.
    pub fn winner(&self) -> Option<usize> {
        let [first, second] = self.snakes() else { return None };
        let merit = |snake: &Serpent| (snake.hit.is_none(), snake.score());
        (merit(first) != merit(second)).then(|| usize::from(merit(first) < merit(second)))
    }

    /// Whether the first snake has filled the board, met the goal, or won the duel.
    pub fn is_won(&self) -> bool {
        match self.settings.mode {
            Mode::Duel => self.is_over() && self.winner() == Some(0),
            _ => self.is_complete(),
        }
    }

    /// What it has earned as a stage of the journey, from 0 to 3.
    pub fn stars(&self) -> usize {
        let limits =
            self.settings.stage.filter(|_| self.is_won()).map(|stage| Stage::of_journey(stage).limits());
        limits.map_or(0, |limits| 1 + limits.iter().filter(|&&limit| self.ticks() <= limit).count())
    }

    /// The cell that a step from `from` reaches, or what it hits. The tail has not moved yet, so it kills too.
    pub fn ahead(&self, from: Cell, dir: Dir) -> Result<Cell, Obstacle> {
        let cell = self.board().step(from, dir).ok_or(Obstacle::Wall)?;
        match self.field.ground(cell) {
            Ground::Built => Err(Obstacle::Wall),
            Ground::Thing(kind) if kind.kills() => Err(Obstacle::Wall),
            Ground::Snake(_) if self.settings.mode != Mode::Peaceful => Err(Obstacle::Snake),
            _ => Ok(cell),
        }
    }

    /// Moves all snakes at once, each by its entry in `dirs`. One that is told to reverse goes straight on.
    pub fn step(&mut self, dirs: &[Dir]) {
        if self.is_over() {
            return;
        }
        let (players, mut targets) = (0..self.snakes().len(), [Err(Obstacle::Wall); 2]);
        for player in players.clone() {
            let snake = &mut self.field.snakes[player];
            snake.turn(dirs.get(player).copied().unwrap_or(snake.heading));
            let (head, heading) = (snake.head(), snake.heading);
            targets[player] = self.ahead(head, heading);
        }
        if targets[0].is_ok() && targets[0] == targets[1] {
            targets = [Err(Obstacle::Snake); 2];
        }
        self.field.forget_old_traces();
        players.clone().for_each(|player| self.advance(player, targets[player]));
        let mut eaten = 0;
        for player in players {
            if self.snakes()[player].ate {
                eaten += 1;
                // The twists that move the snake come last in the list, and those that build must know where it is.
                self.rules().rev().for_each(|rule| (rule.after_meal)(&mut self.field, player));
            }
        }
        self.rules().for_each(|rule| (rule.after_step)(&mut self.field));
        self.restock(eaten);
        if self.is_complete() {
            self.withdraw_servings();
        }
    }

    fn rules(&self) -> impl DoubleEndedIterator<Item = &'static Rule> + use<> {
        twists::rules(self.settings.twists)
    }

    fn advance(&mut self, player: usize, target: Result<Cell, Obstacle>) {
        let (field, is_peaceful) = (&mut self.field, self.settings.mode == Mode::Peaceful);
        let met = target.ok().map(|cell| field.ground(cell));
        let snake = &mut field.snakes[player];
        snake.hit = target.err().filter(|_| !is_peaceful);
        snake.waits = target.is_err() && is_peaceful;
        snake.ate = met == Some(Ground::Thing(Kind::Food));
        let Ok(cell) = target else { return };
        if let Some(Ground::Thing(kind)) = met {
            twists::meeting(kind).unwrap_or(|field, _, cell| field.take(cell))(field, player, cell);
        }
        field.enter(player, cell);
        if !field.snakes[player].ate {
            field.drop_tail(player);
        }
        if matches!(met, Some(Ground::Thing(kind)) if kind.blocks()) {
            // The head has passed a block, and may be somewhere new.
            field.survey();
        }
    }

    /// Puts out the foods that are missing. Whatever the twists have done to the board, none stays out of reach.
    fn restock(&mut self, eaten: usize) {
        if self.settings.is_plain() {
            return (0..eaten).for_each(|_| _ = self.serve_bare());
        }
        if self.is_stranded() {
            self.withdraw_servings();
        }
        while self.servings() < self.settings.foods && self.serve().is_some() {}
        if self.is_stranded() {
            self.withdraw_servings();
            while self.servings() < self.settings.foods && self.serve_bare().is_some() {}
        }
        if self.servings() == 0 {
            self.field
                .snakes
                .iter_mut()
                .flat_map(|snake| &mut snake.body)
                .for_each(|part| part.leaves = None);
            self.field.remove(&|thing| thing.kind != Kind::Wall);
            self.field.survey();
            self.is_exhausted = self.serve_bare().is_none();
        }
    }

    fn servings(&self) -> usize {
        self.things().iter().filter(|thing| thing.kind.is_serving()).count()
    }

    /// A stage may keep food behind a lock, so there it is enough that something is in reach.
    fn is_stranded(&self) -> bool {
        if self.settings.stage.is_some() {
            !self.aims().any(|thing| self.field.can_reach(thing))
        } else {
            self.things()
                .iter()
                .any(|thing| (thing.kind.is_aim() || thing.kind.is_serving()) && !self.field.can_reach(thing))
        }
    }

    fn withdraw_servings(&mut self) {
        let first = self.traces().len();
        self.field.remove(&|thing| thing.kind.is_serving() || matches!(thing.kind, Kind::Key | Kind::Goal));
        self.field.forget_traces_from(first);
    }

    fn serve(&mut self) -> Option<Cell> {
        let wrappers: Vec<_> = self.rules().filter_map(|rule| rule.serve).collect();
        let wrapped =
            wrappers.get(self.served % wrappers.len().max(1)).and_then(|serve| serve(&mut self.field));
        let cell = wrapped.or_else(|| self.serve_bare())?;
        self.served += 1;
        self.rules().for_each(|rule| (rule.garnish)(&mut self.field, cell));
        Some(cell)
    }

    fn serve_bare(&mut self) -> Option<Cell> {
        self.field.draw(&|_, _| true).inspect(|&cell| self.field.put(Kind::Food, cell))
    }
}

/// Where the first snake's head starts, facing right.
fn usual_start(settings: &Settings) -> Cell {
    let Size { cols, rows } = settings.size;
    let (tail_x, y) = match settings.mode {
        Mode::Duel => (1, rows / 3),
        _ if !settings.has_open_board() || settings.fit == Fit::Large && cols >= 6 => (1, rows / 2),
        _ if cols >= 6 && rows >= 6 => (3, 5),
        _ => (0, rows / 2),
    };
    y * cols + tail_x + START_LENGTH - 1
}
