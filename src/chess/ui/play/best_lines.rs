//! The evaluation's best lines, each a button that plays its first move.

use super::ChessScreen;
use super::command::Command;
use crate::chess::format::number_text;
use crate::chess::rules::Move;
use crate::chess::ui::notation::Notation;
use crate::chess::worker::{BEST_LINES, Score};
use crate::game::{Command as _, Env, View, Widget};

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

    /// The move that a press on a line's button means, if it can be played now.
    pub(super) fn move_of_line(&self, rank: usize, env: &Env) -> Option<Move> {
        let is_open = self.evaluates(env) && self.table().can_move() && self.line(rank).is_some();
        let mv = self.analyst.shown_lines.aimed_at(rank, env.now);
        mv.filter(|&mv| is_open && self.table().position().is_legal(mv))
    }

    /// A button without a line stays, so that neither the moves below nor the focus jump at each step.
    pub(super) fn add_best_lines(&self, view: &mut View, env: &Env) {
        if !self.evaluates(env) || view.result.is_some() {
            return;
        }
        let (position, can_move) = (self.table().position(), self.table().can_move());
        let (number, choices) =
            (number_text(position.move_number(), position.turn()), position.legal_moves().len());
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
            let button = button.class(if rank < choices { "" } else { "vacant" });
            button.holding(parts).disabled(!can_move || self.line(rank).is_none())
        };
        let lines = Widget::element("div").class("lines").holding((0..BEST_LINES).map(button).collect());
        let place = view.panel.iter().position(|widget| widget.has_class("flow")).unwrap_or(0);
        view.panel
            .insert(place, lines.with("role", "group").named(if can_move { OFFER } else { NAME }).foremost());
    }
}
