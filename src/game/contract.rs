//! What a game must provide to run in the frame.

use super::{
    Boast, Context, Dialog, Env, Event, Layout, Measure, Options, Painter, Rect, ResultCard, Save, Squares,
    Store, Text, Upgrade, Widget,
};

/// A game, apart from any one round of it.
pub trait Game {
    /// Its name in links and in the keys of its saves.
    fn id(&self) -> &'static str;

    fn name(&self) -> Text;

    /// The link parameters that it reads, with `src` if it takes [files](Options::file). Given none of them, the frame keeps an open screen as it is.
    fn parameters(&self) -> &'static [&'static str] {
        &[]
    }

    /// Whether the options set up a game of their own, which is then kept apart from the player's.
    fn sets_up(&self, options: &Options, _env: &Env) -> bool {
        !options.only(self.parameters()).is_empty()
    }

    /// Starts what the options ask for or, without any, a new game. A bad option is left out:
    /// see [`Options::read`]. An [`Event::Resize`] follows before the first paint.
    fn open(&self, options: &Options, cx: &mut Context) -> Box<dyn Screen>;

    /// Reads what [`Screen::save`] wrote, unless it is damaged. `link` is the address at which the
    /// player has come back to it, and `None` where they chose it.
    fn resume(&self, record: &str, link: Option<&Options>, cx: &mut Context) -> Option<Box<dyn Screen>>;

    /// Whether all that happened in the `earlier` record happened in the `later` one too.
    fn continues(&self, later: &str, earlier: &str) -> bool {
        later.starts_with(earlier)
    }

    /// A screen that the options open over the game, and that is not kept by the frame.
    fn cover(&self, _options: &Options, _cx: &mut Context) -> Option<Box<dyn Screen>> {
        None
    }

    /// The commands that scripts may give, beside those that every game has.
    fn script_commands(&self) -> &'static [&'static str] {
        &[]
    }

    /// The picture on its card in the picker, which is about 4:3 but for phones, where it is square.
    fn paint_card(&self, painter: &mut Painter, area: Rect);

    /// A line for its card: the player's progress, or what the game is to a newcomer.
    fn progress(&self, store: &Store) -> String;

    /// What its game of the day is called, if it has one. It then opens the links of [`daily`](super::daily).
    fn daily_name(&self) -> Option<Text> {
        None
    }

    /// Its part of the statistics, worked out from what is kept. Nothing for a game that was never played.
    fn statistics(&self, _env: &Env) -> Vec<Widget> {
        Vec::new()
    }

    /// Its aim and the controls of this device, a short paragraph each.
    fn help(&self, env: &Env) -> Vec<Text>;

    /// Joins two saved values of one key, from two tabs or an import, so that neither is lost.
    /// With `None` the newer save wins, and an import leaves the device's.
    fn merge(&self, _key: &str, _kept: &str, _incoming: &str) -> Option<String> {
        None
    }

    /// For an import, where [`Self::merge`] has no rule: the kept value, played on as far as the
    /// imported one, if that continues it.
    fn catch_up(&self, _key: &str, _kept: &str, _imported: &str, _env: &Env) -> Option<String> {
        None
    }

    /// What a value of an earlier release becomes, if it doesn't stay as it is.
    fn upgrade(&self, _key: &str, _value: &str) -> Option<Vec<Upgrade>> {
        None
    }

    /// The place that [`Self::upgrade`] gives to a game that was played from this link.
    fn old_place(&self, _link: &Options) -> Option<String> {
        None
    }

    /// Unpacks and decodes its files. It is handed in, so that a page without files does without it.
    fn file_opener(&self) -> Option<super::file::Opener> {
        None
    }

    /// The link without a file that it holds, and that file's text.
    fn split_off_file(&self, link: Options) -> (Options, String) {
        (link, String::new())
    }

    /// Whether a pasted or dropped text looks like one of its files. Only the start is given.
    fn recognises(&self, _text: &str) -> bool {
        false
    }
}

/// A game that is open. It lives on, as it was, while the player is in another.
pub trait Screen {
    fn update(&mut self, event: &Event, cx: &mut Context) -> Reply;

    /// Paints the play area, `env.area`, which starts transparent.
    fn paint(&self, painter: &mut Painter, env: &Env);

    fn view(&self, env: &Env) -> View;

    /// Whether to send an [`Event::Frame`] and paint again at the display's next frame.
    fn is_moving(&self, _env: &Env) -> bool {
        false
    }

    /// While it reads a large file, the percentage that is done. The frame shows that, and sends
    /// [`Event::Reading`] until there is none.
    fn reading(&self) -> Option<usize> {
        None
    }

    /// What `gridcade.state()` returns.
    fn state(&self, env: &Env) -> State;

    /// What the event `over` says of a game that has ended.
    fn outcome(&self) -> Outcome {
        Outcome::default()
    }

    /// What the player may tell others of the result on the card.
    fn boast(&self, _env: &Env) -> Option<Boast> {
        None
    }

    /// The link parameters, but for `game`, that open what is on screen.
    fn link(&self, _purpose: Purpose) -> Options {
        Options::default()
    }

    /// The parameters with which the player of an embed goes on in the full page.
    fn onward_link(&self) -> Options {
        self.link(Purpose::Embed)
    }

    /// The columns and rows of the tallest board that follows this one, which an embed leaves room for.
    fn tallest_board(&self) -> Option<(usize, usize)> {
        None
    }

    /// The height that the board wants at this width on a touch screen, where it or one that follows would be too small unless turned.
    fn room_to_turn(&self, _width: f32) -> Option<f32> {
        None
    }

    /// What the Embed dialog offers.
    fn embedding(&self, _env: &Env) -> Embedding {
        Embedding { link: self.link(Purpose::Embed), ..Embedding::default() }
    }

    /// What the frame is to keep. It asks after each change, but for those of an [`Event::Frame`].
    /// With `None`, what was kept stays as it is.
    fn save(&self, _env: &Env) -> Option<Save> {
        None
    }

    /// How it shows in "My games". `env.area` is the size of its picture.
    fn summary(&self, env: &Env) -> Summary {
        let (View { score, message, .. }, mut picture) = (self.view(env), Painter::default());
        self.paint(&mut picture, env);
        Summary { title: score, result: message, picture, review: None }
    }

    /// A file's name and text. With `None`, the record is exported as a backup of its own.
    fn export(&self, _env: &Env) -> Option<(String, String)> {
        None
    }

    /// Whether it is playing on in real time, so that another tab's copy must not take its place.
    fn runs_by_itself(&self) -> bool {
        false
    }

    fn covers(&self) -> Cover {
        Cover::Nothing
    }
}

/// What a screen does to the one below it in its game's stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// It is the game itself, and has none below.
    Nothing,
    /// It hides it, as an editor does.
    Whole,
    /// It only puts its dialog over it.
    Dialog,
}

/// A kept game in the list.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub title: String,
    pub result: String,
    pub picture: Painter,
    /// The command that goes over the game.
    pub review: Option<String>,
}

/// What an event did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reply {
    /// Nothing. A key goes on to the browser, and `gridcade.play` returns false.
    Ignored,
    /// It was taken, and at most the picture changed: a drag, or a frame between two steps.
    Repaint,
    /// It was taken, and the view and the state must be read again.
    Changed,
}

impl Reply {
    pub fn changed_if(changed: bool) -> Self {
        if changed { Self::Changed } else { Self::Ignored }
    }
}

/// What a link is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Share,
    /// For readers of a blog: the level or position, and nothing private.
    Embed,
}

/// A screen's part of the Embed dialog.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Embedding {
    pub link: Options,
    /// That of the screen which the link opens. It decides the shape of the iframe.
    pub emphasis: Emphasis,
    pub choices: Vec<Widget>,
}

/// What the page's room is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Emphasis {
    /// The board, of any shape.
    #[default]
    Board,
    /// A square board, and the panel's [`Widget::flow`] of moves.
    Moves,
    /// The same, where that flow is a text to be read.
    Prose,
    /// A picture, with the score as its caption.
    Picture,
}

/// How many buttons a game may have in the toolbar.
pub(crate) const TOOLBAR_BUTTONS: usize = 4;

/// Everything beside the canvas.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub emphasis: Emphasis,
    /// The `#score` label.
    pub score: String,
    /// The `#best` label, opposite the score: the record to beat.
    pub best: String,
    /// The `#message` label: a result or a prompt. After a `\n` comes a smaller second line.
    pub message: String,
    /// A quiet line above the board: how to start, or a tip. A message takes its place.
    pub hint: String,
    /// The hint repeats a part of the panel, so it shows only where that has no room.
    pub hint_quotes_panel: bool,
    /// The two labels lie over the canvas, rather than above it.
    pub labels_over_board: bool,
    /// Whether the score, the best, the hint and the message lie over something that the player must see.
    pub labels_in_the_way: [bool; 4],
    /// A tap or Enter after the end begins the next round, whatever the result card offers.
    pub restarts_at_a_touch: bool,
    /// Before the first move: the ways to play it, each a [`Widget::card`] with a picture.
    pub starts: Vec<Widget>,
    /// On an upright phone the panel goes to the menu and the pad into one row, to leave the board more.
    pub wants_height: bool,
    /// Touch screens get the arrow overlay.
    pub pad: bool,
    /// Touches on an embedded board are for the game; otherwise they scroll the post.
    pub holds_touch: bool,
    /// At most [`TOOLBAR_BUTTONS`], each with an icon. The frame adds the menu's.
    pub toolbar: Vec<Widget>,
    /// Beside or below the board; what finds no room there is at the top of the menu: see
    /// [`Widget::roomy`] and [`Widget::foremost`]. Keep its height, so that the board stays still.
    pub panel: Vec<Widget>,
    /// The game's buttons in the menu, which closes on a press. The frame adds Share, Embed,
    /// Settings and Help.
    pub menu: Vec<Widget>,
    /// The game's own choices. The menu leads to them, unless it has a [`Widget::opens_choices`].
    pub choices: Vec<Widget>,
    /// The card after a game. It says the first line of the message in its own way.
    pub result: Option<ResultCard>,
    pub measure: Option<Measure>,
    /// Further choices in the share dialog, below the link.
    pub sharing: Vec<Widget>,
    /// Where it is said, the Share and Embed dialogs give this instead of a link.
    pub why_no_link: String,
    /// The button that gives a file to send, where the link is too long for a message.
    pub instead_of_link: Option<Widget>,
    /// The player is only looking, so it is no news that nothing can be saved.
    pub has_nothing_to_lose: bool,
    /// Its link takes long to make, so the frame asks for it only when the player does.
    pub has_costly_link: bool,
    /// Closing it sends the command `close`.
    pub dialog: Option<Dialog>,
    /// The board for screen readers.
    pub squares: Option<Squares>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Ready,
    Playing,
    Paused,
    Over,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["ready", "playing", "paused", "over"][self as usize]
    }
}

/// A game's state for scripts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub status: Status,
    pub score: i32,
    pub layout: Layout,
    /// The game's further fields.
    pub fields: Vec<(&'static str, Value)>,
}

impl State {
    pub fn field(&self, name: &str) -> Option<&Value> {
        self.fields.iter().find(|field| field.0 == name).map(|field| &field.1)
    }
}

/// How a game has ended, for the page that embeds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// None where no side is the reader's.
    pub won: Option<bool>,
    pub is_helped: bool,
    /// The field `level` or `index`, with its number from 1.
    pub place: Option<(&'static str, usize)>,
}

/// Plain data, as a script sees it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(&'static str, Value)>),
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::Number(number as f64)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(option: Option<T>) -> Self {
        option.map_or(Self::Null, Into::into)
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
