//! The state of one search, and its principal variation search.

mod moves;
mod shortcuts;

use super::evaluation::MAX_EVALUATION;
use super::history::{Arrival, Entries, bonus, is_noisy};
use super::memory::Memory;
use super::order::Waiting;
use super::score::{MATE, MAX_PLY};
use super::transposition::{Bound, Finding};
use super::{Game, Limits, Verdict, Watcher};
use crate::chess::rules::{Move, Position};

/// The clock is read once in so many nodes.
const NODES_A_GLANCE: u64 = 1024;

/// About what an ordinary move loses in evaluation, by handing over the turn.
const TEMPO: i32 = 20;

/// The alpha-beta window. A score at `alpha` or below fails low; one at `beta` or above fails high,
/// which is a cut-off.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// A null window, which asks only whether a score reaches `goal`.
    fn null(goal: i32) -> Window {
        Window { alpha: goal - 1, beta: goal }
    }

    /// Whether an exact score is wanted, as at a node of the principal variation.
    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The window as the opponent sees it.
    pub fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

/// What is kept about each ply of the line in hand.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// The move that led here.
    arrival: Arrival,
    /// Where that move's history score is kept, if it was quiet.
    quiet_arrival: Option<Entries>,
    /// The plies by which that move's search was reduced.
    reduction: i32,
    /// The corrected static evaluation; none in check.
    static_eval: Option<i32>,
    killer: Option<Move>,
    /// The move left out by the search for a singular extension.
    excluded: Option<Move>,
}

/// A position under search, with all that decides how hard to look at its moves.
struct Node<'a> {
    position: &'a Position,
    window: Window,
    depth: i32,
    ply: usize,
    /// Whether this is an expected cut node: some move should reach `beta`.
    expects_cutoff: bool,
    known: Option<Finding>,
    static_eval: i32,
    /// Whether the side to move stands better than a move ago.
    improving: bool,
}

pub(super) struct Search<'a> {
    pub memory: &'a mut Memory,
    pub limits: &'a Limits,
    pub watcher: &'a mut dyn Watcher,
    pub root_moves: Vec<Move>,
    pub root_depth: i32,
    /// The best so far, which may come from a depth that was cut short.
    pub verdict: Verdict,
    pub nodes: u64,
    pub stopped: bool,
    /// The keys of the positions before the one in hand, the game's included.
    pub keys: Vec<u64>,
    pub waiting: Waiting,
    /// The principal variation from each ply.
    pub lines: Vec<Vec<Move>>,
    frames: [Frame; MAX_PLY + 2],
}

impl<'a> Search<'a> {
    pub fn new(
        memory: &'a mut Memory,
        game: &Game,
        limits: &'a Limits,
        watcher: &'a mut dyn Watcher,
    ) -> Self {
        let mut root_moves = game.position.legal_moves();
        if root_moves.iter().any(|mv| limits.candidates.contains(mv)) {
            root_moves.retain(|mv| limits.candidates.contains(mv));
        }
        let is_seen =
            |mv: &Move| !limits.sight.overlooks(&game.position, *mv, 0, game.last_move.map(|last| last.to));
        if root_moves.iter().any(is_seen) {
            root_moves.retain(is_seen);
        }
        Search {
            memory,
            limits,
            watcher,
            root_moves,
            root_depth: 0,
            verdict: Verdict::default(),
            nodes: 0,
            stopped: false,
            keys: game.earlier_keys.clone(),
            waiting: Vec::with_capacity(1024),
            lines: vec![Vec::new(); MAX_PLY + 2],
            frames: [Frame::default(); MAX_PLY + 2],
        }
    }

    /// The score of a position for the side to move. Outside `window` it is only a bound.
    pub fn search(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        ply: usize,
        expects_cutoff: bool,
    ) -> i32 {
        if depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(position, window, ply);
        }
        self.lines[ply].clear();
        if self.must_stop() || (ply > 0 && self.is_drawn(position, ply)) {
            return 0;
        }
        // Mate distance pruning: no line from here can beat a mate that is nearer the root.
        let (worst, best) = (ply as i32 - MATE, MATE - ply as i32 - 1);
        if ply > 0 && (worst >= window.beta || best <= window.alpha) {
            return if worst >= window.beta { worst } else { best };
        }

        let has_all_moves = self.frames[ply].excluded.is_none();
        let known = self.probe(position, depth, ply);
        if let Some(known) = known.filter(|known| has_all_moves && !window.is_open() && known.depth >= depth)
        {
            // The table knows nothing of the fifty-move rule.
            if known.settles(window.alpha, window.beta) && position.halfmove_clock() < 90 {
                return known.score;
            }
        }

        let evaluation = known.map_or_else(|| self.evaluate(position), |known| known.evaluation);
        let static_eval = self.corrected(position, evaluation, ply);
        let improving = self.note_static_eval(position, static_eval, ply);
        let mut node = Node { position, window, depth, ply, expects_cutoff, known, static_eval, improving };
        self.frames[ply + 1].killer = None;
        if has_all_moves && ply > 0 {
            node.depth += self.look_back(&node);
        }
        if has_all_moves && let Some(score) = self.shortcut(&node) {
            return score;
        }
        // Internal iterative reduction: without a hash move the search is dear, and a shallower one finds one.
        let matters = window.is_open() || expects_cutoff;
        if depth >= 4 && ply > 0 && matters && known.is_none_or(|known| known.best.is_none()) {
            node.depth -= 1;
        }

        let (score, best) = self.search_moves(&node);
        if has_all_moves && !self.stopped {
            let bound = Bound::of(score, window.alpha, window.beta);
            let found = Finding { best, score, bound, depth: node.depth, evaluation };
            self.store(position, ply, found);
            let error = found.refine(static_eval) - static_eval;
            if error != 0 && !position.in_check() && best.is_none_or(|mv| !is_noisy(position, mv)) {
                self.memory.history.correct(position, self.recent(ply), node.depth, error);
            }
            // A cut node failed low, which speaks for the move that led here.
            if let Some(entries) = self.frames[ply].quiet_arrival.filter(|_| best.is_none() && expects_cutoff)
            {
                self.memory.history.reward_quiet(entries, bonus(node.depth) / 2);
            }
        }
        score
    }

    /// Marks the root as searched without this move, which keeps its score out of the table.
    pub fn exclude_at_root(&mut self, mv: Option<Move>) {
        self.frames[0].excluded = mv;
    }

    /// Counts a node, and says whether a limit has been reached.
    pub fn must_stop(&mut self) -> bool {
        self.nodes += u64::from(!self.stopped);
        self.stopped |= self.nodes >= self.limits.nodes;
        if self.nodes.is_multiple_of(NODES_A_GLANCE) {
            self.stopped |=
                self.watcher.interrupts(self.nodes) || self.watcher.elapsed_ms() >= self.limits.deadline_ms;
        }
        self.stopped
    }

    pub fn is_drawn(&self, position: &Position, ply: usize) -> bool {
        let reversible = position.halfmove_clock() as usize;
        if reversible >= 100 {
            return !position.is_checkmate();
        }
        let mut seen_before = false;
        for back in (4..=reversible.min(self.keys.len())).step_by(2) {
            if self.keys[self.keys.len() - back] == position.key() {
                // What was repeated once within the search can be repeated again.
                if back < ply || seen_before {
                    return true;
                }
                seen_before = true;
            }
        }
        reversible == 0 && position.is_dead()
    }

    /// Notes that the line goes on from `position`. The caller pops [`Search::keys`] on its return.
    pub fn descend(&mut self, position: &Position, arrival: Arrival, ply: usize) {
        self.keys.push(position.key());
        let next = &mut self.frames[ply + 1];
        (next.arrival, next.quiet_arrival, next.reduction) = (arrival, None, 0);
    }

    pub fn recent(&self, ply: usize) -> [Arrival; 2] {
        [self.frames[ply].arrival, self.frames[ply.saturating_sub(1)].arrival]
    }

    /// Whether a weak level misses a move. Those of the root were sorted out at the start.
    #[inline]
    pub fn overlooks(&self, position: &Position, mv: Move, ply: usize) -> bool {
        let sight = &self.limits.sight;
        sight.oversight > 0
            && ply > 0
            && sight.overlooks(position, mv, ply, self.frames[ply].arrival.square())
    }

    pub fn probe(&self, position: &Position, depth: i32, ply: usize) -> Option<Finding> {
        self.memory.table.get(position.key() ^ self.limits.sight.salt, depth, ply)
    }

    pub fn store(&mut self, position: &Position, ply: usize, found: Finding) {
        self.memory.table.put(position.key() ^ self.limits.sight.salt, ply, found);
    }

    pub fn evaluate(&mut self, position: &Position) -> i32 {
        // A search that goes on from a check has no use for its evaluation.
        if position.in_check() && self.limits.sight.follows_exchanges {
            return 0;
        }
        self.memory.evaluator.evaluate(position) + self.limits.sight.error(position)
    }

    /// An evaluation with its correction history, fading as the fifty-move rule draws near.
    pub fn corrected(&self, position: &Position, evaluation: i32, ply: usize) -> i32 {
        let faded = evaluation * (256 - position.halfmove_clock().min(100) as i32) / 256;
        (faded + self.memory.history.correction(position, self.recent(ply)))
            .clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Judges the move that led here by how it changed the evaluation. Gives the plies to add, if
    /// it was reduced too much or too little.
    fn look_back(&mut self, node: &Node) -> i32 {
        let frame = self.frames[node.ply];
        let (Some(before), Some(after)) = (self.frames[node.ply - 1].static_eval, frame.static_eval) else {
            return 0;
        };
        let gain = -after - before;
        if let Some(entries) = frame.quiet_arrival.filter(|_| node.known.is_none()) {
            self.memory.history.reward_alone(entries, (10 * (gain + TEMPO)).clamp(-600, 600));
        }
        i32::from(frame.reduction >= 3 && gain > 0)
            - i32::from(frame.reduction >= 1 && node.depth >= 2 && gain < -70)
    }

    /// Keeps a ply's static evaluation, and says whether it is better than that side's last.
    fn note_static_eval(&mut self, position: &Position, static_eval: i32, ply: usize) -> bool {
        self.frames[ply].static_eval = (!position.in_check()).then_some(static_eval);
        let earlier = |back| self.frames[ply.checked_sub(back)?].static_eval;
        !position.in_check() && earlier(2).or_else(|| earlier(4)).is_none_or(|earlier| static_eval > earlier)
    }
}
