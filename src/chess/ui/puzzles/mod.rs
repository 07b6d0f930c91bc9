//! Exercises from a file, an ending against the computer, and the built-in puzzles.

mod attempt;
mod command;
mod commands;
mod judging;
mod link;
mod plan;
mod result;
mod screen;
mod series;
mod text;
mod trainer;
mod view;

pub use link::PARAMETERS;

use attempt::{Attempt, Phase, Tone};
use link::Request;
use plan::Plan;
use series::Series;
use trainer::Trainer;

use crate::chess::saves::series as kept;
use crate::chess::ui::play::Library;
use crate::game::{
    Away, Context, Effect, Env, Event, Millis, Options, Phase as Touch, Reading, Reply, daily,
};

/// A press cuts a refutation short, or skips once more, only after this long, or a double tap would.
const GLANCE_MS: Millis = 500.0;
/// How long a run shows a puzzle that is solved, and the solution of one that is missed.
const RUN_PAUSE_MS: Millis = 900.0;
const SOLUTION_PAUSE_MS: Millis = 3000.0;

/// Where the exercises come from.
enum Source {
    File(Box<Series>),
    Builtin(Box<Trainer>),
}

pub struct PuzzleScreen {
    source: Source,
    /// None until the first puzzle has been fetched.
    attempt: Option<Attempt>,
    shows_overview: bool,
    embeds_one: bool,
    /// When a run goes on to its next puzzle.
    run_due: Option<Millis>,
    /// When the Skip button works again, after a skip.
    skip_due: Option<Millis>,
    /// The end of the exercise has been announced.
    has_told_end: bool,
}

pub fn sets_up(link: &Options, env: &Env) -> bool {
    link::read(link, env).is_some()
}

/// Whether a kept record is this screen's.
pub fn is_kept_as(record: &str) -> bool {
    kept::split(record).is_some()
        || Trainer::is_kept_as(&Options::parse(record.lines().next().unwrap_or_default()))
}

impl PuzzleScreen {
    pub fn open(link: &Options, cx: &mut Context) -> Option<Self> {
        let mut screen = Self::new(match link::read(link, cx)? {
            Request::Builtin(plan) => Source::Builtin(Box::new(Trainer::new(plan, cx))),
            Request::Series { series, is_shortened } => {
                cx.request(Effect::Warn(series.library.warnings.clone()));
                if is_shortened {
                    cx.notice(text::SHORTENED);
                }
                Source::File(series)
            }
        });
        screen.begin(cx);
        Some(screen.settled(cx))
    }

    /// At the link to today's puzzle, an earlier day's makes way for it.
    pub fn resume(record: &str, link: Option<&Options>, cx: &mut Context) -> Option<Self> {
        let (header, body) = record.split_once('\n')?;
        let header = Options::parse(header);
        let day = header.get("plan").and_then(Plan::read).and_then(Plan::day);
        if let Some(link) = link.filter(|link| daily::is_todays(link) && day != Some(cx.today())) {
            cx.begin();
            return Self::open(link, cx);
        }
        let mut screen = Self::new(match Trainer::is_kept_as(&header) {
            true => Source::Builtin(Box::new(Trainer::resume(&header, body, cx)?)),
            false => Source::File(Box::new(Series::resume(&header, body)?)),
        });
        screen.attempt = screen.new_attempt();
        match &mut screen.attempt {
            Some(attempt) if header.get("ply").is_some() => attempt.resume(&header, cx)?,
            _ => screen.begin(cx),
        }
        Some(screen.settled(cx))
    }

    fn new(source: Source) -> Self {
        Self {
            source,
            attempt: None,
            shows_overview: false,
            embeds_one: false,
            run_due: None,
            skip_due: None,
            has_told_end: false,
        }
    }

    fn settled(mut self, cx: &mut Context) -> Self {
        self.settle(cx);
        self
    }

    fn new_attempt(&self) -> Option<Attempt> {
        match &self.source {
            Source::File(series) => series.attempt(),
            Source::Builtin(trainer) => trainer.attempt(),
        }
    }

    /// Puts the exercise that the source is at on the board.
    fn begin(&mut self, cx: &mut Context) {
        self.run_due = None;
        if self.attempt.is_some() {
            cx.request(Effect::StopThinking);
        }
        (self.attempt, self.shows_overview) = (self.new_attempt(), false);
        let Some(attempt) = &mut self.attempt else { return };
        attempt.begin(cx);
        match &self.source {
            Source::File(series) => {
                series.library.error(series.index).into_iter().for_each(|error| cx.notice(error))
            }
            Source::Builtin(trainer)
                if trainer.current.as_ref().is_some_and(|current| current.was_missed) =>
            {
                attempt.say(Tone::Plain, text::MET_BEFORE.into(), cx);
            }
            Source::Builtin(_) => {}
        }
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let reply = match (*event, &mut self.source) {
            (Event::File { text, .. }, _) => self.open_file(text, cx),
            (Event::Reading(reading), Source::File(series)) => {
                if reading == Reading::GoOn {
                    series.library.read_on()
                } else {
                    series.library.stop()
                }
                let is_read = series.library.progress().is_none();
                if is_read && series.library.pieces.take().is_some() {
                    cx.request(Effect::Warn(series.library.warnings.clone()));
                }
                Reply::changed_if(is_read)
            }
            (Event::Fetched(text), Source::Builtin(trainer)) => {
                trainer.receive(text);
                if trainer.has_failed && trainer.wants_next {
                    cx.announce(self::text::NOT_FETCHED);
                }
                Reply::Changed
            }
            (Event::Stored, Source::Builtin(trainer)) => {
                trainer.read_tries(cx);
                Reply::Changed
            }
            _ => match self.command(event, cx) {
                true => Reply::Changed,
                false => self.play(event, cx),
            },
        };
        if reply == Reply::Changed {
            self.settle(cx);
        }
        reply
    }

    fn play(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let Some(attempt) = &mut self.attempt else { return Reply::Ignored };
        let has_had_a_look =
            !matches!(attempt.phase, Phase::Refuting { began, .. } if cx.now < began + GLANCE_MS);
        let mut reply = Reply::Ignored;
        match *event {
            Event::Thought { text, done } => attempt.hear(text, done, cx),
            Event::ThoughtFailed => attempt.do_without_engine(cx),
            Event::Wake if attempt.due().is_some_and(|due| cx.now >= due) => attempt.wake(cx),
            Event::Wake => {}
            // Or two tabs would both play the computer's move.
            Event::Away(Away::Hidden) if matches!(attempt.phase, Phase::Thinking) => {
                cx.request(Effect::StopThinking)
            }
            Event::Back(Away::Hidden) if matches!(attempt.phase, Phase::Thinking) => attempt.ask_computer(cx),
            _ => {
                let reaches_for_move = match *event {
                    Event::Pointer(pointer) => pointer.phase == Touch::Down && has_had_a_look,
                    Event::Command("square", _) => has_had_a_look,
                    Event::Command("move", _) | Event::Play(_) => true,
                    Event::Key(press) => !press.repeat && !press.ctrl && has_had_a_look,
                    _ => false,
                };
                if reaches_for_move && attempt.hurry(cx) {
                    self.settle(cx);
                    match event {
                        // A script's move may yet be refused. The wake then shows what has changed.
                        Event::Play(_) => cx.wake_in(0.0),
                        _ => reply = Reply::Changed,
                    }
                }
                let Some(attempt) = &mut self.attempt else { return reply };
                let (answer, chosen) = attempt.table.update(event, cx);
                chosen.into_iter().for_each(|mv| attempt.try_move(mv, cx));
                return reply.max(answer);
            }
        }
        Reply::Changed
    }

    /// A file that is opened here becomes exercises.
    fn open_file(&mut self, text: &str, cx: &mut Context) -> Reply {
        let taken = kept::shortened(text);
        let mut series = match Library::open(taken.into(), None) {
            Ok(library) => Series::new(library, &Options::default()),
            Err(fault) => {
                cx.notice(fault);
                return Reply::Changed;
            }
        };
        if taken.len() < text.len() {
            cx.notice(text::SHORTENED);
        }
        if series.library.progress().is_none() {
            cx.request(Effect::Warn(series.library.warnings.clone()));
        }
        series.covers_game = self.covers_game();
        if !series.covers_game {
            cx.request(Effect::SetAddress(Options::default()));
        }
        cx.begin();
        self.source = Source::File(Box::new(series));
        self.begin(cx);
        Reply::Changed
    }

    fn covers_game(&self) -> bool {
        matches!(&self.source, Source::File(series) if series.covers_game)
    }

    /// Makes the source, the table and the timer follow whatever has changed.
    fn settle(&mut self, cx: &mut Context) {
        self.skip_due.take_if(|due| cx.now >= *due);
        if let Source::Builtin(trainer) = &mut self.source {
            if let Some(attempt) = &mut self.attempt {
                trainer.note(attempt, cx);
                if trainer.runs_on(attempt) && attempt.is_over() && !trainer.wants_next {
                    let pause = if attempt.mark.is_solved { RUN_PAUSE_MS } else { SOLUTION_PAUSE_MS };
                    let due = *self.run_due.get_or_insert(cx.now + pause);
                    if cx.now >= due {
                        trainer.follow(trainer.plan_after(attempt), cx);
                        self.run_due = None;
                    }
                }
            }
            if trainer.advance(cx) {
                self.begin(cx);
            }
        }
        let Some(attempt) = &mut self.attempt else { return };
        if let Source::File(series) = &mut self.source {
            series.marks.set(series.index, attempt.mark);
        }
        attempt.settle();
        if let Some(due) = attempt.due().or(self.run_due).into_iter().chain(self.skip_due).reduce(Millis::min)
        {
            cx.wake_in((due - cx.now).max(1.0));
        }
        let is_news = !std::mem::replace(&mut self.has_told_end, attempt.is_over());
        if let Some(attempt) = self.attempt.as_ref().filter(|attempt| is_news && attempt.is_over()) {
            let (_, title, remark) = self.coaching(attempt, cx);
            cx.announce([title, remark].join(" "));
        }
    }
}
