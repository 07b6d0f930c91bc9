//! Everything that can happen to a screen.

use super::{Dir, KeyPress, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event<'a> {
    /// A key went down outside a field or a dialog. A gamepad's A is Enter.
    Key(KeyPress),
    /// The arrow overlay or a gamepad. A held one repeats.
    Steer {
        dir: Dir,
        repeat: bool,
    },
    Pointer(Pointer),
    /// The wheel turned over the board; positive is down. Ignore it, and the page scrolls.
    Wheel {
        at: Point,
        pixels: f32,
        ctrl: bool,
    },
    /// A button, a gamepad's B (`undo`) or Start (`pause`), or `gridcade.command`. A button's
    /// command `level:7` arrives as `Command("level", "7")`, and `undo` as `Command("undo", "")`.
    Command(&'a str, &'a str),
    /// A field, choice, switch or slider has a new value: its key, then the text, the choice's
    /// index, `1` or `0`, or the number. Enter in a one-line field sends its key as a command.
    Input(&'a str, &'a str),
    /// `gridcade.play`. Reply `Ignored` where the move is not taken.
    Play(&'a str),
    /// A file was opened or dropped, or, with an empty name, text was pasted. It is decoded,
    /// has `\n` line ends, and is within the size limit.
    File {
        name: &'a str,
        text: &'a str,
    },
    /// For a screen that is [reading](super::Screen::reading) a file, or has read one.
    Reading(Reading),
    /// The display's next frame, while the screen is moving. The time is `env.now`.
    Frame,
    /// The time asked for with [`Context::wake_in`](super::Context::wake_in) has come.
    Wake,
    /// `env.area` has changed.
    Resize,
    /// The player can't attend. Any drag is over.
    Away(Away),
    /// The player is back from that.
    Back(Away),
    /// Another tab, an import or the archive changed the store.
    Stored,
    /// The screen that covered this one has closed, and hands this back.
    Returned(&'a str),
    /// A report from the worker or, when `done`, its answer. Those of a cancelled request never come.
    Thought {
        text: &'a str,
        done: bool,
    },
    /// The worker died, or is no longer to be had. The player has been told.
    ThoughtFailed,
    /// The text of the data file that was asked for, or none where its download failed.
    Fetched(Option<&'a str>),
    Socket(Socket<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// The page has drawn breath: read the next slice.
    GoOn,
    Cancel,
    /// The last file comes again in another encoding, so what it brought can go.
    Withdrawn,
}

/// Why the player can't attend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Away {
    /// The page is hidden, or the player went to the picker or another game.
    Hidden,
    /// The page lost the focus, or one of the frame's dialogs is open.
    Distracted,
    /// No frame came for a long time though the screen was moving. It is sent before the late
    /// frame, and has no `Back`.
    Stalled,
    /// The reader of a post has scrolled the game out of sight. It has no `Back`, as a script may play on.
    ScrolledOff,
}

/// News of the connection to the relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Socket<'a> {
    Opened,
    Data(&'a [u8]),
    /// It failed or ended, other than by the game's own request.
    Closed,
}

/// A mouse, finger or pen on the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pointer {
    pub phase: Phase,
    /// Tells fingers apart.
    pub id: i32,
    pub at: Point,
    /// A finger or a pen.
    pub touch: bool,
    /// The right mouse button, on `Down` and `Up`.
    pub secondary: bool,
    pub shift: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Down,
    /// Also for a mouse that only hovers.
    Move,
    Up,
    Cancel,
}
