//! What each of the screen's dialogs holds.

use super::command::Command;
use super::new_game::Form;
use super::{ChessScreen, Dialog, text};
use crate::chess::rules::{Color, Position};
use crate::chess::ui::text::{MOVES, side};
use crate::game::{self, Common, Env, Icon, Widget, shared_text};

impl ChessScreen {
    pub(super) fn dialog(&self, env: &Env) -> Option<game::Dialog> {
        Some(match self.dialog.as_ref()? {
            Dialog::NewGame(form) => self.new_game_dialog(form),
            Dialog::Paste(dialog) => dialog.titled(text::OPEN_GAME, text::PASTE_HERE),
            Dialog::Games => self.file_dialog(),
            Dialog::Text => game::Dialog::new(MOVES, vec![self.table().move_list(env)]),
            Dialog::Notes => self.notes_dialog(env),
            Dialog::Details => self.details_dialog(),
            Dialog::Resign => self.resign_dialog(),
            Dialog::Draw => {
                let title = if self.session.computer.is_some() { text::OFFER_DRAW } else { text::AGREE_DRAW };
                game::Dialog::confirm(title, text::DRAW_QUESTION, Widget::button(Command::DrawAgreed, title))
            }
        })
    }

    fn new_game_dialog(&self, form: &Form) -> game::Dialog {
        let (position, is_unsound) = (self.table().position(), form.terms().is_none());
        let fields = form.widget(*position != Position::start() && position.has_moves());
        let play = Widget::action(Command::Start, Icon::PLAY, shared_text::PLAY).primary();
        let ways = [play].into_iter().chain(self.distant.button().map(Widget::for_full_page));
        let ways = Widget::row(ways.map(|way| way.disabled(is_unsound)).collect());
        game::Dialog::new(text::NEW_GAME, vec![fields, ways.class("ways")])
    }

    /// It has a button for each side that a person plays.
    fn resign_dialog(&self) -> game::Dialog {
        let computer = self.session.computer.map(|computer| computer.color);
        let label = if computer.is_some() { text::RESIGN } else { text::RESIGNS };
        let mut buttons = vec![Widget::button(Common::Close, shared_text::CANCEL)];
        for color in Color::ALL.into_iter().filter(|&color| Some(color) != computer) {
            let command = color.pick(Command::ResignWhite, Command::ResignBlack);
            buttons.push(Widget::button(command, label.with(&[&side(color)])).danger());
        }
        game::Dialog::new(text::RESIGN, vec![Widget::text(text::RESIGN_QUESTION), Widget::row(buttons)])
    }
}
