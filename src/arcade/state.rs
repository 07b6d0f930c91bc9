//! The whole state of the page.

use super::browser::{Browser, Request};
use super::notice::Notice;
use super::site::Edition;
use super::slot::Slot;
use super::storage::{LocalStorage, Storage};
use crate::game::file::{Encoding, File, Opened};
use crate::game::{
    Cover, Effect, Env, Game, Lang, Millis, Options, Pager, Painter, Reply, Screen, State, Summary, Task,
    View, Widget,
};

/// The player's choices for the whole page.
#[derive(Default)]
pub struct Settings {
    pub is_loaded: bool,
    pub lang: Option<Lang>,
    /// An index into `settings::THEMES`.
    pub theme: usize,
    pub sound: bool,
    pub vibrate: bool,
    /// An index into `settings::PAD_PLACES`.
    pub pad: usize,
    /// The author's colours, as CSS.
    pub style: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FrameDialog {
    Menu,
    Settings,
    /// The game's own.
    Choices,
    /// With the chosen day.
    Calendar(u32),
    /// With each game's section.
    Statistics(Vec<Widget>),
    /// With the lines that tell of it.
    Result(String),
    Help,
    Share,
    Embed,
    Erase,
    Games,
    /// The encoding and the warnings of the last file.
    File,
    /// Text that the browser would not copy or download.
    Copy(String),
}

/// What "My games" shows.
#[derive(Default)]
pub struct GameList {
    pub pager: Pager,
    /// The id of the game whose details are open.
    pub chosen: Option<String>,
    /// Working a summary out replays its game, so it is kept with the hash of its record.
    pub summaries: Vec<(u64, Option<Summary>)>,
    /// The ids and values of the games that were deleted since the list opened.
    pub deleted: Vec<(String, String)>,
    /// The last of those that was on screen.
    pub deleted_in_play: Option<String>,
}

/// The last file that was opened.
#[derive(Default)]
pub struct Files {
    pub unpacking: Option<(Task<'static, Result<Opened, String>>, File)>,
    /// Its text, which a game gets in the next slice.
    pub unpacked: Option<(Opened, File)>,
    /// Where it isn't Unicode, it stays at hand for another encoding.
    pub decoded: Option<(Encoding, File)>,
    pub warnings: Vec<String>,
    /// When its progress is shown next.
    pub next_report: Millis,
}

/// What waits until the whole archive has been read.
pub enum Errand {
    Export,
    /// With the backup's text.
    Import(String),
}

/// The state of saving, as far as the player is concerned.
#[derive(Default)]
pub struct Saving {
    pub errand: Option<Errand>,
    /// What to say once all is safe.
    pub confirmation: Option<String>,
    pub has_failed: bool,
    pub has_told_of_archive: bool,
    pub has_asked_to_persist: bool,
}

pub struct Arcade {
    pub env: Env,
    pub browser: Browser,
    pub(super) slots: Vec<Slot>,
    /// `None` at the picker.
    pub(super) current: Option<usize>,
    /// The link parameters that hold for the whole page.
    pub(super) page_options: Options,
    /// An embed of one game has no picker.
    pub(super) has_picker: bool,
    pub(super) is_hidden: bool,
    /// The local time that it last saw, in minutes.
    pub(super) minute: u32,
    pub(super) settings: Settings,
    pub(super) storage: Storage,
    pub(super) saving: Saving,
    pub(super) dialog: Option<FrameDialog>,
    pub(super) game_list: GameList,
    pub(super) files: Files,
    pub(super) notice: Notice,
    pub(super) requests: Vec<Request>,
    /// The most that events have changed since the page was last drawn.
    pub(super) damage: Reply,
}

impl Arcade {
    /// At the picker, with what `localStorage` holds. [`Self::navigate`] comes next.
    pub fn new(
        games: &[&'static dyn Game],
        mut env: Env,
        browser: Browser,
        local: Box<dyn LocalStorage>,
    ) -> Self {
        let mut storage = Storage::new(local, games, browser.edition == Edition::Post);
        storage.load(&mut env);
        Self {
            env,
            browser,
            slots: games.iter().map(|&game| Slot::new(game)).collect(),
            current: None,
            page_options: Options::default(),
            has_picker: true,
            is_hidden: false,
            minute: 0,
            settings: Settings::default(),
            storage,
            saving: Saving::default(),
            dialog: None,
            game_list: GameList::default(),
            files: Files::default(),
            notice: Notice::default(),
            requests: Vec::new(),
            damage: Reply::Changed,
        }
    }

    pub fn paint(&self) -> Painter {
        let mut painter = Painter::default();
        if let Some(screen) = self.screen() {
            screen.paint(&mut painter, &self.env);
        }
        painter
    }

    /// The game's part of the page.
    pub fn view(&self) -> View {
        let mut view = self.screen().map(|screen| screen.view(&self.env)).unwrap_or_default();
        let top = self.current.and_then(|index| self.slots[index].layers.last());
        if let Some(top) = top.filter(|top| top.screen.covers() == Cover::Dialog) {
            view.dialog = top.screen.view(&self.env).dialog;
        }
        if self.env.embedded {
            self.confine(&mut view);
        }
        self.choose_controls(&mut view);
        view
    }

    pub fn is_moving(&self) -> bool {
        self.screen().is_some_and(|screen| screen.is_moving(&self.env))
    }

    /// The id of the game on screen.
    pub fn game(&self) -> Option<&'static str> {
        self.current.map(|index| self.game_at(index))
    }

    pub fn notice(&self) -> &str {
        &self.notice.text
    }

    pub fn has_picker(&self) -> bool {
        self.has_picker
    }

    pub fn game_at(&self, index: usize) -> &'static str {
        self.slots[index].game.id()
    }

    pub fn state(&self) -> State {
        self.screen().map(|screen| screen.state(&self.env)).unwrap_or_default()
    }

    /// What must be drawn again since this was last asked.
    pub fn take_damage(&mut self) -> Reply {
        std::mem::replace(&mut self.damage, Reply::Ignored)
    }

    /// The screen whose picture shows.
    pub fn screen(&self) -> Option<&dyn Screen> {
        self.slots[self.current?].screen()
    }

    pub(super) fn index_of(&self, id: &str) -> Option<usize> {
        self.slots.iter().position(|slot| slot.game.id() == id)
    }

    pub(super) fn notify(&mut self, notice: &str) {
        self.notice.add(notice, self.env.now);
        self.damage = Reply::Changed;
    }

    pub(super) fn request(&mut self, effect: Effect) {
        self.requests.push(Request::Effect(self.current.unwrap_or(0), effect));
    }
}
