//! What the rest of chess knows of play with a distant friend, which a page may leave out.

use crate::chess::remote::live::Terms;
use crate::chess::rules::Color;
use crate::chess::rules::record::Record;
use crate::game::{Context, Env, Options, Screen, Widget};

pub(super) const LIVE: &str = "live";
pub(super) const POST: &str = "post";
/// The link parameters of a live game and of a game by link.
pub const PARAMETERS: [&str; 2] = [LIVE, POST];
/// The commands that start a game, or list them.
pub const COMMANDS: [&str; 3] = ["invite", "post", "friends"];

/// One of the [`COMMANDS`], with the settings for a new game.
pub type Start = (&'static str, Terms);

/// How the player goes back to the games on this device.
pub enum Exit {
    Leave,
    /// With a finished game to go over, and the side that is nearest.
    Review(Box<Record>, Color),
}

/// The screen of a game with a friend.
pub trait RemoteScreen: Screen {
    /// Whether it shows a game, and not just a dialog that may lie over another screen.
    fn has_game(&self) -> bool;

    /// Ask after each event.
    fn take_exit(&mut self) -> Option<Exit>;
}

/// Where games with a friend are played.
pub trait DistantPlay {
    /// Answers the command or, without one, opens the link.
    fn enter(&self, link: &Options, start: Option<Start>, cx: &mut Context) -> Option<Box<dyn RemoteScreen>>;

    /// Its entries in the menu of the game that `link` opens.
    fn menu(&self, link: &Options, env: &Env) -> Vec<Widget>;

    /// Its entries in the "New game" form, which may not be `ready` for use.
    fn new_game_buttons(&self, ready: bool, env: &Env) -> Vec<Widget>;

    /// The saved game under this key, played on as far as an imported copy of it.
    fn catch_up(&self, key: &str, kept: &str, imported: &str, env: &Env) -> Option<String>;
}
