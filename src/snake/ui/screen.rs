//! Turns events into play.

use super::command::Command;
use super::play::{Pilot, Play, Stage};
use super::session::Session;
use super::{choices, paint, result, text, view};
use crate::game::{
    Away, Boast, Common, Context, Dir, Effect, Env, Event, Gesture, Key, KeyPress, Millis, Note, Options,
    Outcome, Painter, Phase, Pointer, Purpose, Reply, Save, Screen, State, Status, Stroke, Summary, Value,
    View, Wave, daily,
};
use crate::snake::rules::board::Cell;
use crate::snake::rules::round::{Round, Serpent};
use crate::snake::rules::settings::Speed;
use crate::snake::{format, saves};

/// A tap or a key this soon after the end was meant to steer, and must not wipe the score off the screen.
const READING_TIME: Millis = 600.0;
const EATING: &[Note] = &[Note::slide(Wave::Sine, 480, 880, 80)];
const COUNTING: &[Note] = &[Note::tone(587, 60)];

pub struct SnakeScreen {
    session: Session,
    /// One for each half of the play area, so that two players can swipe at once.
    strokes: [Stroke; 2],
    /// The shape that the play area last had.
    is_wide: Option<bool>,
}

impl SnakeScreen {
    pub fn new(session: Session) -> Self {
        Self { session, strokes: Default::default(), is_wide: None }
    }

    /// What a tap, Enter or Space does to a round that is over. A friend's round is raced, so that it stays.
    fn go_again(&mut self, cx: &mut Context) -> Reply {
        match self.session.play.stage {
            Stage::Over(since) if cx.now < since + READING_TIME => Reply::Repaint,
            _ if result::is_friends(&self.session) => self.command(Command::Race, cx),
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
        play.turn(side.min(play.round.snakes().len() - 1), dir);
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
        let mut reply = if pointer.phase == Phase::Down { Reply::Repaint } else { Reply::Ignored };
        for side in (0..2).filter(|&side| pointer.phase != Phase::Down || side == half) {
            reply = match (self.strokes[side].follow(pointer), self.session.play.stage) {
                (Some(Gesture::Swipe(dir)), _) => self.steer(side, dir, false, cx),
                (Some(Gesture::Tap(_)), Stage::Paused) => self.command(Command::Pause, cx),
                (Some(Gesture::Tap(_)), Stage::Over(_)) => self.go_again(cx),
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
            (Command::Pause, _) if play.stage == Stage::Paused => play.run(cx.now),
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
        let play = &mut self.session.play;
        let outline = |play: &Play| (play.status(), play.count(), play.round.ticks());
        let eaten = |round: &Round| round.snakes().iter().map(Serpent::score).sum::<usize>();
        let (before, eaten_before, is_replay) = (outline(play), eaten(&play.round), play.is_replay());
        if play.status() == Status::Playing {
            play.advance(cx.now);
        }
        if outline(play) == before {
            return Reply::Repaint;
        }
        let has_eaten = eaten(&play.round) > eaten_before;
        if play.status() == Status::Over {
            if let Some(day) = play.round.settings().day().filter(|_| !is_replay) {
                daily::finish("snake", day, cx);
            }
            let is_glad = play.round.snakes()[0].hit.is_none() || play.round.winner().is_some();
            cx.sound(if is_glad || self.session.is_record() { Note::WIN } else { Note::LOSS });
            cx.vibrate(80);
            self.session.save(cx);
        } else if play.count().is_some() {
            cx.sound(COUNTING);
        } else if has_eaten && play.haste == 1 {
            self.celebrate_food(cx);
        }
        Reply::Changed
    }

    fn celebrate_food(&self, cx: &mut Context) {
        let play = &self.session.play;
        cx.sound(EATING);
        if let Some(&food) = play.round.foods().last().filter(|_| !play.is_watched()) {
            let (x, y) = play.round.board().xy(food);
            cx.announce(text::FOOD_AT.with(&[&play.round.score(), &(x + 1), &(y + 1)]));
            cx.vibrate(10);
            self.session.save(cx);
        }
    }
}

fn point(round: &Round, cell: Cell) -> Value {
    let (x, y) = round.board().xy(cell);
    Value::List(vec![x.into(), y.into()])
}

impl Screen for SnakeScreen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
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
            Event::Resize => self.resize(cx),
            Event::Stored => self.session.refresh_best(cx),
            // What is only watched comes to no harm while the player looks elsewhere.
            Event::Away(Away::Distracted | Away::Stalled) if self.session.play.is_watched() => {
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

    fn paint(&self, painter: &mut Painter, env: &Env) {
        paint::play(painter, &self.session.play, self.session.look, env);
    }

    fn view(&self, env: &Env) -> View {
        view::of(&self.session, env)
    }

    fn is_moving(&self, env: &Env) -> bool {
        self.session.play.status() == Status::Playing || paint::ending(&self.session.play, env) < 1.0
    }

    fn state(&self, env: &Env) -> State {
        let play = &self.session.play;
        let (round, settings) = (&play.round, play.round.settings());
        let points = |cells: &[Cell]| -> Value { cells.iter().map(|&cell| point(round, cell)).collect() };
        let body =
            |player: usize| round.snakes().get(player).map_or(Value::Null, |snake| points(&snake.cells()));
        let mut fields = Vec::new();
        let mut add = |name, value| fields.push((name, value));
        add("cols", settings.size.cols.into());
        add("rows", settings.size.rows.into());
        add("ticks", round.ticks().into());
        add("body", body(0));
        add("food", round.foods().first().map_or(Value::Null, |&food| point(round, food)));
        add("foods", points(round.foods()));
        add("walls", points(&round.board().walls));
        add("portals", points(&round.board().portals));
        add("secondBody", body(1));
        add("mode", settings.mode.name().into());
        add("speed", settings.speed.name().into());
        add("best", self.session.best_so_far().into());
        add("autopilot", play.is_flown().into());
        State {
            status: play.status(),
            score: round.score() as i32,
            layout: paint::layout(settings, env),
            fields,
        }
    }

    /// A round is won by filling the board. In a duel neither side is the reader's.
    fn outcome(&self) -> Outcome {
        let Play { round, aided, .. } = &self.session.play;
        Outcome { won: (round.snakes().len() == 1).then(|| round.is_full()), is_helped: *aided, place: None }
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
        paint::close_up(&mut picture, round, self.session.look, env.area);
        let mode = choices::MODE_NAMES[settings.mode as usize];
        Summary {
            title: if settings.day().is_some() {
                format!("{} · {mode}", text::DAILY)
            } else {
                mode.to_string()
            },
            result: if round.is_over() { score } else { text::UNFINISHED.with(&[&score]) },
            picture,
            review: Some(crate::game::Command::text(&Command::Replay)),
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
