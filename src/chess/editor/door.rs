//! The one way in. All that lies behind [`enter`] is left out of the first download.

use super::Editor;
use crate::chess::rules::{Color, Position};
use crate::game::{Screen, in_extras};

pub trait EditorScreen: Screen {
    /// The position, or why it is illegal.
    fn position(&self) -> Result<Position, String>;
}

/// Opens the editor on a position. It needs the page's extras.
pub fn enter(position: &Position, bottom: Color) -> Box<dyn EditorScreen> {
    in_extras(|| Box::new(Editor::new(position.setup(), bottom)) as _)
}
