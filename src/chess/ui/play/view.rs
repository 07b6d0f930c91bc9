//! The buttons, dialogs and labels around the table.

use super::command::Command;
use super::{ChessScreen, Dialog, save, text};
use crate::chess::rules::{Color, Position};
use crate::chess::ui::text::EQUALS;
use crate::chess::ui::text::{FLIP, side};
use crate::game::{self, Command as _, Common, Env, Icon, Purpose, Screen, Text, View, Widget, shared_text};

const GAUGE: Icon = Icon("M8 3h8v18H8zm0 9h8m-8 3h8m-8 3h8");

/// A button: its command, icon and label, and whether it applies.
struct Action(Command, Icon, Text, fn(&ChessScreen, &Env) -> bool);

const ALWAYS: fn(&ChessScreen, &Env) -> bool = |_, _| true;

/// The menu holds, in this order, those that apply and are not in sight.
#[rustfmt::skip]
const ACTIONS: [Action; 18] = [
    Action(Command::New, Icon::PLUS, text::NEW_GAME, ALWAYS),
    Action(Command::FileGames, Icon::GRID, text::GAME_LIST, ChessScreen::has_file),
    Action(Command::Resign, Icon::FLAG, text::RESIGN, |play, _| play.is_live()),
    Action(Command::Draw, EQUALS, text::AGREE_DRAW, |play, _| play.is_live() && play.session.computer.is_none()),
    Action(Command::Draw, EQUALS, text::OFFER_DRAW, |play, _| play.is_live() && play.session.computer.is_some()),
    Action(Command::Pause, Icon::PLAY, shared_text::RESUME, |play, _| play.session.paused),
    Action(Command::Pause, Icon::PAUSE, shared_text::PAUSE, |play, _| play.is_live() && play.session.clock.is_some() && !play.session.paused),
    Action(Command::Undo, Icon::UNDO, shared_text::UNDO, ALWAYS),
    Action(Command::Redo, Icon::REDO, shared_text::REDO, |play, _| play.session.can_redo()),
    Action(Command::Restart, Icon::RESTART, shared_text::RESTART, |play, _| play.session.studied.is_none()),
    Action(Command::Flip, Icon::FLIP, FLIP, ALWAYS),
    Action(Command::MainLine, Icon::CHECK, text::MAKE_MAIN_LINE, |play, _| play.session.can_promote_line()),
    Action(Command::Hint, Icon::HINT, shared_text::HINT, |_, env| env.assist),
    Action(Command::Review, Icon::CHART, text::REVIEW, |play, env| env.assist && play.session.can_review()),
    Action(Command::Evaluation, GAUGE, text::SHOW_EVALUATION, |play, env| env.assist && !play.evaluates(env)),
    Action(Command::Evaluation, GAUGE, text::HIDE_EVALUATION, ChessScreen::evaluates),
    Action(Command::Paste, Icon::OPEN, text::OPEN_GAME, ALWAYS),
    Action(Command::Edit, Icon::EDIT, text::EDIT_POSITION, ALWAYS),
];

impl ChessScreen {
    pub(super) fn controls(&self, env: &Env) -> View {
        let (session, table) = (&self.session, self.table());
        let mut view = match &self.analyst.review {
            Some(review) => review.view(table, env),
            None => self.plain_view(env),
        };
        if !table.is_busy() {
            if let Some(remark) = self.analyst.remark(session, self.evaluates(env)) {
                view.hint = remark;
            }
            if session.paused {
                view.message = text::PAUSED.into();
            }
        }
        for action in &ACTIONS {
            let is_shown =
                |widgets: &[Widget]| widgets.iter().any(|widget| widget.find(&action.0.text()).is_some());
            if action.3(self, env) && !is_shown(&view.toolbar) && !is_shown(&view.panel) {
                view.menu.push(self.button(action));
            }
        }
        view.menu.append(&mut self.distant.menu(&self.link(Purpose::Embed), env));
        let is_face_to_face = env.store.get(save::FACE_TO_FACE).is_some();
        view.settings.push(Widget::switch("face-to-face", text::FACE_TO_FACE, is_face_to_face));
        view.dialog = self.dialog(env);
        view
    }

    /// A game that is looked through has the steps in its toolbar; one that is played, below its moves.
    fn plain_view(&self, env: &Env) -> View {
        let (session, table) = (&self.session, self.table());
        let buttons = |commands: &[Command]| {
            let mut buttons = Vec::new();
            for command in commands {
                if let Some(action) =
                    ACTIONS.iter().find(|action| action.0 == *command && action.3(self, env))
                {
                    buttons.push(self.button(action));
                }
            }
            buttons
        };
        let (mut toolbar, mut controls) =
            (table.navigation(), buttons(&[Command::Undo, Command::Flip, Command::Review, Command::New]));
        if session.studied.is_none() {
            // The toolbar takes the first of these that applies. Flip, the last, is always in sight.
            let mut third = buttons(&[Command::Review, Command::Pause, Command::Hint, Command::Flip]);
            controls =
                std::mem::replace(&mut toolbar, buttons(&[Command::Undo, Command::Restart, Command::New]));
            toolbar.insert(2, third.remove(0));
            controls.extend(third.pop());
        }
        if session.studied.is_none() && table.is_finished() {
            // Rematch takes the room of the steps to the start and to the end.
            controls.remove(3);
            controls[0] = Widget::action(Command::Rematch, Icon::RESTART, text::REMATCH).primary();
        }
        View { toolbar, ..table.view(env, controls) }
    }

    fn button(&self, Action(command, icon, label, _): &Action) -> Widget {
        let is_enabled = match command {
            Command::Undo => self.session.can_undo(),
            Command::Hint => self.table().can_move(),
            Command::Pause => self.session.has_live_clock(),
            _ => true,
        };
        Widget::action(command.clone(), *icon, *label).disabled(!is_enabled)
    }

    /// Whether it is the player's own game, and not over.
    fn is_live(&self) -> bool {
        self.session.studied.is_none() && !self.table().is_finished()
    }

    fn dialog(&self, env: &Env) -> Option<game::Dialog> {
        let computer = self.session.computer;
        Some(match self.dialog.as_ref()? {
            Dialog::NewGame(form) => {
                let position = self.table().position();
                let mut body = form.widgets(*position != Position::start() && position.has_moves());
                body.push(
                    Widget::action(Command::Start, Icon::PLAY, shared_text::PLAY)
                        .primary()
                        .disabled(form.terms().is_none()),
                );
                body.push(Widget::row(self.distant.new_game_buttons(form.terms().is_some(), env)));
                game::Dialog::new(text::NEW_GAME, body)
            }
            Dialog::Paste(dialog) => dialog.titled(text::OPEN_GAME, text::PASTE_HERE),
            Dialog::Games => self.file_dialog(),
            Dialog::Resign => {
                let mut buttons = vec![Widget::button(Common::Close, shared_text::CANCEL)];
                for color in Color::ALL {
                    if computer.is_none_or(|computer| computer.color != color) {
                        let label = if computer.is_some() { text::RESIGN } else { text::RESIGNS };
                        let label = label.with(&[&side(color)]);
                        buttons.push(
                            Widget::button(
                                if color == Color::White {
                                    Command::ResignWhite
                                } else {
                                    Command::ResignBlack
                                },
                                label,
                            )
                            .danger(),
                        );
                    }
                }
                game::Dialog::new(
                    text::RESIGN,
                    vec![Widget::text(text::RESIGN_QUESTION), Widget::row(buttons)],
                )
            }
            Dialog::Draw => {
                let title = if computer.is_some() { text::OFFER_DRAW } else { text::AGREE_DRAW };
                game::Dialog::confirm(title, text::DRAW_QUESTION, Widget::button(Command::DrawAgreed, title))
            }
        })
    }
}
