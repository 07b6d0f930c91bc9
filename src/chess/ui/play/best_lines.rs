//! The evaluation's best lines, each a button that plays its first move.

use super::ChessScreen;
use super::command::Command;
use crate::chess::format::number_text;
use crate::chess::rules::Move;
use crate::chess::ui::notation::Notation;
use crate::chess::worker::{BEST_LINES, Score};
use crate::game::{Command as _, Context, Env, View, Widget};

crate::texts! {
    NAME = "Best lines" | "Melhores linhas" | "Mejores líneas";
    OFFER = "Best lines: press one to play its move" | "Melhores linhas: escolha uma para jogar seu lance"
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

    /// Plays the move that a press on a line's button was aimed at, or says why it can't.
    pub(super) fn press_line(&mut self, rank: usize, cx: &mut Context) {
        if !self.evaluates(cx) || self.line(rank).is_none() {
            return;
        }
        if !self.table().can_move() {
            return self.session.table.refuse_move(cx);
        }
        let aimed_at = self.analyst.shown_lines.aimed_at(rank, cx.now);
        if let Some(mv) = aimed_at.filter(|&mv| self.table().position().is_legal(mv)) {
            self.play(mv, cx);
        }
    }

    /// A button without a line stays, so that neither the moves below nor the focus jump at each step.
    pub(super) fn add_best_lines(&self, view: &mut View, env: &Env) {
        if !self.evaluates(env) || view.result.is_some() {
            return;
        }
        let (position, can_move) = (self.table().position(), self.table().can_move());
        let (number, choices) =
            (number_text(position.move_number(), position.turn()), position.legal_moves().len());
        let answers_press = can_move || self.table().is_looking_back();
        let button = |rank| {
            let parts = match self.line(rank) {
                Some((score, line)) => {
                    let moves = Notation::of(env).line(position, line);
                    let moves = Widget::text(moves.trim_start_matches(&number).trim_start());
                    vec![
                        Widget::text(score.to_string()).strong(),
                        Widget::text(&number).class("number"),
                        moves,
                    ]
                }
                None => vec![Widget::text("…").strong()],
            };
            let button = Widget::element("button").with("data-command", &Command::Line(rank).text());
            button
                .vacant(rank >= choices)
                .holding(parts)
                .disabled(!answers_press || self.line(rank).is_none())
        };
        let lines = Widget::element("div").class("lines").holding((0..BEST_LINES).map(button).collect());
        let place = view.panel.iter().position(|widget| widget.has_class("flow")).unwrap_or(0);
        view.panel
            .insert(place, lines.with("role", "group").named(if can_move { OFFER } else { NAME }).foremost());
    }
}
