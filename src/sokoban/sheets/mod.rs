//! The dialogs over a level in play. The page fetches their code at first need.

mod browser;
mod daily;
pub mod door;
mod paste;
mod solutions;

use crate::game::{Widget, start_of};

/// The start of an author's comments.
fn notes(notes: &str) -> Option<Widget> {
    (!notes.is_empty()).then(|| Widget::text(start_of(notes, 2000)).quiet())
}
