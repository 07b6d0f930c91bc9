//! The one way in. All that lies behind [`enter`] is left out of the first download.

use std::rc::Rc;

use super::browser::Browser;
use super::daily::Daily;
use super::paste::Paste;
use super::solutions::Solutions;
use crate::game::{Context, Dialog, Env, Event, in_extras};
use crate::sokoban::library::Set;
use crate::sokoban::play::Play;

/// What an event did to a dialog, or what a file did to the game.
pub enum Outcome {
    Ignored,
    Changed,
    Closed,
    /// The player goes to the level with this index.
    Level(Rc<Set>, usize),
}

pub trait Sheet {
    fn update(&mut self, event: &Event, play: &mut Play, cx: &mut Context) -> Outcome;

    fn dialog(&self, play: &Play, env: &Env) -> Dialog;
}

/// Opens the dialog of the command `solutions`, `paste`, `daily` or `levels`. It needs the page's extras.
pub fn enter(command: &str, play: &Play, cx: &mut Context) -> Box<dyn Sheet> {
    in_extras(|| -> Box<dyn Sheet> {
        match command {
            "solutions" => Box::new(Solutions::new(play, cx)),
            "paste" => Box::new(Paste::default()),
            "daily" => Box::new(Daily::ask(cx)),
            _ => Box::new(Browser::new(play, cx)),
        }
    })
}
