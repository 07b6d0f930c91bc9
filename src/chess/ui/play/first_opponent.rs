//! The question that a newcomer's board comes with: whom do they want to play?

use super::mode::Mode;
use super::session::Session;
use super::terms::{FIRST_OPPONENT, Terms};
use super::view::PUZZLE;
use super::{ChessScreen, save, text};
use crate::chess::rules::Position;
use crate::chess::saves::tries;
use crate::chess::ui::distant::Entry;
use crate::chess::ui::levels;
use crate::chess::ui::text::{FAR_AWAY, HOW_TO_CASTLE};
use crate::chess::worker::Level;
use crate::game::{Context, Effect, Env, Event, Icon, Options, View, Widget, append};

crate::commands! {
    enum Answer { Computer = "with-computer", Here = "two-players", Puzzles = "with-puzzles" }
}

crate::texts! {
    QUESTION = "Who do you want to play?" | "Com quem você quer jogar?" | "¿Con quién quieres jugar?";
    NOBODY_YET = "Who plays Black?" | "Quem joga com as pretas?" | "¿Quién lleva las negras?";
    PLAY_COMPUTER = "Play the computer" | "Contra o computador" | "Contra el ordenador";
    FOR_TWO = "Two players, one board." | "Dois jogadores, um tabuleiro." | "Dos jugadores, un tablero.";
}

impl ChessScreen {
    /// It asks until Black has moved, which makes it a game for two.
    fn asks_for_opponent(&self, env: &Env) -> bool {
        let (session, record) = (&self.session, self.table().record());
        let is_plain = session.can_rearrange() && session.studied.is_none();
        let has_hardly_begun = session.start() == Position::start() && record.ply(record.end()) < 2;
        let is_undecided = !self.is_linked && env.store.get(save::TERMS).is_none();
        self.mode == Mode::Play && is_plain && has_hardly_begun && is_undecided && !self.table().is_finished()
    }

    /// Asks, or else says before the first move who is playing.
    pub(super) fn introduce_opponent(&self, view: &mut View, env: &Env) {
        let is_free = !self.table().is_prompting();
        if !self.asks_for_opponent(env) {
            let is_about_to_begin = is_free && !self.session.has_moves() && self.session.studied.is_none();
            let record = self.table().record();
            let is_first_move = is_free && record.ply(record.end()) < 2 && self.session.studied.is_none();
            if is_free && self.replaced.is_some() {
                view.hint = text::RESTARTED.into();
            } else if is_first_move && self.session.start().is_chess960() {
                view.hint = HOW_TO_CASTLE.into();
            } else if is_about_to_begin && !self.is_linked {
                let mut line =
                    self.session.computer.map_or(FOR_TWO.into(), |computer| describe(computer.level));
                append(&mut line, "\n", &view.hint);
                view.hint = line;
            }
            return;
        }
        let question = if self.session.has_moves() { NOBODY_YET } else { QUESTION };
        let answers = vec![
            Widget::action(Answer::Computer, Icon::ROBOT, text::COMPUTER),
            Widget::action(Answer::Here, Icon::PERSON, text::TWO_PLAYERS),
            Widget::action(Entry::Friends, Icon::SEND, FAR_AWAY).for_full_page(),
            Widget::action(Answer::Puzzles, PUZZLE, text::PUZZLES).for_full_page(),
        ];
        view.panel
            .iter_mut()
            .filter(|part| part.has_class("controls"))
            .for_each(|row| row.drop_class("foremost"));
        view.panel.insert(
            0,
            Widget::row(answers).class("answers").with("role", "group").named(question).foremost(),
        );
        let stand_in = Widget::action(Answer::Computer, Icon::ROBOT, PLAY_COMPUTER).primary().stand_in();
        view.panel.push(stand_in.for_full_page());
        if is_free {
            view.hint = if self.replaced.is_some() { text::RESTARTED } else { question }.into();
        }
    }

    /// Tells whether the event was an answer. A move that was made meanwhile stays on the board.
    pub(super) fn take_opponent_answer(&mut self, event: &Event, cx: &mut Context) -> bool {
        let opponent = match Answer::of(event).filter(|_| self.asks_for_opponent(cx)) {
            None => return false,
            Some(Answer::Puzzles) => {
                cx.request(Effect::Push(Options::default().with("kind", tries::KIND).write() + "\n"));
                return true;
            }
            Some(Answer::Computer) => Level::new(FIRST_OPPONENT),
            Some(Answer::Here) => None,
        };
        let terms = Terms { opponent, ..Terms::PLAIN };
        save::remember_terms(terms, cx);
        if let Some(level) = opponent {
            let is_own = self.session.is_own;
            self.session = Session::fresh(self.table().record().clone(), terms, cx);
            self.session.is_own = is_own;
            cx.announce(describe(level));
        } else {
            cx.announce(FOR_TWO);
        }
        true
    }
}

fn describe(level: Level) -> String {
    [&levels::title(level), ". ", levels::manner(level)].concat()
}
