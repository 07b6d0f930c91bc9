//! A game of a file as an exercise: who solves it, what is asked, and what its author says of a move.

use crate::chess::format::DIAGRAM_MARK;
use crate::chess::rules::record::{GameResult, NodeId, Record};
use crate::chess::rules::{Color, Move, Position, read_move};

/// `win` or `draw`. Without moves, it makes an ending to play against the computer.
pub(crate) const GOAL: &str = "Goal";
/// The move that the solver once made here. Any move as good as the solution mends it.
pub(crate) const MISTAKE: &str = "Mistake";
pub(crate) const SOLVER: &str = "Solver";

/// `!`, `!!`, `!?`, "only move", "better is" and "equivalent is".
const PRAISE: [u8; 6] = [1, 3, 5, 7, 142, 144];
/// `?`, `??`, `?!` and "worse is".
const BLAME: [u8; 4] = [2, 4, 6, 143];
/// "Decisive advantage" and "crushing advantage", White's and Black's.
const DECISIVE: [[u8; 2]; 2] = [[18, 20], [19, 21]];
/// Nobody is asked to foresee a longer mate.
const LONGEST_MATE: usize = 12;

/// What the solver is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    Mate(usize),
    Win,
    Draw,
    BestMove,
    Improve,
    /// Find the moves of one side in a whole game.
    Follow,
}

/// What the author says of a move, with its place in the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opinion {
    Right(NodeId),
    Wrong(NodeId),
    Unsaid(Option<NodeId>),
}

#[derive(Clone, Debug)]
pub struct Exercise {
    /// The author's game. Lines that prove right are added to it.
    pub record: Record,
    pub solver: Color,
    /// Where the solver is first to move: the start or a diagram, or after the opponent's move there.
    pub start: NodeId,
    pub(crate) aim: Aim,
    /// It has a goal and no solution, so the computer answers.
    pub(crate) is_ending: bool,
}

impl Exercise {
    /// ```
    /// use gridcade::chess::{format::Games, puzzle::Exercise};
    ///
    /// let game = Games::new("6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;").next().unwrap();
    /// assert_eq!(Exercise::of(&game.record).solution()[0].to_string(), "a1a8");
    /// ```
    pub fn of(record: &Record) -> Exercise {
        Self::for_side(record.clone(), None)
    }

    pub(crate) fn for_side(mut record: Record, side: Option<Color>) -> Exercise {
        add_best_moves(&mut record);
        let diagram = diagram(&record);
        let to_move = record.position(diagram).turn();
        let solver =
            side.unwrap_or_else(|| if diagram == NodeId::START { likely_solver(&record) } else { to_move });
        let opening = record.next(diagram).filter(|_| to_move != solver);
        let goal = match record.tag(GOAL).map(str::to_ascii_lowercase).as_deref() {
            Some("win") => Some(Aim::Win),
            Some("draw") => Some(Aim::Draw),
            _ => None,
        };
        let is_ending = goal.is_some() && record.next(NodeId::START).is_none();
        let start = opening.unwrap_or(diagram);
        let mut exercise = Exercise { record, solver, start, aim: Aim::BestMove, is_ending };
        exercise.aim = exercise.find_aim(goal);
        exercise
    }

    /// The solver's moves with the replies between them. It is empty where the file gives none.
    pub fn solution(&self) -> Vec<Move> {
        self.moves(&self.line_from(self.start))
    }

    fn find_aim(&self, goal: Option<Aim>) -> Aim {
        let (record, is_whole_game) =
            (&self.record, *self.record.start() == Position::start() && self.record.ply(self.start) < 2);
        let saves = record.tag("PuzzleThemes").is_some_and(|themes| themes.contains("equality"));
        match (self.mate_from(self.start), record.result) {
            _ if record.tag(MISTAKE).is_some() => Aim::Improve,
            _ if is_whole_game && goal.is_none() => Aim::Follow,
            (Some(moves), _) => Aim::Mate(moves),
            (_, GameResult::Win(winner)) if winner == self.solver => goal.unwrap_or(Aim::Win),
            (_, result) if result == GameResult::Draw || saves => goal.unwrap_or(Aim::Draw),
            _ => goal.unwrap_or(Aim::BestMove),
        }
    }

    pub(crate) fn moves(&self, nodes: &[NodeId]) -> Vec<Move> {
        nodes.iter().map_while(|&node| self.record.move_to(node)).collect()
    }

    pub(crate) fn is_solvers_turn(&self, at: NodeId) -> bool {
        (self.record.start().turn() == self.solver) == self.record.ply(at).is_multiple_of(2)
    }

    /// The move that follows: the solver's best, or the opponent's reply. A null move ends the line.
    pub(crate) fn next(&self, at: NodeId) -> Option<NodeId> {
        let first = self.record.next(at).filter(|&node| self.record.move_to(node).is_some())?;
        if !self.is_solvers_turn(at) || !self.has_glyph(first, &BLAME) {
            return Some(first);
        }
        // The game's own move was a mistake, so the lesson is the annotator's improvement.
        let is_better = |&node: &NodeId| self.record.move_to(node).is_some() && !self.has_glyph(node, &BLAME);
        let others: Vec<_> = self.record.children(at).into_iter().filter(is_better).collect();
        others.iter().copied().find(|&node| self.is_praised(node)).or(others.first().copied()).or(Some(first))
    }

    pub(crate) fn line_from(&self, at: NodeId) -> Vec<NodeId> {
        std::iter::successors(self.next(at), |&node| self.next(node)).collect()
    }

    /// How many more of the solver's moves the line takes, if it ends in the opponent's mate.
    pub(crate) fn mate_from(&self, at: NodeId) -> Option<usize> {
        let line = self.line_from(at);
        let last = line.last().copied().unwrap_or(at);
        let is_mate = !self.is_solvers_turn(last) && self.record.san(last).ends_with('#');
        let moves = line.iter().filter(|&&node| !self.is_solvers_turn(node)).count();
        (is_mate && moves <= LONGEST_MATE).then_some(moves)
    }

    /// In how many moves from here any mate counts.
    pub(crate) fn mate_allowance(&self, at: NodeId) -> Option<usize> {
        let made = (self.record.ply(at) - self.record.ply(self.start)) / 2;
        let asked = if let Aim::Mate(moves) = self.aim { moves.checked_sub(made) } else { None };
        asked.max(self.mate_from(at)).filter(|&moves| moves > 0)
    }

    pub(crate) fn opinion(&self, at: NodeId, mv: Move) -> Opinion {
        let Some(node) = self.child(at, mv) else { return Opinion::Unsaid(None) };
        match self.next(at) {
            Some(best) if best == node => Opinion::Right(node),
            _ if self.has_glyph(node, &BLAME) => Opinion::Wrong(node),
            _ if self.is_praised(node) => Opinion::Right(node),
            _ => Opinion::Unsaid(Some(node)),
        }
    }

    /// Whether the author marks the move as good, or its variation as winning.
    fn is_praised(&self, node: NodeId) -> bool {
        let decisive = DECISIVE[self.solver.index()];
        self.has_glyph(node, &PRAISE) || self.has_glyph(self.record.line_end(node), &decisive)
    }

    fn has_glyph(&self, node: NodeId, glyphs: &[u8]) -> bool {
        self.record.notes(node).glyphs.iter().any(|glyph| glyphs.contains(glyph))
    }

    fn child(&self, at: NodeId, mv: Move) -> Option<NodeId> {
        self.record.children(at).into_iter().find(|&node| self.record.move_to(node) == Some(mv))
    }

    /// Adds moves where the record lacks them, as far as they are legal, and returns their nodes.
    pub(crate) fn graft(&mut self, mut at: NodeId, moves: &[Move]) -> Vec<NodeId> {
        let (mut position, mut nodes) = (self.record.position(at), Vec::new());
        for &mv in moves {
            let known = self.child(at, mv).map(|node| (node, position.play(mv)));
            let Some(next) = known.or_else(|| self.record.add(at, &position, Some(mv))) else { break };
            (at, position) = next;
            nodes.push(at);
        }
        nodes
    }
}

/// Makes moves of EPD's `bm`. Its comments tend to give those away, so they follow the first.
fn add_best_moves(record: &mut Record) {
    let Some(moves) = record.tag("Solution").filter(|_| record.next(NodeId::START).is_none()) else { return };
    let start = *record.start();
    let moves: Vec<_> = moves.split(' ').filter_map(|word| read_move(&start, word).ok()).collect();
    for mv in moves {
        if let Some((node, _)) = record.add(NodeId::START, &start, Some(mv)) {
            *record.notes_mut(node) = std::mem::take(record.notes_mut(NodeId::START));
            record.notes_mut(node).glyphs.push(PRAISE[0]);
        }
    }
}

/// The first position of a whole game that is marked as a diagram and has moves after it, or else the start.
fn diagram(record: &Record) -> NodeId {
    let is_marked = |&node: &NodeId| {
        record.next(node).is_some()
            && record.notes(node).comments.iter().any(|comment| comment.contains(DIAGRAM_MARK))
    };
    let marked = record.path(record.end()).into_iter().find(is_marked);
    marked.filter(|_| *record.start() == Position::start()).unwrap_or(NodeId::START)
}

/// The side that the tag names. Otherwise that to move, unless all points to the other.
fn likely_solver(record: &Record) -> Color {
    let is_named =
        |color: &Color| record.tag(SOLVER).is_some_and(|side| side.eq_ignore_ascii_case(color.name()));
    let (first, end) = (record.start().turn(), record.end());
    let winner = if let GameResult::Win(winner) = record.result { Some(winner) } else { None };
    let meant = if *record.start() == Position::start() {
        record.orientation().or(winner)
    } else {
        let last = (end != NodeId::START).then(|| record.number(end).1);
        last.filter(|_| record.san(end).ends_with('#') || last == record.orientation() || last == winner)
    };
    Color::ALL.into_iter().find(is_named).or(meant).unwrap_or(first)
}
