//! The dialogs over a level in play.

mod browser;
mod cards;
mod chapters;
pub mod contract;
mod paste;
mod question;
mod snapshots;
mod solutions;

use super::command::Command;
use super::play::Play;
use crate::game::{Context, PasteDialog};

/// Opens the dialog that a command asks for.
pub fn open(command: &Command, play: &Play, cx: &mut Context) -> Box<dyn contract::LevelDialog> {
    match command {
        Command::Solutions => Box::new(solutions::Solutions::new(play, cx)),
        Command::Snapshots => Box::new(snapshots::Snapshots::new(play, cx)),
        Command::Paste => Box::new(PasteDialog::default()),
        _ => Box::new(browser::LevelBrowser::new(play, cx)),
    }
}
