//! Making and undoing moves, and all that follows from them.

use super::state::{Assist, Glide, Grip, Play, Playback, Win};
use crate::game::{Context, Dir, Effect, Env, Note, Outcome, State, Status, Text, Wave};
use crate::sokoban::rules::history::{Credit, History};
use crate::sokoban::rules::level::Level;
use crate::sokoban::rules::lurd;
use crate::sokoban::rules::lurd::MoveError;
use crate::sokoban::rules::sketch::Square;
use crate::sokoban::rules::step::Move;
use crate::sokoban::saves::kept::LevelInPlay;
use crate::sokoban::ui::camera::Camera;
use crate::sokoban::ui::{squares, text};

const STEP_SOUND: &[Note] = &[Note::slide(Wave::Sine, 190, 150, 25)];
const PUSH_SOUND: &[Note] = &[Note::slide(Wave::Triangle, 140, 90, 70)];
const GOAL_SOUND: &[Note] = &[Note::tone(587, 50), Note::tone(880, 90)];
const BLOCKED_SOUND: &[Note] = &[Note::slide(Wave::Sine, 110, 80, 50)];
const STUCK_SOUND: &[Note] = &[Note::tone(294, 80), Note::tone(220, 140)];

/// Dropping more undone moves than this starts another attempt, and the first stays kept.
const MOST_MOVES_DROPPED: usize = 20;

impl Play {
    pub fn new(LevelInPlay { set, index, history, other, is_own }: LevelInPlay, env: &Env) -> Box<Self> {
        let level = history.level();
        let mut play = Box::new(Self {
            camera: Camera::new(level.width(), level.height()),
            win: history.is_won().then(Win::default),
            set,
            index,
            history,
            other,
            is_own,
            watching: false,
            unwatched: None,
            grip: Grip::default(),
            picked: None,
            glide: Glide::default(),
            playback: None,
            bumped: None,
            lost: None,
            assist: Assist::default(),
        });
        play.look_for_deadlock();
        play.camera.orient(env);
        play
    }

    pub fn level(&self) -> &Level {
        self.history.level()
    }

    pub fn number(&self) -> usize {
        self.set.number(self.index)
    }

    pub fn lurd(&self) -> String {
        self.history.lurd()
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn is_won(&self) -> bool {
        self.win.is_some()
    }

    pub fn state(&self, env: &Env) -> State {
        let moves = self.history.played().len();
        let status = match self.playback {
            _ if self.is_won() => Status::Over,
            Some(Playback::Paused) => Status::Paused,
            None if moves == 0 => Status::Ready,
            _ => Status::Playing,
        };
        let fields = vec![
            ("board", self.level().rows(self.history.position()).into_iter().collect()),
            ("moves", moves.into()),
            ("pushes", self.history.pushes().into()),
            ("lurd", self.lurd().into()),
            ("deadlock", self.is_lost().into()),
            ("level", self.number().into()),
            ("title", self.set.level_name(self.index).into()),
            ("helped", (self.history.credit() == Credit::Helped).into()),
            ("thinking", self.assist.is_thinking().into()),
            ("hint", self.hint_lurd().into()),
            ("editing", false.into()),
            ("reverse", self.history.is_reverse().into()),
            ("turned", self.camera.orientation.is_turned.into()),
        ];
        State { status, score: moves as i32, layout: self.camera.layout(env), fields }
    }

    pub fn outcome(&self) -> Outcome {
        let is_helped = self.history.credit() != Credit::Own;
        Outcome { won: Some(true), is_helped, place: Some(("level", self.number())) }
    }

    /// Stops the replay and the thinking, as something else comes into sight.
    pub fn rest(&mut self, cx: &mut Context) {
        self.pause(cx);
        self.assist.stop(cx);
        self.grip = Grip::default();
    }

    /// Plays pasted moves from the start or, failing that, from the present position.
    pub fn paste(&mut self, moves: &str, cx: &mut Context) -> Result<(), MoveError> {
        let read = |text: &str, credit| History::of_moves(self.level(), text, credit);
        let from_here = |fault| read(&(self.lurd() + moves), self.history.credit()).map_err(|_| fault);
        let game = read(moves, Credit::Own).or_else(from_here)?;
        self.go_to_end_of(&game, cx);
        Ok(())
    }

    /// Puts another game of this level on the board. Undo at its start returns to the one that was there.
    pub fn go_to_end_of(&mut self, game: &History, cx: &mut Context) {
        (self.watching, self.is_own) = (false, true);
        self.load(game.played(), game.is_reverse(), game.credit(), cx);
        self.jump(cx, &|history| history.seek(usize::MAX));
    }

    /// Replays a solution that is not this game's. Undo at its start returns to the game.
    pub fn watch(&mut self, moves: &[Move], is_reverse: bool, cx: &mut Context) {
        if !self.watching {
            self.unwatched = Some((self.history.clone(), self.other.clone(), self.is_own));
        }
        (self.watching, self.is_own) = (true, false);
        self.load(moves, is_reverse, Credit::Borrowed, cx);
        self.start_playback(cx);
    }

    pub(super) fn stop_watching(&mut self, cx: &mut Context) {
        if let Some(before) = self.unwatched.take().filter(|_| self.watching) {
            ((self.history, self.other, self.is_own), self.watching, self.playback) = (before, false, None);
            self.win = self.history.is_won().then(Win::default);
            self.jump(cx, &|_| {});
        }
    }

    pub(super) fn load(&mut self, moves: &[Move], is_reverse: bool, credit: Credit, cx: &mut Context) {
        cx.begin();
        self.playback = None;
        self.face(is_reverse);
        self.jump(cx, &|history| history.load(moves, credit));
    }

    pub(super) fn has_much_to_redo(&self) -> bool {
        self.history.moves().len() - self.history.played().len() > MOST_MOVES_DROPPED
    }

    /// Makes the player's moves as one step. Returns whether any was allowed.
    pub(super) fn make(&mut self, moves: &[Move], cx: &mut Context) -> bool {
        let before = self.history.played().len();
        let (shown, is_new_attempt) = (self.shown(cx).min(before as f32), self.has_much_to_redo());
        if self.history.play_moves(moves) == 0 {
            self.bump(moves.first().map(|step| step.dir), cx);
            return false;
        }
        if is_new_attempt {
            cx.begin();
        }
        (self.playback, self.watching, self.is_own) = (None, false, true);
        self.start_glide(shown, cx);
        let has_pushed = self.history.played()[before..].iter().any(|step| step.push);
        for made in self.history.played()[before..].chunks(1).filter(|_| !self.history.is_reverse()) {
            cx.request(Effect::Moved(lurd::write(made)));
        }
        self.report_step(cx);
        self.settle(has_pushed, cx);
        true
    }

    pub(super) fn bump(&mut self, dir: Option<Dir>, cx: &mut Context) {
        if !self.is_won() {
            self.bumped = dir;
            cx.sound(BLOCKED_SOUND);
            cx.announce(text::BLOCKED);
        }
    }

    /// Moves along the history, gliding.
    pub(super) fn travel(&mut self, cx: &mut Context, change: &dyn Fn(&mut History)) {
        let (shown, before) = (self.shown(cx), self.history.played().len());
        change(&mut self.history);
        let after = self.history.played().len();
        self.start_glide(shown, cx);
        if self.playback.is_some() {
            self.playback = Some(Playback::Paused);
        }
        self.report_step(cx);
        let between = &self.history.moves()[before.min(after)..before.max(after)];
        self.settle(between.iter().any(|step| step.push), cx);
    }

    /// Changes the history in any way, and shows the result at once.
    pub(super) fn jump(&mut self, cx: &mut Context, change: &dyn Fn(&mut History)) {
        change(&mut self.history);
        (self.glide, self.lost) = (Glide::default(), None);
        self.playback = self.playback.map(|_| Playback::Paused);
        self.follow_keeper(cx);
        self.settle(true, cx);
    }

    pub(super) fn undo(&mut self, cx: &mut Context) {
        if !self.history.played().is_empty() {
            self.travel(cx, &History::undo);
        } else if self.history.can_undo() {
            cx.begin();
            self.playback = None;
            self.jump(cx, &History::undo);
            self.watching &= self.history.credit() == Credit::Borrowed;
            self.is_own = !self.watching;
            self.report_step(cx);
        }
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        if self.history.can_restart() {
            cx.begin();
            self.is_own = false;
        }
        self.playback = None;
        self.jump(cx, &History::restart);
        self.report_step(cx);
    }

    /// Brings all else into line with the history.
    pub(super) fn settle(&mut self, boxes_moved: bool, cx: &mut Context) {
        (self.picked, self.bumped) = (None, None);
        self.assist.position_changed(boxes_moved, cx);
        if boxes_moved {
            let was_warned = self.warning(cx).is_some();
            self.look_for_deadlock();
            if let Some(warning) = self.warning(cx).filter(|_| !was_warned) {
                cx.sound(STUCK_SOUND);
                cx.announce(warning);
            }
        }
        if boxes_moved && self.join_directions(cx) {
            return;
        }
        if !self.history.is_won() {
            self.win = None;
        } else if self.win.is_none() {
            self.celebrate(cx);
        }
    }

    /// Sounds and says where the last move on the board led.
    fn report_step(&self, cx: &mut Context) {
        let (level, position) = (self.level(), self.history.position());
        let mut report = String::new();
        let mut sound = STEP_SOUND;
        if let Some(last) = self.history.played().last().filter(|last| last.push) {
            let (is_reverse, sketch) = (self.history.is_reverse(), self.sketch(position));
            let cell =
                level.neighbour(position.keeper, if is_reverse { last.dir.opposite() } else { last.dir });
            let packed = sketch.cells(&|square| square == Square::BoxOnGoal).len();
            let (what, place) = (squares::name(sketch.squares[cell]), self.camera.orientation.place(cell));
            let line = if is_reverse { text::PULLED } else { text::PUSHED };
            report =
                line.with(&[&self.direction(last.dir), &what, &place, &packed, &level.box_count()]) + " ";
            sound = if sketch.squares[cell].has_goal() { GOAL_SOUND } else { PUSH_SOUND };
        }
        cx.sound(sound);
        cx.announce(report + &text::KEEPER_AT.with(&[&self.camera.orientation.place(position.keeper)]));
    }

    /// One of the level's directions, as the picture shows it.
    pub(super) fn direction(&self, dir: Dir) -> Text {
        [text::UP, text::RIGHT, text::DOWN, text::LEFT][self.camera.orientation.shown_dir(dir) as usize]
    }
}
