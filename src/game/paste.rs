//! A field to paste into, for devices that can't paste onto the page.

use super::{Common, Dialog, Event, Icon, Text, Widget, decode, shared_text};

crate::commands! {
    enum Command { Load = "load" }
}

#[derive(Default)]
pub struct PasteDialog {
    typed: String,
    /// Why the text was refused. It stays, to be mended.
    pub fault: Option<String>,
}

impl PasteDialog {
    /// Returns whether the event was typing in its field.
    pub(crate) fn take_typing(&mut self, event: &Event) -> bool {
        let Event::Input("pasted", text) = *event else { return false };
        (self.typed, self.fault) = (text.into(), None);
        true
    }

    /// The text, if the event asks to load it.
    pub(crate) fn submitted(&self, event: &Event) -> Option<String> {
        Command::of(event).map(|Command::Load| decode::tidy(&self.typed))
    }

    pub(crate) fn titled(&self, title: Text, prompt: Text) -> Dialog {
        let mut body = vec![Widget::text_area("pasted", prompt, &self.typed)];
        body.extend(self.fault.as_ref().map(Widget::warning));
        body.push(Widget::row(vec![
            Widget::action(Common::OpenFile, Icon::OPEN, shared_text::OPEN_FILE),
            Widget::action(Command::Load, Icon::CHECK, shared_text::LOAD).primary(),
        ]));
        Dialog::new(title, body)
    }
}
