//! What the rest of chess knows of play with a distant friend, which a page may leave out.

use crate::chess::remote::Terms;
use crate::chess::rules::Position;
use crate::chess::rules::clock::TimeControl;
use crate::chess::saves::side;
use crate::game::{Command, Context, Env, Event, Options, Screen, Widget};

pub(super) const LIVE: &str = "live";
pub(super) const POST: &str = "post";
/// The link parameters of a live game and of a game by link.
pub const PARAMETERS: [&str; 2] = [LIVE, POST];

crate::commands! {
    /// The ways in.
    pub enum Entry {
        Invite = "invite",
        Post = "post",
        Friends = "friends",
    }
}

/// A way in, with the settings for a new game.
pub type Start = (Entry, Terms);

/// A start as the frame passes it on.
pub fn write_start((entry, Terms { start, side, clock }): &Start) -> Options {
    let options =
        Options::default().with("entry", &entry.text()).with("fen", &start.fen()).with("side", side.name());
    options.with_any("clock", &clock.map(|clock| clock.text()).unwrap_or_default())
}

pub fn read_start(options: &Options) -> Option<Start> {
    let entry = Entry::of(&Event::Command(options.get("entry")?, ""))?;
    let (start, side) = (Position::from_fen(options.get("fen")?).ok()?, side::read(options, "side")?);
    Some((entry, Terms { start, side, clock: options.get("clock").and_then(TimeControl::parse) }))
}

/// Where games with a friend are played.
pub trait DistantPlay {
    /// Answers the command or, without one, opens the link.
    fn enter(&self, link: &Options, start: Option<Start>, cx: &mut Context) -> Option<Box<dyn Screen>>;

    /// Its entry in the menu and in the "New game" form.
    fn button(&self) -> Option<Widget> {
        None
    }

    /// The saved game under this key, played on as far as an imported copy of it.
    fn catch_up(&self, key: &str, kept: &str, imported: &str, env: &Env) -> Option<String>;
}
