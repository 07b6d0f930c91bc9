//! What becomes of the solver's move: the author's word on it, the engine's, and the refutation.

use super::attempt::{Attempt, Hint, LONGEST_EXPLANATION, Phase, Tone};
use super::text;
use crate::chess::format::prose;
use crate::chess::puzzle::{Aim, Opinion};
use crate::chess::rules::record::{NodeId, Notes};
use crate::chess::rules::{Move, Position};
use crate::chess::ui::engine_request::request;
use crate::chess::ui::notation::Notation;
use crate::chess::ui::table::{BAD_MOVE, GOOD_MOVE, INTERESTING_MOVE};
use crate::chess::ui::text::role;
use crate::chess::worker::{Analysis, Chances, Level, Merit, Score, Task};
use crate::game::{Context, Effect, Millis, Note, Wave, append, excerpt};

const WRONG: &[Note] = &[Note::slide(Wave::Triangle, 220, 150, 180)];
/// The pause before each move of a refutation, and before it is taken back.
const STEP_MS: Millis = 650.0;
const LINGER_MS: Millis = 1200.0;
/// An engine that takes longer has not come.
const PATIENCE_MS: Millis = 10_000.0;
/// How many moves of both sides are shown of the author's refutation, and of the engine's.
const AUTHORS_PLIES: usize = 7;
const ENGINES_PLIES: usize = 3;
/// How many of the solution's moves the engine is shown.
const SOLUTION_PLIES: usize = 7;
/// After so many moves of both sides, a draw that still stands has been held.
const HELD_PLIES: usize = 40;

impl Attempt {
    /// Plays the solver's move, which is legal where the exercise stands.
    pub fn try_move(&mut self, tried: Move, cx: &mut Context) {
        let opinion = self.exercise.opinion(self.reached, tried);
        self.table.play(tried, cx);
        match opinion {
            _ if self.table.position().is_checkmate() => self.accept(&[tried], cx),
            Opinion::Right(_) => self.accept(&[tried], cx),
            Opinion::Wrong(node) if self.exercise.record.next(node).is_some() => {
                self.refute(tried, &[], None, cx)
            }
            _ => self.ask_engine(tried, cx),
        }
    }

    fn accept(&mut self, line: &[Move], cx: &mut Context) {
        let remark = text::RIGHT.with(&[&self.spell(line[0], cx)]);
        let Some(&node) = self.exercise.graft(self.reached, line).first() else { return };
        self.remark = Default::default();
        self.reach(node, cx);
        if !self.exercise.is_ending {
            self.glyph = (!self.table.shows_an_ending()).then_some(GOOD_MOVE);
            if self.exercise.line_from(node).len() > 1 && !self.is_over() {
                self.say(Tone::Good, remark, cx);
            }
        }
    }

    fn ask_engine(&mut self, tried: Move, cx: &mut Context) {
        let mate_within = self.exercise.mate_allowance(self.reached).map_or(0, |moves| moves as u32 - 1);
        let mut solution = self.exercise.moves(&self.exercise.line_from(self.reached));
        solution.truncate(if self.exercise.is_ending { 0 } else { SOLUTION_PLIES });
        let task = Task::Judge { tried, solution: solution.len(), mate_within };
        let mut question = request(&self.exercise.record, self.reached, task);
        question.moves.append(&mut solution);
        cx.think(question.encode());
        self.phase = Phase::Judging { tried, benchmark: None, until: cx.now + PATIENCE_MS };
        self.hint = Hint::default();
        self.remark =
            (Tone::Plain, if self.exercise.is_ending { String::new() } else { text::CHECKING.into() });
    }

    pub fn ask_computer(&mut self, cx: &mut Context) {
        let task = Task::Play { level: self.opponent, seed: cx.random_seed(), clock: None };
        cx.think(request(&self.exercise.record, self.reached, task).encode());
        self.phase = Phase::Thinking;
    }

    /// The author's move in the position that is reached.
    fn next_move(&self) -> Option<Move> {
        self.exercise.record.move_to(self.exercise.next(self.reached)?)
    }

    /// The move that the hint has named in full.
    pub fn hinted_move(&self) -> Option<Move> {
        self.hint.mv.filter(|_| self.hint.steps > 1)
    }

    /// The piece, at the next step its move, and then it is played.
    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        self.table.return_to_end();
        if let Some(mv) = self.hinted_move() {
            return self.try_move(mv, cx);
        }
        self.hint.steps = (self.hint.steps + 1).min(2);
        if !self.exercise.is_ending {
            self.hint.mv = self.next_move();
        } else if self.hint.steps == 1 && self.hint.mv.is_none() {
            cx.think(request(&self.exercise.record, self.reached, Task::Hint).encode());
            self.remark = (Tone::Plain, text::CHECKING.into());
        }
        self.give_hint(cx);
    }

    fn give_hint(&mut self, cx: &mut Context) {
        let Hint { steps, mv: Some(mv) } = self.hint else { return };
        let words = match self.exercise.record.position(self.reached).role_at(mv.from) {
            Some(piece) if steps == 1 => text::HINT_PIECE.with(&[&role(piece), &mv.from]),
            _ => text::HINT_MOVE.with(&[&self.spell(mv, cx), &mv.from, &mv.to]),
        };
        self.mark.is_helped = true;
        self.say(Tone::Plain, words, cx);
    }

    pub fn hear(&mut self, text: &str, is_done: bool, cx: &mut Context) {
        let Some(reply) = Analysis::decode(text) else { return self.do_without_engine(cx) };
        let best =
            reply.best().filter(|&mv| is_done && self.exercise.record.position(self.reached).is_legal(mv));
        match &mut self.phase {
            Phase::Judging { benchmark, .. } if !is_done => *benchmark = Some(reply.score),
            &mut Phase::Judging { tried, benchmark, .. } => {
                self.table.return_to_end();
                let chances =
                    Chances::new(self.exercise.solver, benchmark.unwrap_or(reply.score), reply.score);
                if self.exercise.is_ending {
                    self.judge_in_ending(tried, &reply.line, chances, cx);
                } else {
                    self.judge(tried, &reply, chances, cx);
                }
            }
            Phase::Thinking => best.into_iter().for_each(|mv| self.reply(mv, cx)),
            Phase::Solving if self.hint.steps > 0 => {
                self.hint.mv = best;
                self.give_hint(cx);
            }
            _ => {}
        }
    }

    fn judge(&mut self, tried: Move, reply: &Analysis, chances: Chances, cx: &mut Context) {
        let allowance = self.exercise.mate_allowance(self.reached);
        let is_blamed = matches!(self.exercise.opinion(self.reached, tried), Opinion::Wrong(_));
        let mates_in_time = matches!(reply.score, Score::Mate { winner, moves }
            if winner == self.exercise.solver && allowance.is_some_and(|allowed| (moves as usize) < allowed));
        let row = match chances.merit() {
            _ if mates_in_time => return self.accept(&[&[tried], &reply.line[..]].concat(), cx),
            merit if is_blamed || merit == Merit::Worse => {
                return self.refute(tried, &reply.line, Some(chances), cx);
            }
            _ if self.exercise.aim == Aim::Improve => return self.accept(&[tried], cx),
            Merit::WinsToo if allowance.is_some() => text::WINS_SLOWER,
            Merit::WinsToo => text::WINS_TOO,
            _ => text::AS_GOOD,
        };
        let mut remark = row.with(&[&self.spell(tried, cx)]);
        append(&mut remark, " ", &explanation(&self.authors_line(tried)));
        self.glyph = Some(INTERESTING_MOVE);
        self.say(Tone::Plain, remark, cx);
        self.phase = Phase::Refuting { rest: Vec::new(), began: cx.now, due: cx.now + LINGER_MS };
    }

    fn judge_in_ending(&mut self, tried: Move, answer: &[Move], chances: Chances, cx: &mut Context) {
        let is_for_win = self.exercise.aim == Aim::Win;
        let is_thrown_away = if is_for_win { chances.throws_win() } else { chances.throws_draw() };
        if is_thrown_away {
            return self.refute(tried, answer, Some(chances), cx);
        }
        let is_held =
            !is_for_win && chances.holds() && self.exercise.record.ply(self.reached) + 2 >= HELD_PLIES;
        // The judge's own answer is as good as the strongest level's, and saves a second wait.
        let reply = answer.first().filter(|_| self.opponent == Level::STRONGEST && !is_held);
        self.accept(&[tried].into_iter().chain(reply.copied()).collect::<Vec<_>>(), cx);
        if is_held && !self.is_over() {
            cx.request(Effect::StopThinking);
            self.solve(cx);
            self.remark = (Tone::Good, text::HELD.into());
        } else if is_for_win && chances.had_no_lead() && !self.is_over() {
            self.say(Tone::Plain, text::NO_WIN.into(), cx);
        }
    }

    /// The variation that starts with this move, with its notes.
    fn authors_line(&self, tried: Move) -> Vec<(Move, Notes)> {
        let record = &self.exercise.record;
        let first = match self.exercise.opinion(self.reached, tried) {
            Opinion::Wrong(node) | Opinion::Unsaid(Some(node)) => Some(node),
            _ => None,
        };
        let with_notes = |node: NodeId| Some((record.move_to(node)?, record.notes(node).clone()));
        std::iter::successors(first, |&node| record.next(node)).map_while(with_notes).collect()
    }

    /// Counts a mistake, and shows the author's answer to it or else the engine's.
    fn refute(&mut self, tried: Move, engines: &[Move], chances: Option<Chances>, cx: &mut Context) {
        let (mut line, position) = (self.authors_line(tried), *self.table.position());
        let (explanation, is_authors) = (explanation(&line), line.len() > 1);
        if !line.is_empty() {
            self.table.set_notes(line.remove(0).1);
        }
        line.truncate(AUTHORS_PLIES);
        if !is_authors {
            line = telling_part(position, engines).iter().map(|&mv| (mv, Notes::default())).collect();
        }
        let moves: Vec<_> = line.iter().map(|step| step.0).collect();
        let (played, answer) = (self.spell(tried, cx), Notation::of(cx).line(&position, &moves));
        let mut remark = match self.exercise.aim {
            _ if !position.has_moves() => text::STALEMATES,
            Aim::Win if self.exercise.is_ending => text::THROWS_WIN,
            _ if self.exercise.is_ending => text::THROWS_DRAW,
            _ if line.is_empty() => text::FAILS,
            _ if is_authors || chances.is_some_and(Chances::is_losing) => text::FAILS_TO,
            _ => text::LETS_GO,
        }
        .with(&[&played, &answer]);
        if self.exercise.is_ending && !line.is_empty() {
            append(&mut remark, " ", &text::ANSWER_IS.with(&[&answer]));
        }
        let invites = explanation.is_empty() && !self.has_one_try;
        append(&mut remark, " ", if invites { text::TRY_AGAIN.get() } else { &explanation });
        (self.glyph, self.mark.mistakes) = (Some(BAD_MOVE), self.mark.mistakes.saturating_add(1));
        cx.sound(WRONG);
        cx.vibrate(30);
        self.say(Tone::Bad, remark, cx);
        line.reverse();
        let due = cx.now + if line.is_empty() { LINGER_MS } else { STEP_MS };
        self.phase = Phase::Refuting { rest: line, began: cx.now, due };
    }

    /// The author's word still counts. Nothing else can be called a mistake.
    pub fn do_without_engine(&mut self, cx: &mut Context) {
        match self.phase {
            Phase::Judging { tried, .. } => {
                cx.request(Effect::StopThinking);
                self.table.return_to_end();
                if self.authors_line(tried).is_empty() {
                    self.say(Tone::Plain, text::UNJUDGED.with(&[&self.spell(tried, cx)]), cx);
                    self.take_back(cx);
                } else {
                    self.refute(tried, &[], None, cx);
                }
            }
            Phase::Thinking => self.retry(cx),
            Phase::Solving if self.hint.mv.is_none() => (self.hint, self.remark) = Default::default(),
            _ => {}
        }
    }

    fn take_back(&mut self, cx: &mut Context) {
        self.show_earned(cx.now);
        self.phase = Phase::Solving;
    }

    /// Does what is due now.
    pub fn wake(&mut self, cx: &mut Context) {
        match &mut self.phase {
            Phase::Judging { .. } => self.do_without_engine(cx),
            Phase::Refuting { rest, due, .. } if !rest.is_empty() => {
                *due = cx.now + if rest.len() == 1 { LINGER_MS } else { STEP_MS };
                let Some((mv, notes)) = rest.pop() else { return };
                // The remark has said these moves, and must not be cut off.
                let heard = cx.effects.len();
                self.table.return_to_end();
                self.table.play(mv, cx);
                self.table.set_notes(notes);
                let sounds: Vec<_> =
                    cx.effects.drain(heard..).filter(|effect| matches!(effect, Effect::Sound(_))).collect();
                cx.effects.extend(sounds);
            }
            _ => _ = self.hurry(cx),
        }
    }

    /// Skips to where the solver may move again, if only a pause is in the way. Tells whether it did.
    pub fn hurry(&mut self, cx: &mut Context) -> bool {
        match self.phase {
            Phase::Refuting { .. } => self.take_back(cx),
            Phase::Replying { .. } => self.next_move().into_iter().for_each(|mv| self.reply(mv, cx)),
            _ => return false,
        }
        true
    }
}

/// All that the author says along a variation.
fn explanation(line: &[(Move, Notes)]) -> String {
    let mut words = String::new();
    for comments in line.iter().flat_map(|(_, notes)| [&notes.before, &notes.comments]) {
        append(&mut words, " ", &prose(comments));
    }
    excerpt(&words, LONGEST_EXPLANATION)
}

/// The start of the engine's line: its first move, and on to each further capture or check of a forcing sequence.
fn telling_part(mut position: Position, line: &[Move]) -> &[Move] {
    let mut length = 0;
    for (ply, &mv) in line.iter().enumerate().take(ENGINES_PLIES) {
        let Some(after) = position.try_play(mv) else { break };
        let is_forcing = position.captured(mv).is_some() || after.in_check();
        if ply > 0 && !is_forcing && !position.in_check() {
            break;
        }
        if ply.is_multiple_of(2) {
            length = ply + 1;
        }
        position = after;
    }
    &line[..length]
}
