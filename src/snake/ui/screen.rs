//! Turns events into play.

use super::command::Command;
use super::paint::{self, Look};
use super::play::{Phase, Pilot, Play};
use super::session::Session;
use super::{choices, cues, journey, names, result, state, text, tiles, view};
use crate::game::{
    self, Away, Boast, Common, Context, Dir, Effect, Env, Event, Gesture, Key, KeyPress, Millis, Note,
    Options, Outcome, Painter, Pointer, Purpose, Reply, Save, Screen, State, Status, Stroke, Summary, View,
    daily,
};
use crate::snake::saves::taste::Taste;
use crate::snake::{Speed, Stage, format, saves};

/// A tap or a key this soon after the end was meant to steer, and must not wipe the score off the screen.
const READING_TIME: Millis = 600.0;

pub struct SnakeScreen {
    session: Session,
    /// One for each half of the play area, so that two players can swipe at once.
    strokes: [Stroke; 2],
    /// The shape that the play area last had.
    is_wide: Option<bool>,
    /// See [`choices::records`].
    records: Vec<usize>,
    /// When the tiles of the modes move next.
    tiles_due: Millis,
    is_hidden: bool,
}

impl SnakeScreen {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            strokes: Default::default(),
            is_wide: None,
            records: Vec::new(),
            tiles_due: 0.0,
            is_hidden: false,
        }
    }

    /// What a tap, Enter or Space does to a round that is over. A friend's round is raced, so that it stays.
    fn go_again(&mut self, cx: &mut Context) -> Reply {
        match self.session.play.phase {
            Phase::Over(since) if cx.now < since + READING_TIME => Reply::Repaint,
            _ if result::is_a_friends_round(&self.session) => self.command(Command::Race, cx),
            _ if journey::next_stage(&self.session.play.round).is_some() && !self.session.play.aided => {
                self.command(Command::Next, cx)
            }
            _ => self.command(Command::Restart, cx),
        }
    }

    /// Turning the device takes the player's eyes off the round.
    fn resize(&mut self, cx: &mut Context) {
        let is_wide = cx.area.width > cx.area.height;
        if self.is_wide.replace(is_wide) == Some(!is_wide)
            && self.runs_by_itself()
            && !self.session.play.is_watched()
        {
            self.pause(cx);
        }
        self.session.resize(cx);
    }

    fn press(&mut self, press: &KeyPress, cx: &mut Context) -> Reply {
        let status = self.session.play.status();
        let command = match (press.steer, press.key, press.shortcut) {
            (Some(dir), key, _) => {
                return self.steer(usize::from(key == Key::Arrow(dir)), dir, press.repeat, cx);
            }
            (_, Key::Enter | Key::Space, _) if status == Status::Over && !press.repeat => {
                return self.go_again(cx);
            }
            (_, Key::Enter | Key::Space, _) if status == Status::Ready => Command::Start,
            (_, Key::Enter | Key::Space, _) | (_, _, Some('p')) => Command::Pause,
            (_, Key::Escape, _) if status == Status::Playing => Command::Pause,
            (_, _, Some('r')) => Command::Restart,
            _ => return Reply::Ignored,
        };
        if press.repeat { Reply::Repaint } else { self.command(command, cx) }
    }

    /// `side` is 0 for WASD and the first half of the screen, and 1 for all else. Input that does
    /// nothing is taken all the same, or it would scroll the page.
    fn steer(&mut self, side: usize, dir: Dir, repeat: bool, cx: &mut Context) -> Reply {
        let play = &mut self.session.play;
        if repeat || play.is_watched() || play.status() == Status::Over {
            return Reply::Repaint;
        }
        play.turn(side.min(play.round.settings().people() - 1), dir);
        play.run(cx.now);
        Reply::Changed
    }

    /// A script's move is taken where it turns the first snake, or sets it going.
    fn play_move(&mut self, dir: Dir, cx: &mut Context) -> Reply {
        let play = &mut self.session.play;
        let sets_going = play.status() != Status::Playing && dir == play.next_dir(0);
        let is_taken =
            !play.is_watched() && play.status() != Status::Over && (play.turn(0, dir) || sets_going);
        if is_taken {
            play.run(cx.now);
        }
        Reply::changed_if(is_taken)
    }

    fn follow(&mut self, pointer: &Pointer, cx: &mut Context) -> Reply {
        let (center, is_wide) = (cx.area.center(), cx.area.width >= cx.area.height);
        let half = usize::from(if is_wide { pointer.at.x > center.x } else { pointer.at.y > center.y });
        let mut reply = if pointer.phase == game::Phase::Down { Reply::Repaint } else { Reply::Ignored };
        for side in (0..2).filter(|&side| pointer.phase != game::Phase::Down || side == half) {
            reply = match (self.strokes[side].follow(pointer), self.session.play.phase) {
                (Some(Gesture::Swipe(dir)), _) => self.steer(side, dir, false, cx),
                (Some(Gesture::Tap(_)), Phase::Paused) => self.command(Command::Pause, cx),
                (Some(Gesture::Tap(_)), Phase::Over(_)) => self.go_again(cx),
                _ => reply,
            };
        }
        reply
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Reply {
        let session = &mut self.session;
        let play = &mut session.play;
        let was_played = play.whole_round().ticks() > 0;
        match (command, &play.pilot) {
            (Command::Start, _) => play.run(cx.now),
            (Command::Pause, _) if play.phase == Phase::Paused => play.run(cx.now),
            (Command::Pause, _) if play.status() == Status::Playing => self.pause(cx),
            (Command::Restart, _) => session.restart(cx),
            (Command::StartNow, _) => {
                session.restart(cx);
                cx.request(Effect::Command(Common::Close));
            }
            (Command::Autopilot, Pilot::Auto(_)) | (Command::Replay, Pilot::Replay(_)) => {
                play.stop_watching();
                session.save(cx);
            }
            (Command::Autopilot, _) if view::offers_autopilot(play, cx) => self.start_autopilot(cx),
            (Command::Replay, _) if was_played => play.start_replay(cx.now),
            (Command::Faster, _) if play.is_watched() => play.hasten(),
            (Command::Race, _) if was_played => session.race(&format::link(session.play.whole_round()), cx),
            (Command::RaceBest, _) => {
                let Some(best) = saves::load_best(cx, play.round.settings()) else { return Reply::Ignored };
                session.race(&format::link(&best), cx);
            }
            (Command::Daily, _) => session.go_to(daily::todays_link(), cx),
            (Command::Usual, _) => {
                session.save(cx);
                cx.request(Effect::Open(Options::default()));
            }
            (Command::Modes, _) => cx.request(Effect::Command(Common::Choices)),
            (Command::Slow, _) => session.choose(&|settings| settings.speed = Speed::Slow, cx),
            (Command::Begin(way), _) => session.begin(way, cx),
            (Command::Tile(tile @ ..=names::RIVAL), _) if session.settings.stage.is_none() => {
                let is_on = !tiles::is_on(tile, &session.settings);
                session.choose(&|settings| tiles::set(tile, is_on, settings), cx);
            }
            (Command::Stage(number @ 1..=Stage::COUNT), _) => {
                session.begin_stage(number - 1, cx);
                cx.request(Effect::Command(Common::Close));
            }
            (Command::Next, _) => {
                let Some(stage) = journey::next_stage(&play.round) else { return Reply::Ignored };
                session.begin_stage(stage, cx);
            }
            (Command::Color(color @ ..Taste::VARIETIES), _) => {
                session.taste = Taste::change(cx, &|it| it.color = color)
            }
            (Command::Fruit(fruit @ ..Taste::VARIETIES), _) => {
                session.taste = Taste::change(cx, &|it| it.fruit = fruit)
            }
            _ => return Reply::Ignored,
        }
        Reply::Changed
    }

    fn start_autopilot(&mut self, cx: &mut Context) {
        let session = &mut self.session;
        if session.play.is_watched() {
            session.play.stop_watching();
        }
        if session.play.status() == Status::Over {
            session.restart(cx);
        }
        session.save(cx);
        if session.play.start_autopilot(cx.now) {
            cx.begin();
            session.refresh_best(cx);
        } else {
            self.pause(cx);
            cx.notice(text::NO_AUTOPILOT);
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        self.session.play.pause();
        self.session.save(cx);
    }

    fn frame(&mut self, cx: &mut Context) -> Reply {
        let has_moving_tiles = self.has_moving_tiles(cx);
        let play = &mut self.session.play;
        let outline = |play: &Play| (play.status(), play.count(), play.round.ticks());
        let (before, is_replay) = (outline(play), play.is_replay());
        if play.status() == Status::Playing {
            play.advance(cx.now);
        }
        if outline(play) == before && (!has_moving_tiles || cx.now < self.tiles_due) {
            return Reply::Repaint;
        }
        self.tiles_due = cx.now + tiles::FRAME_MILLIS;
        if outline(play) == before {
            return Reply::Changed;
        }
        if play.status() == Status::Over {
            self.finish(is_replay, cx);
        } else if play.count().is_some() {
            cx.sound(cues::COUNTING);
        } else if play.haste == 1
            && cues::after_steps(&self.session, before.2, cx)
            && !self.session.play.is_watched()
        {
            self.session.save(cx);
        }
        Reply::Changed
    }

    fn finish(&mut self, is_replay: bool, cx: &mut Context) {
        let Play { round, aided, .. } = &self.session.play;
        if let Some(day) = round.settings().day().filter(|_| !is_replay) {
            daily::finish("snake", day, cx);
        }
        if let Some(next) = journey::next_stage(round).filter(|_| !is_replay && !aided) {
            self.session.taste = Taste::change(cx, &|taste| taste.stage = next);
        }
        let is_glad = match round.settings().rival {
            Some(_) => round.is_won(),
            None => round.snakes()[0].hit.is_none() || round.winner().is_some() || self.session.is_record(),
        };
        cx.sound(if is_glad { Note::WIN } else { Note::LOSS });
        cx.vibrate(80);
        self.session.save(cx);
    }

    fn has_moving_tiles(&self, env: &Env) -> bool {
        env.shows_choices && self.session.settings.stage.is_none() && !env.device.reduced_motion
    }

    fn respond(&mut self, event: &Event, cx: &mut Context) -> Reply {
        match *event {
            Event::Key(press) => return self.press(&press, cx),
            Event::Steer { dir, repeat } => return self.steer(1, dir, repeat, cx),
            Event::Pointer(pointer) => return self.follow(&pointer, cx),
            _ if Common::of(event) == Some(Common::ShowResult) => self.session.show_best(cx),
            Event::Command(..) => {
                return Command::of(event).map_or(Reply::Ignored, |command| self.command(command, cx));
            }
            Event::Input(key, value) => return choices::apply(&mut self.session, key, value, cx),
            Event::Play(text) => {
                return Dir::from_move(text).map_or(Reply::Ignored, |dir| self.play_move(dir, cx));
            }
            Event::Frame => return self.frame(cx),
            Event::Wake => return Reply::Repaint,
            Event::Resize => self.resize(cx),
            Event::Stored => {
                self.session.taste = Taste::load(cx);
                self.session.refresh_best(cx);
            }
            // What is only watched comes to no harm while the player looks elsewhere.
            Event::Away(Away::Distracted | Away::Stalled | Away::ScrolledOff)
                if self.session.play.is_watched() =>
            {
                return Reply::Ignored;
            }
            Event::Away(_) => {
                self.strokes = Default::default();
                if self.session.play.status() == Status::Playing {
                    self.pause(cx);
                }
            }
            _ => return Reply::Ignored,
        }
        Reply::Changed
    }
}

impl Screen for SnakeScreen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let is_new_day = self.session.keep_date(cx);
        let reply = self.respond(event, cx).max(Reply::changed_if(is_new_day));
        if let Event::Away(Away::Hidden) | Event::Back(Away::Hidden) = event {
            self.is_hidden = matches!(event, Event::Away(_));
        }
        if cx.shows_choices && !matches!(event, Event::Frame | Event::Wake) {
            self.records = choices::records(&self.session, &cx.store);
        }
        // A snake that waits needs two pictures for a blink, and no frames between.
        let waits = self.session.outfit().look == Look::Garden && self.session.play.phase == Phase::Ready;
        if waits
            && !self.is_hidden
            && !cx.device.reduced_motion
            && (reply == Reply::Changed || *event == Event::Wake)
        {
            cx.wake_in(paint::until_eyelids_move(cx.now));
        }
        reply
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        paint::play(painter, &self.session.play, self.session.outfit(), env);
    }

    fn view(&self, env: &Env) -> View {
        view::of(&self.session, &self.records, env)
    }

    fn is_moving(&self, env: &Env) -> bool {
        self.session.play.status() == Status::Playing
            || paint::ending(&self.session.play, self.session.outfit().look, env) < 1.0
            || self.has_moving_tiles(env)
    }

    fn state(&self, env: &Env) -> State {
        state::of(&self.session, env)
    }

    /// Between two players, neither side is the reader's.
    fn outcome(&self) -> Outcome {
        let Play { round, aided, .. } = &self.session.play;
        let place = round.settings().stage.map(|stage| ("level", stage + 1));
        Outcome { won: (round.settings().people() == 1).then(|| round.is_won()), is_helped: *aided, place }
    }

    fn boast(&self, env: &Env) -> Option<Boast> {
        Some(result::boast(&self.session, env))
    }

    fn save(&self, _: &Env) -> Option<Save> {
        self.session.kept()
    }

    fn summary(&self, env: &Env) -> Summary {
        let (round, mut picture) = (&self.session.play.round, Painter::default());
        let (settings, score) = (round.settings(), text::SCORE.with(&[&round.score()]));
        paint::close_up(&mut picture, round, self.session.outfit(), env.area);
        Summary {
            title: names::of_round(settings),
            result: if round.is_over() { score } else { text::UNFINISHED.with(&[&score]) },
            picture,
            review: Some(game::Command::text(&Command::Replay)),
        }
    }

    fn runs_by_itself(&self) -> bool {
        self.session.play.status() == Status::Playing
    }

    fn link(&self, purpose: Purpose) -> Options {
        match purpose {
            Purpose::Share => format::link(self.session.play.whole_round()),
            Purpose::Embed => self.session.embed_link(),
        }
    }
}
