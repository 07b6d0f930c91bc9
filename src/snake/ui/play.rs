//! A round in real time: who steers it, when it steps, and the ghost beside it.

use crate::game::{Dir, Millis, Status};
use crate::snake::autopilot::Autopilot;
use crate::snake::rival::Rival;
use crate::snake::rules::round::Round;
use crate::snake::rules::twist::Twist;

const MOST_QUEUED_TURNS: usize = 3;
const COUNT_MILLIS: Millis = 400.0;
/// A late frame counts for no more than this, so that missed steps are never caught up on.
const LONGEST_FRAME: Millis = 100.0;
const MOST_HASTE: u32 = 256;

/// A player's queue of turns, the next one first.
type Turns = [Option<Dir>; MOST_QUEUED_TURNS];

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Ready,
    /// Resuming, with this long to go.
    Countdown(Millis),
    Running,
    Paused,
    /// Since this time.
    Over(Millis),
}

pub enum Pilot {
    Players,
    Auto(Box<Autopilot>),
    /// The round that is shown again.
    Replay(Box<Round>),
}

/// An earlier round that runs along, on a board of its own.
pub struct Ghost {
    pub whole: Box<Round>,
    pub round: Box<Round>,
}

impl Ghost {
    fn new(whole: Box<Round>) -> Self {
        Self { round: Round::new(*whole.settings()), whole }
    }

    /// Its next move, until it has run out.
    pub fn next_dirs(&self) -> Option<[Dir; 2]> {
        self.whole.moves_after(self.round.ticks())
    }

    /// Goes to the step that the players' round is at.
    fn keep_up(&mut self, ticks: usize) {
        if ticks < self.round.ticks() {
            self.round = Round::new(*self.whole.settings());
        }
        while let Some(dirs) = self.next_dirs().filter(|_| self.round.ticks() < ticks) {
            self.round.step(&dirs);
        }
    }
}

pub struct Play {
    pub round: Box<Round>,
    pub phase: Phase,
    pub pilot: Pilot,
    pub ghost: Option<Ghost>,
    /// Some moves came from the autopilot or a link, so the round sets no record.
    pub aided: bool,
    /// How many of its steps were not the player's.
    pub given: usize,
    /// How many times as fast the autopilot or a replay runs.
    pub haste: u32,
    /// The players' coming turns.
    turns: [Turns; 2],
    /// The next moves of the autopilot, the replay or the rival.
    piloted: [Dir; 2],
    /// How much of the time to the next step has passed, from 0 to 1.
    progress: f64,
    /// No step was taken since the snake stood still.
    from_rest: bool,
    last_frame: Millis,
}

impl Play {
    pub fn new(round: Box<Round>) -> Self {
        let mut play = Self {
            phase: Self::phase_at_rest(&round),
            round,
            pilot: Pilot::Players,
            ghost: None,
            aided: false,
            given: 0,
            haste: 1,
            turns: Default::default(),
            piloted: [Dir::Right; 2],
            progress: 0.0,
            from_rest: true,
            last_frame: 0.0,
        };
        play.ask_rival();
        play
    }

    fn phase_at_rest(round: &Round) -> Phase {
        match round.ticks() {
            0 => Phase::Ready,
            _ if round.is_over() => Phase::Over(Millis::MIN),
            _ => Phase::Paused,
        }
    }

    pub fn status(&self) -> Status {
        match self.phase {
            Phase::Ready => Status::Ready,
            Phase::Countdown(_) | Phase::Running => Status::Playing,
            Phase::Paused => Status::Paused,
            Phase::Over(_) => Status::Over,
        }
    }

    pub fn is_watched(&self) -> bool {
        !matches!(self.pilot, Pilot::Players)
    }

    pub fn is_flown(&self) -> bool {
        matches!(self.pilot, Pilot::Auto(_))
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.pilot, Pilot::Replay(_))
    }

    /// The round as far as it was played, even while a replay shows an earlier step.
    pub fn whole_round(&self) -> &Round {
        if let Pilot::Replay(whole) = &self.pilot { whole } else { &self.round }
    }

    /// The number that the countdown shows.
    pub fn count(&self) -> Option<u32> {
        if let Phase::Countdown(left) = self.phase { Some((left / COUNT_MILLIS).ceil() as u32) } else { None }
    }

    /// Where a snake goes next.
    pub fn next_dir(&self, player: usize) -> Dir {
        let heading = self.round.snakes().get(player).map_or(Dir::Right, |snake| snake.heading);
        let is_piloted = self.is_watched() || player >= self.round.settings().people();
        if is_piloted { self.piloted[player] } else { self.turns[player][0].unwrap_or(heading) }
    }

    /// How far the head has crossed its cell, from 0 to 1, if it is gliding. At rest it is in the middle.
    pub fn glide(&self) -> Option<f32> {
        let share = if self.from_rest { 0.5 + self.progress / 2.0 } else { self.progress };
        (self.phase == Phase::Running && self.haste <= 4).then_some(share as f32)
    }

    /// Queues a turn, unless it repeats or reverses the one before it.
    pub fn turn(&mut self, player: usize, dir: Dir) -> bool {
        let mut before = self.round.snakes()[player].heading;
        for turn in &mut self.turns[player] {
            let Some(queued) = *turn else {
                *turn = Some(dir).filter(|_| dir != before && dir != before.opposite());
                return turn.is_some();
            };
            before = queued;
        }
        false
    }

    /// Lets the ghost of an earlier round run along.
    pub fn race(&mut self, earlier: Box<Round>) {
        self.ghost.insert(Ghost::new(earlier)).keep_up(self.round.ticks());
    }

    /// Starts or resumes. Players who resume get a countdown.
    pub fn run(&mut self, now: Millis) {
        self.phase = match self.phase {
            Phase::Paused if !self.is_watched() => Phase::Countdown(3.0 * COUNT_MILLIS),
            Phase::Ready | Phase::Paused => Phase::Running,
            _ => return,
        };
        (self.progress, self.from_rest, self.last_frame) = (0.0, true, now);
    }

    pub fn pause(&mut self) {
        if self.status() == Status::Playing {
            self.phase = Phase::Paused;
        }
    }

    pub fn hasten(&mut self) {
        self.haste = if self.haste < MOST_HASTE { self.haste * 4 } else { 1 };
    }

    /// Returns whether the autopilot took over.
    pub fn start_autopilot(&mut self, now: Millis) -> bool {
        let Some(autopilot) = Autopilot::take_over(&self.round) else { return false };
        self.aided = true;
        self.hand_to(Pilot::Auto(Box::new(autopilot)), now);
        true
    }

    pub fn start_replay(&mut self, now: Millis) {
        self.stop_watching();
        let whole = self.show(Round::new(*self.round.settings()));
        self.hand_to(Pilot::Replay(whole), now);
    }

    /// Ends the autopilot's turn, or skips to a replay's end. The round waits for the players.
    pub fn stop_watching(&mut self) {
        match std::mem::replace(&mut self.pilot, Pilot::Players) {
            Pilot::Replay(whole) => _ = self.show(whole),
            Pilot::Auto(_) => self.given = self.round.ticks(),
            Pilot::Players => {}
        }
        (self.phase, self.haste, self.turns) = (Self::phase_at_rest(&self.round), 1, Default::default());
        self.ask_rival();
    }

    /// Puts another round on the board, and returns the one that was there.
    fn show(&mut self, round: Box<Round>) -> Box<Round> {
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(round.ticks());
        }
        std::mem::replace(&mut self.round, round)
    }

    fn hand_to(&mut self, pilot: Pilot, now: Millis) {
        (self.pilot, self.phase) = (pilot, Phase::Paused);
        self.run(now);
        self.ask_pilot(now);
    }

    /// Takes the steps that are due.
    pub fn advance(&mut self, now: Millis) {
        let elapsed = (now - self.last_frame).clamp(0.0, LONGEST_FRAME);
        self.last_frame = now;
        if let Phase::Countdown(left) = self.phase {
            self.phase = if left > elapsed { Phase::Countdown(left - elapsed) } else { Phase::Running };
            return;
        }
        self.progress += elapsed * f64::from(self.haste) / self.round.step_millis();
        while self.phase == Phase::Running && self.progress >= 1.0 {
            self.progress -= 1.0;
            self.step(now);
        }
    }

    fn step(&mut self, now: Millis) {
        self.round.step(&[self.next_dir(0), self.next_dir(1)]);
        self.from_rest = false;
        self.turns = self.turns.map(|[_, second, third]| [second, third, None]);
        for (snake, turns) in self.round.snakes().iter().zip(&mut self.turns) {
            // They were meant for a head that is now the tail.
            if snake.ate && self.round.settings().twists.contains(Twist::Swap) {
                *turns = Turns::default();
            }
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.keep_up(self.round.ticks());
        }
        if self.round.is_over() { self.end(now) } else { self.ask_pilot(now) }
    }

    /// Learns the next move a step ahead, so that the head can be drawn on its way there.
    fn ask_pilot(&mut self, now: Millis) {
        match &mut self.pilot {
            Pilot::Players => self.ask_rival(),
            Pilot::Auto(autopilot) => match autopilot.steer(&self.round) {
                Some(dir) => self.piloted[0] = dir,
                None => self.end(now),
            },
            Pilot::Replay(whole) => match whole.moves_after(self.round.ticks()) {
                Some(dirs) => self.piloted = dirs,
                None => self.stop_watching(),
            },
        }
    }

    /// It makes up its mind from the round alone, so it can't answer a turn that the player has only queued.
    fn ask_rival(&mut self) {
        if let Some(strength) = self.round.settings().rival {
            self.piloted[1] = Rival::of_strength(strength).steer(&self.round, 1);
        }
    }

    fn end(&mut self, now: Millis) {
        self.stop_watching();
        self.phase = Phase::Over(now);
    }
}
