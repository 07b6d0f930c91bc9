//! What the buttons of the screen do.

use super::attempt::Phase;
use super::command::Command;
use super::plan::Plan;
use super::{GLANCE_MS, PuzzleScreen, Source, is_kept_as};
use crate::chess::puzzle::Theme;
use crate::chess::saves::kept;
use crate::game::{Common, Context, Effect, Env, Event, Key, Options, Pager, daily, own_record};

pub(super) const EMBED_ONE: &str = "embed-one";

impl PuzzleScreen {
    /// Tells whether the event was one of these commands, and did something.
    pub(super) fn command(&mut self, event: &Event, cx: &mut Context) -> bool {
        let is_enter = matches!(event, Event::Key(press) if press.key == Key::Enter && !press.repeat);
        let command = Command::of(event).or((is_enter && !self.is_lone_puzzle(cx)).then_some(Command::Next));
        match (command, event, &mut self.source) {
            (Some(command), ..) => {
                self.help(&command, cx) || self.turn(&command, cx) || self.leave(&command, cx)
            }
            (_, Event::Input(EMBED_ONE, value), _) => {
                self.embeds_one = *value == "1";
                true
            }
            _ if Common::of(event) == Some(Common::Close) => std::mem::take(&mut self.shows_overview),
            (_, _, Source::File(series)) => series.pager.update(event),
            _ => false,
        }
    }

    pub(super) fn is_in_run(&self) -> bool {
        matches!(&self.source, Source::Builtin(trainer) if matches!(trainer.plan, Plan::Run { .. }))
    }

    /// Whether an embed was given this one built-in puzzle, and so leads to no other.
    pub(super) fn is_lone_puzzle(&self, env: &Env) -> bool {
        env.embedded && matches!(&self.source, Source::Builtin(trainer) if trainer.plan.is_named())
    }

    pub(super) fn gives_hints(&self, env: &Env) -> bool {
        env.assist && !self.is_in_run()
    }

    fn help(&mut self, command: &Command, cx: &mut Context) -> bool {
        let (gives_hints, is_in_run) = (self.gives_hints(cx), self.is_in_run());
        let Some(attempt) = &mut self.attempt else { return false };
        match command {
            Command::Hint if gives_hints => {
                attempt.hurry(cx);
                if matches!(attempt.phase, Phase::Solving) {
                    attempt.ask_for_hint(cx);
                }
            }
            Command::Restart if !is_in_run => {
                cx.request(Effect::StopThinking);
                attempt.begin(cx);
            }
            Command::Undo if attempt.exercise.is_ending && matches!(attempt.phase, Phase::Missed) => {
                attempt.retry(cx)
            }
            Command::Forward => attempt.table.browse(attempt.table.record().next(attempt.table.shown()), cx),
            _ => return false,
        }
        true
    }

    /// Goes to another exercise.
    fn turn(&mut self, command: &Command, cx: &mut Context) -> bool {
        let is_over = self.attempt.as_ref().is_some_and(|attempt| attempt.is_over());
        let goes_on = *command == Command::Next && is_over || *command == Command::Skip && !self.is_in_run();
        if goes_on && *command == Command::Skip {
            self.skip_due = Some(cx.now + GLANCE_MS);
        }
        match (&mut self.source, command) {
            (Source::File(series), _) => {
                let wanted = match *command {
                    Command::Choose(index) => index,
                    Command::Overview => series.len(),
                    _ if goes_on && series.len() > 1 => series.index + 1,
                    _ => return false,
                };
                if wanted < series.len() {
                    series.index = wanted;
                    self.begin(cx);
                } else {
                    (self.shows_overview, series.pager) = (true, Pager::at(series.index));
                }
            }
            (Source::Builtin(_), Command::Overview) => self.shows_overview = true,
            (Source::Builtin(trainer), Command::FetchAgain) => trainer.fetch(cx),
            (Source::Builtin(trainer), _) => {
                let plan = match (command, &self.attempt) {
                    (Command::Fitting, _) => Plan::Fitting(None),
                    (Command::Theme(name), _) => Plan::Fitting(Theme::from_name(name)),
                    (Command::Missed, _) => Plan::Missed,
                    (Command::Run, _) => Plan::Run { solved: 0, mistakes: 0 },
                    (_, Some(_)) if goes_on && trainer.wants_next => trainer.plan,
                    (_, Some(attempt)) if goes_on => trainer.plan_after(attempt),
                    _ => return false,
                };
                trainer.follow(plan, cx);
                (self.shows_overview, self.run_due) = (false, None);
            }
        }
        true
    }

    fn leave(&mut self, command: &Command, cx: &mut Context) -> bool {
        let effect = match (command, &self.attempt) {
            (Command::Analyse, Some(attempt)) if attempt.is_over() => {
                Effect::Push(kept::study(attempt.table.record(), attempt.table.bottom).record)
            }
            (Command::Daily, _) => Effect::Open(daily::todays_link()),
            (Command::Leave, _) if self.covers_game() => Effect::Pop(String::new()),
            (Command::Leave, _) if own_record("chess", &cx.store).is_some_and(is_kept_as) => {
                Effect::Push(kept::blank())
            }
            (Command::Leave, _) => Effect::Open(Options::default()),
            _ => return false,
        };
        cx.request(effect);
        true
    }
}
