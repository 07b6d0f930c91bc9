//! The buttons and labels around an exercise.

use super::attempt::{Attempt, Phase, Tone};
use super::command::Command;
use super::plan::Plan;
use super::series::describe;
use super::trainer::Trainer;
use super::{PuzzleScreen, Source, text};
use crate::chess::saves::tries;
use crate::chess::ui::play::text::ANALYSE;
use crate::chess::ui::table::flip_button;
use crate::chess::ui::text::FORWARD;
use crate::game::{Emphasis, Env, Icon, View, Widget, append, date_text, shared_text};

impl PuzzleScreen {
    pub(super) fn controls(&self, env: &Env) -> View {
        let mut view = match &self.attempt {
            Some(attempt) => self.attempt_view(attempt, env),
            None => View::default(),
        };
        match &self.source {
            Source::File(series) => {
                view.has_costly_link = series.has_costly_link();
                view.dialog = self.shows_overview.then(|| series.dialog());
            }
            Source::Builtin(trainer) => {
                if trainer.wants_next {
                    wait_for_bank(&mut view, trainer);
                }
                view.dialog = self.shows_overview.then(|| trainer.dialog(env));
            }
        }
        self.add_result(&mut view, env);
        if self.covers_game() {
            let back = Widget::action(Command::Leave, Icon::UNDO, text::BACK_TO_GAME);
            let is_in_toolbar = view.toolbar.iter().any(|button| button.find("leave-puzzles").is_some());
            view.panel.extend((!is_in_toolbar).then(|| back.foremost()));
        } else {
            view.menu
                .insert(0, Widget::action(Command::Leave, Icon::PLAY, text::PLAY_A_GAME).for_full_page());
        }
        view
    }

    fn attempt_view(&self, attempt: &Attempt, env: &Env) -> View {
        let mut view = attempt.table.view(env, Vec::new());
        let (tone, title, remark) = self.coaching(attempt, env);
        view.best = match &self.source {
            Source::File(series) if series.len() > 1 => series.place(),
            Source::File(_) => String::new(),
            Source::Builtin(trainer) => match trainer.plan.day() {
                Some(day) if day == env.today() => text::DAILY.into(),
                Some(day) => date_text(day, '-'),
                None => trainer.standing(attempt),
            },
        };
        let is_prompting = attempt.table.is_prompting();
        coach(&mut view, tone, title, remark, is_prompting);
        if !is_prompting && tone != Tone::Bad {
            // Where the text has no room, the author's words come before ours.
            let mut words = attempt.latest_comments();
            append(&mut words, " ", &view.hint);
            view.hint = words;
        }
        view.panel.retain(|widget| !widget.has_class("choices"));
        view.holds_touch = !attempt.is_over() && (attempt.has_moves() || attempt.mark.mistakes > 0);
        view.has_nothing_to_lose = attempt.mark == Default::default();
        view.instead_of_link = None;
        view.toolbar = self.toolbar(attempt, env);
        view.menu.push(flip_button());
        if attempt.is_over()
            && !self.is_in_run()
            && view.toolbar.iter().all(|button| button.find("restart").is_none())
        {
            view.menu.push(again());
        }
        view.menu.extend(
            attempt.is_over().then(|| Widget::action(Command::Analyse, Icon::CHART, ANALYSE).for_full_page()),
        );
        view
    }

    /// The task and the last remark or, at the end, how it went.
    pub(super) fn coaching(&self, attempt: &Attempt, env: &Env) -> (Tone, String, String) {
        let (tone, remark) = attempt.remark.clone();
        let trainer = if let Source::Builtin(trainer) = &self.source { Some(trainer) } else { None };
        let run = trainer.and_then(|trainer| trainer.run(attempt));
        match (&attempt.phase, trainer, run) {
            (Phase::Missed, _, Some((solved, 0))) => (
                Tone::Bad,
                text::RUN_OVER.with(&[&solved]),
                text::BEST_RUN.with(&[&tries::best_run(&env.store)]),
            ),
            (Phase::Missed, ..) => (Tone::Bad, text::GOAL_MISSED.into(), remark),
            (Phase::Solved, ..) if !attempt.asks_something() => (Tone::Plain, attempt.task(env), remark),
            (Phase::Solved, Some(trainer), _) => {
                let mut how = describe(attempt.mark);
                append(&mut how, " · ", &trainer.new_rating().unwrap_or_default());
                (Tone::Good, text::SOLVED.into(), [how, trainer.about()].join("\n"))
            }
            (Phase::Solved, ..) => (
                Tone::Good,
                text::SOLVED.into(),
                if remark.is_empty() { describe(attempt.mark) } else { remark },
            ),
            _ => (tone, attempt.task(env), remark),
        }
    }

    /// The last two buttons keep their meaning throughout, so a double tap on Next at most skips.
    fn toolbar(&self, attempt: &Attempt, env: &Env) -> Vec<Widget> {
        let mut buttons = Vec::new();
        let can_retry = attempt.exercise.is_ending && matches!(attempt.phase, Phase::Missed);
        if can_retry {
            buttons.extend([Widget::action(Command::Undo, Icon::UNDO, shared_text::UNDO).primary(), again()]);
        } else if attempt.is_over() {
            let (table, mut steps) = (&attempt.table, attempt.table.navigation());
            let forward = Widget::action(Command::Forward, Icon::NEXT, FORWARD);
            buttons.extend([steps.remove(1), forward.disabled(table.record().next(table.shown()).is_none())]);
        } else if !self.is_in_run() {
            let label = if attempt.hinted_move().is_some() { text::PLAY_IT } else { shared_text::HINT };
            let hint = Widget::action(Command::Hint, Icon::HINT, label);
            buttons.extend(self.gives_hints(env).then_some(hint));
            buttons.push(again().disabled(!attempt.has_moves()));
        }
        let onward = |command, label| {
            let button = Widget::action(command, Icon::LAST, label);
            if attempt.is_over() && !can_retry { button.primary() } else { button }
        };
        let next_or_skip = if attempt.is_over() {
            onward(Command::Next, shared_text::NEXT)
        } else {
            onward(Command::Skip, text::SKIP).disabled(self.skip_due.is_some())
        };
        match &self.source {
            Source::File(series) if series.len() > 1 => {
                buttons.push(Widget::action(Command::Overview, Icon::GRID, text::EXERCISES));
                let is_last = series.index + 1 == series.len();
                buttons.push(if is_last && attempt.is_over() {
                    onward(Command::Next, text::SUMMARY)
                } else {
                    next_or_skip
                });
            }
            Source::Builtin(trainer) if !self.is_lone_puzzle(env) => {
                buttons.push(Widget::action(Command::Overview, Icon::GRID, text::PUZZLES));
                buttons.extend(match (trainer.plan, &attempt.phase) {
                    (Plan::Run { .. }, Phase::Missed) if !trainer.runs_on(attempt) => {
                        Some(onward(Command::Next, text::NEW_RUN))
                    }
                    (Plan::Run { .. }, _) => None,
                    // The next number may be of any difficulty.
                    (Plan::Numbered(_), _) => Some(onward(
                        Command::Fitting,
                        if attempt.is_over() { shared_text::NEXT } else { text::SKIP },
                    )),
                    _ => Some(next_or_skip),
                });
            }
            _ if attempt.is_over() && self.covers_game() => {
                buttons.push(onward(Command::Leave, text::BACK_TO_GAME))
            }
            _ if attempt.is_over() && !can_retry => buttons.push(again()),
            _ => {}
        }
        buttons
    }
}

fn again() -> Widget {
    Widget::action(Command::Restart, Icon::RESTART, text::AGAIN)
}

/// Puts the task and the remark above the moves. Where those have no room, the labels say the same.
fn coach(view: &mut View, tone: Tone, title: String, remark: String, is_prompting: bool) {
    let head =
        Widget::element("div").holding(vec![Widget::text(&view.best).quiet(), Widget::text(&title).strong()]);
    let coach = Widget::element("div").class("coach").class(["neutral", "good", "bad"][tone as usize]);
    // It scrolls where the author has much to say.
    let coach = coach.with("id", "task").with("role", "group").with("tabindex", "0").named(text::TASK);
    view.panel.retain(|widget| !widget.has_class("coach"));
    view.panel.insert(0, coach.holding(vec![head, Widget::text(&remark)]).foremost());
    if !is_prompting {
        (view.hint, view.hint_quotes_panel) = (remark, true);
    }
    (view.emphasis, view.score, view.message) = (Emphasis::Prose, title, String::new());
}

fn wait_for_bank(view: &mut View, trainer: &Trainer) {
    let (tone, words) =
        if trainer.has_failed { (Tone::Bad, text::NOT_FETCHED) } else { (Tone::Plain, text::FETCHING) };
    coach(view, tone, text::PUZZLES.into(), words.into(), false);
    if trainer.has_failed {
        view.toolbar = vec![Widget::action(Command::FetchAgain, Icon::RESTART, text::FETCH_AGAIN).primary()];
    }
}
