//! The dialogs over a level in play.

mod browser;
mod daily;
mod paste;
pub mod sheet;
mod solutions;

use super::play::Play;
use crate::game::{Context, Widget, start_of};

/// Opens the dialog of the command `solutions`, `paste`, `daily` or `levels`.
pub fn open(command: &str, play: &Play, cx: &mut Context) -> Box<dyn sheet::LevelDialog> {
    match command {
        "solutions" => Box::new(solutions::Solutions::new(play, cx)),
        "paste" => Box::new(paste::Paste::default()),
        "daily" => Box::new(daily::Daily::ask(cx)),
        _ => Box::new(browser::LevelBrowser::new(play, cx)),
    }
}

/// The start of an author's comments.
fn notes(notes: &str) -> Option<Widget> {
    (!notes.is_empty()).then(|| Widget::text(start_of(notes, 2000)).quiet())
}
