//! What `#notice` says: errors and warnings, and the button that mends one.

use super::command::Command;
use super::text;
use crate::game::{Common, Icon, Millis, Widget, append};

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
}

#[derive(Default)]
pub struct Notice {
    pub text: String,
    pub remedy: Option<Remedy>,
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

    /// The player has played on: what they have had time to read goes, unless the game waits for its remedy.
    pub fn fade(&mut self, now: Millis) {
        if now > self.shown_at + READING_TIME && !matches!(self.remedy, Some(Remedy::Retry | Remedy::Reload))
        {
            self.clear();
        }
    }

    pub fn widgets(&self) -> Vec<Widget> {
        if self.text.is_empty() {
            return Vec::new();
        }
        let remedy = self.remedy.as_ref().map(|remedy| match remedy {
            Remedy::Retry => Widget::button(Command::Retry, text::TRY_AGAIN),
            Remedy::Reload => Widget::button(Command::Reload, text::RELOAD),
            Remedy::Copy(_) => Widget::button(Command::CopyInstead, text::COPY_INSTEAD),
        });
        let mut widgets = vec![Widget::text(&*self.text)];
        widgets.extend(remedy.map(Widget::primary));
        widgets.push(Widget::action(Common::Dismiss, Icon::CLOSE, text::DISMISS).icon_only());
        widgets
    }
}
