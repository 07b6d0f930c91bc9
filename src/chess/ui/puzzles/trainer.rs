//! The built-in puzzles: which comes next, the player's rating, and a run.

use super::attempt::{Attempt, Phase};
use super::command::Command;
use super::plan::Plan;
use super::text;
use crate::chess::puzzle::{Bank, Exercise, GOAL, Puzzle, Theme, Training, Try, Wish};
use crate::chess::rules::record::Record;
use crate::chess::saves::series::Mark;
use crate::chess::saves::tries::{self, KIND};
use crate::chess::worker::Level;
use crate::game::{Context, Dialog, Effect, Env, Icon, Options, Rng, Save, Widget, append, daily};

/// The data file's name in the page.
const DATA: &str = "puzzles";
const LIVES: u32 = 3;

/// The puzzle on the board.
pub(super) struct Current {
    pub index: usize,
    puzzle: Puzzle,
    /// What the try has done to the player's rating, once it has been written down.
    change: Option<i32>,
    pub was_missed: bool,
}

pub(super) struct Trainer {
    pub plan: Plan,
    pub current: Option<Current>,
    /// Another puzzle is to come, as soon as the bank and the player's tries are at hand.
    pub wants_next: bool,
    pub has_failed: bool,
    /// How many the bank has.
    pub count: usize,
    bank: Option<Bank>,
    training: Option<Training>,
    rating: i32,
}

impl Trainer {
    pub fn new(plan: Plan, cx: &mut Context) -> Trainer {
        let mut trainer = Trainer {
            plan,
            current: None,
            wants_next: true,
            has_failed: false,
            count: 0,
            bank: None,
            training: None,
            rating: 0,
        };
        trainer.fetch(cx);
        trainer.read_tries(cx);
        trainer
    }

    pub fn is_kept_as(header: &Options) -> bool {
        header.get("kind") == Some(KIND)
    }

    pub fn resume(header: &Options, line: &str, cx: &mut Context) -> Option<Trainer> {
        let mut trainer = Trainer::new(header.get("plan").map_or(Some(Plan::Fitting(None)), Plan::read)?, cx);
        if let Some(index) = header.get("at") {
            let (change, was_missed) =
                (header.get("change").and_then(|change| change.parse().ok()), header.get("again").is_some());
            let puzzle = Bank::new(line.into()).puzzle(0)?;
            trainer.current =
                Some(Current { index: index.parse::<u32>().ok()? as usize, puzzle, change, was_missed });
            (trainer.wants_next, trainer.count) =
                (header.get("next").is_some(), header.get("count")?.parse().ok()?);
        }
        Some(trainer)
    }

    /// The tries are what the player keeps. This is only there to come back to.
    pub fn save(&self, attempt: Option<&Attempt>) -> Save {
        let mut header = Options::default().with("kind", KIND).with("plan", &self.plan.write());
        let mut line = String::new();
        if let Some((current, attempt)) = self.current.as_ref().zip(attempt) {
            header = header.merged(&attempt.write()).with("at", &current.index.to_string());
            header = header.with("count", &self.count.to_string()).with_flag("next", self.wants_next);
            header = header
                .with_any("change", &current.change.map(|change| change.to_string()).unwrap_or_default());
            (header, line) = (header.with_flag("again", current.was_missed), current.puzzle.line());
        }
        Save::new([header.write(), line].join("\n"), false)
    }

    pub fn fetch(&mut self, cx: &mut Context) {
        self.has_failed = false;
        cx.request(Effect::Fetch(DATA));
    }

    pub fn receive(&mut self, text: Option<&str>) {
        let bank = text.map(|text| Bank::new(text.into())).filter(|bank| bank.puzzle(0).is_some());
        self.bank = bank.or(self.bank.take());
        self.has_failed = self.bank.is_none();
        self.count = self.bank.as_ref().map_or(self.count, Bank::len);
    }

    pub fn read_tries(&mut self, env: &Env) {
        self.training = tries::load(&env.store);
        self.rating = self.training.as_ref().map_or(0, Training::rating);
    }

    pub fn follow(&mut self, plan: Plan, cx: &mut Context) {
        if plan.address() != self.plan.address() {
            cx.request(Effect::SetAddress(plan.address()));
        }
        (self.plan, self.wants_next) = (plan, true);
        if self.has_failed {
            self.fetch(cx);
        }
    }

    /// The plan for the puzzle after the one on the board. A run that is over starts again.
    pub fn plan_after(&self, attempt: &Attempt) -> Plan {
        match self.plan {
            Plan::Numbered(index) => Plan::Numbered(index.saturating_add(1) % self.count.max(1)),
            Plan::Run { .. } => match self.run(attempt) {
                Some((solved, lives @ 1..)) => Plan::Run { solved, mistakes: LIVES - lives },
                _ => Plan::Run { solved: 0, mistakes: 0 },
            },
            Plan::Daily(_) => Plan::Fitting(None),
            same => same,
        }
    }

    /// The puzzles solved in the run, and the mistakes that it has left.
    pub fn run(&self, attempt: &Attempt) -> Option<(u16, u32)> {
        let Plan::Run { solved, mistakes } = self.plan else { return None };
        let mark = if self.wants_next { Mark::default() } else { attempt.mark };
        Some((
            solved.saturating_add(mark.is_solved.into()),
            LIVES.saturating_sub(mistakes.saturating_add(mark.mistakes)),
        ))
    }

    /// Whether a run has another puzzle after this one.
    pub fn runs_on(&self, attempt: &Attempt) -> bool {
        self.run(attempt).is_some_and(|(_, lives)| lives > 0)
    }

    /// Chooses the puzzle that is wanted, if it can be had now. Tells whether it did.
    pub fn advance(&mut self, cx: &mut Context) -> bool {
        let Some(bank) = self.bank.as_ref().filter(|_| self.wants_next) else { return false };
        // A puzzle that is named needs no tries to be chosen.
        let at_hand = Training::default();
        let Some(training) = self.training.as_ref().or(self.plan.is_named().then_some(&at_hand)) else {
            return false;
        };
        let (other_than, missed) =
            (self.current.as_ref().map(|current| current.index), training.missed(bank));
        let (rng, wish) = (&mut Rng::new(cx.random_seed().into()), |theme| Wish { theme, other_than });
        let index = match self.plan {
            Plan::Numbered(index) => Some(index),
            Plan::Daily(day) => bank.daily(day),
            Plan::Fitting(theme) => training.pick(bank, wish(theme), seconds(cx), rng),
            Plan::Missed => missed.iter().copied().find(|&index| Some(index) != other_than),
            Plan::Run { solved, .. } => training.pick_for_run(bank, wish(None), solved, rng),
        };
        if let Some((index, puzzle)) = index.and_then(|index| Some((index, bank.puzzle(index)?))) {
            self.current = Some(Current { index, puzzle, change: None, was_missed: missed.contains(&index) });
            self.wants_next = false;
            return true;
        }
        match self.plan {
            Plan::Fitting(None) => (self.bank, self.has_failed) = (None, true),
            Plan::Numbered(index) => {
                cx.notice(text::NO_SUCH_PUZZLE.with(&[&index.saturating_add(1), &bank.len()]))
            }
            _ => {}
        }
        self.plan = Plan::Fitting(None);
        self.advance(cx)
    }

    pub fn attempt(&self) -> Option<Attempt> {
        let Puzzle { start, moves, themes, .. } = &self.current.as_ref()?.puzzle;
        let mut record = Record::from_moves(*start, moves);
        record.set_tag(GOAL, if themes.contains(Theme::Equality) { "draw" } else { "win" });
        let attempt =
            Attempt::new(Exercise::for_side(record, Some(!start.turn())), Mark::default(), Level::STRONGEST);
        Some(Attempt { has_one_try: matches!(self.plan, Plan::Run { .. }), ..attempt })
    }

    /// Writes the try down as soon as it has failed or succeeded, and in a run ends it at its first mistake.
    pub fn note(&mut self, attempt: &mut Attempt, cx: &mut Context) {
        let (run, mark, before) = (self.run(attempt), attempt.mark, self.rating);
        if let Some((solved, _)) = run {
            tries::add_run(solved, cx);
            if attempt.has_one_try && mark.mistakes > 0 && matches!(attempt.phase, Phase::Solving) {
                attempt.end(Phase::Missed);
            }
        }
        if let Some(day) = self.plan.day().filter(|_| mark.is_solved) {
            daily::finish("chess", day, cx);
        }
        let is_new = |current: &&Current| current.change.is_none() && mark != Mark::default();
        let Some(Current { index, puzzle, .. }) = self.current.as_ref().filter(is_new) else { return };
        let (rating, is_solved) = (
            if run.is_some() || self.plan.day().is_some() { 0 } else { puzzle.rating },
            mark.mistakes == 0 && !mark.is_helped,
        );
        tries::add(Try { time: seconds(cx), index: *index, rating, is_solved }, cx);
        self.read_tries(cx);
        let change = Some(self.rating - before);
        self.current.iter_mut().for_each(|current| current.change = change);
    }

    /// What stands opposite the task.
    pub fn standing(&self, attempt: &Attempt) -> String {
        match self.run(attempt) {
            Some((solved, lives)) => text::RUN_STANDING.with(&[&solved, &lives]),
            None if self.training.is_none() => String::new(),
            None => text::RATING.with(&[&self.rating]),
        }
    }

    /// The new rating, if the puzzle has changed it.
    pub fn new_rating(&self) -> Option<String> {
        let change =
            self.current.as_ref()?.change.filter(|&change| change != 0 && self.training.is_some())?;
        Some(
            text::NEW_RATING
                .with(&[&self.rating, &format!("{}{}", if change > 0 { '+' } else { '−' }, change.abs())]),
        )
    }

    /// Its number, its rating and its themes, which would give it away before it is solved.
    pub fn about(&self) -> String {
        let Some(Current { index, puzzle, .. }) = &self.current else { return String::new() };
        let (mut about, mut themes) = (
            text::ABOUT_PUZZLE.with(&[&(index + 1), &((puzzle.rating / 25).div_ceil(2) * 50)]),
            String::new(),
        );
        puzzle.themes.iter().for_each(|theme| append(&mut themes, ", ", &text::theme(theme)));
        append(&mut about, " · ", &themes);
        about
    }

    pub fn dialog(&self, env: &Env) -> Dialog {
        let mut body = Vec::new();
        body.extend(
            self.training
                .as_ref()
                .map(|training| Widget::text(text::STANDING.with(&[&self.rating, &training.solved()]))),
        );
        let missed = self
            .training
            .as_ref()
            .zip(self.bank.as_ref())
            .map_or(0, |(training, bank)| training.missed(bank).len());
        let mut ways = vec![
            Widget::action(Command::Daily, Icon::CALENDAR, text::DAILY),
            Widget::action(Command::Run, Icon::FAST, text::START_RUN),
        ];
        ways.extend(
            (missed > 0)
                .then(|| Widget::action(Command::Missed, Icon::RESTART, text::MISSED_ONES.with(&[&missed]))),
        );
        body.extend([
            Widget::row(ways),
            Widget::text(text::ABOUT_RUN.with(&[&tries::best_run(&env.store)])).quiet(),
        ]);
        let is_there = |&theme: &Theme| {
            self.bank
                .as_ref()
                .is_none_or(|bank| (0..bank.len()).any(|index| bank.themes(index).contains(theme)))
        };
        let button = |theme: Option<Theme>| {
            let (name, label) =
                theme.map_or(("any", text::ANY_THEME.into()), |theme| (theme.name(), text::theme(theme)));
            Widget::button(Command::Theme(name.into()), label).pressed(self.plan == Plan::Fitting(theme))
        };
        let themes = [None].into_iter().chain(Theme::ALL.into_iter().filter(is_there).map(Some));
        body.extend([Widget::heading(text::THEME), Widget::grid(themes.map(button).collect())]);
        Dialog::new(text::PUZZLES, body)
    }
}

fn seconds(env: &Env) -> u64 {
    (env.wall_clock / 1000.0) as u64
}
