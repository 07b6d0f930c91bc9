//! The buttons and labels around the table.

use super::author_view::BUBBLE;
use super::command::Command;
use super::mode::Mode;
use super::{ChessScreen, Dialog, result, save, text};
use crate::chess::ui::distant::Entry;
use crate::chess::ui::notation::Notation;
use crate::chess::ui::picture::download_buttons;
use crate::chess::ui::text::{EQUALS, FLIP};
use crate::game::{Command as _, Emphasis, Env, Icon, Text, View, Widget, shared_text};

const GAUGE: Icon = Icon("M8 3h8v18H8zm0 9h8m-8 3h8m-8 3h8");
pub(super) const PUZZLE: Icon = Icon("M4 8h5a2.6 2.6 0 1 1 4 0h5v4a2.6 2.6 0 1 1 0 4v4H4z");
const BOOK: Icon = Icon("M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1zm0 0v14");

/// A button: its command, icon and label, and whether it applies.
struct Action(Command, Icon, Text, fn(&ChessScreen, &Env) -> bool);

const ALWAYS: fn(&ChessScreen, &Env) -> bool = |_, _| true;

/// The menu holds, in this order, those that apply and are not in sight.
#[rustfmt::skip]
const ACTIONS: [Action; 27] = [
    Action(Command::New, Icon::PLUS, text::NEW_GAME, ALWAYS),
    Action(Command::FileGames, Icon::GRID, text::GAME_LIST, ChessScreen::has_file),
    Action(Command::Puzzles, PUZZLE, text::PUZZLES, ALWAYS),
    Action(Command::Solve, PUZZLE, text::SOLVE, |play, _| play.has_exercises()),
    Action(Command::Learn, Icon::HINT, text::LEARN, |play, _| play.has_mistakes() && play.session.studied.is_none()),
    Action(Command::Learn, Icon::HINT, text::LEARN_FROM_OTHERS, |play, _| play.has_mistakes() && play.session.studied.is_some()),
    Action(Command::Resign, Icon::FLAG, text::RESIGN, |play, _| play.is_live()),
    Action(Command::Draw, EQUALS, text::AGREE_DRAW, |play, _| play.is_live() && play.session.computer.is_none()),
    Action(Command::Draw, EQUALS, text::OFFER_DRAW, |play, _| play.is_live() && play.session.computer.is_some()),
    Action(Command::Pause, Icon::PLAY, shared_text::RESUME, |play, _| play.session.paused),
    Action(Command::Pause, Icon::PAUSE, shared_text::PAUSE, |play, _| play.is_live() && play.session.clock.is_some() && !play.session.paused),
    Action(Command::Undo, Icon::UNDO, shared_text::UNDO, ALWAYS),
    Action(Command::Redo, Icon::REDO, shared_text::REDO, |play, _| play.session.can_redo()),
    Action(Command::Restart, Icon::RESTART, shared_text::RESTART, |play, _| play.session.studied.is_none()),
    Action(Command::Rematch, Icon::RESTART, text::REMATCH, |play, _| play.session.studied.is_none() && play.table().is_finished()),
    Action(Command::Flip, Icon::FLIP, FLIP, ALWAYS),
    Action(Command::MainLine, Icon::CHECK, text::MAKE_MAIN_LINE, |play, _| play.session.can_promote_line()),
    Action(Command::Annotate, BUBBLE, text::ANNOTATE, |play, _| play.can_annotate()),
    Action(Command::Read, BOOK, text::READ, |play, _| play.session.studied.is_some()),
    Action(Command::Autoplay, Icon::PLAY, text::AUTOPLAY, |play, _| play.session.studied.is_some() && play.reader.due().is_none()),
    Action(Command::Autoplay, Icon::PAUSE, shared_text::PAUSE, |play, _| play.reader.due().is_some()),
    Action(Command::Hint, Icon::HINT, shared_text::HINT, |_, env| env.assist),
    Action(Command::Review, Icon::CHART, text::REVIEW, |play, env| env.assist && play.session.can_review()),
    Action(Command::Evaluation, GAUGE, text::SHOW_EVALUATION, |play, env| env.assist && !play.evaluates(env)),
    Action(Command::Evaluation, GAUGE, text::HIDE_EVALUATION, ChessScreen::evaluates),
    Action(Command::Paste, Icon::OPEN, text::OPEN_GAME, ALWAYS),
    Action(Command::Edit, Icon::EDIT, text::EDIT_POSITION, ALWAYS),
];

/// What the menu keeps of those while a game is annotated.
const FOR_AUTHORS: [Command; 4] = [Command::FileGames, Command::Flip, Command::Evaluation, Command::Paste];

impl ChessScreen {
    pub(super) fn controls(&self, env: &Env) -> View {
        let (session, table) = (&self.session, self.table());
        let mut view = match (&self.analyst.review, self.mode) {
            (_, Mode::Diagram) => return self.diagram_view(env),
            (Some(review), _) => {
                let mut view = review.view(table, env);
                let learn = self
                    .buttons(&[Command::Learn], env)
                    .into_iter()
                    .map(|button| button.primary().foremost());
                view.panel.extend(learn);
                view
            }
            (_, Mode::Read) => self.reading_view(env),
            (_, Mode::Write) => self.author_view(env),
            (_, Mode::Play | Mode::Puzzle) => {
                let mut view = self.plain_view(env);
                self.introduce_opponent(&mut view, env);
                view
            }
        };
        (view.result, view.measure) = (self.result(env), Some(result::MEASURE));
        self.add_best_lines(&mut view, env);
        if !table.is_busy() {
            if let Some(remark) = self.analyst.remark(session, self.evaluates(env), Notation::of(env)) {
                view.hint = remark;
                view.hint_quotes_panel = self.evaluates(env) && self.analyst.quotes_best_line(session);
                if view.emphasis == Emphasis::Prose {
                    // The text has the result.
                    view.message.clear();
                }
            }
            if session.paused {
                view.message = text::PAUSED.into();
            }
        }
        self.add_file_bar(&mut view, env);
        if view.emphasis == Emphasis::Prose {
            self.offer_text(&mut view, env);
        }
        self.fill_menu(&mut view, env);
        view.has_nothing_to_lose = session.studied.is_some() && !session.is_own;
        let is_face_to_face = env.store.get(save::FACE_TO_FACE).is_some();
        view.choices.push(Widget::switch("face-to-face", text::FACE_TO_FACE, is_face_to_face));
        view.dialog = self.dialog(env);
        view
    }

    /// Where the text has no room, the hint quotes it, and a press on that opens all of it.
    fn offer_text(&self, view: &mut View, env: &Env) {
        if view.hint.is_empty() {
            (view.hint, view.hint_quotes_panel) = (self.table().quotation(env), true);
        }
        if !view.panel.iter().any(|widget| widget.has_class("stand-in")) {
            view.panel.push(Widget::action(Command::ShowText, BOOK, text::WHOLE_TEXT).icon_only().stand_in());
        }
        if matches!(self.dialog, Some(Dialog::Text)) {
            view.panel.retain(|widget| !widget.has_class("flow"));
        }
    }

    fn fill_menu(&self, view: &mut View, env: &Env) {
        let has = |widgets: &[Widget], command: &str| {
            widgets.iter().any(|widget| !widget.has_class("flow") && widget.find(command).is_some())
        };
        let mut menu = Vec::new();
        for action in &ACTIONS {
            let is_shown = |widgets: &[Widget]| has(widgets, &action.0.text());
            let suits_mode = match self.mode {
                Mode::Play => true,
                Mode::Write => FOR_AUTHORS.contains(&action.0),
                _ => action.0 == Command::Annotate,
            };
            if suits_mode && action.3(self, env) && !is_shown(&view.toolbar) && !is_shown(&view.panel) {
                menu.push(self.button(action));
            }
        }
        if self.mode == Mode::Play && !has(&view.panel, &Entry::Friends.text()) {
            menu.extend(self.distant.button().map(Widget::for_full_page));
        }
        view.menu.splice(0..0, menu);
    }

    /// The first action of each of these commands that applies.
    fn buttons(&self, commands: &[Command], env: &Env) -> Vec<Widget> {
        let applying =
            |command: &Command| ACTIONS.iter().find(|action| action.0 == *command && action.3(self, env));
        commands.iter().filter_map(applying).map(|action| self.button(action)).collect()
    }

    /// A game that is looked through has the steps in its toolbar; one that is played, below its moves.
    fn plain_view(&self, env: &Env) -> View {
        let (session, table) = (&self.session, self.table());
        let buttons = |commands: &[Command]| self.buttons(commands, env);
        if session.studied.is_some() {
            let controls =
                buttons(&[Command::Undo, Command::Flip, Command::Review, Command::Annotate, Command::New]);
            return View { toolbar: table.navigation(), ..table.view(env, controls) };
        }
        // The toolbar takes the first of these that applies. Flip, the last, is always in sight.
        let mut third = buttons(&[Command::Review, Command::Pause, Command::Hint, Command::Flip]);
        let (mut toolbar, mut controls) =
            (buttons(&[Command::Undo, Command::Restart, Command::New]), table.navigation());
        toolbar.insert(2, third.remove(0));
        controls.extend(third.pop());
        let mut view = View { toolbar, ..table.view(env, controls) };
        if table.is_finished() {
            table.add_steps(&mut view, 3);
        }
        view
    }

    fn reading_view(&self, env: &Env) -> View {
        let mut controls = self.buttons(&[Command::Autoplay, Command::Flip], env);
        let engine = Widget::action(Command::AskEngine, Icon::ROBOT, text::ASK_ENGINE)
            .pressed(self.reader.asks_engine);
        controls.extend(env.assist.then_some(engine));
        let mut view = View { toolbar: self.table().navigation(), ..self.table().view(env, controls) };
        if self.session.trial.is_some() {
            let back = Widget::action(Command::BackToText, BOOK, text::BACK_TO_TEXT).primary();
            view.panel.insert(1, back.foremost().stand_in());
        }
        view.menu.insert(0, analyse_button());
        view
    }

    fn diagram_view(&self, env: &Env) -> View {
        let View { score, message, sharing, squares, .. } = self.table().view(env, Vec::new());
        let mut menu = self.buttons(&[Command::Flip], env);
        menu.push(analyse_button());
        menu.append(&mut download_buttons());
        let score = if message.is_empty() { score } else { message };
        View {
            emphasis: Emphasis::Picture,
            has_nothing_to_lose: true,
            score,
            menu,
            sharing,
            squares,
            dialog: self.dialog(env),
            ..View::default()
        }
    }

    fn button(&self, Action(command, icon, label, _): &Action) -> Widget {
        let is_enabled = match command {
            Command::Undo => self.session.can_undo() || self.replaced.is_some(),
            Command::Hint => self.table().can_move(),
            Command::Pause => self.session.has_live_clock(),
            _ => true,
        };
        let button = Widget::action(command.clone(), *icon, *label).disabled(!is_enabled);
        match command {
            Command::Puzzles | Command::Solve | Command::Annotate | Command::Paste | Command::Edit => {
                button.for_full_page()
            }
            Command::New => button.leaves_start(),
            _ => button,
        }
    }

    /// Whether it is the player's own game, begun and not over.
    fn is_live(&self) -> bool {
        self.session.studied.is_none() && self.session.has_moves() && !self.table().is_finished()
    }
}

fn analyse_button() -> Widget {
    Widget::action(Command::Analyse, Icon::CHART, text::ANALYSE)
}
