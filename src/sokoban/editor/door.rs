//! The one way in. All that lies behind [`enter`] is left out of the first download.

use std::rc::Rc;

use super::Editor;
use crate::game::{Context, Screen, in_extras};
use crate::sokoban::library::Set;

/// The editor. It takes a board to work on as a pasted text, and `Back` when it comes into sight.
pub trait Editing: Screen {
    /// The level as a set to try, or why it can't be played.
    fn draft(&self) -> Result<Rc<Set>, String>;
}

/// Opens the editor. It needs the page's extras.
pub fn enter(cx: &mut Context) -> Box<dyn Editing> {
    in_extras(|| Box::new(Editor::open(cx)) as _)
}
