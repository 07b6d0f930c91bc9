//! The page's side of the engine. It has one job at a time, which follows from the game as it
//! stands; so an answer to a position that is gone never comes.

use super::manners::{self, HOPELESS_MOVES, LEAST_REPLY_MS};
use super::review::Review;
use super::session::Session;
use super::shown_lines::ShownLines;
use super::text;
use crate::chess::rules::San;
use crate::chess::rules::record::NodeId;
use crate::chess::rules::{Move, Position};
use crate::chess::ui::engine_request::request;
use crate::chess::ui::notation::Notation;
use crate::chess::ui::table::Advice;
use crate::chess::worker;
use crate::chess::worker::{Analysis, Task};
use crate::game::{Context, Effect, Millis};

/// With less on its clock the computer can't afford to pause, and with twice that only briefly.
const HURRY_MS: u32 = 30_000;

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Move,
    Hint,
    Evaluation,
    Review,
}

#[derive(Default)]
pub(super) struct Analyst {
    pub review: Option<Review>,
    /// The same, unseen, of a finished game against the computer: the result card has its accuracy.
    pub appraisal: Option<Review>,
    /// The latest job, and the position that it is about.
    job: Option<(Job, NodeId)>,
    busy: bool,
    /// The computer's move, held until `due`.
    answer: Option<Move>,
    due: Millis,
    /// For how many of its moves in a row the computer has been lost.
    hopeless_moves: u32,
    /// The position for which a hint was asked, and the hint.
    hint: Option<(NodeId, Option<Move>)>,
    evaluation: Option<(NodeId, Analysis)>,
    pub shown_lines: ShownLines,
}

impl Analyst {
    pub fn ask_for_hint(&mut self, session: &Session) {
        if self.hint.is_none() && session.table.can_move() {
            self.hint = Some((session.table.shown(), None));
        }
    }

    pub fn stop(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.busy) {
            cx.request(Effect::StopThinking);
        }
        (self.job, self.answer) = (None, None);
    }

    /// Starts or stops the worker, so that it does what is wanted now.
    pub fn attend(&mut self, session: &Session, evaluates: bool, cx: &mut Context) {
        let (record, shown) = (session.table.record(), session.table.shown());
        self.hint.take_if(|hint| hint.0 != shown);
        self.review.take_if(|review| !session.can_review() || review.end() != record.end());
        let is_appraised = cx.assist && session.computer.is_some() && session.is_own && session.can_review();
        self.appraisal.take_if(|review| !is_appraised || review.end() != record.end());
        if is_appraised && self.review.is_none() {
            self.appraisal.get_or_insert_with(|| Review::new(record));
        }
        // The card's accuracy waits while the player looks back with the evaluation on.
        let appraisal = self.appraisal.as_ref().filter(|_| !evaluates || shown == record.end());
        let computer = session.computer_to_move().filter(|_| !session.paused);
        let (job, node, task) = if let Some(computer) = computer {
            let clock = session.clock.map(|clock| worker::Clock {
                remaining_ms: clock.face(computer.color, cx.now).left_ms,
                increment_ms: clock.control.increment_ms,
            });
            (Job::Move, record.end(), Task::Play { level: computer.level, seed: computer.seed, clock })
        } else if matches!(self.hint, Some((_, None))) {
            (Job::Hint, shown, Task::Hint)
        } else if let Some(last) = self.review.as_ref().or(appraisal).and_then(Review::last_unjudged) {
            // A review goes backwards, so one that was interrupted goes on from where it got to.
            if self.busy && matches!(self.job, Some((Job::Review, _))) {
                return;
            }
            (Job::Review, last, Task::Review)
        } else if evaluates {
            (Job::Evaluation, shown, Task::Analyse)
        } else {
            return self.stop(cx);
        };
        if self.job != Some((job, node)) {
            let hurries =
                matches!(task, Task::Play { clock: Some(clock), .. } if clock.remaining_ms < HURRY_MS);
            self.due = cx.now + if hurries { 0.0 } else { LEAST_REPLY_MS };
            (self.job, self.busy, self.answer) = (Some((job, node)), true, None);
            cx.think(request(record, node, task).encode());
        }
    }

    pub fn hear(&mut self, text: &str, done: bool, session: &mut Session, cx: &mut Context) {
        let Some((job, node)) = self.job.filter(|_| self.busy) else { return };
        self.busy = !done;
        let Some(reply) = Analysis::decode(text) else { return };
        let best = |position: &Position| reply.best().filter(|&mv| done && position.is_legal(mv));
        match job {
            Job::Move => {
                let (record, position) = (session.table.record(), session.table.record().position(node));
                self.answer = best(&position);
                if self.answer.is_some() {
                    let has_time = session
                        .clock
                        .is_none_or(|clock| clock.face(position.turn(), cx.now).left_ms >= 2 * HURRY_MS);
                    self.due += if has_time { manners::pause_ms(record, &position, &reply) } else { 0.0 };
                    let is_hopeless = manners::is_hopeless(record, &position, reply.score);
                    self.hopeless_moves = if is_hopeless { self.hopeless_moves + 1 } else { 0 };
                }
                session.outlook = if done { Some(reply.score.white_share()) } else { session.outlook };
            }
            Job::Hint => {
                self.hint = Some((node, best(session.table.position())));
                if done {
                    cx.announce(self.remark(session, false, Notation::of(cx)).unwrap_or_default());
                }
            }
            Job::Evaluation => {
                if self.evaluation_of(node).is_none() {
                    self.shown_lines = ShownLines::default();
                }
                self.shown_lines.note(&reply, cx.now);
                self.evaluation = Some((node, reply));
            }
            Job::Review => {
                if let Some(review) = &mut self.review {
                    review.note_aloud(&reply, session.table.record(), cx);
                } else if let Some(appraisal) = &mut self.appraisal {
                    appraisal.note(&reply, session.table.record());
                }
            }
        }
    }

    /// The worker died. The job is not tried again until something changes.
    pub fn give_up(&mut self) {
        (self.busy, self.hint, self.review) = (false, None, None);
    }

    /// When the computer's move is to be played, once it is known.
    pub fn due(&self) -> Option<Millis> {
        self.answer.map(|_| self.due)
    }

    /// Whether the computer resigns in place of its answer. If that is taken back, it plays on.
    pub fn resigns(&self) -> bool {
        self.hopeless_moves == HOPELESS_MOVES
    }

    pub fn take_answer(&mut self, now: Millis) -> Option<Move> {
        self.answer.take_if(|_| now >= self.due)
    }

    pub fn evaluation_of(&self, node: NodeId) -> Option<&Analysis> {
        self.evaluation.as_ref().filter(|evaluation| evaluation.0 == node).map(|evaluation| &evaluation.1)
    }

    /// What to draw on and around the board.
    pub fn advice(&self, session: &Session, evaluates: bool) -> Advice {
        let shown = session.table.shown();
        let mut advice = self.review.as_ref().map(|review| review.advice(shown)).unwrap_or_default();
        if evaluates {
            // Until the new position is judged, the bar stays where it was.
            let latest = self.evaluation.as_ref().map(|evaluation| evaluation.1.score.white_share());
            advice.gauge = latest.or(advice.gauge).or(Some(500));
            advice.arrow = advice.arrow.or(self.evaluation_of(shown).and_then(Analysis::best));
        }
        advice.arrow = self.hint.and_then(|hint| hint.1).or(advice.arrow);
        advice
    }

    /// Whether [`Self::remark`] only repeats the best line.
    pub fn quotes_best_line(&self, session: &Session) -> bool {
        self.hint.is_none() && self.evaluation_of(session.table.shown()).is_some()
    }

    /// What to say above the board.
    pub fn remark(&self, session: &Session, evaluates: bool, notation: Notation) -> Option<String> {
        let (table, position) = (&session.table, session.table.position());
        let evaluation = || {
            let reply = self.evaluation_of(table.shown()).filter(|_| evaluates)?;
            Some(format!("{} · {}", reply.score, notation.line(position, &reply.line)))
        };
        match self.hint {
            Some((_, Some(mv))) => {
                Some(text::TRY.with(&[&notation.spell(San::of(position, mv).as_str()), &mv.from, &mv.to]))
            }
            Some((_, None)) => Some(text::THINKING.into()),
            None if self
                .review
                .as_ref()
                .is_some_and(|review| review.advice(table.shown()).arrow.is_some()) =>
            {
                None
            }
            None => evaluation().or_else(|| session.computer_to_move().map(|_| text::THINKING.into())),
        }
    }
}
