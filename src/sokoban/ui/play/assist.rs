//! Hints, solving and improving, for which the solver thinks in the worker.

use super::state::{Assist, Play, Wish};
use crate::game::{Context, Dir, Effect};
use crate::sokoban::advice::path;
use crate::sokoban::rules::level::{Cell, Position};
use crate::sokoban::rules::lurd;
use crate::sokoban::rules::step;
use crate::sokoban::rules::step::Move;
use crate::sokoban::saves::bests::Score;
use crate::sokoban::ui::command::Command;
use crate::sokoban::ui::text;
use crate::sokoban::worker::{Answer, Request, Rescue};

const HINT_SECONDS: u32 = 15;
const SOLVE_SECONDS: u32 = 30;
const IMPROVE_SECONDS: u32 = 5;

impl Assist {
    pub fn is_thinking(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn has_proved_loss(&self) -> bool {
        self.proved_lost
    }

    pub fn stop(&mut self, cx: &mut Context) {
        if self.waiting.take().is_some() {
            cx.request(Effect::StopThinking);
        }
        self.remark.clear();
    }

    /// Drops what was said or asked of the earlier position. A mere walk keeps a hint or a verdict.
    pub fn position_changed(&mut self, boxes_moved: bool, cx: &mut Context) {
        self.stop(cx);
        if boxes_moved {
            *self = Self { plan: self.plan.take(), ..Self::default() };
        }
    }
}

impl Play {
    pub(super) fn ask_for_help(&mut self, command: &Command, cx: &mut Context) {
        self.pause(cx);
        let wish = match (command, self.is_won()) {
            _ if self.history.is_reverse() => return,
            (Command::Hint, false) => Wish::Hint,
            (Command::Solve, false) => Wish::Solve,
            (Command::Improve, true) => Wish::Improve,
            _ => return,
        };
        if let Some(shorter) = self.assist.shorter.take() {
            return self.watch(&shorter, false, cx);
        }
        if self.assist.waiting == Some(wish) || self.grant(wish, cx) {
            return;
        }
        let (level, moves) = (self.level().clone(), self.lurd());
        let request = match wish {
            Wish::Hint => Request::Solve { level, moves, seconds: HINT_SECONDS },
            Wish::Solve => Request::Solve { level, moves, seconds: SOLVE_SECONDS },
            Wish::Improve => Request::Improve { level, moves, seconds: IMPROVE_SECONDS },
        };
        cx.think(request.encode());
        self.assist.waiting = Some(wish);
        self.remark(text::THINKING.with(&[&0]), cx);
    }

    /// Shows the next push, makes one that is shown already, or plays them all, if the plan has them.
    fn grant(&mut self, wish: Wish, cx: &mut Context) -> bool {
        let Some(rest) = self.rest_of_plan().filter(|_| wish != Wish::Improve) else { return false };
        self.assist.stop(cx);
        self.history.mark_helped();
        (self.watching, self.is_own) = (false, true);
        if wish == Wish::Solve {
            if self.has_much_to_redo() {
                cx.begin();
            }
            self.glide = Default::default();
            self.history.queue(&rest);
            self.settle(false, cx);
            self.start_playback(cx);
        } else if let Some(moves) = self.hinted_moves() {
            self.make(&moves, cx);
        } else {
            self.settle(false, cx);
            self.assist.shows_hint = true;
            if let Some((cell, _)) = self.hinted_push() {
                self.glide = Default::default();
                self.camera.follow(self.camera.orientation.point(cell), cx);
            }
            cx.announce(self.hint_words().unwrap_or_default());
        }
        true
    }

    pub(super) fn hear(&mut self, answer: &str, cx: &mut Context) {
        let Some(wish) = self.assist.waiting.take() else { return };
        match Answer::decode(answer) {
            Some(Answer::Progress { positions, .. }) => {
                self.assist.waiting = Some(wish);
                self.assist.remark = text::THINKING.with(&[&positions]);
            }
            Some(Answer::Solved { moves, .. }) => {
                self.adopt_plan(self.history.position().clone(), &moves);
                if !self.grant(wish, cx) {
                    self.remark(text::NOT_FOUND.into(), cx);
                }
            }
            Some(Answer::Lost { back }) => {
                (self.assist.proved_lost, self.assist.rescue) = (true, back);
                self.assist.remark.clear();
                cx.announce(self.warning(cx).unwrap_or(text::LOST));
            }
            Some(Answer::Improved { moves, fewest_pushes }) => {
                let moves = lurd::replay(self.level(), &moves).map(|replay| replay.moves).unwrap_or_default();
                let score = Score::of(&moves);
                let is_shorter = !moves.is_empty() && score != Score::of(self.history.played());
                let verdict = if is_shorter { text::IMPROVED } else { text::NOT_IMPROVED };
                let proof = if fewest_pushes { text::FEWEST.get() } else { "" };
                self.remark([&verdict.with(&[&score.moves, &score.pushes]), " ", proof].concat(), cx);
                self.assist.shorter = is_shorter.then_some(moves);
            }
            _ => self.remark(text::NOT_FOUND.into(), cx),
        }
    }

    fn remark(&mut self, remark: String, cx: &mut Context) {
        cx.announce(remark.as_str());
        self.assist.remark = remark;
    }

    fn adopt_plan(&mut self, from: Position, moves: &str) {
        let replay = lurd::replay(&self.level().starting_at(&from), moves).ok();
        self.assist.plan = replay.map(|replay| (from, replay.moves));
    }

    /// How many moves to keep so that the game can be won, if the solver has said.
    pub(super) fn take_rescue(&mut self) -> Option<usize> {
        let Rescue { keep, moves } = self.assist.rescue.take()?;
        let keep = keep.min(self.history.played().len());
        self.adopt_plan(self.history.position_at(keep), &moves);
        self.history.mark_helped();
        Some(keep)
    }

    /// The moves that win from the present position, if the plan passes through it.
    fn rest_of_plan(&self) -> Option<Vec<Move>> {
        let (level, present) = (self.level(), self.history.position());
        let (start, moves) = self.assist.plan.as_ref()?;
        let (mut position, mut rest) = (start.clone(), None);
        for (index, step) in moves.iter().enumerate() {
            if step.push
                && position.boxes == present.boxes
                && let Some(approach) = path::walk(level, present, position.keeper)
            {
                rest = Some([&approach, &moves[index..]].concat());
            }
            step::step(level, &mut position, step.dir);
        }
        rest
    }

    /// The walk to the hint that is shown, and its push.
    fn hinted_moves(&self) -> Option<Vec<Move>> {
        let mut moves = self.assist.shows_hint.then(|| self.rest_of_plan())??;
        moves.truncate(moves.iter().position(|step| step.push)? + 1);
        Some(moves)
    }

    pub(super) fn hinted_push(&self) -> Option<(Cell, Dir)> {
        let (level, moves) = (self.level(), self.hinted_moves()?);
        let cell =
            moves.iter().fold(self.history.position().keeper, |at, step| level.neighbour(at, step.dir));
        Some((cell, moves.last()?.dir))
    }

    pub(super) fn hint_lurd(&self) -> Option<String> {
        Some(lurd::write(&self.hinted_moves()?))
    }

    pub(super) fn hint_words(&self) -> Option<String> {
        let (cell, dir) = self.hinted_push()?;
        Some(text::PUSH_THIS.with(&[&self.camera.orientation.place(cell), &self.direction(dir)]))
    }
}
