//! A field for levels or moves.

use super::contract::{LevelDialog, Outcome};
use crate::game::{Context, Dialog, Env, Event, PasteDialog};
use crate::sokoban::ui::play::Play;
use crate::sokoban::ui::{intake, text};

impl LevelDialog for PasteDialog {
    fn update(&mut self, event: &Event, play: &mut Play, cx: &mut Context) -> Outcome {
        match self.submitted(event).map(|text| intake::take("", &text, play, cx)) {
            Some(Ok(outcome)) => return outcome,
            Some(Err(fault)) => self.fault = Some(fault),
            None if self.take_typing(event) => {}
            None => return Outcome::Ignored,
        }
        Outcome::Changed
    }

    fn dialog(&self, _play: &Play, _env: &Env) -> Dialog {
        self.titled(text::OPEN_LEVELS, text::PASTE_HERE)
    }
}
