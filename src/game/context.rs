//! What a screen may know of the world, and what it may ask of it.

use super::{Colors, Common, Kept, Note, Options, Painter, Rect, Save, Store, Theme, kept_shelf};

/// A time or a duration in milliseconds.
pub type Millis = f64;

/// Facts about the browser and the page.
#[derive(Clone, Debug, Default)]
pub struct Device {
    /// The player uses a touch screen: word things for fingers.
    pub touch: bool,
    pub reduced_motion: bool,
    /// The address of the full page, which links lead to, without query or fragment. Empty where there is none.
    pub page_url: String,
    /// There is one where the host names a relay for live play.
    pub relay: Option<Login>,
    /// Minutes by which local time is ahead of UTC.
    pub utc_offset: i32,
}

/// What the host's relay wants to hear from a client. Most want neither.
#[derive(Clone, Debug, Default)]
pub struct Login {
    pub user: Option<String>,
    pub password: Option<String>,
}

/// The world as a screen sees it.
#[derive(Clone, Debug)]
pub struct Env {
    /// A clock that never goes back, for movement.
    pub now: Millis,
    /// Real time since 1970, which also runs while the device sleeps.
    pub wall_clock: Millis,
    /// The canvas, in CSS pixels, with its corner at zero.
    pub area: Rect,
    /// The height that it has for a view that [wants](super::View::wants_height) all there is.
    pub most_height: f32,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f32,
    pub theme: Theme,
    pub colors: Colors,
    /// Hints, evaluation, solver and autopilot may be offered.
    pub assist: bool,
    /// It is a page for posts, or is shown with `embed=1`.
    pub embedded: bool,
    /// The dialog of the game's [choices](super::View::choices) is open, so their costly parts are wanted.
    pub shows_choices: bool,
    pub device: Device,
    pub store: Store,
    /// Fills a buffer with random bytes that are fit for secrets.
    pub entropy: fn(&mut [u8]),
}

/// An 800x600 desktop at time zero, whose entropy is a mere counter: for tests.
impl Default for Env {
    fn default() -> Self {
        Self {
            now: 0.0,
            wall_clock: 0.0,
            area: Rect::new(0.0, 0.0, 800.0, 600.0),
            most_height: 600.0,
            pixel_ratio: 1.0,
            theme: Theme::Dark,
            colors: Colors::of(Theme::Dark),
            assist: true,
            embedded: false,
            shows_choices: false,
            device: Device::default(),
            store: Store::default(),
            entropy: |bytes| {
                thread_local!(static CALLS: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
                let mut rng = super::Rng::new(CALLS.replace(CALLS.get() + 1).into());
                bytes.fill_with(|| rng.next_u32() as u8);
            },
        }
    }
}

impl Env {
    /// A fresh seed, short enough for a link.
    pub(crate) fn random_seed(&self) -> u32 {
        let mut bytes = [0; 4];
        (self.entropy)(&mut bytes);
        u32::from_le_bytes(bytes)
    }

    /// The player's date, as days since 1970.
    pub fn today(&self) -> u32 {
        self.local_minutes(self.wall_clock) / 1440
    }

    /// A real time as the player's clock shows it, in minutes since 1970.
    pub(crate) fn local_minutes(&self, time: Millis) -> u32 {
        (time / 60_000.0 + f64::from(self.device.utc_offset)) as u32
    }

    /// The full address that opens a game with these options.
    pub fn url(&self, game: &str, options: &Options) -> String {
        format!("{}#{}", self.device.page_url, Options::default().with("game", game).merged(options).write())
    }
}

/// A request, as data. The browser's side carries it out.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(&'static [Note]),
    Vibrate(u32),
    Announce(String),
    Notice(String),
    /// A move has been made, in the game's notation. The page that embeds it may be listening.
    Moved(String),
    /// What a reader guessed, skipped or repaired in the last file, each with its place.
    Warn(Vec<String>),
    /// Go where a pasted link leads, in whichever game.
    Visit(Options),
    /// The store's value for this full key has changed, or is gone.
    Save(String),
    WakeIn(Millis),
    Think(String),
    StopThinking,
    /// Fetch a data file of the site, by its name in the page. [`Event::Fetched`](super::Event::Fetched) follows.
    Fetch(&'static str),
    /// Open the socket to the relay.
    Connect,
    Send(Vec<u8>),
    Disconnect,
    Copy(String),
    /// Offer a link through the device's share sheet or, lacking one, copy it.
    ShareLink(String),
    /// Offer a text through the share sheet, with this area of a picture where it takes one.
    ShareResult {
        text: String,
        picture: Painter,
        area: Rect,
    },
    Download {
        name: String,
        text: String,
    },
    /// Download this area of a picture as PNG, with so many pixels to its unit.
    DownloadPicture {
        name: String,
        picture: Painter,
        area: Rect,
        scale: f32,
    },
    ChooseFile,
    /// Focus the widget with this key, once the view has been drawn.
    Focus(&'static str),
    /// Give this command to the frame.
    Command(Common),
    /// What is on screen now stands for these link parameters, or for none.
    SetAddress(Options),
    /// Leave for what a link with these parameters would open.
    Open(Options),
    /// From here on, what is on screen is another game: see [`Context::begin`].
    Begin,
    /// Keep this as the game on screen, without waiting to be asked.
    Keep(Save),
    /// Keep this as a game of its own.
    Shelve(Save),
    /// Say this once all that was saved so far is safe. If it isn't, the player hears that instead.
    Confirm(String),
    /// Cover this screen with the one that this record resumes.
    Push(String),
    /// Cover it with what [`Game::cover`](super::Game::cover) makes of these options.
    Cover(Options),
    /// Close this screen. The one below gets the text, if there is any, as an `Event::Returned`.
    Pop(String),
    ToggleFullScreen,
}

/// The world during one event, and the requests made so far. It dereferences to [`Env`].
pub struct Context<'a> {
    env: &'a mut Env,
    pub effects: Vec<Effect>,
}

impl std::ops::Deref for Context<'_> {
    type Target = Env;

    fn deref(&self) -> &Env {
        self.env
    }
}

impl<'a> Context<'a> {
    pub fn new(env: &'a mut Env) -> Self {
        Self { env, effects: Vec::new() }
    }

    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Plays unless the player has muted the page.
    pub fn sound(&mut self, notes: &'static [Note]) {
        self.request(Effect::Sound(notes));
    }

    pub(crate) fn vibrate(&mut self, millis: u32) {
        self.request(Effect::Vibrate(millis));
    }

    /// Says something to screen readers. A new `message` in the view is announced without this.
    pub(crate) fn announce(&mut self, text: impl Into<String>) {
        self.request(Effect::Announce(text.into()));
    }

    /// Shows an error or a warning in `#notice` until it is dismissed.
    pub fn notice(&mut self, text: impl Into<String>) {
        self.request(Effect::Notice(text.into()));
    }

    /// Asks for an `Event::Wake`, in place of any earlier request. It comes to a game that was left too.
    pub(crate) fn wake_in(&mut self, delay: Millis) {
        self.request(Effect::WakeIn(delay));
    }

    /// Gives the game's worker a request, cancelling one that is unanswered.
    pub fn think(&mut self, request: String) {
        self.request(Effect::Think(request));
    }

    /// Reads a saved value. One that `read` refuses is set aside, and the player is told.
    pub fn load<T>(&mut self, key: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = read(self.store.get(key)?);
        if value.is_none() {
            self.set_aside(key);
        }
        value
    }

    /// Tells the frame that the screen has left its game for another. The one that was left stays kept.
    pub fn begin(&mut self) {
        self.request(Effect::Begin);
    }

    /// The record of the game that was last kept about a topic.
    pub fn latest(&self, game: &str, topic: &str) -> Option<String> {
        let games = self
            .store
            .under(&[&kept_shelf(game), topic, "-"].concat())
            .filter_map(|(_, value)| Kept::read(value));
        games.filter(|kept| !kept.is_blank).max_by_key(|kept| kept.time).map(|kept| kept.record.into())
    }

    /// Saves a value. Keys start with the game's id and a slash, as in `snake/best`.
    pub fn save(&mut self, key: &str, value: &str) {
        if self.env.store.set(key, value) {
            self.request(Effect::Save(key.into()));
        }
    }

    pub fn forget(&mut self, key: &str) {
        if self.env.store.remove(key) {
            self.request(Effect::Save(key.into()));
        }
    }

    pub(crate) fn set_aside(&mut self, key: &str) {
        if let Some(raw) = self.store.raw(key).cloned() {
            self.env.store.remove(key);
            let aside = self.env.store.set_aside(key, &raw);
            self.effects.extend([Effect::Save(aside), Effect::Save(key.into())]);
            self.notice(super::shared_text::SET_ASIDE.with(&[&key]));
        }
    }
}
