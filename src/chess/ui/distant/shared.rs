//! What live games and games by link share on the screen.

use super::contract::Entry;
use super::text;
use crate::chess::rules::{Color, Move};
use crate::chess::ui::table::Table;
use crate::game::{Context, Env, Event, Icon, Options, Value, View, Widget};

/// The start of the keys of all saved games with friends. Then comes the link parameter's name.
pub const PREFIX: &str = "chess/remote/";

crate::commands! {
    pub enum Command {
        Resume(String) = "resume",
        Delete(String) = "delete",
        Forget(String) = "forget",
        Resign = "resign",
        ResignConfirmed = "resign:confirmed",
        Leave = "leave",
        Review = "review",
        Send = "send",
        Undo = "undo",
        Draw = "draw",
        Restart = "restart",
        Accept = "accept",
        Decline = "decline",
        Reconnect = "reconnect",
    }
}

pub fn key(parameter: &str, id: &str) -> String {
    [PREFIX, parameter, "/", id].concat()
}

/// What the two kinds of game each do for the screen.
pub trait DistantGame {
    /// Returns whether the event was for the game.
    fn update(&mut self, event: &Event, cx: &mut Context) -> bool;

    fn play(&mut self, chosen: Move, cx: &mut Context) -> bool;

    /// Saves and sends what has changed, and shows it on the table.
    fn refresh(&mut self, table: &mut Table, cx: &mut Context);

    /// Adds its buttons and prompts.
    fn add_controls(&self, view: &mut View, env: &Env);

    /// The player's, unless they only watch.
    fn side(&self) -> Option<Color>;

    /// Where it is saved.
    fn key(&self) -> &str;

    /// What the friend is sent.
    fn link(&self) -> Options;

    /// What opens it again for this player.
    fn own_link(&self) -> Options {
        self.link()
    }

    /// Whether the friend is at the other end, so that leaving the screen would leave them.
    fn is_live(&self) -> bool {
        false
    }

    /// Whether the friend has asked something.
    fn awaits_answer(&self) -> bool {
        false
    }

    fn state(&self, env: &Env) -> Vec<(&'static str, Value)>;
}

pub fn by_link_button() -> Widget {
    Widget::action(Entry::Post, Icon::SEND, text::PLAY_BY_LINK).primary()
}

pub fn review_button() -> Widget {
    Widget::action(Command::Review, Icon::CHART, text::REVIEW)
}

pub fn resign_button(allowed: bool) -> Widget {
    Widget::action(Command::Resign, Icon::FLAG, text::RESIGN).disabled(!allowed)
}

pub fn answer_buttons() -> [Widget; 2] {
    [
        Widget::action(Command::Decline, Icon::CLOSE, text::DECLINE),
        Widget::action(Command::Accept, Icon::CHECK, text::ACCEPT).primary(),
    ]
}

/// Says something below the result or, while there is none, in the hint's place.
pub fn prompt(view: &mut View, line: &str) {
    if view.message.is_empty() {
        view.hint = line.into();
    } else {
        view.message.extend(["\n", line]);
    }
}
