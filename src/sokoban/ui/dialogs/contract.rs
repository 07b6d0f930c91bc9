//! What each dialog does for the screen.

use std::rc::Rc;

use crate::game::{Common, Context, Dialog, Env, Event, Widget, start_of};
use crate::sokoban::saves::drawing::Drawing;
use crate::sokoban::saves::library::{Set, Source};
use crate::sokoban::ui::play::Play;

/// What an event did to a dialog, or what a file did to the game.
pub enum Outcome {
    Ignored,
    Changed,
    Closed,
    /// The player goes to the level with this index.
    Level(Rc<Set>, usize),
    /// The player wants to share or to embed the whole of this set.
    ShareSet(Rc<Set>, Common),
    Edit(Drawing),
    /// The player has handed in this text.
    Pasted(String),
}

pub trait LevelDialog {
    fn update(&mut self, event: &Event, play: &mut Play, cx: &mut Context) -> Outcome;

    fn dialog(&self, play: &Play, env: &Env) -> Dialog;

    /// The set that it waits for.
    fn awaited(&self) -> Option<&Source> {
        None
    }

    /// Shows why the text that it handed in was refused.
    fn refuse(&mut self, _fault: String) {}
}

/// The start of an author's comments.
pub fn notes(notes: &str) -> Option<Widget> {
    (!notes.is_empty()).then(|| Widget::text(start_of(notes, 2000)).quiet())
}
