//! A game by link on the screen.

use super::contract::POST;
use super::shared::{self, Command, DistantGame, answer_buttons, prompt, resign_button, review_button};
use super::text;
use crate::chess::remote::live::Terms;
use crate::chess::remote::post::{BadLink, ID_BYTES, PostGame, Standing};
use crate::chess::rules::record::{GameResult, Record};
use crate::chess::rules::{Color, Move};
use crate::chess::saves::kept;
use crate::chess::ui::table::{Control, Ending, Reason, Table};
use crate::game::{Common, Context, Effect, Env, Event, Icon, Options, Value, View, Widget, shared_text};

pub struct Post {
    key: String,
    game: PostGame,
    /// The game before the player's move, until that is sent.
    before: Option<PostGame>,
    /// A link that is taken only if the player says so.
    doubtful: Option<PostGame>,
    is_on_table: bool,
}

pub fn load(key: &str, cx: &mut Context) -> Option<PostGame> {
    cx.load(key, |saved| PostGame::parse(saved).ok())
}

/// The friend's copy doesn't count: it could hold moves of this player's that they never made.
pub fn catch_up(kept: &str, imported: &str) -> Option<String> {
    let (kept, imported) = (PostGame::parse(kept).ok()?, PostGame::parse(imported).ok()?);
    let is_copy = (kept.id(), kept.side()) == (imported.id(), imported.side());
    (is_copy && matches!(kept.standing(&imported), Standing::Answer | Standing::Ahead))
        .then(|| imported.saved())
}

fn explain(fault: BadLink) -> String {
    match fault {
        BadLink::Incomplete => text::INCOMPLETE_LINK.into(),
        BadLink::Start(error) => error.to_string(),
        BadLink::Move(number, written) => text::ILLEGAL_MOVE.with(&[&number, &written]),
    }
}

fn options(text: &str) -> Options {
    Options::default().with(POST, text)
}

impl Post {
    fn new(game: PostGame) -> Box<Self> {
        Box::new(Self {
            key: shared::key(POST, &game.id()),
            game,
            before: None,
            doubtful: None,
            is_on_table: false,
        })
    }

    pub fn start(terms: Terms, cx: &mut Context) -> Box<dyn DistantGame> {
        let mut id = [0; ID_BYTES];
        (cx.entropy)(&mut id);
        Self::new(PostGame::new(id, terms.start, terms.side))
    }

    /// Opens the link's game, or else the stored one that the link is at odds with.
    pub fn open(link: &str, cx: &mut Context) -> Result<Box<dyn DistantGame>, String> {
        let mut post = Self::new(PostGame::parse(link).map_err(explain)?);
        if let Some(stored) = load(&post.key, cx) {
            let side = stored.side();
            let link = std::mem::replace(&mut post.game, stored).held_by(side);
            match post.game.standing(&link) {
                Standing::Same | Standing::Answer => post.game = link,
                Standing::Older => cx.notice(text::OLDER_LINK),
                Standing::Different(number) => {
                    cx.notice(text::DIFFERENT_LINK.with(&[&number]));
                    post.doubtful = Some(link);
                }
                Standing::Ahead => {
                    cx.notice(text::AHEAD_LINK);
                    post.doubtful = Some(link);
                }
            }
        }
        let before = cx.store.get(&post.unsent_key()).and_then(|saved| PostGame::parse(saved).ok());
        let moves = post.game.history().moves();
        post.before = before.filter(|before| {
            moves.split_last().is_some_and(|(_, earlier)| earlier == before.history().moves())
        });
        Ok(post)
    }

    /// Where the game before an unsent move is saved.
    fn unsent_key(&self) -> String {
        ["chess/unsent/", &self.game.id()].concat()
    }

    /// Goes on from a link that is at odds with the saved game. Where the two have parted, that one stays kept.
    fn accept(&mut self, link: PostGame, cx: &mut Context) {
        if matches!(self.game.standing(&link), Standing::Different(_)) {
            let history = self.game.history();
            cx.request(Effect::Shelve(kept::study(
                &Record::from_moves(*history.start(), history.moves()),
                self.game.side(),
            )));
        }
        (self.game, self.before) = (link, None);
    }

    /// Whether the last thing to happen was this player's doing, which the friend has yet to see.
    fn is_to_be_sent(&self) -> bool {
        match self.game.resigned() {
            Some(loser) => loser == self.game.side(),
            None => self.game.history().turn() != self.game.side(),
        }
    }
}

impl DistantGame for Post {
    fn update(&mut self, event: &Event, cx: &mut Context) -> bool {
        match (Command::of(event), event) {
            (Some(Command::Send), _) => {
                self.before = None;
                cx.request(Effect::ShareLink(cx.url("chess", &self.link())));
            }
            (Some(Command::Undo), _) => {
                let Some(before) = self.before.take() else { return false };
                self.game = before;
                cx.announce(text::TAKEN_BACK);
            }
            (Some(Command::ResignConfirmed), _) => return self.game.resign(),
            (Some(answer @ (Command::Accept | Command::Decline)), _) => {
                let Some(link) = self.doubtful.take() else { return false };
                if answer == Command::Accept {
                    self.accept(link, cx);
                }
                cx.request(Effect::Command(Common::Dismiss));
            }
            // Each link tends to open in a new tab, and the old ones follow it.
            (_, Event::Stored) => match load(&self.key, cx) {
                Some(stored) if stored != self.game => {
                    (self.game, self.before, self.doubtful) = (stored, None, None)
                }
                _ => return false,
            },
            _ => return false,
        }
        true
    }

    fn play(&mut self, chosen: Move, _: &mut Context) -> bool {
        let before = self.game.clone();
        let is_played = self.game.play(chosen);
        if is_played {
            self.before = Some(before);
        }
        is_played
    }

    fn refresh(&mut self, table: &mut Table, cx: &mut Context) {
        let (history, side) = (self.game.history(), self.game.side());
        if !std::mem::replace(&mut self.is_on_table, true) {
            // Start one move back, so that the last is seen and heard being played.
            let earlier = history.moves().split_last().map_or(&[][..], |(_, earlier)| earlier);
            *table = Table::new(Record::from_moves(*history.start(), earlier));
            table.bottom = side;
        }
        table.seats[side.index()].name = text::YOU.into();
        table.seats[(!side).index()].name = text::FRIEND.into();
        let ending = self
            .game
            .resigned()
            .map(|loser| Ending { result: GameResult::Win(!loser), reason: Some(Reason::Resignation) });
        table.set_control(Control::Side(side));
        table.sync(*history.start(), history.moves(), ending, cx);
        if !self.game.is_my_turn() || self.doubtful.is_some() {
            table.set_control(Control::Nobody);
        }
        let saved = self.game.saved();
        cx.save(&self.key, &saved);
        match &self.before {
            Some(before) => cx.save(&self.unsent_key(), &before.saved()),
            None => cx.forget(&self.unsent_key()),
        }
        // People copy the address bar too, so it holds what the friend needs.
        cx.request(Effect::SetAddress(if self.is_to_be_sent() { self.link() } else { options(&saved) }));
    }

    fn add_controls(&self, view: &mut View, _: &Env) {
        if self.doubtful.is_some() {
            return view.toolbar.extend(answer_buttons());
        }
        let send = Widget::action(Command::Send, Icon::SEND, text::SEND);
        view.toolbar = vec![
            Widget::action(Command::Undo, Icon::UNDO, shared_text::UNDO).disabled(self.before.is_none()),
            if self.is_to_be_sent() { send.primary() } else { send.disabled(true) },
            if self.game.is_over() { review_button() } else { resign_button(self.game.is_my_turn()) },
        ];
        match (self.game.is_over(), self.is_to_be_sent()) {
            (false, false) => prompt(view, text::MOVE_THEN_SEND.get()),
            (false, true) => prompt(view, text::SEND_THEN_WAIT.get()),
            (true, true) => prompt(view, text::SEND_RESULT.get()),
            (true, false) => {}
        }
    }

    fn key(&self) -> &str {
        &self.key
    }

    fn link(&self) -> Options {
        options(&self.game.link())
    }

    fn own_link(&self) -> Options {
        options(&self.game.saved())
    }

    fn side(&self) -> Option<Color> {
        Some(self.game.side())
    }

    fn state(&self, _: &Env) -> Vec<(&'static str, Value)> {
        vec![("kind", POST.into()), ("side", self.game.side().name().into())]
    }
}
