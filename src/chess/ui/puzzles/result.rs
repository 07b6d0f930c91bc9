//! What is said of a built-in puzzle or a run that is over, on the card and to friends.

use super::attempt::{Attempt, Tone};
use super::plan::Plan;
use super::trainer::Trainer;
use super::{PuzzleScreen, Source, series, text};
use crate::chess::ui::board::paint_diagram;
use crate::game::{Boast, Env, Measure, Painter, ResultCard, View};

crate::texts! {
    MISTAKES = "{0} {0|mistake|mistakes}" | "{0} {0|erro|erros}" | "{0} {0|error|errores}";
    PUZZLE = "Puzzle {0}" | "Problema {0}" | "Problema {0}";
    RUN = "Puzzle run" | "Série de problemas" | "Racha de problemas";
}

/// The most wrong tries that get a square each.
const MOST_SQUARES: u32 = 6;

impl PuzzleScreen {
    /// An author's exercise has no card, as its end belongs to their words.
    fn finished(&self) -> Option<(&Trainer, &Attempt)> {
        let (Source::Builtin(trainer), Some(attempt)) = (&self.source, &self.attempt) else { return None };
        (attempt.is_over() && !trainer.runs_on(attempt) && !trainer.wants_next).then_some((trainer, attempt))
    }

    /// The card takes the place of the task, and has the toolbar's way on.
    pub(super) fn add_result(&self, view: &mut View, env: &Env) {
        view.measure = Some(Measure { unit: MISTAKES, is_more_better: false });
        let Some((trainer, attempt)) = self.finished() else { return };
        let (tone, title, standing) = self.coaching(attempt, env);
        view.panel.retain(|widget| !widget.has_class("coach"));
        view.result = Some(ResultCard {
            title,
            is_good: tone == Tone::Good,
            standing,
            next: view.toolbar.last().cloned(),
            figure: (attempt.mark.is_solved && !attempt.mark.is_helped)
                .then_some(attempt.mark.mistakes as usize),
            day: trainer.plan.day(),
            can_be_shared: true,
            makes_way: false,
            badge: None,
        });
    }

    pub(super) fn result_for_friends(&self, env: &Env) -> Option<Boast> {
        let (trainer, attempt) = self.finished()?;
        let (start, mut picture) =
            (attempt.exercise.record.position(attempt.exercise.start), Painter::default());
        paint_diagram(&mut picture, env.area, attempt.exercise.solver, &|square| start.piece_at(square));
        if let Some((solved, _)) = trainer.run(attempt) {
            let link = Plan::Fitting(None).address();
            return Some(Boast {
                subject: RUN.into(),
                outcome: text::RUN_OVER.with(&[&solved]),
                link,
                picture,
            });
        }
        let (mark, index) = (attempt.mark, trainer.current.as_ref()?.index);
        let tries = "🟥".repeat(mark.mistakes.min(MOST_SQUARES) as usize)
            + if mark.is_helped { "🟨 " } else { "🟩 " };
        let link = Plan::Numbered(index).address();
        Some(Boast {
            subject: PUZZLE.with(&[&(index + 1)]),
            outcome: [&tries, text::SOLVED.get(), " ", &series::describe(mark)].concat(),
            link,
            picture,
        })
    }
}
