//! What `#notice` says: errors and warnings, and the button that mends one.

use super::command::Command;
use super::text;
use crate::game::{Common, Icon, Millis, Widget, append, shared_text};

/// How long a notice stays, at least, while the player plays on.
const READING_TIME: Millis = 5000.0;
/// Notices this close together come from one event, and show together.
const SAME_MOMENT: Millis = 100.0;
const MOST_BYTES: usize = 400;

/// What the player can do about a notice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    Retry,
    Reload,
    /// Copy this text, in case its download was dropped.
    Copy(String),
    /// See all that is known of the last file.
    Details,
}

#[derive(Default)]
pub struct Notice {
    pub text: String,
    pub remedy: Option<Remedy>,
    /// The part of that which is about the last file.
    warning: String,
    shown_at: Millis,
}

impl Notice {
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Shows a line, below any others of the same moment.
    pub fn add(&mut self, line: &str, now: Millis) {
        if now > self.shown_at + SAME_MOMENT || self.text.len() > MOST_BYTES {
            self.clear();
        }
        if !self.text.contains(line) {
            append(&mut self.text, "\n", line);
        }
        self.shown_at = now;
    }

    /// Shows what is known of the last file, in place of what was known before.
    pub fn warn(&mut self, warning: String, remedy: Option<Remedy>, now: Millis) {
        let earlier = std::mem::replace(&mut self.warning, warning);
        self.text = self.text.replace(&earlier, "").trim().into();
        append(&mut self.text, "\n", &self.warning);
        (self.remedy, self.shown_at) = (self.remedy.take().or(remedy), now);
    }

    /// The player has played on: what they have had time to read goes, unless the game waits for its remedy.
    pub fn fade(&mut self, now: Millis) {
        if now > self.shown_at + READING_TIME && !matches!(self.remedy, Some(Remedy::Retry | Remedy::Reload))
        {
            self.clear();
        }
    }

    /// While a file is read, its progress takes the notice's place.
    pub fn widgets(&self, percent_read: Option<usize>) -> Vec<Widget> {
        if let Some(percent) = percent_read {
            let bar = Widget::element("progress").with("max", "100").with("value", &percent.to_string());
            let cancel = Widget::button(Command::CancelReading, shared_text::CANCEL);
            return vec![Widget::text(text::READING_FILE), bar.named(text::READING_FILE), cancel];
        }
        if self.text.is_empty() {
            return Vec::new();
        }
        let remedy = self.remedy.as_ref().map(|remedy| match remedy {
            Remedy::Retry => Widget::button(Command::Retry, text::TRY_AGAIN),
            Remedy::Reload => Widget::button(Command::Reload, text::RELOAD),
            Remedy::Details => Widget::button(Command::AboutFile, text::SEE_DETAILS),
            Remedy::Copy(_) => Widget::button(Command::CopyInstead, text::COPY_INSTEAD),
        });
        let mut widgets = vec![Widget::text(&*self.text)];
        widgets.extend(
            remedy.map(|button| if self.remedy == Some(Remedy::Details) { button } else { button.primary() }),
        );
        widgets.push(Widget::action(Common::Dismiss, Icon::CLOSE, text::DISMISS).icon_only());
        widgets
    }
}
