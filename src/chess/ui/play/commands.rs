//! What the buttons and fields of the screen do.

use super::review::Review;
use super::session::Session;
use super::terms::{Form, Terms};
use super::{Dialog, Play, save, text};
use crate::chess::rules::record::{GameResult, Record};
use crate::chess::rules::{Color, Position};
use crate::chess::ui::table::Reason;
use crate::game::Context;

impl Play {
    /// Tells whether the command is one of these.
    pub(super) fn command(&mut self, name: &str, argument: &str, cx: &mut Context) -> bool {
        if self.change_game(name, argument, cx) {
            self.session.settle(cx);
            self.save(cx);
            return true;
        }
        self.start_another(name, argument, cx)
            || (cx.assist && self.assist(name, cx))
            || self.open_dialog(name)
    }

    fn change_game(&mut self, name: &str, argument: &str, cx: &mut Context) -> bool {
        let session = &mut self.session;
        let is_live = !session.table.is_finished();
        match (name, argument) {
            ("undo", _) if session.can_undo() => session.undo(cx),
            ("redo", _) => session.redo(cx),
            ("pause", _) if session.has_live_clock() => session.paused = !session.paused,
            ("main-line", _) => session.promote_line(),
            ("resign", "white" | "black") if is_live => {
                self.dialog = None;
                let winner = if argument == "white" { Color::Black } else { Color::White };
                session.finish(GameResult::Win(winner), Reason::Resignation, cx);
            }
            ("draw", "agreed") if is_live => {
                self.dialog = None;
                let ply = session.table.record().ply(session.table.record().end());
                if session.computer.is_none_or(|computer| self.analyst.accepts_draw(computer.color, ply)) {
                    session.finish(GameResult::Draw, Reason::Agreement, cx);
                } else {
                    cx.notice(text::DRAW_DECLINED);
                }
            }
            _ => return false,
        }
        true
    }

    fn start_another(&mut self, name: &str, argument: &str, cx: &mut Context) -> bool {
        match (name, &mut self.dialog) {
            ("restart" | "rematch", _) => {
                let terms = self.session.terms();
                let side = terms.side.map(|side| if name == "rematch" { !side } else { side });
                let session = Session::fresh(Record::new(self.session.start()), Terms { side, ..terms }, cx);
                self.begin_in_place(session, cx);
                cx.announce(text::NEW_GAME);
            }
            ("start" | "minutes" | "increment", Some(Dialog::NewGame(_))) => {
                if let Some((start, terms)) = self.next_game() {
                    cx.save(save::TERMS, &terms.write().write());
                    self.begin(Session::fresh(Record::new(start), terms, cx), cx);
                    cx.announce(text::NEW_GAME);
                }
            }
            ("previous-game", _) => {
                if let Some(session) = save::load(save::PREVIOUS_GAME, cx) {
                    cx.forget(save::PREVIOUS_GAME);
                    self.begin(session, cx);
                }
            }
            ("load", Some(Dialog::Paste(pasted, _))) => {
                let pasted = std::mem::take(pasted);
                if let Err(complaint) = self.read_text(&pasted, cx) {
                    self.dialog = Some(Dialog::Paste(pasted, Some(complaint)));
                }
            }
            ("choose", _) => self.choose(argument.parse().unwrap_or(0), cx),
            _ => return false,
        }
        true
    }

    /// What a new game would be: as the open form says, or else like the present one.
    pub(super) fn next_game(&self) -> Option<(Position, Terms)> {
        match &self.dialog {
            Some(Dialog::NewGame(form)) => Some((
                if form.from_here { *self.table().position() } else { Position::start() },
                form.terms()?,
            )),
            _ => Some((self.session.start(), self.session.terms())),
        }
    }

    fn choose(&mut self, index: usize, cx: &mut Context) {
        let Some(library) = &mut self.library else { return };
        let Some(record) = library.record(index) else { return };
        library.current = index;
        if let Some(error) = library.error(index) {
            cx.notice(error);
        }
        self.begin_in_place(Session::read(record, Terms::PLAIN, cx), cx);
    }

    fn assist(&mut self, name: &str, cx: &mut Context) -> bool {
        match name {
            "hint" => self.analyst.ask_for_hint(&self.session),
            "evaluation" => set_flag(save::EVALUATION, !self.evaluates(cx), cx),
            "review" if self.analyst.review.is_some() => self.analyst.review = None,
            "review" => self.analyst.review = Some(Review::new(self.table().record())),
            _ => return false,
        }
        true
    }

    fn open_dialog(&mut self, name: &str) -> bool {
        self.dialog = match name {
            "new" => Some(Dialog::NewGame(Form::new(self.session.terms()))),
            "paste" => Some(Dialog::Paste(String::new(), None)),
            "games" if self.library.is_some() => Some(Dialog::Games),
            "resign" if !self.table().is_finished() => Some(Dialog::Resign),
            "draw" if !self.table().is_finished() => Some(Dialog::Draw),
            "close" => None,
            _ => return false,
        };
        true
    }

    /// Tells whether the field is one of these.
    pub(super) fn input(&mut self, key: &str, value: &str, cx: &mut Context) -> bool {
        match (key, &mut self.dialog) {
            ("face-to-face", _) => set_flag(save::FACE_TO_FACE, value == "1", cx),
            ("pasted", Some(Dialog::Paste(pasted, complaint))) => {
                (*pasted, *complaint) = (value.into(), None)
            }
            (_, Some(Dialog::NewGame(form))) => form.input(key, value),
            _ => return false,
        }
        true
    }
}

fn set_flag(key: &str, on: bool, cx: &mut Context) {
    if on { cx.save(key, "on") } else { cx.forget(key) }
}
