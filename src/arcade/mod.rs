//! The frame around the games: which one is open, settings, saves and links. Pure, and unstable.

mod address;
mod backup;
mod commands;
mod dialogs;
mod embed;
mod games;
mod layout;
mod notice;
mod page;
mod saves;
mod settings;
mod site;
mod text;
mod trouble;

pub use backup::is_backup;
pub use games::GAMES;
pub use page::Page;
pub use site::Edition;
pub use text::TAGLINE;
pub use trouble::WorkerTrouble;

use crate::game::{Away, Context, Effect, Env, Event, Game, Lang, Options, Painter, Rect, Reply};
use crate::game::{Screen, State, Store};
use dialogs::FrameDialog;
use notice::Notice;
use settings::Settings;

/// What the frame knows of the browser, beyond what games may.
#[derive(Clone, Debug, Default)]
pub struct Browser {
    pub lang: Lang,
    pub prefers_light: bool,
    pub edition: Edition,
    /// The page is in an iframe.
    pub framed: bool,
    pub can_full_screen: bool,
    pub can_vibrate: bool,
    pub can_share: bool,
    pub viewport: Rect,
}

/// Something for the browser's side to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// An effect, and the index of the game that gets its answers.
    Effect(usize, Effect),
    /// Show this query and fragment, as a new step of the history if `push`.
    Address {
        address: String,
        push: bool,
    },
    FocusBoard,
    /// Start the workers that failed to download, without waiting for the next try.
    RetryWorkers,
    Reload,
    /// Confirm something briefly.
    Toast(String),
}

/// A game, and its screen once it has been opened.
struct Slot {
    game: &'static dyn Game,
    screen: Option<Box<dyn Screen>>,
    /// The link parameters that the screen stands for.
    address: Options,
    /// The play area that the screen last heard of.
    area: Option<Rect>,
}

/// The whole state of the page.
pub struct Arcade {
    pub env: Env,
    pub browser: Browser,
    slots: Vec<Slot>,
    /// `None` at the picker.
    current: Option<usize>,
    /// The link parameters that hold for the whole page.
    page_options: Options,
    /// An embed of one game has no picker.
    has_picker: bool,
    settings: Settings,
    /// What the browser's storage held when this tab last read or wrote it.
    synced: Store,
    told_of_no_saving: bool,
    dialog: Option<FrameDialog>,
    notice: Notice,
    requests: Vec<Request>,
    /// The most that events have changed since the page was last drawn.
    damage: Reply,
}

impl Arcade {
    /// At the picker, with the saves of `env.store` checked. [`Self::navigate`] comes next.
    pub fn new(games: &[&'static dyn Game], env: Env, browser: Browser) -> Self {
        let slot = |&game| Slot { game, screen: None, address: Options::default(), area: None };
        Self {
            synced: env.store.clone(),
            env,
            browser,
            slots: games.iter().map(slot).collect(),
            current: None,
            page_options: Options::default(),
            has_picker: true,
            settings: Settings::default(),
            told_of_no_saving: false,
            dialog: None,
            notice: Notice::default(),
            requests: Vec::new(),
            damage: Reply::Changed,
        }
    }

    /// Takes an event for whatever is on screen.
    pub fn handle(&mut self, event: &Event) -> Reply {
        let reply = match *event {
            Event::Command(name, argument) => self.command(name, argument),
            Event::Input(key, value) if key.starts_with("frame-") => self.change_setting(key, value),
            Event::File { name, text } => self.open_file(name, text),
            _ => self.tell_current(event),
        };
        let is_play =
            matches!(event, Event::Key(_) | Event::Steer { .. } | Event::Pointer(_) | Event::Play(_));
        if is_play && reply == Reply::Changed {
            self.notice.fade(self.env.now);
        }
        self.damage = self.damage.max(reply);
        reply
    }

    /// Gives an event to one game, on screen or not.
    pub fn tell(&mut self, index: usize, event: &Event) -> Reply {
        let Some(screen) = &mut self.slots[index].screen else { return Reply::Ignored };
        let mut cx = Context::new(&mut self.env);
        let reply = screen.update(event, &mut cx);
        let effects = cx.effects;
        if self.current == Some(index) {
            self.damage = self.damage.max(reply);
        }
        self.take_effects(index, effects);
        reply
    }

    /// Sets the canvas's size, and tells the game on screen if that is news to it.
    pub fn resize(&mut self, area: Rect, pixel_ratio: f32) {
        let Some(index) = self.current else { return };
        if self.slots[index].area != Some(area) || self.env.pixel_ratio != pixel_ratio {
            (self.env.area, self.env.pixel_ratio, self.slots[index].area) = (area, pixel_ratio, Some(area));
            self.tell(index, &Event::Resize);
            self.damage = Reply::Changed;
        }
        self.env.area = area;
    }

    /// Whether the screen is new, and has yet to hear of its play area.
    pub fn awaits_size(&self) -> bool {
        self.current.is_some_and(|index| self.slots[index].area.is_none())
    }

    /// Call after changing `browser` or `env.device`.
    pub fn refresh(&mut self) {
        self.apply_settings();
        self.damage = Reply::Changed;
    }

    pub fn paint(&self) -> Painter {
        let mut painter = Painter::default();
        if let Some(screen) = self.screen() {
            screen.paint(&mut painter, &self.env);
        }
        painter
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

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// What must be drawn again since this was last asked.
    pub fn take_damage(&mut self) -> Reply {
        std::mem::replace(&mut self.damage, Reply::Ignored)
    }

    fn screen(&self) -> Option<&dyn Screen> {
        self.slots[self.current?].screen.as_deref()
    }

    fn tell_current(&mut self, event: &Event) -> Reply {
        self.current.map_or(Reply::Ignored, |index| self.tell(index, event))
    }

    fn notify(&mut self, notice: &str) {
        self.notice.add(notice, self.env.now);
        self.damage = Reply::Changed;
    }

    /// Confirms that text is on the clipboard.
    pub fn copied(&mut self) {
        self.requests.push(Request::Toast(text::COPIED.into()));
    }

    fn request(&mut self, effect: Effect) {
        self.requests.push(Request::Effect(self.current.unwrap_or(0), effect));
    }

    /// Runs the frame's own work with a context, as a game's is.
    fn with_context<T>(&mut self, work: impl FnOnce(&mut Context) -> T) -> T {
        let mut cx = Context::new(&mut self.env);
        let result = work(&mut cx);
        let effects = cx.effects;
        self.take_effects(self.current.unwrap_or(0), effects);
        result
    }

    /// Carries out the effects that need no browser, and queues the others.
    fn take_effects(&mut self, index: usize, effects: Vec<Effect>) {
        let is_shown = self.current == Some(index);
        for effect in effects {
            match effect {
                Effect::Notice(notice) => self.notify(&notice),
                Effect::Sound(_) if !self.settings.sound || !is_shown => {}
                Effect::Vibrate(_) if !self.settings.vibrate || !is_shown => {}
                Effect::Announce(_) | Effect::Focus(_) | Effect::Command(_) if !is_shown => {}
                Effect::Command(command) => {
                    self.run(command);
                }
                Effect::SetAddress(options) => {
                    self.slots[index].address = options;
                    if is_shown {
                        self.show_address(false);
                    }
                }
                _ => self.requests.push(Request::Effect(index, effect)),
            }
        }
    }

    /// Puts a game, or the picker, on screen. A game that is left stays as it was.
    fn switch_to(&mut self, index: Option<usize>) {
        self.show_dialog(None);
        if self.current != index {
            self.tell_current(&Event::Away(Away::Hidden));
            self.current = index;
            self.tell_current(&Event::Back(Away::Hidden));
        }
        self.damage = Reply::Changed;
    }
}
