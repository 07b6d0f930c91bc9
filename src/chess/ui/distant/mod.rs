//! The screen of a game with a friend: a table without any advice until the end, and the dialogs that both kinds share.

mod contract;
mod full_page;
mod list;
mod live;
mod post;
mod qr_code;
mod reviewing;
mod shared;
mod text;

pub use contract::{DistantPlay, Entry, PARAMETERS, Start, read_start, write_start};
pub use full_page::OnFullPage;

use super::play::review::Review;
use super::table::{Table, flip_button};
use crate::chess::format::recognises;
use crate::chess::remote::live::Terms;
use crate::chess::rules::record::{GameResult, Record};
use crate::chess::rules::{Color, Position};
use crate::chess::saves::kept;
use crate::game::{
    Boast, Common, Context, Cover, Dialog, Effect, Env, Event, Icon, Options, Outcome, Painter, Purpose,
    Reply, ResultCard, Screen, State, TOOLBAR_BUTTONS, Value, View, Widget, shared_text,
};
use contract::{LIVE, POST};
use live::Live;
use post::Post;
use shared::{Command, DistantGame, PREFIX, by_link_button};

enum DistantDialog {
    Games(Vec<list::Row>),
    /// The key of the game that is to be forgotten.
    Delete(String),
    Resign,
    NoRelay,
}

struct DistantScreen {
    table: Table,
    /// `None` while there is only a dialog.
    game: Option<Box<dyn DistantGame>>,
    /// For a new game that is started from here.
    terms: Terms,
    dialog: Option<DistantDialog>,
    review: Option<Review>,
}

/// Games with a friend, played here.
pub struct OnThisPage;

impl DistantPlay for OnThisPage {
    fn enter(&self, link: &Options, start: Option<Start>, cx: &mut Context) -> Option<Box<dyn Screen>> {
        let screen = match start {
            Some((entry, terms)) => DistantScreen::start(entry, terms, cx),
            None => DistantScreen::open(link, cx),
        };
        Some(Box::new(screen?))
    }

    fn button(&self) -> Option<Widget> {
        Some(games_button())
    }

    fn catch_up(&self, key: &str, kept: &str, imported: &str, env: &Env) -> Option<String> {
        list::catch_up(key, kept, imported, env)
    }
}

fn games_button() -> Widget {
    Widget::action(Entry::Friends, Icon::SEND, text::FAR_AWAY)
}

impl DistantScreen {
    fn new(terms: Terms) -> Self {
        Self { table: Table::new(Record::new(terms.start)), game: None, terms, dialog: None, review: None }
    }

    fn open(options: &Options, cx: &mut Context) -> Option<Self> {
        let game = open_game(options, cx)?;
        let mut screen = Self::new(Terms { start: Position::start(), side: Color::White, clock: None });
        screen.begin(game, cx);
        Some(screen)
    }

    fn start(entry: Entry, terms: Terms, cx: &mut Context) -> Option<Self> {
        let mut screen = Self::new(terms);
        let has_one_way = entry == Entry::Friends && cx.device.relay.is_none() && list::rows(cx).is_empty();
        screen.enter(if has_one_way { Entry::Post } else { entry }, cx);
        (screen.game.is_some() || screen.dialog.is_some()).then_some(screen)
    }

    fn begin(&mut self, mut game: Box<dyn DistantGame>, cx: &mut Context) {
        if self.game.is_some() {
            cx.request(Effect::Disconnect);
        }
        reviewing::end(&mut self.review, &mut self.table, cx);
        self.table = Table::new(Record::new(Position::start()));
        game.refresh(&mut self.table, cx);
        (self.game, self.dialog) = (Some(game), None);
    }

    fn enter(&mut self, entry: Entry, cx: &mut Context) {
        let game = match entry {
            Entry::Invite if cx.device.relay.is_some() => Live::invite(self.terms, cx),
            Entry::Post => Some(Post::start(self.terms, cx)),
            Entry::Invite => return self.dialog = Some(DistantDialog::NoRelay),
            Entry::Friends => return self.dialog = Some(DistantDialog::Games(list::rows(cx))),
        };
        game.into_iter().for_each(|game| self.begin(game, cx));
    }

    /// Returns whether the event was one of the screen's own commands.
    fn command(&mut self, event: &Event, cx: &mut Context) -> bool {
        let closes = Common::of(event) == Some(Common::Close);
        match (Command::of(event), Entry::of(event)) {
            (_, Some(entry)) => self.enter(entry, cx),
            (Some(Command::Resume(key)), _) => {
                resume(&key, cx).into_iter().for_each(|game| self.begin(game, cx))
            }
            (Some(Command::Delete(key)), _) => self.dialog = Some(DistantDialog::Delete(key)),
            (Some(Command::Forget(key)), _) => {
                cx.forget(&[PREFIX, &key].concat());
                self.enter(Entry::Friends, cx);
            }
            (Some(Command::Resign), _) if !self.table.is_finished() => {
                self.dialog = Some(DistantDialog::Resign)
            }
            (Some(Command::Review), _) if self.review.is_some() => {
                reviewing::end(&mut self.review, &mut self.table, cx)
            }
            (Some(Command::Review), _) if self.table.is_finished() => {
                let game = kept::study(self.table.record(), self.table.bottom);
                if cx.assist && self.game.as_ref().is_some_and(|game| game.is_live()) {
                    cx.request(Effect::Shelve(game));
                    self.review = Some(reviewing::begin(&mut self.table, cx));
                } else {
                    cx.request(Effect::Pop(Options::default().with("review", &game.record).write()));
                }
            }
            _ if closes && matches!(self.dialog, Some(DistantDialog::Delete(_))) => {
                self.enter(Entry::Friends, cx)
            }
            _ if closes && self.game.is_some() => self.dialog = None,
            (command, _) if closes || command == Some(Command::Leave) => {
                cx.request(Effect::Pop(String::new()))
            }
            _ => return false,
        }
        true
    }

    fn dialog(&self, dialog: &DistantDialog, env: &Env) -> Dialog {
        match dialog {
            DistantDialog::Games(entries) => {
                list::dialog(entries, self.game.as_ref().map(|game| game.key()), env)
            }
            DistantDialog::Delete(key) => {
                let forget = Widget::button(Command::Forget(key.clone()), shared_text::DELETE);
                Dialog::confirm(shared_text::DELETE, text::ASK_DELETE, forget)
            }
            DistantDialog::Resign => Dialog::confirm(
                text::RESIGN,
                text::RESIGN_QUESTION,
                Widget::button(Command::ResignConfirmed, text::RESIGN),
            ),
            DistantDialog::NoRelay => {
                Dialog::new(text::INVITE_FRIEND, vec![Widget::text(text::NO_RELAY), by_link_button()])
            }
        }
    }
}

fn open_game(options: &Options, cx: &mut Context) -> Option<Box<dyn DistantGame>> {
    let (name, opened) = match options.get(LIVE) {
        Some(link) => (LIVE, Live::open(link, cx)),
        None => (POST, Post::open(options.get(POST)?, cx)),
    };
    // A parameter's name is for a script's error. A player has only followed a link.
    opened
        .map_err(|cause| if options.is_fresh() { options.refuse(name, &cause) } else { cx.notice(cause) })
        .ok()
}

/// Opens a saved game as its own link would.
fn resume(key: &str, cx: &mut Context) -> Option<Box<dyn DistantGame>> {
    let (kind, _) = key.split_once('/')?;
    let link = cx.store.get(&[PREFIX, key].concat())?.split(' ').next()?;
    open_game(&Options::default().with(kind, link), cx)
}

impl Screen for DistantScreen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply {
        let is_for_game = self.game.as_mut().is_some_and(|game| game.update(event, cx));
        if let Event::File { name, text } = *event {
            // A file takes the game's place, but a stray paste doesn't.
            return if !name.is_empty() || recognises(text) { Reply::Ignored } else { Reply::Repaint };
        }
        if !is_for_game && self.command(event, cx) {
            return Reply::Changed;
        }
        let Some(game) = &mut self.game else { return Reply::Ignored };
        let (reply, chosen) = match &mut self.review {
            _ if is_for_game => (Reply::Changed, None),
            Some(_) if *event == Event::ThoughtFailed => {
                reviewing::end(&mut self.review, &mut self.table, cx);
                (Reply::Changed, None)
            }
            Some(review) => (reviewing::update(review, event, &mut self.table, cx), None),
            None => self.table.update(event, cx),
        };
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
        } else {
            reviewing::end(&mut self.review, &mut self.table, cx);
        }
        Reply::changed_if(!(is_refused && matches!(event, Event::Play(_))))
    }

    fn paint(&self, painter: &mut Painter, env: &Env) {
        self.review.iter().for_each(|review| review.paint(painter, &self.table, env));
        self.table.paint(painter, env);
    }

    fn view(&self, env: &Env) -> View {
        let mut view = self.table.view(env, self.table.navigation());
        let awaits_answer = self.game.as_ref().is_some_and(|game| game.awaits_answer());
        if let Some(review) = self.review.as_ref().filter(|_| !awaits_answer) {
            view = review.view(&self.table, env);
        } else if let Some(game) = &self.game {
            let hint = view.hint.clone();
            game.add_controls(&mut view, env);
            if self.table.is_busy() {
                view.hint = hint;
            }
            // Whatever the toolbar urges, such as sending the last move, comes before the result.
            if game.side().is_some() && view.toolbar.iter().all(|button| !button.has_class("primary")) {
                let next =
                    view.toolbar.iter().find(|button| button.attribute("aria-disabled").is_none()).cloned();
                view.result = self.table.result_card(game.side()).map(|card| ResultCard {
                    next,
                    can_be_shared: true,
                    ..card
                });
            }
        }
        view.menu.push(games_button());
        let mut further = [flip_button(), Widget::action(Command::Leave, Icon::CLOSE, text::LEAVE)];
        if self.table.is_finished() && self.review.is_none() && view.toolbar.len() < TOOLBAR_BUTTONS - 1 {
            self.table.add_steps(&mut view, 0);
            further.reverse();
        }
        for button in further {
            if view
                .panel
                .iter()
                .any(|widget| button.commands().iter().any(|command| widget.find(command).is_some()))
            {
                continue;
            }
            if view.toolbar.len() < TOOLBAR_BUTTONS { &mut view.toolbar } else { &mut view.menu }
                .push(button);
        }
        if let Some(dialog) = &self.dialog {
            view.dialog = Some(self.dialog(dialog, env));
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

    fn covers(&self) -> Cover {
        if self.game.is_some() { Cover::Whole } else { Cover::Dialog }
    }

    fn outcome(&self) -> Outcome {
        let side = self.game.as_ref().and_then(|game| game.side());
        Outcome {
            won: side.map(|side| self.table.record().result == GameResult::Win(side)),
            ..Outcome::default()
        }
    }

    fn boast(&self, env: &Env) -> Option<Boast> {
        let (outcome, picture) = (self.table.result_card(None)?.title, self.table.picture(env.area));
        Some(Boast { subject: text::WITH_A_FRIEND.into(), outcome, link: self.table.link(), picture })
    }

    fn onward_link(&self) -> Options {
        self.game.as_ref().map_or_else(|| self.table.link(), |game| game.own_link())
    }

    fn link(&self, purpose: Purpose) -> Options {
        match &self.game {
            Some(game) if purpose == Purpose::Share => game.link(),
            _ => self.table.link(),
        }
    }
}
