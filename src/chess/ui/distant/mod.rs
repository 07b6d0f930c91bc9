//! The screen of a game with a friend: a table without any advice, and the dialogs that both kinds share.

mod contract;
mod full_page;
mod list;
mod live;
mod post;
mod sharing;
mod text;

pub use contract::{COMMANDS, DistantPlay, Exit, PARAMETERS, RemoteScreen, Start};
pub use full_page::OnFullPage;

use super::distant::list::Entry;
use super::distant::live::Live;
use super::distant::post::Post;
use super::table::{Table, flip_button};
use crate::chess::remote::live::Terms;
use crate::chess::rules::record::Record;
use crate::chess::rules::{Color, Move, Position};
use crate::game::{
    Context, Dialog, Effect, Env, Event, Icon, Options, Painter, Purpose, Reply, Screen, State, Value, View,
    Widget, shared_text,
};
use contract::{LIVE, POST};

const TOOLBAR_BUTTONS: usize = 4;

/// What the two kinds of game each do for the screen.
trait Distant {
    /// Returns whether the event was for the game.
    fn update(&mut self, event: &Event, cx: &mut Context) -> bool;

    fn play(&mut self, chosen: Move, cx: &mut Context) -> bool;

    /// Saves and sends what has changed, and shows it on the table.
    fn refresh(&mut self, table: &mut Table, cx: &mut Context);

    /// Adds its buttons and prompts.
    fn dress(&self, view: &mut View, env: &Env);

    /// Where it is saved.
    fn key(&self) -> &str;

    /// What the friend is sent.
    fn link(&self) -> Options;

    fn state(&self, env: &Env) -> Vec<(&'static str, Value)>;
}

enum DistantDialog {
    Games(Vec<Entry>),
    /// The key of the game that is to be forgotten.
    Delete(String),
    Resign,
    NoRelay,
}

struct DistantScreen {
    table: Table,
    /// `None` while there is only a dialog.
    game: Option<Box<dyn Distant>>,
    /// For a new game that is started from here.
    terms: Terms,
    dialog: Option<DistantDialog>,
    exit: Option<Exit>,
}

/// Games with a friend, played here.
pub struct OnThisPage;

impl DistantPlay for OnThisPage {
    fn enter(&self, link: &Options, start: Option<Start>, cx: &mut Context) -> Option<Box<dyn RemoteScreen>> {
        let remote = match start {
            Some((command, terms)) => DistantScreen::start(command, terms, cx),
            None => DistantScreen::open(link, cx),
        };
        Some(Box::new(remote?))
    }

    fn menu(&self, _: &Options, env: &Env) -> Vec<Widget> {
        let mut buttons = self.new_game_buttons(true, env);
        buttons.push(games_button());
        buttons
    }

    fn new_game_buttons(&self, ready: bool, _: &Env) -> Vec<Widget> {
        vec![
            Widget::action("invite", Icon::PERSON, text::INVITE_FRIEND).disabled(!ready),
            Widget::action("post", Icon::SEND, text::PLAY_BY_LINK).disabled(!ready),
        ]
    }

    fn catch_up(&self, key: &str, kept: &str, imported: &str, env: &Env) -> Option<String> {
        list::catch_up(key, kept, imported, env)
    }
}

fn games_button() -> Widget {
    Widget::action("friends", Icon::GRID, text::GAMES)
}

fn review_button() -> Widget {
    Widget::action("review", Icon::CHART, text::REVIEW)
}

fn resign_button(allowed: bool) -> Widget {
    Widget::action("resign", Icon::FLAG, text::RESIGN).disabled(!allowed)
}

fn answer_buttons() -> [Widget; 2] {
    [
        Widget::action("decline", Icon::CLOSE, text::DECLINE),
        Widget::action("accept", Icon::CHECK, text::ACCEPT).primary(),
    ]
}

/// Says something below the result or, while there is none, in the hint's place.
fn prompt(view: &mut View, line: &str) {
    if view.message.is_empty() {
        view.hint = line.into();
    } else {
        view.message.extend(["\n", line]);
    }
}

impl DistantScreen {
    fn new(terms: Terms) -> Self {
        Self { table: Table::new(Record::new(terms.start)), game: None, terms, dialog: None, exit: None }
    }

    fn open(options: &Options, cx: &mut Context) -> Option<Self> {
        let game = open_game(options, cx)?;
        let mut remote = Self::new(Terms { start: Position::start(), side: Color::White, clock: None });
        remote.begin(game, cx);
        Some(remote)
    }

    fn start(command: &str, terms: Terms, cx: &mut Context) -> Option<Self> {
        let mut remote = Self::new(terms);
        remote.command(command, "", cx);
        (remote.game.is_some() || remote.dialog.is_some()).then_some(remote)
    }

    fn begin(&mut self, mut game: Box<dyn Distant>, cx: &mut Context) {
        if self.has_game() {
            cx.request(Effect::Disconnect);
        }
        self.table = Table::new(Record::new(Position::start()));
        game.refresh(&mut self.table, cx);
        (self.game, self.dialog) = (Some(game), None);
    }

    fn leave(&mut self, exit: Exit, cx: &mut Context) {
        if self.has_game() {
            cx.request(Effect::Disconnect);
            cx.request(Effect::SetAddress(Options::default()));
        }
        self.exit = Some(exit);
    }

    /// Returns whether the command was the screen's own.
    fn command(&mut self, name: &str, argument: &str, cx: &mut Context) -> bool {
        let mut game = None;
        match (name, argument) {
            ("invite", _) if !cx.device.has_relay => self.dialog = Some(DistantDialog::NoRelay),
            ("invite", _) => game = Live::invite(self.terms, cx),
            ("post", _) => game = Some(Post::start(self.terms, cx)),
            ("resume", key) => game = resume(key, cx),
            ("friends", _) => self.dialog = Some(DistantDialog::Games(list::entries(cx))),
            ("delete", key) => self.dialog = Some(DistantDialog::Delete(key.into())),
            ("forget", key) => {
                cx.forget(&[list::PREFIX, key].concat());
                self.dialog = Some(DistantDialog::Games(list::entries(cx)));
            }
            ("resign", "") if !self.table.is_finished() => self.dialog = Some(DistantDialog::Resign),
            ("close", _) if matches!(self.dialog, Some(DistantDialog::Delete(_))) => {
                return self.command("friends", "", cx);
            }
            ("close", _) if self.has_game() => self.dialog = None,
            ("close" | "leave", _) => self.leave(Exit::Leave, cx),
            ("review", _) if self.table.is_finished() => {
                self.leave(Exit::Review(self.table.record().clone().into(), self.table.bottom), cx)
            }
            _ => return false,
        }
        if let Some(game) = game {
            self.begin(game, cx);
        }
        true
    }

    fn dialog(&self, dialog: &DistantDialog) -> Dialog {
        match dialog {
            DistantDialog::Games(entries) => list::dialog(entries, self.game.as_ref().map(|game| game.key())),
            DistantDialog::Delete(key) => {
                let forget = Widget::button(&["forget:", key].concat(), shared_text::DELETE);
                Dialog::confirm(shared_text::DELETE, text::ASK_DELETE, forget)
            }
            DistantDialog::Resign => Dialog::confirm(
                text::RESIGN,
                text::RESIGN_QUESTION,
                Widget::button("resign:confirmed", text::RESIGN),
            ),
            DistantDialog::NoRelay => {
                let by_link = Widget::action("post", Icon::SEND, text::PLAY_BY_LINK).primary();
                Dialog::new(text::INVITE_FRIEND, vec![Widget::text(text::NO_RELAY), by_link])
            }
        }
    }
}

fn open_game(options: &Options, cx: &mut Context) -> Option<Box<dyn Distant>> {
    options
        .read(LIVE, |link| Live::open(link, cx))
        .or_else(|| options.read(POST, |link| Post::open(link, cx)))
}

/// Opens a saved game as its own link would.
fn resume(key: &str, cx: &mut Context) -> Option<Box<dyn Distant>> {
    let (kind, _) = key.split_once('/')?;
    let link = cx.store.get(&[list::PREFIX, key].concat())?.split(' ').next()?;
    let options = Options::default().with(kind, link);
    let game = open_game(&options, cx);
    options.take_faults().into_iter().for_each(|fault| cx.notice(fault));
    game
}

impl RemoteScreen for DistantScreen {
    fn has_game(&self) -> bool {
        self.game.is_some()
    }

    fn take_exit(&mut self) -> Option<Exit> {
        self.exit.take()
    }
}

impl Screen for DistantScreen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let is_for_game = self.game.as_mut().is_some_and(|game| game.update(event, cx));
        if !is_for_game
            && let Event::Command(name, argument) = *event
            && self.command(name, argument, cx)
        {
            return Reply::Changed;
        }
        let Some(game) = &mut self.game else { return Reply::Ignored };
        let (reply, chosen) = if is_for_game { (Reply::Changed, None) } else { self.table.update(event, cx) };
        // The player may be back from a sleep, or from choosing another language.
        if !is_for_game && chosen.is_none() && !matches!(event, Event::Resize | Event::Back(_)) {
            return reply;
        }
        let is_refused = chosen.is_some_and(|chosen| !game.play(chosen, cx));
        game.refresh(&mut self.table, cx);
        if self.table.take_premove().is_some_and(|premove| game.play(premove, cx)) {
            game.refresh(&mut self.table, cx);
        }
        if self.table.is_finished() {
            self.dialog.take_if(|dialog| matches!(dialog, DistantDialog::Resign));
        }
        Reply::changed_if(!(is_refused && matches!(event, Event::Play(_))))
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        self.table.paint(painter, env);
    }

    fn view(&self, env: &Env) -> View {
        let mut view = self.table.view(env, self.table.navigation());
        if let Some(game) = &self.game {
            let hint = view.hint.clone();
            game.dress(&mut view, env);
            if self.table.is_busy() {
                view.hint = hint;
            }
        }
        view.menu.push(games_button());
        for button in [flip_button(), Widget::action("leave", Icon::CLOSE, text::LEAVE)] {
            if view.toolbar.len() < TOOLBAR_BUTTONS { &mut view.toolbar } else { &mut view.menu }
                .push(button);
        }
        if let Some(dialog) = &self.dialog {
            view.dialog = Some(self.dialog(dialog));
        }
        view
    }

    fn is_moving(&self, env: &Env) -> bool {
        self.table.is_moving(env)
    }

    fn state(&self, env: &Env) -> State {
        let mut state = self.table.state(env);
        state.fields.extend(self.game.as_ref().map(|game| ("remote", Value::Object(game.state(env)))));
        state
    }

    fn link(&self, purpose: Purpose) -> Options {
        match &self.game {
            Some(game) if purpose == Purpose::Share => game.link(),
            _ => self.table.link(),
        }
    }
}
