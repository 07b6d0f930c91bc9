//! The one way in. All that lies behind [`enter`] is left out of the first download, so nothing
//! else here may reach it.

use super::live::Terms;
use super::screen::Remote;
use super::text;
use crate::chess::record::Record;
use crate::chess::rules::Color;
use crate::game::{Context, Icon, Options, Screen, Widget, in_extras};

pub(super) const LIVE: &str = "live";
pub(super) const POST: &str = "post";
/// The link parameters of a live game and of a game by link.
pub const PARAMETERS: [&str; 2] = [LIVE, POST];
/// The commands of the [`menu`].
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

/// Answers the command or, without one, opens the link. It needs the page's extras.
pub fn enter(link: &Options, start: Option<Start>, cx: &mut Context) -> Option<Box<dyn RemoteScreen>> {
    in_extras(|| {
        let remote = match start {
            Some((command, terms)) => Remote::start(command, terms, cx),
            None => Remote::open(link, cx),
        };
        Some(Box::new(remote?) as _)
    })
}

pub fn menu() -> Vec<Widget> {
    let mut buttons = new_game_buttons(true);
    buttons.push(games_button());
    buttons
}

pub fn new_game_buttons(allowed: bool) -> Vec<Widget> {
    vec![
        Widget::action("invite", Icon::PERSON, text::INVITE_FRIEND).disabled(!allowed),
        Widget::action("post", Icon::SEND, text::PLAY_BY_LINK).disabled(!allowed),
    ]
}

pub(super) fn games_button() -> Widget {
    Widget::action("friends", Icon::GRID, text::GAMES)
}
