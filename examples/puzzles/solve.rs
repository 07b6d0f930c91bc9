//! Finds the line in which one move alone wins, or saves the game, at every step.

use gridcade::chess::engine::evaluation::Evaluator;
use gridcade::chess::engine::{Engine, Game, Limits, Unwatched, Verdict};
use gridcade::chess::puzzle::{Puzzle, Solution, Theme, exchange, lead, rating, themes};
use gridcade::chess::rules::{Move, Position};

use crate::games::natural_moves;

/// The most moves that the solver is asked for.
const MOST_STEPS: usize = 6;
/// In centipawns: a move wins from `WINS` up, and surely doesn't below `NO_WIN`.
const WINS: i32 = 280;
pub const NO_WIN: i32 = 190;
/// A move holds the game from here up.
const HOLDS: i32 = -60;
/// By how much the solver's move must beat every other.
const MARGIN: i32 = 220;
/// Besides the best defence, so many natural ones are tried, in so many of the first steps. They
/// may be worse by `WORSE_DEFENCE`, or take the piece that is offered.
const DEFENCES: usize = 3;
const BRANCHING_STEPS: usize = 4;
const WORSE_DEFENCE: i32 = 150;
/// The points that a line without mate must gain.
const LEAST_GAIN: i32 = 2;

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Win,
    Save,
}

impl Goal {
    fn is_reached(self, score: i32) -> bool {
        match self {
            Goal::Win => score >= WINS,
            Goal::Save => (HOLDS..NO_WIN).contains(&score),
        }
    }

    /// The score below which it is surely missed.
    fn missed_below(self) -> i32 {
        match self {
            Goal::Win => NO_WIN,
            Goal::Save => -NO_WIN,
        }
    }

    /// The least lead in points at which a person sees that it is reached.
    fn least_lead(self) -> i32 {
        match self {
            Goal::Win => 1,
            Goal::Save => -1,
        }
    }
}

/// One of the solver's moves.
struct Step {
    before: Position,
    mv: Move,
    /// The best defence, and how the game goes on.
    sequel: Vec<Move>,
}

impl Step {
    fn takes_or_promotes(&self) -> bool {
        self.before.captured(self.mv).is_some() || self.mv.promotion.is_some()
    }

    /// The solver's lead once the reply is made, and if it is less, two moves later.
    fn safe_lead(&self) -> i32 {
        let (solver, mut position) = (self.before.turn(), self.before.play(self.mv));
        let mut least = lead(&self.before, solver) + exchange(&self.before, self.mv);
        for (ply, &mv) in self.sequel.iter().take(4).enumerate() {
            position = position.play(mv);
            if ply == 0 || ply == 3 {
                least = least.min(lead(&position, solver));
            }
        }
        least
    }
}

/// The puzzle that a blunder makes, as searches of so many nodes see it.
pub fn puzzle(engine: &mut Engine, start: Position, blunder: Move, nodes: u64) -> Option<Puzzle> {
    let mut game = Game::new(start);
    game.play(blunder);
    let best = search(engine, &game, nodes / 2);
    let goal = [Goal::Win, Goal::Save].into_iter().find(|goal| goal.is_reached(best.score))?;
    let mut solver = Solver { engine, nodes, goal, steps: Vec::new(), lines: Vec::new() };
    solver.follow(game, &best, true);
    let puzzle = |line: &Vec<Move>| {
        let moves = [&[blunder], line.as_slice()].concat();
        let solution = Solution::after_mistake(start, &moves)?;
        let themes = themes(&solution);
        // Where a short look at the end disagrees about the result, so may the solver.
        let is_clear = themes.contains(Theme::Equality) == (goal == Goal::Save);
        is_clear.then(|| Puzzle { start, moves, rating: rating(&solution), themes })
    };
    solver.lines.iter().filter_map(puzzle).max_by_key(|puzzle| puzzle.rating)
}

fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Verdict {
    engine.search(game, &Limits { nodes, ..Limits::NONE }, &mut Unwatched)
}

struct Solver<'a> {
    engine: &'a mut Engine,
    nodes: u64,
    goal: Goal,
    /// The line in hand.
    steps: Vec<Step>,
    /// The lines that would make a puzzle.
    lines: Vec<Vec<Move>>,
}

impl Solver<'_> {
    /// Goes on for as long as the best move is the only good one. A mate counts only if it is
    /// `forced`: against the best defence all the way.
    fn follow(&mut self, mut game: Game, best: &Verdict, forced: bool) {
        let mates = best.mate_in().is_some();
        if game.outcome().is_some() || !self.goal.is_reached(best.score) || (mates && !forced) {
            return;
        }
        if self.steps.len() == MOST_STEPS || !self.stands_alone(&game, best) {
            return self.keep(steps_to_gain(&self.steps, self.goal).filter(|_| !mates));
        }
        let (before, mv) = (*game.position(), best.line[0]);
        game.play(mv);
        let defence = search(self.engine, &game, self.nodes / 4);
        self.steps.push(Step { before, mv, sequel: defence.line.clone() });
        if game.position().is_checkmate() {
            self.keep(Some(self.steps.len()));
        }
        let mut replies: Vec<_> = defence.line.first().copied().into_iter().collect();
        if !mates && self.steps.len() <= BRANCHING_STEPS {
            let natural = natural_moves(&mut Evaluator::tuned(), game.position());
            replies.extend(natural.into_iter().take(DEFENCES).filter(|reply| *reply != defence.line[0]));
        }
        for (place, reply) in replies.into_iter().enumerate() {
            let mut next = game.clone();
            next.play(reply);
            let best = search(self.engine, &next, self.nodes / 2);
            if place == 0 || reply.to == mv.to || best.score + defence.score <= WORSE_DEFENCE {
                let step = self.steps.last_mut().expect("the step just made");
                step.sequel = [&[reply], best.line.as_slice()].concat();
                self.follow(next, &best, forced && place == 0);
            }
        }
        self.steps.pop();
    }

    fn stands_alone(&mut self, game: &Game, best: &Verdict) -> bool {
        let mut candidates = game.position().legal_moves();
        candidates.retain(|&other| other != best.line[0]);
        let limits = Limits { candidates, depth: best.depth + 2, ..Limits::NONE };
        let bar = self.goal.missed_below().min(best.score - MARGIN);
        // Most rivals show at a glance, which spares the long search.
        let is_alone = |nodes| self.engine.reach(game, &Limits { nodes, ..limits.clone() }, bar).is_none();
        !limits.candidates.is_empty() && [self.nodes / 8, self.nodes].into_iter().all(is_alone)
    }

    fn keep(&mut self, steps: Option<usize>) {
        let Some(steps) = steps else { return };
        let plies = self.steps.iter().flat_map(|step| [Some(step.mv), step.sequel.first().copied()]);
        let line: Vec<_> = plies.flatten().take(2 * steps - 1).collect();
        if !self.lines.contains(&line) {
            self.lines.push(line);
        }
    }
}

/// How many steps it takes to gain material for good. A line never ends in mid-exchange, and one
/// that gains no more than its first capture is no puzzle.
fn steps_to_gain(steps: &[Step], goal: Goal) -> Option<usize> {
    let first = steps.first()?;
    let at_once = lead(&first.before, first.before.turn()) + exchange(&first.before, first.mv).max(0);
    let enough = goal.least_lead().max(at_once + LEAST_GAIN);
    let is_end = |&count: &usize| {
        let last = &steps[count - 1];
        last.takes_or_promotes()
            && last.safe_lead() >= enough
            && !steps.get(count).is_some_and(Step::takes_or_promotes)
    };
    (2..=steps.len()).rfind(is_end)
}
