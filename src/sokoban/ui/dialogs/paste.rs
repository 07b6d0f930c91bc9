//! A field for levels or moves, for devices that can't paste onto the page.

use super::sheet::{LevelDialog, Outcome};
use crate::game::{Context, Dialog, Env, Event, Icon, Widget, decode, shared_text};
use crate::sokoban::ui::play::Play;
use crate::sokoban::ui::{intake, text};

#[derive(Default)]
pub(super) struct Paste {
    typed: String,
    fault: Option<String>,
}

impl LevelDialog for Paste {
    fn update(&mut self, event: &Event, play: &mut Play, cx: &mut Context) -> Outcome {
        match *event {
            Event::Input("pasted", text) => self.typed = text.into(),
            Event::Command("load", _) => match intake::take("", &decode::tidy(&self.typed), play, cx) {
                Ok(outcome) => return outcome,
                Err(fault) => self.fault = Some(fault),
            },
            _ => return Outcome::Ignored,
        }
        Outcome::Changed
    }

    fn dialog(&self, _play: &Play, _env: &Env) -> Dialog {
        let mut body = vec![Widget::text_area("pasted", text::PASTE_HERE, &self.typed)];
        body.extend(self.fault.as_ref().map(Widget::warning));
        let load = Widget::action("load", Icon::CHECK, text::LOAD).primary();
        body.push(Widget::row(vec![Widget::action("open-file", Icon::OPEN, shared_text::OPEN_FILE), load]));
        Dialog::new(text::OPEN_LEVELS, body)
    }
}
