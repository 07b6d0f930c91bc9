//! A field for levels or moves.

use super::contract::{LevelDialog, Outcome};
use crate::game::{Context, Dialog, Env, Event, PasteDialog};
use crate::sokoban::ui::play::Play;
use crate::sokoban::ui::text;

impl LevelDialog for PasteDialog {
    fn update(&mut self, event: &Event, _play: &mut Play, _cx: &mut Context) -> Outcome {
        match self.submitted(event) {
            Some(text) => Outcome::Pasted(text),
            None if self.take_typing(event) => Outcome::Changed,
            None => Outcome::Ignored,
        }
    }

    fn refuse(&mut self, fault: String) {
        self.fault = Some(fault);
    }

    fn dialog(&self, _play: &Play, _env: &Env) -> Dialog {
        self.titled(text::OPEN_LEVELS, text::PASTE_HERE)
    }
}
