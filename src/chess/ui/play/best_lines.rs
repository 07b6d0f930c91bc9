//! The evaluation's best lines, each a button that plays its first move.

use super::ChessScreen;
use super::command::Command;
use crate::chess::rules::Move;
use crate::chess::ui::notation::Notation;
use crate::chess::worker::{BEST_LINES, Score};
use crate::game::{Command as _, Env, View, Widget};

crate::texts! {
    NAME = "Best lines: press one to play its move" | "Melhores linhas: escolha uma para jogar seu lance"
        | "Mejores líneas: elige una para hacer su jugada";
}

impl ChessScreen {
    fn line(&self, rank: usize) -> Option<(Score, &[Move])> {
        self.analyst
            .evaluation_of(self.table().shown())?
            .ranking()
            .nth(rank)
            .filter(|line| !line.1.is_empty())
    }

    /// The move that a line's button stands for, if it can be played now.
    pub(super) fn move_of_line(&self, rank: usize, env: &Env) -> Option<Move> {
        let is_open = self.evaluates(env) && self.table().can_move();
        Some(self.line(rank)?.1[0]).filter(|&mv| is_open && self.table().position().is_legal(mv))
    }

    /// A button without a line stays, so that neither the moves below nor the focus jump at each step.
    pub(super) fn add_best_lines(&self, view: &mut View, env: &Env) {
        if !self.evaluates(env) || view.result.is_some() {
            return;
        }
        let button = |rank| {
            let (score, moves) = self.line(rank).map_or(("…".into(), String::new()), |(score, line)| {
                (score.to_string(), Notation::of(env).line(self.table().position(), line))
            });
            let parts = vec![Widget::text(score).strong(), Widget::text(moves)];
            let button = Widget::element("button").with("data-command", &Command::Line(rank).text());
            button.holding(parts).disabled(self.move_of_line(rank, env).is_none())
        };
        let lines = Widget::element("div").class("lines").holding((0..BEST_LINES).map(button).collect());
        let place = view.panel.iter().position(|widget| widget.has_class("flow")).unwrap_or(0);
        view.panel.insert(place, lines.with("role", "group").named(NAME).foremost());
    }
}
