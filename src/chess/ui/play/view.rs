//! The buttons, dialogs and labels around the table.

use super::{Dialog, Play, save, text};
use crate::chess::rules::{Color, Position};
use crate::chess::ui::text::{FLIP, side};
use crate::game::{self, Env, Icon, Options, Painter, State, Status, Text, View, Widget, shared_text};

pub const EQUALS: Icon = Icon("M5 9h14M5 15h14");
const GAUGE: Icon = Icon("M8 3h8v18H8zm0 9h8m-8 3h8m-8 3h8");

/// A button: its command, icon and label, and whether it applies.
struct Action(&'static str, Icon, Text, fn(&Play, &Env) -> bool);

const ALWAYS: fn(&Play, &Env) -> bool = |_, _| true;

/// The menu holds, in this order, those that apply and are not in sight.
#[rustfmt::skip]
const ACTIONS: [Action; 19] = [
    Action("new", Icon::PLUS, text::NEW_GAME, ALWAYS),
    Action("games", Icon::GRID, text::GAME_LIST, |play, _| play.library.as_ref().is_some_and(|list| list.len() > 1)),
    Action("resign", Icon::FLAG, text::RESIGN, |play, _| play.is_live()),
    Action("draw", EQUALS, text::AGREE_DRAW, |play, _| play.is_live() && play.session.computer.is_none()),
    Action("draw", EQUALS, text::OFFER_DRAW, |play, _| play.is_live() && play.session.computer.is_some()),
    Action("pause", Icon::PLAY, shared_text::RESUME, |play, _| play.session.paused),
    Action("pause", Icon::PAUSE, shared_text::PAUSE, |play, _| play.is_live() && play.session.clock.is_some() && !play.session.paused),
    Action("undo", Icon::UNDO, shared_text::UNDO, ALWAYS),
    Action("redo", Icon::REDO, shared_text::REDO, |play, _| play.session.can_redo()),
    Action("restart", Icon::RESTART, shared_text::RESTART, |play, _| play.session.studied.is_none()),
    Action("flip", Icon::FLIP, FLIP, ALWAYS),
    Action("main-line", Icon::CHECK, text::MAKE_MAIN_LINE, |play, _| play.session.can_promote_line()),
    Action("hint", Icon::HINT, shared_text::HINT, |_, env| env.assist),
    Action("review", Icon::CHART, text::REVIEW, |play, env| env.assist && play.session.can_review()),
    Action("evaluation", GAUGE, text::SHOW_EVALUATION, |play, env| env.assist && !play.evaluates(env)),
    Action("evaluation", GAUGE, text::HIDE_EVALUATION, Play::evaluates),
    Action("paste", Icon::OPEN, text::OPEN_GAME, ALWAYS),
    Action("edit", Icon::EDIT, text::EDIT_POSITION, ALWAYS),
    Action("previous-game", Icon::CLOCK, text::PREVIOUS_GAME, |_, env| env.store.get(save::PREVIOUS_GAME).is_some()),
];

impl Play {
    pub fn paint(&self, painter: &mut Painter, env: &Env) {
        let table = self.table();
        if let Some(review) = &self.analyst.review {
            review.paint(painter, table, env);
        }
        table.paint(painter, env);
    }

    pub fn state(&self, env: &Env) -> State {
        let state = self.table().state(env);
        State { status: if self.session.paused { Status::Paused } else { state.status }, ..state }
    }

    /// The game, and while it is unfinished the computer that plays in it.
    pub fn link(&self) -> Options {
        let link = self.table().link();
        match self.session.computer.filter(|_| !self.table().is_finished()) {
            Some(_) => link.merged(&self.session.terms().write().only(&["opponent", "side"])),
            None => link,
        }
    }

    pub fn view(&self, env: &Env) -> View {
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
            let is_shown = |widgets: &[Widget]| widgets.iter().any(|widget| widget.find(action.0).is_some());
            if action.3(self, env) && !is_shown(&view.toolbar) && !is_shown(&view.panel) {
                view.menu.push(self.button(action));
            }
        }
        view.menu.append(&mut self.distant.menu(&self.link(), env));
        let is_face_to_face = env.store.get(save::FACE_TO_FACE).is_some();
        view.settings.push(Widget::switch("face-to-face", text::FACE_TO_FACE, is_face_to_face));
        view.dialog = self.dialog(env);
        view
    }

    /// A game that is looked through has the steps in its toolbar; one that is played, below its moves.
    fn plain_view(&self, env: &Env) -> View {
        let (session, table) = (&self.session, self.table());
        let buttons = |commands: &[&str]| {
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
        let (mut toolbar, mut controls) = (table.navigation(), buttons(&["undo", "flip", "review", "new"]));
        if session.studied.is_none() {
            // The toolbar takes the first of these that applies. Flip, the last, is always in sight.
            let mut third = buttons(&["review", "pause", "hint", "flip"]);
            controls = std::mem::replace(&mut toolbar, buttons(&["undo", "restart", "new"]));
            toolbar.insert(2, third.remove(0));
            controls.extend(third.pop());
        }
        if session.studied.is_none() && table.is_finished() {
            // Rematch takes the room of the steps to the start and to the end.
            controls.remove(3);
            controls[0] = Widget::action("rematch", Icon::RESTART, text::REMATCH).primary();
        }
        View { toolbar, ..table.view(env, controls) }
    }

    fn button(&self, &Action(command, icon, label, _): &Action) -> Widget {
        let is_enabled = match command {
            "undo" => self.session.can_undo(),
            "hint" => self.table().can_move(),
            "pause" => self.session.has_live_clock(),
            _ => true,
        };
        Widget::action(command, icon, label).disabled(!is_enabled)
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
                    Widget::action("start", Icon::PLAY, shared_text::PLAY)
                        .primary()
                        .disabled(form.terms().is_none()),
                );
                body.push(Widget::row(self.distant.new_game_buttons(form.terms().is_some(), env)));
                game::Dialog::new(text::NEW_GAME, body)
            }
            Dialog::Paste(pasted, complaint) => {
                let mut body = vec![Widget::text_area("pasted", text::PASTE_HERE, pasted)];
                body.extend(complaint.as_ref().map(Widget::warning));
                let load = Widget::action("load", Icon::CHECK, text::LOAD).primary();
                body.push(Widget::row(vec![
                    Widget::action("open-file", Icon::OPEN, shared_text::OPEN_FILE),
                    load,
                ]));
                game::Dialog::new(text::OPEN_GAME, body)
            }
            Dialog::Games => self.library.as_ref()?.dialog(),
            Dialog::Resign => {
                let mut buttons = vec![Widget::button("close", shared_text::CANCEL)];
                for color in Color::ALL {
                    if computer.is_none_or(|computer| computer.color != color) {
                        let label = if computer.is_some() { text::RESIGN } else { text::RESIGNS };
                        let label = label.with(&[&side(color)]);
                        buttons
                            .push(Widget::button(color.pick("resign:white", "resign:black"), label).danger());
                    }
                }
                game::Dialog::new(
                    text::RESIGN,
                    vec![Widget::text(text::RESIGN_QUESTION), Widget::row(buttons)],
                )
            }
            Dialog::Draw => {
                let title = if computer.is_some() { text::OFFER_DRAW } else { text::AGREE_DRAW };
                game::Dialog::confirm(title, text::DRAW_QUESTION, Widget::button("draw:agreed", title))
            }
        })
    }
}
